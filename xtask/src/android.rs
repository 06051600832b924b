pub(crate) fn build(_sh: &xshell::Shell) -> anyhow::Result<()> { anyhow::bail!("not written") }
pub(crate) fn test(_sh: &xshell::Shell) -> anyhow::Result<()> { anyhow::bail!("not written") }
