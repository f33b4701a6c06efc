//! `--debug`.

use std::ffi::OsStr;
use std::io::Write;
use std::process::Command;

use anyhow::Result;
use snake_judge::{DebugBuild, Invocation, Language};

use crate::output::{BOLD, shell_word};

/// Python has its debugger built in, so it is run. Any other build is left for the user's own.
pub(super) fn run(build: DebugBuild, language: Language, out: &mut dyn Write) -> Result<()> {
    let DebugBuild { folder, source_name, run: Invocation { variables, program, arguments } } =
        build;
    if language == Language::Python {
        writeln!(
            out,
            "\n{BOLD}Running that case with no limits.{BOLD:#} It stops at each breakpoint() in your code."
        )?;
        out.flush()?;
        Command::new(program).args(arguments).envs(variables).current_dir(&folder).status()?;
        return Ok(());
    }
    let word = |text: &OsStr| shell_word(&text.to_string_lossy());
    let mut command = format!("cd {} &&", word(folder.keep().as_os_str()));
    for (name, value) in &variables {
        command += &format!(" {name}={}", word(value));
    }
    for text in [program.into()].iter().chain(&arguments) {
        command += &format!(" {}", word(text));
    }
    let debugger = match language {
        Language::C | Language::Cpp | Language::Rust => "Put `gdb --args` before `./program`.",
        Language::Go => "Put `dlv exec` before `./program`.",
        Language::JavaScript | Language::TypeScript => "Add `--inspect-brk` after `node`.",
        Language::Java => "Add `-agentlib:jdwp=transport=dt_socket,server=y` after `java`.",
        _ => "Have your debugger start it.",
    };
    writeln!(
        out,
        "\n{BOLD}The build is kept, with your code in {source_name}.{BOLD:#} This runs that case:\n\n{command}; cat answer.txt\n"
    )?;
    Ok(writeln!(out, "{debugger} Delete the folder when you have finished.")?)
}
