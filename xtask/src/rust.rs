//! The steps that need only Rust.

use anyhow::Result;
use xshell::{Shell, cmd};

pub(crate) fn lint(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    Ok(cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?)
}

pub(crate) fn test(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo test --locked --no-fail-fast").run()?)
}

pub(crate) fn cross(_sh: &Shell) -> Result<()> {
    anyhow::bail!("not written")
}

pub(crate) fn record_scenarios(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo test --test scenarios").env("ROUNDSTONE_RECORD", "1").run()?)
}

pub(crate) fn play(sh: &Shell) -> Result<()> {
    // xshell would close the game's standard input.
    let status = std::process::Command::from(cmd!(sh, "cargo run --quiet -- play")).status()?;
    anyhow::ensure!(status.success(), "the game ended with {status}");
    Ok(())
}
