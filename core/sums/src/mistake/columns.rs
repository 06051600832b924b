//! Column arithmetic, gone wrong.

use crate::digits::{PLACES, digits, from_digits, length};

/// Treats every column by itself.
pub(super) fn each(a: u32, b: u32, column: impl Fn(u32, u32) -> u32) -> Option<u32> {
    from_digits(digits(a).into_iter().zip(digits(b)).map(|(top, bottom)| column(top, bottom)))
}

/// What a child does who goes to borrow and finds a zero.
#[derive(Clone, Copy)]
pub(super) enum AtZero {
    /// Makes it a nine, and takes nothing from further left.
    MakesNine,
    /// Takes nothing from anywhere.
    Stops,
    /// Takes from further left, and leaves the zero as it is.
    Skips,
}

pub(super) fn subtract(a: u32, b: u32, at_zero: AtZero) -> Option<u32> {
    let (mut top, bottom) = (digits(a), digits(b));
    for place in 0..PLACES {
        if top[place] < bottom[place] {
            top[place] += 10;
            let left = &mut top[place + 1..];
            match (*left.first()?, at_zero) {
                (0, AtZero::MakesNine) => left[0] = 9,
                (0, AtZero::Stops) => {}
                _ => *left.iter_mut().find(|digit| **digit > 0)? -= 1,
            }
        }
        top[place] -= bottom[place];
    }
    from_digits(top.into_iter())
}

/// The total of each column, the ones first.
fn totals(a: u32, b: u32) -> Vec<u32> {
    digits(a).into_iter().zip(digits(b)).map(|(top, bottom)| top + bottom).take(length(a.max(b)) as usize).collect()
}

/// The last column has nowhere to carry to, so it is written in full.
pub(super) fn add_without_carrying(a: u32, b: u32) -> Option<u32> {
    let mut totals = totals(a, b);
    totals.iter_mut().rev().skip(1).for_each(|total| *total %= 10);
    from_digits(totals.into_iter())
}

pub(super) fn add_side_by_side(a: u32, b: u32) -> Option<u32> {
    totals(a, b).into_iter().rev().try_fold(0, joined)
}

/// One number written after another.
pub(super) fn joined(first: u32, second: u32) -> Option<u32> {
    first.checked_mul(10_u32.checked_pow(length(second))?)?.checked_add(second)
}
