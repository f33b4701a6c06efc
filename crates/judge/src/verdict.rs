use serde::{Deserialize, Serialize};
use snake_core::named_choices;

named_choices! {
    #[derive(Default, Serialize, Deserialize)]
    pub enum Verdict {
        #[default]
        Accepted = "accepted",
        WrongAnswer = "wrong_answer",
        RuntimeError = "runtime_error",
        /// One case took too long, or all of them together.
        TimeLimit = "time_limit",
        MemoryLimit = "memory_limit",
        /// It could not be built, or holds no solution.
        CompileError = "compile_error",
    }
}
