//! Ways that show up a misconception. Where there is none here, the usual way already does.

use super::{Method, Picture, Way, adding, by, total};
use crate::Misconception as M;
use crate::Operator::{Minus, Plus};
use crate::digits::{length, parts};
use crate::sum::{Fact, Shape, Slot};
use crate::{Answer, Sign, Sum, Token};

pub(super) fn at(mistake: M, sum: &Sum) -> Option<Way> {
    let Answer::Number(answer) = sum.answer() else { return None };
    if mistake == M::DigitsReversed {
        let steps = vec![sum.solved(), total(&parts(answer, 4))];
        return Some(Way { method: Method::Split, steps, picture: Picture::blocks(&[answer])? });
    }
    let Shape::Equation { fact, gap: Slot::Result } = sum.0 else { return None };
    let Fact(a, operator, b) = fact;
    match (mistake, operator) {
        (M::SmallerFromLarger | M::BorrowNoDecrement | M::ZeroInsteadOfBorrow, _) if (20..100).contains(&a) => {
            Some(exchange(a, b))
        }
        (M::BorrowFromZero | M::BorrowStopsAtZero | M::BorrowSkipsZero, _) => Some(adding::in_parts(fact)),
        (M::CarryDropped | M::ColumnsSideBySide, _) if a.min(b) >= 10 => by_places(a, b),
        (M::ColumnsMisaligned | M::WrittenAsSpoken, _) => {
            Some(Way { picture: Picture::blocks(&[a, b, answer])?, ..adding::way(fact) })
        }
        (M::OffByOne, _) => Some(adding::count(fact)),
        (M::QuotientZeroMissing, _) => Some(Way { picture: Picture::blocks(&[answer])?, ..sum.way(None) }),
        _ => None,
    }
}

/// Changes a ten into ones, for a two-digit number that has too few.
fn exchange(a: u32, b: u32) -> Way {
    let ones = a % 10 + 10;
    let (ones_left, tens_left) = (Fact(ones, Minus, b % 10), Fact(a - ones, Minus, b - b % 10));
    let mut facts = vec![ones_left];
    facts.extend((b >= 10).then_some(tens_left));
    facts.push(Fact(tens_left.result(), Plus, ones_left.result()));
    let mut way = by(Method::Split, &facts, Picture::Blocks { numbers: vec![a, a - b] });
    let parted = [Token::Sign(Sign::Equal), Token::Number(a - ones), Token::Operator(Plus), Token::Number(ones)];
    way.steps.insert(0, [&[Token::Number(a)][..], &parted].concat());
    way
}

/// Adds tens to tens and ones to ones, and then the totals.
fn by_places(a: u32, b: u32) -> Option<Way> {
    let picture = Picture::blocks(&[a, b, a + b]).filter(|_| a.max(b) < 1_000)?;
    let places = (0..length(a.max(b))).rev().map(|place| 10_u32.pow(place));
    let columns = places.map(|place| Fact(a / place % 10 * place, Plus, b / place % 10 * place));
    let columns: Vec<Fact> = columns.filter(|column| column.result() > 0).collect();
    let both: Vec<Fact> = columns.iter().copied().filter(|column| column.0.min(column.2) > 0).collect();
    let mut way = by(Method::Split, &both, picture);
    way.steps.push(total(&columns.iter().map(|column| column.result()).collect::<Vec<_>>()));
    Some(way)
}
