use std::collections::VecDeque;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{NumberCard, SumCard};

const NUMBER_CARDS: [u8; 16] = [7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15];
const SUM_CARDS: u8 = 50;

/// The two face-down piles.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Piles {
    numbers: Vec<NumberCard>,
    sums: VecDeque<SumCard>,
}

impl Piles {
    pub(crate) fn new(rng: &mut impl Rng) -> Self {
        let mut sums: Vec<SumCard> = (0..SUM_CARDS).map(SumCard).collect();
        sums.shuffle(rng);
        Self { numbers: Vec::new(), sums: sums.into() }
    }

    /// The top number card. When none is left, all sixteen are shuffled into a new pile.
    pub(crate) fn turn_number(&mut self, rng: &mut impl Rng) -> NumberCard {
        loop {
            if let Some(card) = self.numbers.pop() {
                return card;
            }
            self.numbers = NUMBER_CARDS.map(NumberCard).to_vec();
            self.numbers.shuffle(rng);
        }
    }

    /// The top sum card, which then goes under its pile.
    pub(crate) fn draw_sum(&mut self) -> SumCard {
        let card = self.sums.pop_front().unwrap_or(SumCard(0));
        self.sums.push_back(card);
        card
    }
}
