//! The way to an answer, as a few easier facts.

use crate::Operator::{Divide, Minus, Plus, Times};
use crate::sum::{Fact, Shape, Side, Slot};
use crate::{Sign, Sum, Token};

/// The idea behind a [`Way`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    CountOn,
    CountBack,
    /// Go to a round number first, then the rest.
    Bridge,
    /// The larger part first, then the smaller.
    Split,
    /// Work without the zeros, then put them back.
    Zeros,
    /// Build on an easier table.
    EasierTable,
    /// Add the same number again.
    AddAgain,
    TimesOne,
    TimesTen,
    /// Use the opposite operation.
    Backwards,
    /// Find what leads from one term to the next.
    Step,
    /// Set the two values side by side.
    Weigh,
}

impl Method {
    pub fn id(self) -> &'static str {
        match self {
            Self::CountOn => "count-on",
            Self::CountBack => "count-back",
            Self::Bridge => "bridge",
            Self::Split => "split",
            Self::Zeros => "zeros",
            Self::EasierTable => "easier-table",
            Self::AddAgain => "add-again",
            Self::TimesOne => "times-one",
            Self::TimesTen => "times-ten",
            Self::Backwards => "backwards",
            Self::Step => "step",
            Self::Weigh => "weigh",
        }
    }
}

/// One to three lines, the last of which holds the answer. Each is a true statement, or a run of counting.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Way {
    pub method: Method,
    pub steps: Vec<Vec<Token>>,
}

fn by(method: Method, facts: &[Fact]) -> Way {
    Way { method, steps: facts.iter().map(|fact| fact.tokens()).collect() }
}

impl Sum {
    pub fn way(&self) -> Way {
        match &self.0 {
            Shape::Equation { fact, gap } => equation(*fact, *gap),
            Shape::Sequence { before, missing, after } => sequence(before, *missing, after),
            Shape::Compare { left, right } => {
                let worked = [left, right].into_iter().filter_map(|side| match side {
                    Side::Fact(fact) => Some(fact.tokens()),
                    Side::Number(_) => None,
                });
                let (left, right) = (left.value(), right.value());
                let weighed = vec![Token::Number(left), Token::Sign(Sign::between(left, right)), Token::Number(right)];
                Way { method: Method::Weigh, steps: worked.chain([weighed]).collect() }
            }
        }
    }
}

fn equation(fact: Fact, gap: Slot) -> Way {
    let (Fact(left, operator, right), result) = (fact, fact.result());
    let backwards = match (operator, gap) {
        (Plus | Minus, Slot::Result) => return add_or_subtract(fact),
        (Times, Slot::Result) => return multiply(fact),
        (Plus, Slot::Left) => Fact(result, Minus, right),
        (Plus, Slot::Right) => Fact(result, Minus, left),
        (Minus, Slot::Left) => Fact(result, Plus, right),
        (Minus, Slot::Right) => Fact(left, Minus, result),
        (Times, Slot::Left) => Fact(result, Divide, right),
        (Times, Slot::Right) => Fact(result, Divide, left),
        (Divide, _) => Fact(result, Times, right),
    };
    by(Method::Backwards, &[backwards, fact])
}

/// The largest power of ten that divides a number.
fn unit(number: u32) -> u32 {
    (0..=6).rev().map(|zeros| 10_u32.pow(zeros)).find(|unit| number.is_multiple_of(*unit)).unwrap_or(1)
}

fn add_or_subtract(fact: Fact) -> Way {
    let Fact(left, operator, right) = fact;
    let in_two = |method, first: u32| {
        let step = Fact(left, operator, first);
        by(method, &[step, Fact(step.result(), operator, right - first)])
    };
    let (place, shared) = (unit(right), unit(right).min(unit(left)));
    let round = place * 10;
    let over = left % round - left % place;
    let to_round = if operator == Plus { round - over } else { over };
    if right > round {
        in_two(Method::Split, right - right % round)
    } else if (1..right).contains(&to_round) {
        in_two(Method::Bridge, to_round)
    } else if shared > 1 {
        by(Method::Zeros, &[Fact(left / shared, operator, right / shared), fact])
    } else {
        let method = if operator == Plus { Method::CountOn } else { Method::CountBack };
        let counted = (0..=right / place).map(|n| Token::Number(operator.apply(left, n * place)));
        Way { method, steps: vec![counted.collect(), fact.tokens()] }
    }
}

fn multiply(fact: Fact) -> Way {
    let Fact(left, _, right) = fact;
    let (small, large) = (left.min(right), left.max(right));
    let in_two = |first: u32, operator, second: u32, other: u32| {
        let (first, second) = (Fact(first, Times, other), Fact(second, Times, other));
        by(Method::EasierTable, &[first, second, Fact(first.result(), operator, second.result())])
    };
    match (small, large) {
        (0 | 1, _) => by(Method::TimesOne, &[fact]),
        (10, _) | (_, 10) => by(Method::TimesTen, &[fact]),
        _ if unit(left) * unit(right) > 1 => {
            by(Method::Zeros, &[Fact(left / unit(left), Times, right / unit(right)), fact])
        }
        (2, _) => by(Method::AddAgain, &[Fact(large, Plus, large), fact]),
        (3, ..10) => by(Method::AddAgain, &[Fact(large, Plus, large), Fact(2 * large, Plus, large), fact]),
        (_, 11..) => in_two(large - large % 10, Plus, large % 10, small),
        (_, 9) => in_two(10, Minus, 1, small),
        (_, 6..) => in_two(5, Plus, large - 5, small),
        _ => in_two(2, Plus, small - 2, large),
    }
}

fn sequence(before: &[u32], missing: u32, after: &[u32]) -> Way {
    // Read from the side that shows more terms, towards the gap.
    let run: Vec<u32> =
        if before.len() >= after.len() { before.to_vec() } else { after.iter().rev().copied().collect() };
    let [.., earlier, last] = run[..] else { return by(Method::Step, &[]) };
    let (operator, amount) = match (earlier < last, earlier.abs_diff(last) == last.abs_diff(missing)) {
        (true, true) => (Plus, last - earlier),
        (false, true) => (Minus, earlier - last),
        (true, false) => (Times, 2),
        (false, false) => (Divide, 2),
    };
    by(Method::Step, &[Fact(earlier, operator, amount), Fact(last, operator, amount)])
}
