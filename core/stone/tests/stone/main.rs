//! Both ends of the protocol, alone and against each other.

mod codec;
mod ends;
mod weather;
mod world;
