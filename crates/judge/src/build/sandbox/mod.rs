//! Keeps other people's code to its own files.
//!
//! Some restrictions can only be put on by the process that is to bear them. So the running program
//! starts a copy of itself, which restricts itself and then becomes the compiler or the solution.

#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
#[cfg_attr(target_os = "linux", path = "linux.rs")]
mod system;
mod toolchain;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use snake_process::Quota;

pub use self::system::{enter_sandbox_if_asked, has_sandbox};
use super::recipe::Recipe;

const SYSTEM: &str = "/bin /lib /lib32 /lib64 /usr /proc /sys /dev/random /dev/urandom /dev/zero \
    /etc/ld.so.cache /etc/localtime /etc/nsswitch.conf /etc/passwd /etc/group /etc/crypto-policies";
pub(super) const DISK_MIB: u64 = 64;
pub(super) const THREADS: u64 = 256;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    /// A compiler starts other programs.
    Compiling,
    Running,
}

pub(super) struct Sandbox {
    readable: Vec<PathBuf>,
    scratch: PathBuf,
    /// Has only the tools' own folders, since a version manager's shim can't run inside.
    search_path: OsString,
}

impl Sandbox {
    /// It can run the tools of `recipe`, read `own_files`, and write only in `scratch`.
    pub(super) fn new(recipe: &Recipe, own_files: &[PathBuf], scratch: &Path) -> Self {
        let mut readable = [own_files, &recipe.tool_folders].concat();
        readable.extend(recipe.cached.iter().map(|entry| entry.path.clone()));
        readable.extend(SYSTEM.split(' ').map(PathBuf::from));
        // Debian keeps these languages' settings apart from them.
        for entry in fs::read_dir("/etc").into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with("java") || name.starts_with("python") {
                readable.push(entry.path());
            }
        }
        let mut folders = Vec::new();
        let programs = recipe.compile.iter().chain([&recipe.run]).map(|step| &step.program);
        let with_target = |tool: &PathBuf| [tool.clone(), tool.canonicalize().unwrap_or_default()];
        for tool in programs.chain(&recipe.other_tools).flat_map(with_target) {
            let Some(bin) = tool.parent().filter(|_| tool.is_absolute()) else { continue };
            folders.push(bin.to_owned());
            readable.extend(toolchain::files_for(&tool));
        }
        folders.extend(["/usr/bin", "/bin"].map(PathBuf::from));
        let search_path = env::join_paths(folders).unwrap_or_default();
        Self { readable, scratch: scratch.into(), search_path }
    }

    /// Runs its further arguments as a command in the sandbox.
    pub(super) fn launcher(&self, stage: Stage) -> Command {
        let mut command = system::launcher(stage == Stage::Compiling, &self.readable);
        command.env_clear();
        command.env("PATH", &self.search_path).env("HOME", &self.scratch).env("LANG", "C.UTF-8");
        // Node stops if it can't read this file, which each installation keeps in another place.
        command.env("OPENSSL_CONF", "/dev/null");
        command
    }

    pub(super) fn quota(&self) -> Quota<'_> {
        Quota { folder: &self.scratch, disk_mib: DISK_MIB, threads: THREADS }
    }
}
