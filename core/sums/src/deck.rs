use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{Choice, Kind, Level, Sum, generate};

/// How often to try for a sum that the deck lacks. Only a very narrow [`Choice`] runs out, and then sums repeat.
const TRIES: usize = 60;

/// Fifty shuffled cards, each with one sum for each level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deck {
    levels: [Vec<Sum>; 4],
}

impl Deck {
    pub const CARDS: usize = 50;

    /// The same seed and choice always give the same deck.
    pub fn new(seed: u64, choice: &Choice) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut dealt = BTreeSet::new();
        Self { levels: Level::ALL.map(|level| deal(&mut rng, level, choice, &mut dealt)) }
    }

    /// The sum of this level on a card. After the last card comes the first again.
    pub fn sum(&self, card: usize, level: Level) -> &Sum {
        &self.levels[level as usize][card % Self::CARDS]
    }
}

/// How many of fifty cards are of each kind, in the order of [`Kind::ALL`].
fn share(level: Level, kind: Kind) -> usize {
    let shares = if level == Level::Squire { [14, 13, 7, 4, 6, 6] } else { [8, 8, 14, 10, 5, 5] };
    shares[kind as usize]
}

fn deal(rng: &mut Xoshiro256PlusPlus, level: Level, choice: &Choice, dealt: &mut BTreeSet<Sum>) -> Vec<Sum> {
    let mut kinds: Vec<Kind> = choice.kinds().iter().flat_map(|&kind| vec![kind; share(level, kind)]).collect();
    kinds.shuffle(rng);
    let mut kinds: Vec<Kind> = kinds.into_iter().cycle().take(Deck::CARDS).collect();
    // Dealing kind by kind, with the tables in rotation, gives every table its turn in times and in divide.
    kinds.sort_unstable();
    let mut tables: Vec<u32> = choice.tables().iter().copied().collect();
    tables.shuffle(rng);

    let mut sums = Vec::with_capacity(Deck::CARDS);
    for (kind, &table) in kinds.into_iter().zip(tables.iter().cycle()) {
        let mut sum = generate::sum(rng, level, kind, table, choice);
        for _ in 0..TRIES {
            if dealt.insert(sum.clone()) {
                break;
            }
            sum = generate::sum(rng, level, kind, table, choice);
        }
        sums.push(sum);
    }
    sums.shuffle(rng);
    sums
}
