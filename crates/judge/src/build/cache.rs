//! Parts of a build that don't depend on the solution, kept from one run to the next.
//!
//! An entry is a folder that is named for all that went into it. Clang remembers where a header
//! was compiled, so it is built in place, and a file marks it as ready. Any failure here only means a slower build.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use super::invocation::Invocation;
use crate::find::File;

/// Older entries are deleted to make way for a new one, until the rest fit in this.
const MOST_BYTES: u64 = 512 << 20;
/// An entry that has been in the making for this long has been abandoned.
const LONGEST_BUILD: Duration = Duration::from_secs(600);
const SUFFIX: &str = "entry";
const READY: &str = "ready";

#[derive(Clone)]
pub(crate) struct Entry {
    pub(super) path: PathBuf,
    /// If not, it can't be the cause of a compile error.
    pub(super) is_for_compiling: bool,
    files: Vec<File>,
    build: Invocation,
}

impl Entry {
    /// The one that `build` makes from `files`. `version` tells one compiler from another.
    pub(super) fn new(cache: &Path, version: &str, files: Vec<File>, build: Invocation) -> Self {
        let mut hasher = DefaultHasher::new();
        let modified = fs::metadata(&build.program).and_then(|program| program.modified()).ok();
        (version, modified, &files, &build).hash(&mut hasher);
        let path = cache.join(format!("{:016x}.{SUFFIX}", hasher.finish()));
        Self { path, is_for_compiling: true, files, build }
    }

    pub(super) fn is_ready(&self) -> bool {
        self.path.join(READY).exists()
    }

    pub(super) fn delete(&self) {
        let _ = fs::remove_dir_all(&self.path);
    }

    /// Starts to build it, unless another judge has. That goes on after this program has ended, so
    /// that no verdict waits for it.
    pub(super) fn start_building(&self) -> io::Result<()> {
        let cache = self.path.parent().ok_or(io::ErrorKind::InvalidInput)?;
        fs::create_dir_all(cache)?;
        make_room(cache)?;
        fs::create_dir(&self.path)?;
        File::write_all(&self.files, &self.path)?;
        let Invocation { program, arguments, variables } = &self.build;
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &format!(r#"nice "$@" && : >{READY}"#), "judge"]);
        command.arg(program).args(arguments);
        command.current_dir(&self.path).envs(variables.iter().cloned());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child =
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        std::thread::spawn(move || child.wait());
        Ok(())
    }
}

fn make_room(cache: &Path) -> io::Result<()> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(cache)? {
        let path = entry?.path();
        if path.extension() == Some(SUFFIX.as_ref()) {
            let age =
                SystemTime::now().duration_since(path.metadata()?.modified()?).unwrap_or_default();
            entries.push((age, path));
        }
    }
    entries.sort();
    let mut total = 0;
    for (age, path) in entries {
        for file in WalkDir::new(&path).into_iter().flatten() {
            total += file.metadata().map_or(0, |file| file.len());
        }
        let is_abandoned = !path.join(READY).exists() && age > LONGEST_BUILD;
        if is_abandoned || total > MOST_BYTES {
            fs::remove_dir_all(path)?;
        }
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_built_once_and_old_ones_make_way() -> anyhow::Result<()> {
        let cache = tempfile::tempdir()?;
        let (old, other) = (cache.path().join("0.entry"), cache.path().join("notes"));
        for folder in [&old, &other] {
            fs::create_dir(folder)?;
            fs::File::create(folder.join("large"))?.set_len(MOST_BYTES + 1)?;
        }
        let entry = |text| {
            let copy = Invocation::new("/bin/sh", "-c").argument("cat in >> out");
            Entry::new(cache.path(), "1", vec![File::new("in", text)], copy)
        };
        entry("a").start_building()?;
        let _ = entry("a").start_building();
        snake_testkit::wait_until("it is built", || Ok(entry("a").is_ready()))?;
        assert_eq!(fs::read_to_string(entry("a").path.join("out"))?, "a");
        assert!(!entry("b").is_ready() && !old.exists() && other.exists());
        Ok(())
    }
}
