use anyhow::Result;

use crate::{cargo, execute};

pub(crate) fn run() -> Result<()> {
    execute(&mut cargo("fmt --all --check"))?;
    execute(&mut cargo("clippy --workspace --all-targets --locked -- --deny warnings"))?;
    let mut rustdoc = cargo("doc --workspace --no-deps --document-private-items --locked");
    execute(rustdoc.env("RUSTDOCFLAGS", "--deny warnings"))
}
