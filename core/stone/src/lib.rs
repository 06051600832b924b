//! The protocol between a tablet and a stone, which `docs/stone-protocol.md` defines.
//!
//! [`Stone`] and [`Tablet`] are its two ends. Neither has a clock, a heap or a radio: tell one what happened, call its
//! `poll` until that gives nothing, and call `poll` again at its `wake_at`.

#![no_std]

mod codec;
pub mod gatt;
mod queue;
mod stone;
mod tablet;
mod terms;

pub use codec::{Command, DecodeError, Event, Frame, MAJOR, MAX_FRAME, MINOR, Objection};
pub use stone::{Happening, PAIRING_WINDOW, Stone, Unsent};
pub use tablet::{Cause, Fault, Operation, Request, Status, Step, Tablet};
pub use terms::{Capabilities, Face, Field, Input, Knight, LOW_BATTERY, Offered, PLACES, Signal, Touch};

/// Milliseconds on a clock that never goes back.
pub type Millis = u64;

/// Whether a counter that wraps has moved on from `old` to `new`.
fn is_later(new: u16, old: u16) -> bool {
    new.wrapping_sub(old).cast_signed() > 0
}
