//! Tests at the boundary: events in, screens and effects out.

mod class;
mod digest;
mod driver;
mod frame;
mod layout;
mod race;
mod scenarios;
mod scripts;
