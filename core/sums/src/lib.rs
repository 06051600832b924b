//! Sum cards for mental arithmetic at four levels: dealing them, checking answers, and showing the way to one.

mod choice;
mod deck;
mod generate;
mod parse;
mod sum;
mod way;

pub use choice::{Choice, Kind, Level, TABLES};
pub use deck::Deck;
pub use parse::ParseError;
pub use sum::{Answer, Operator, Sign, Sum, Token};
pub use way::{Method, Way};
