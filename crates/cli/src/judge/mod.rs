//! `snake judge`.

mod answer;
mod arguments;
mod class;
mod curve;
mod debug;
mod difference;
mod files;
pub(crate) mod own_cases;
pub(crate) mod report;
mod rows;
mod single;
mod trace;
mod watch;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;

pub(crate) use self::arguments::{Arguments, cache_folder};
pub(crate) use self::class::require_sandbox;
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
    let options = arguments.options_for(file)?;
    single::judge_one(file, &options, arguments, &*interruption()?, out)
}
