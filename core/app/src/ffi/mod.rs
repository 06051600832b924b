//! The calls that Kotlin and Swift make. Each returns a `Result`, since in Swift a panic in any other kills the app.

mod core;
mod logging;
mod sound;
