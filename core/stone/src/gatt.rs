//! The stone's Bluetooth identifiers.

pub const SERVICE: u128 = 0x52d1_0001_7b6e_4c9a_a1f3_5e0c_8b2d_6f47;
/// The tablet writes a [`Command`](crate::Command) here, with response.
pub const COMMAND: u128 = 0x52d1_0002_7b6e_4c9a_a1f3_5e0c_8b2d_6f47;
/// Notifies an [`Event`](crate::Event). It can also be read, which is how an iPad starts pairing.
pub const EVENT: u128 = 0x52d1_0003_7b6e_4c9a_a1f3_5e0c_8b2d_6f47;

/// How every stone's name begins.
pub const NAME: &str = "Roundstone";
