//! The sums that a child should meet again on paper.

use std::collections::BTreeSet;

use roundstone_sums::{Choice, Deck, Level, Sum};

use crate::{Practice, Pupil, Result, Store};

const LOOK_BACK: u32 = 400;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WeakSums {
    pub sums: Vec<Sum>,
    /// How many of them, from the first, the child got wrong. The rest are fresh sums of the same kinds.
    pub missed: usize,
}

impl Store {
    /// Up to `count` different sums: those wrong at the latest try, newest first, then more of their kinds.
    pub fn weak_sums(&self, pupil: &Pupil, count: usize) -> Result<WeakSums> {
        let answers = self.latest_answers(pupil.id, LOOK_BACK)?;
        let mut seen = BTreeSet::new();
        let missed = answers.iter().rev().filter(|answer| seen.insert(&answer.sum) && !answer.is_right());
        let mut sums: Vec<Sum> = missed.map(|answer| answer.sum.clone()).take(count).collect();
        let missed = sums.len();

        let level = pupil.practice.level.or(answers.last().map(|answer| answer.level)).unwrap_or(Level::Squire);
        let usual = Practice { level: Some(level), ..pupil.practice.clone() }.sums();
        let choice = Choice::new(sums.iter().map(Sum::kind), usual.tables().iter().copied()).unwrap_or(usual);
        let deck = Deck::new(pupil.id.0.cast_unsigned() ^ answers.len() as u64, &choice);
        for sum in (0..Deck::CARDS).map(|card| deck.sum(card, level)) {
            if sums.len() < count && !sums.contains(sum) {
                sums.push(sum.clone());
            }
        }
        Ok(WeakSums { sums, missed })
    }
}
