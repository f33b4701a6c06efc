//! Landlock shuts the files, seccomp the system calls, and resource limits do the rest.

use std::collections::BTreeMap;
use std::error::Error;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, process};

use landlock::AccessFs::{
    MakeBlock, MakeChar, MakeFifo, MakeSock, MakeSym, ReadDir, Truncate, WriteFile,
};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::SeccompCmpOp::{MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TO_COMPILE: &str = "--enter-sandbox-to-compile";
const TO_RUN: &str = "--enter-sandbox-to-run";
/// The disk quota is only checked now and then, so this bounds what one write can add.
const FILE_BYTES: u64 = 128 << 20;

#[rustfmt::skip]
const REFUSED: &[i64] = {
    use libc::*;
    // Their numbers are the same on every processor: `fchmodat2`, `setxattrat`, `removexattrat`
    // and `file_setattr`.
    const NEWER: [i64; 4] = [452, 463, 466, 469];
    &[
        // Changes to a file that Landlock does not see.
        SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_setxattr,
        SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
        NEWER[0], NEWER[1], NEWER[2], NEWER[3],
        // Sockets of every family, and a second way to make any call.
        SYS_socket, SYS_io_uring_setup,
        // Memory that no limit would count.
        SYS_memfd_create, SYS_memfd_secret, SYS_shmget, SYS_shmat, SYS_shmctl, SYS_msgget,
        SYS_msgctl, SYS_semget, SYS_semctl, SYS_mq_open,
        // Other processes, and ways out of the process group.
        SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_setpriority, SYS_ioprio_set,
        SYS_setsid, SYS_setpgid, SYS_unshare, SYS_setns, SYS_keyctl, SYS_add_key, SYS_request_key,
        SYS_bpf, SYS_perf_event_open, SYS_userfaultfd,
        // Its flags can't be filtered, and the C library then uses `clone`.
        SYS_clone3,
    ]
};
/// Their first argument names a process, and only 0, for the caller, is allowed.
const ONLY_ON_ITSELF: [i64; 5] = [
    libc::SYS_prlimit64,
    libc::SYS_sched_setaffinity,
    libc::SYS_sched_setattr,
    libc::SYS_sched_setparam,
    libc::SYS_sched_setscheduler,
];

pub(super) fn launcher(is_compiling: bool, readable: &[PathBuf]) -> Command {
    let mut command = Command::new("/proc/self/exe");
    command.arg(if is_compiling { TO_COMPILE } else { TO_RUN }).args(readable).arg("--");
    command
}

/// Whether this system can run a solution in a sandbox.
pub fn has_sandbox() -> bool {
    let mut command = launcher(false, &["/".into()]);
    command.args(["/bin/sh", "-c", ":"]).stderr(Stdio::null());
    command.status().is_ok_and(|status| status.success())
}

/// A program that uses the sandbox must call this first. It does not return in a copy of the program
/// that was started to enter the sandbox.
pub fn enter_sandbox_if_asked() {
    let mut arguments = env::args_os().skip(1);
    let Some(flag) = arguments.next().filter(|flag| flag == TO_COMPILE || flag == TO_RUN) else {
        return;
    };
    let readable: Vec<PathBuf> =
        arguments.by_ref().take_while(|argument| argument != "--").map(PathBuf::from).collect();
    let restricted = restrict_files(&readable)
        .and_then(|()| restrict_resources())
        .and_then(|()| restrict_calls(flag == TO_COMPILE));
    let error = match restricted {
        Ok(()) => Command::new(arguments.next().unwrap_or_default()).args(arguments).exec().into(),
        Err(error) => error,
    };
    eprintln!("cannot enter the sandbox: {error}");
    process::exit(1);
}

/// It may write only in the current folder.
fn restrict_files(readable: &[PathBuf]) -> Result<()> {
    const NEWEST: ABI = ABI::V10;
    let read = AccessFs::from_read(NEWEST);
    // The judge reads files in the scratch folder, so none may be a link or a pipe.
    let plain_files =
        AccessFs::from_all(NEWEST) & !(MakeBlock | MakeChar | MakeFifo | MakeSock | MakeSym);
    Ruleset::default()
        // Before this version, any file could be emptied.
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V3))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        // Python lists a solution's folder to find a module there.
        .add_rules(path_beneath_rules(env::var_os("JUDGE_FOLDER"), ReadDir))?
        .add_rules(path_beneath_rules(["/dev/null"], read | WriteFile | Truncate))?
        .add_rules(path_beneath_rules(["."], plain_files))?
        .restrict_self()?;
    Ok(())
}

fn restrict_resources() -> Result<()> {
    setrlimit(Resource::Fsize, Rlimit { current: Some(FILE_BYTES), maximum: Some(FILE_BYTES) })?;
    // Root's powers would let it read the environment of any process.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    Ok(())
}

fn restrict_calls(is_compiling: bool) -> Result<()> {
    let when = |argument, comparison, value: i32| -> Result<Vec<SeccompRule>> {
        let condition =
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value as u64)?;
        Ok(vec![SeccompRule::new(vec![condition])?])
    };
    // A call with no rule is always refused.
    let mut refused: BTreeMap<i64, Vec<SeccompRule>> = BTreeMap::new();
    refused.extend(REFUSED.iter().map(|&call| (call, Vec::new())));
    for call in ONLY_ON_ITSELF {
        refused.insert(call, when(0, Ne, 0)?);
    }
    if !is_compiling {
        // It may start threads, but no process.
        refused.insert(libc::SYS_clone, when(0, MaskedEq(libc::CLONE_THREAD as u64), 0)?);
        refused.insert(libc::SYS_fallocate, Vec::new());
        let shared_memory = libc::MAP_SHARED | libc::MAP_ANONYMOUS;
        refused.insert(libc::SYS_mmap, when(3, MaskedEq(shared_memory as u64), shared_memory)?);
    }
    #[cfg(target_arch = "x86_64")]
    {
        use libc::{SYS_chmod, SYS_chown, SYS_futimesat, SYS_lchown, SYS_utime, SYS_utimes};
        /// Each call has a second number, for programs with 32-bit pointers.
        const X32: i64 = 0x4000_0000;
        let mut older =
            vec![SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
        if !is_compiling {
            older.extend([libc::SYS_fork, libc::SYS_vfork]);
        }
        refused.extend(older.into_iter().map(|call| (call, Vec::new())));
        refused.extend(refused.clone().into_keys().map(|call| (call | X32, Vec::new())));
    }
    let refusal = SeccompAction::Errno(libc::ENOSYS as u32);
    let processor = env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(refused, SeccompAction::Allow, refusal, processor)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
