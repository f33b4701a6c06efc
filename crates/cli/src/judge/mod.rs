//! `snake judge`.

mod all;
mod answer;
mod arguments;
mod class;
mod curve;
mod debug;
mod difference;
mod files;
mod findings;
pub(crate) mod own_cases;
mod plot;
pub(crate) mod report;
mod rows;
mod single;
mod state;
mod trace;
mod watch;

use std::io::Write;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use anyhow::Result;

use self::arguments::Job;
pub(crate) use self::arguments::{Arguments, cache_folder};
pub(crate) use self::class::require_sandbox;
pub(crate) use self::findings::Findings;
use crate::interrupt::interruption;

pub(crate) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let file = match arguments.files.as_slice() {
        [file] if !file.is_dir() && !arguments.csv => file,
        _ => return class::run(arguments, out),
    };
    single::refuse_to_save_over(file, arguments)?;
    if arguments.watch {
        return watch::run(file, arguments, out);
    }
    let job = arguments.job_for(file)?;
    judge_file(&job, arguments, &*interruption()?, out)
}

fn judge_file(
    job: &Job,
    arguments: &Arguments,
    stop: &AtomicBool,
    out: &mut dyn Write,
) -> Result<ExitCode> {
    if arguments.all {
        all::run(job, arguments, stop, out)
    } else {
        single::run(job, arguments, stop, out)
    }
}
