#[derive(Debug, thiserror::Error)]
pub enum JudgeError {
    /// The file or the machine is not ready.
    #[error("{0}")]
    Setup(String),
    /// The solution used more than its sandbox allows.
    #[error("it was stopped at the sandbox's limit of {0}")]
    OverQuota(String),
    #[error("interrupted")]
    Interrupted,
    /// The judge's own files or processes failed.
    #[error("cannot run the solution: {0}")]
    Io(#[from] std::io::Error),
}

/// Returns a [`JudgeError::Setup`], worded as by `format!`.
macro_rules! refuse {
    ($($words:tt)+) => {
        return Err($crate::error::JudgeError::Setup(format!($($words)+)))
    };
}
pub(crate) use refuse;
