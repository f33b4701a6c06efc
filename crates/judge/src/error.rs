/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JudgeError {
    /// The file or the machine is not ready.
    #[error("{0}")]
    Setup(String),
    /// `stop` was set.
    #[error("interrupted")]
    Interrupted,
    /// The judge's own files or processes failed.
    #[error("cannot run the solution: {0}")]
    Io(#[from] std::io::Error),
}
