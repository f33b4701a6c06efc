//! A file to write beside a solution.

use std::path::Path;
use std::{fs, io};

#[derive(Clone, Hash)]
pub(crate) struct File {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl File {
    pub(crate) fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    pub(crate) fn write_all(files: &[Self], folder: &Path) -> io::Result<()> {
        for file in files {
            let path = folder.join(&file.name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, &file.text)?;
        }
        Ok(())
    }
}
