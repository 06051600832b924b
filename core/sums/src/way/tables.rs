//! Ways to multiply and to divide.

use super::{Method, Picture, Way, by, total};
use crate::Operator::{Divide, Minus, Plus, Times};
use crate::digits::{parts, unit};
use crate::sum::Fact;

/// `columns` lots of `rows`, as counters if they are few enough once their zeros are off.
fn array(rows: u32, columns: u32, split: u32) -> Picture {
    let scale = |factor| if factor > 12 { unit(factor) } else { 1 };
    let (down, across) = (scale(rows), scale(columns));
    if (rows / down).max(columns / across) > 12 || (rows == 0 && columns == 0) {
        return Picture::line(&[0, rows * columns]);
    }
    let worth = down.saturating_mul(across);
    Picture::Array { rows: rows / down, columns: columns / across, split: split / across, worth }
}

pub(super) fn multiply(fact: Fact) -> Way {
    let Fact(left, _, right) = fact;
    let (small, large) = (left.min(right), left.max(right));
    let whole = array(small, large, large);
    let in_two = |first: u32, second: u32, other: u32| {
        let (a, b) = (Fact(first, Times, other), Fact(second, Times, other));
        by(Method::EasierTable, &[a, b, Fact(a.result(), Plus, b.result())], array(other, first + second, first))
    };
    match (small, large) {
        (0, _) => by(Method::TimesZero, &[fact], whole),
        (1, _) => by(Method::TimesOne, &[fact], whole),
        (10, other) | (other, 10) => {
            by(Method::TimesTen, &[fact], Picture::blocks(&[other, fact.result()]).unwrap_or(whole))
        }
        _ if unit(left).max(unit(right)) > 1 => {
            by(Method::Zeros, &[Fact(left / unit(left), Times, right / unit(right)), fact], whole)
        }
        (2, ..=12) => by(Method::AddAgain, &[Fact(large, Plus, large), fact], array(large, 2, 1)),
        (3, ..10) => {
            by(Method::AddAgain, &[Fact(large, Plus, large), Fact(2 * large, Plus, large), fact], array(large, 3, 2))
        }
        (_, 13..) => {
            let facts: Vec<Fact> = parts(large, 3).into_iter().map(|part| Fact(part, Times, small)).collect();
            in_parts(&facts, facts.iter().map(|fact| fact.result()))
        }
        (_, 11..) => in_two(10, large - 10, small),
        (_, 9) => {
            let picture = Picture::line(&[0, 10 * small, fact.result()]);
            by(Method::EasierTable, &[Fact(10, Times, small), Fact(10 * small, Minus, small)], picture)
        }
        (5, 6..) | (_, ..6) => in_two(small / 2, small - small / 2, large),
        _ => in_two(5, large - 5, small),
    }
}

/// Some facts and the total of their results, with a jump along the line for each.
fn in_parts(facts: &[Fact], jumps: impl Iterator<Item = u32>) -> Way {
    let stops = jumps.fold(vec![0], |stops, jump| [&stops[..], &[stops[stops.len() - 1] + jump]].concat());
    let mut way = by(Method::InParts, facts, Picture::Line { stops });
    way.steps.push(total(&facts.iter().map(|fact| fact.result()).collect::<Vec<_>>()));
    way
}

pub(super) fn divide(fact: Fact) -> Way {
    let (right, result) = (fact.2, fact.result());
    let whole = array(right, result, result);
    if result <= 12 && (right <= 12 || unit(right) == 1) {
        by(Method::ThinkTimes, &[Fact(result, Times, right), fact], whole)
    } else if result / unit(result) <= 12 {
        let (quotient, divisor) = (result / unit(result), right / unit(right));
        by(Method::ThinkTimes, &[Fact(quotient, Times, divisor), Fact(result, Times, right), fact], whole)
    } else {
        let facts: Vec<Fact> = parts(result, 3).into_iter().map(|part| Fact(part * right, Divide, right)).collect();
        in_parts(&facts, facts.iter().map(|fact| fact.0))
    }
}
