#[derive(Debug, thiserror::Error)]
pub enum JudgeError {
    /// The file or the machine is not ready.
    #[error("{0}")]
    Setup(String),
    /// The file is larger than the judge takes, or the solution used more than its sandbox allows.
    #[error("{0}")]
    OverALimit(String),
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
