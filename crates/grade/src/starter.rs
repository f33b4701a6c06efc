//! The files that were handed out, which are no student's work.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use snake_core::text::decode;

use crate::archive;
use crate::unpack::Work;

/// Their texts, without the spacing and the line ends that an editor may change.
#[derive(Default, Hash)]
pub struct Starter(BTreeSet<String>);

impl Starter {
    /// `path` is a file, a folder or an archive.
    pub fn read(path: &Path) -> Result<Self> {
        let read = || Work::unpack(&archive::list(path)?, false);
        let work = read().with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self(work.files.iter().map(|file| words(&file.bytes)).collect()))
    }

    pub(crate) fn has(&self, bytes: &[u8]) -> bool {
        !self.0.is_empty() && self.0.contains(&words(bytes))
    }
}

fn words(bytes: &[u8]) -> String {
    decode(bytes).split_whitespace().collect::<Vec<_>>().join(" ")
}
