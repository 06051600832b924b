//! What must hold whatever bytes a parser is given. The targets in `fuzz/` share these files.

pub(super) mod exchange;
pub(super) mod list;
pub(super) mod sum;
