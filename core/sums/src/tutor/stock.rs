//! The sums that the tutor picks from: the cards' four levels, easier and harder ones, and tests of misconceptions.

use rand::Rng;

use super::diagnosis::Theory;
use crate::Misconception as M;
use crate::Operator::{Divide, Minus, Plus, Times};
use crate::digits::unit;
use crate::generate::{self, pick};
use crate::sum::{Fact, Shape, Side, Slot};
use crate::{Choice, Kind, Level, Sum};

/// What to look for unprompted. Other misconceptions show on the same sums as one of these.
pub(super) const SCREENED: [Theory; 13] = [
    (M::SmallerFromLarger, Kind::Subtract),
    (M::BorrowFromZero, Kind::Subtract),
    (M::CarryDropped, Kind::Add),
    (M::ColumnsMisaligned, Kind::Add),
    (M::OffByOne, Kind::Add),
    (M::TableNeighbour, Kind::Multiply),
    (M::TimesZero, Kind::Multiply),
    (M::WrittenAsSpoken, Kind::Add),
    (M::ZerosLost, Kind::Multiply),
    (M::QuotientZeroMissing, Kind::Divide),
    (M::EqualsMeansAnswer, Kind::Add),
    (M::ComparesLeadingDigits, Kind::Compare),
    (M::SequenceFixedStep, Kind::Sequence),
];

/// Whether a sum is of the kinds and tables that a child is given.
pub(super) fn allows(choice: &Choice, sum: &Sum) -> bool {
    let given = |factor: u32| choice.tables().iter().any(|&table| factor == table || factor / unit(factor) == table);
    let in_tables = match sum.0 {
        Shape::Equation { fact: Fact(a, Times, b), .. } => given(a) || given(b),
        Shape::Equation { fact: Fact(_, Divide, b), .. } => given(b),
        _ => true,
    };
    in_tables && choice.kinds().contains(&sum.kind())
}

fn any_table(rng: &mut impl Rng, choice: &Choice) -> u32 {
    pick(rng, &choice.tables().iter().copied().collect::<Vec<_>>())
}

fn run(terms: impl Iterator<Item = u32>) -> Sum {
    let mut before: Vec<u32> = terms.collect();
    let missing = before.pop().unwrap_or(0);
    Sum(Shape::Sequence { before, missing, after: Vec::new() })
}

fn plain(a: u32, b: u32) -> Sum {
    Sum(Shape::Compare { left: Side::Number(a), right: Side::Number(b) })
}

/// The sum of a kind that joins or parts `a` and `b`. Nothing for a kind that is no calculation.
fn calculation(kind: Kind, a: u32, b: u32, gap: Slot) -> Option<Sum> {
    let fact = match kind {
        Kind::Add => Fact(a, Plus, b),
        Kind::Subtract => Fact(a + b, Minus, b),
        Kind::Multiply => Fact(a, Times, b),
        Kind::Divide => Fact(a * b, Divide, b),
        Kind::Sequence | Kind::Compare => return None,
    };
    Some(Sum::equation(fact, gap))
}

/// A sum of any difficulty.
pub(super) fn any(rng: &mut impl Rng, kind: Kind, choice: &Choice) -> Sum {
    let table = any_table(rng, choice);
    let scales = matches!(kind, Kind::Multiply | Kind::Divide);
    let beyond_the_cards = match rng.random_range(0..8) {
        0 | 1 => {
            let (a, b) = (rng.random_range(1..=6), if scales { table } else { rng.random_range(1..=4) });
            calculation(kind, a, b, Slot::Result)
                .or_else(|| Some(if kind == Kind::Compare { plain(a, b) } else { run(a..a + 6) }))
        }
        2 | 3 => {
            let most = pick(rng, &[99, 499, 499, 4_999]);
            let b = if scales { table } else { rng.random_range(most / 8..=most) };
            let a = rng.random_range(most / 8..=if scales { most.min(999) } else { most });
            calculation(kind, a, b, pick(rng, &[Slot::Left, Slot::Right, Slot::Result, Slot::Result, Slot::Result]))
        }
        _ => None,
    };
    beyond_the_cards.unwrap_or_else(|| {
        let level = pick(rng, &Level::ALL);
        generate::sum(rng, level, kind, table, choice)
    })
}

/// A sum that is likely to test a theory.
pub(super) fn probe(rng: &mut impl Rng, (mistake, kind): Theory, choice: &Choice) -> Sum {
    let (table, digit) = (any_table(rng, choice), rng.random_range(2..=9_u32));
    let result = |fact| Sum::equation(fact, Slot::Result);
    match (mistake, kind) {
        (M::BorrowFromZero | M::BorrowStopsAtZero | M::BorrowSkipsZero, _) => {
            let (hundreds, ones) = (rng.random_range(3..=9), rng.random_range(0..digit));
            let taken = rng.random_range(0..hundreds - 2) * 100 + rng.random_range(1..=8) * 10 + digit;
            result(Fact(hundreds * 100 + ones, Minus, taken))
        }
        (M::TimesZero, _) => result(pick(rng, &[Fact(table, Times, 0), Fact(0, Times, table)])),
        (M::WrittenAsSpoken, _) => result(Fact(digit * 100, Plus, rng.random_range(2..=99))),
        (M::ZerosLost, Kind::Multiply) => result(Fact(digit * 10, Times, table * 10)),
        (M::QuotientZeroMissing, _) => result(Fact((pick(rng, &[100, 100, 200]) + digit - 1) * table, Divide, table)),
        (M::ComparesLeadingDigits, _) => {
            let round = pick(rng, &[10, 100, 100, 1_000]);
            let (short, long) = (round - rng.random_range(1..=round / 3), round + rng.random_range(1..=round / 3));
            if rng.random() { plain(short, long) } else { plain(long, short) }
        }
        (M::SequenceFixedStep, _) => run((0..rng.random_range(5..=6)).map(|doublings| (digit - 1) << doublings)),
        _ => any(rng, kind, choice),
    }
}
