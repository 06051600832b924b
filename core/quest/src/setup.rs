//! What is settled before the first turn.

use serde::{Deserialize, Serialize};

/// A knight's position in the order of play, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Length {
    Short,
    Long,
}

impl Length {
    /// The fame needed to draw the sword.
    pub fn fame(self) -> u32 {
        match self {
            Self::Short => 30,
            Self::Long => 40,
        }
    }

    /// How many kinds of equipment are needed to draw the sword.
    pub fn equipment(self) -> usize {
        match self {
            Self::Short => 2,
            Self::Long => 3,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// One to four. Seat 0 is the youngest, and begins.
    pub knights: u8,
    pub length: Length,
    pub seed: u64,
    /// Whether a right answer to a wizard's sum improves odds and prices.
    pub sums: bool,
    /// Encounters this tablet has met, oldest first: [`crate::Game::lately`] of the last game.
    pub lately: Vec<String>,
}

impl Setup {
    /// A game without sums, on a tablet that remembers nothing.
    pub fn new(knights: u8, length: Length, seed: u64) -> Self {
        Self { knights, length, seed, sums: false, lately: Vec::new() }
    }
}
