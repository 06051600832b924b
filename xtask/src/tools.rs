//! Finds the programs that the steps need, and installs the missing ones into the git-ignored `.tools`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

/// The top of the checkout.
pub(crate) fn root() -> PathBuf {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask).to_owned()
}

/// Where installed tools live. `ROUNDSTONE_TOOLS` lets several checkouts share them.
pub(crate) fn folder() -> PathBuf {
    std::env::var_os("ROUNDSTONE_TOOLS").map_or_else(|| root().join(".tools"), PathBuf::from)
}

/// Cargo's output folder.
pub(crate) fn target() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// A program that the user already has.
pub(crate) fn on_path(program: &str) -> Option<PathBuf> {
    let file = format!("{program}{}", std::env::consts::EXE_SUFFIX);
    std::env::split_paths(&std::env::var_os("PATH")?).map(|dir| dir.join(&file)).find(|path| path.is_file())
}

/// Runs `install` unless the folder `name` was finished from the same `recipe`, and returns that folder.
pub(crate) fn once(sh: &Shell, name: &str, recipe: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let dir = folder().join(name);
    let stamp = folder().join(format!("{name}.installed"));
    if !dir.is_dir() || sh.read_file(&stamp).ok().as_deref() != Some(recipe) {
        sh.remove_path(&stamp)?;
        sh.remove_path(&dir)?;
        sh.create_dir(folder())?;
        install(&dir).with_context(|| format!("could not install {name}"))?;
        sh.write_file(&stamp, recipe)?;
    }
    Ok(dir)
}

/// A conda-forge environment holding `packages`.
pub(crate) fn conda(sh: &Shell, name: &str, packages: &[&str]) -> Result<PathBuf> {
    once(sh, name, &packages.join(" "), |dir| {
        let Some(installer) = ["micromamba", "mamba", "conda"].into_iter().find_map(on_path) else {
            bail!("install micromamba (or conda), which fetches these from conda-forge: {}", packages.join(", "));
        };
        Ok(cmd!(sh, "{installer} create --yes --quiet --override-channels -c conda-forge -p {dir} {packages...}")
            .run()?)
    })
}

/// Installs those of these Debian packages that are missing.
pub(crate) fn apt(sh: &Shell, packages: &[&str]) -> Result<()> {
    let installed = |package: &str| {
        let status = cmd!(sh, "dpkg-query --show").args(["--showformat=${db:Status-Status}", package]);
        status.quiet().ignore_stderr().read().is_ok_and(|status| status == "installed")
    };
    let missing: Vec<&str> = packages.iter().copied().filter(|package| !installed(package)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let missing = &missing;
    if on_path("apt-get").is_none() || cmd!(sh, "id -u").quiet().read()? != "0" {
        bail!("install these Debian packages (sudo apt-get install), then run this again: {}", missing.join(" "));
    }
    cmd!(sh, "apt-get update -qq").run()?;
    let install = cmd!(sh, "apt-get install -y -qq --no-install-recommends {missing...}");
    Ok(install.env("DEBIAN_FRONTEND", "noninteractive").run()?)
}

pub(crate) fn lint_workflows(sh: &Shell) -> Result<()> {
    let actionlint = match on_path("actionlint") {
        Some(found) => found,
        None => conda(sh, "actionlint", &["actionlint"])?.join("bin/actionlint"),
    };
    Ok(cmd!(sh, "{actionlint}").run()?)
}
