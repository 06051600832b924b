//! How much of a fault suite to run. The command's tests share this file.

/// `short`, or the percentage of `full` that `ROUNDSTONE_FAULTS` names if that is more.
pub(crate) fn size(short: u64, full: u64) -> u64 {
    let percent = std::env::var("ROUNDSTONE_FAULTS").map_or(Ok(0), |percent| percent.parse::<u64>());
    short.max(full * percent.expect("ROUNDSTONE_FAULTS is a percentage, such as 100") / 100)
}
