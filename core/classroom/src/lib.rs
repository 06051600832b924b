//! What a tablet stores, and what a teacher does with it.
//!
//! Answers are an append-only log and edits are ordered by a logical clock, so merging two tablets is a union.
//! `docs/formats.md` describes the database and the exchange file.

mod answers;
mod error;
mod names;
mod practice;
mod pupils;
mod register;
mod store;

pub use answers::{NewAnswer, StoredAnswer};
pub use error::{Result, StoreError};
pub use practice::{Practice, Variation};
pub use register::{EMBLEMS, Pupil, PupilId};
pub use store::{Notice, Store};
