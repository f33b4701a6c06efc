use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

/// `snake`, with a folder of its own to work and store in.
pub(crate) struct Program(tempfile::TempDir);

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    pub(crate) fn of(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Program {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn folder(&self) -> &Path {
        self.0.path()
    }

    /// `--no-sandbox` on a system that has none.
    #[cfg(unix)]
    pub(crate) fn sandbox_flag(&self) -> &'static str {
        let has_none = self.run("grade missing --problem jump").stderr.contains("no sandbox");
        if has_none { "--no-sandbox" } else { "" }
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
        command
            .args(arguments)
            .current_dir(self.folder())
            .env("SNAKE_DATA_DIR", "data")
            .env("SNAKE_CACHE_DIR", "")
            .env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn feed(&self, arguments: &[&str], input: &[u8]) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input).unwrap();
        Run::of(child.wait_with_output().unwrap())
    }

    pub(crate) fn run(&self, line: &str) -> Run {
        self.feed(&line.split_whitespace().collect::<Vec<_>>(), b"")
    }
}

/// What a terminal would show for these commands.
pub(crate) fn shown(lines: &[&str]) -> String {
    let program = Program::new();
    let show = |line: &&str| {
        let Run { code, stdout, stderr } = program.run(line);
        format!("$ snake {}\n{stderr}{stdout}[exit {code}]\n", line.escape_debug())
    };
    lines.iter().map(show).collect::<Vec<_>>().join("\n")
}
