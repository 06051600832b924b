//! Builds the core for this machine and generates its bindings. Generated code is never committed.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::tools;

/// Builds the core's shared library, and returns its path.
pub(crate) fn host_library(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build").run()?;
    Ok(tools::target().join(format!("debug/{DLL_PREFIX}roundstone{DLL_SUFFIX}")))
}

/// Generates the bindings for `language` (`kotlin` or `swift`), and returns their folder.
pub(crate) fn generate(sh: &Shell, language: &str) -> Result<PathBuf> {
    let library = host_library(sh)?;
    let out = tools::target().join("bindings").join(language);
    cmd!(sh, "cargo run --quiet --package roundstone-bindgen -- generate {library}")
        .args(["--language", language, "--config", "uniffi.toml", "--no-format", "--out-dir"])
        .arg(&out)
        .run()?;
    Ok(out)
}
