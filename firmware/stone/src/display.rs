//! What 25 LEDs can show.

use roundstone_stone::{Face, Field, Input, Millis};

use crate::Picture;

const BLANK: Picture = Picture([0; 5]);
const KEY: Picture = drawn("..... ##... ##### ##.#. .....");
const READY: Picture = drawn("..... ..... ..#.. ..... .....");
const SWORD: Picture = drawn("..#.. .###. ..#.. ..#.. ..#..");
const BATTERY: Picture = drawn("..... ####. #..## ####. .....");
const TO_A: Picture = drawn("..#.. .#... ##### .#... ..#..");
const TO_B: Picture = drawn("..#.. ...#. ##### ...#. ..#..");
const RINGS: [Picture; 3] = [READY, drawn("..... ..#.. .#.#. ..#.. ....."), drawn("..#.. .#.#. #...# .#.#. ..#..")];

/// Three LEDs wide, for a digit on its own.
const WIDE: [Picture; 10] = [
    drawn(".###. .#.#. .#.#. .#.#. .###."),
    drawn("..#.. .##.. ..#.. ..#.. .###."),
    drawn(".###. ...#. .###. .#... .###."),
    drawn(".###. ...#. .###. ...#. .###."),
    drawn(".#.#. .#.#. .###. ...#. ...#."),
    drawn(".###. .#... .###. ...#. .###."),
    drawn(".###. .#... .###. .#.#. .###."),
    drawn(".###. ...#. ...#. ...#. ...#."),
    drawn(".###. .#.#. .###. .#.#. .###."),
    drawn(".###. .#.#. .###. ...#. .###."),
];

/// Two LEDs wide, so that two fit with a gap between them.
const NARROW: [Picture; 10] = [
    drawn("## ## ## ## ##"),
    drawn(".# .# .# .# .#"),
    drawn("## .# ## #. ##"),
    drawn("## .# ## .# ##"),
    drawn("#. #. ## .# .#"),
    drawn("## #. ## .# ##"),
    drawn("#. #. ## ## ##"),
    drawn("## .# .# .# .#"),
    drawn("## ## .. ## ##"),
    drawn("## ## ## .# .#"),
];

/// Rows are separated by spaces, and `#` is lit.
const fn drawn(art: &str) -> Picture {
    let (mut rows, mut row, mut rest) = ([0; 5], 0, art.as_bytes());
    while let [cell, tail @ ..] = rest {
        match cell {
            b' ' => row += 1,
            b'#' => rows[row] = rows[row] << 1 | 1,
            _ => rows[row] <<= 1,
        }
        rest = tail;
    }
    Picture(rows)
}

/// Which of `frames` is due, when each lasts for `each`.
fn cycle<const N: usize>(frames: [Picture; N], each: Millis, elapsed: Millis) -> Picture {
    frames[usize::try_from(elapsed / each).unwrap_or_default() % N]
}

fn number(number: u8) -> Picture {
    let (tens, ones) = (usize::from(number / 10 % 10), usize::from(number % 10));
    if tens == 0 {
        WIDE[ones]
    } else {
        Picture(core::array::from_fn(|row| NARROW[tens].0[row] << 3 | NARROW[ones].0[row]))
    }
}

/// There is no room for a number beside an order, so they take turns: the number steady, the order flashing.
pub(crate) fn face(face: Face, elapsed: Millis) -> Picture {
    let sword = face.offered.has(Input::Sword).then_some(SWORD);
    match (face.number.map(number), face.flashing.map(number).or(sword)) {
        (Some(n), Some(order)) => cycle([n, n, n, n, BLANK, order, BLANK, order, BLANK], 300, elapsed),
        (None, Some(order)) => cycle([order, BLANK], 300, elapsed),
        (n, None) => n.unwrap_or(READY),
    }
}

/// A key, then the six digits one by one, each followed by a blink so that a double digit reads as two.
pub(crate) fn passkey(passkey: u32, elapsed: Millis) -> Picture {
    const EACH: Millis = 900;
    let mut frames = [KEY; 7];
    for (frame, place) in frames[1..].iter_mut().zip([100_000, 10_000, 1_000, 100, 10, 1]) {
        *frame = WIDE[(passkey / place % 10) as usize];
    }
    if elapsed % EACH < 720 { cycle(frames, EACH, elapsed) } else { BLANK }
}

/// The choice that a long touch on the logo would make. `docs/stone-panel.svg` has the same pictures.
pub(crate) fn choice(input: Input) -> Picture {
    match input {
        Input::Field(Field::Explore) => const { drawn(".##.. #..#. #..#. .###. ....#") },
        Input::Field(Field::DoNothing) => const { drawn("##### ...#. ..#.. .#... #####") },
        Input::Field(Field::Friendship) => const { drawn(".#.#. ##### ##### .###. ..#..") },
        Input::Field(Field::Fight) => const { drawn("#...# .#.#. ..#.. ##.## ##.##") },
        Input::Field(Field::Retreat) => const { drawn(".#... ####. .#..# ....# .###.") },
        Input::Field(Field::Ignore) => const { drawn("..... ##.## ..... .###. .....") },
        Input::Field(Field::Give) => const { drawn("..#.. .###. ..... #...# .###.") },
        _ => SWORD,
    }
}

pub(crate) fn pairing(now: Millis) -> Picture {
    cycle(RINGS, 300, now)
}

/// Points at the two buttons that start pairing.
pub(crate) fn unpaired(now: Millis) -> Picture {
    cycle([TO_A, TO_B, BLANK, BLANK], 600, now)
}

pub(crate) fn waiting(now: Millis) -> Picture {
    cycle([READY, BLANK, BLANK, BLANK], 500, now)
}

pub(crate) fn low_battery(now: Millis) -> Picture {
    cycle([BATTERY, BLANK, BLANK, BLANK], 500, now)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn film(until: Millis, picture: impl Fn(Millis) -> Picture) -> Vec<Picture> {
        let mut frames: Vec<Picture> = (0..until).step_by(20).map(picture).collect();
        frames.dedup();
        frames
    }

    #[test]
    fn no_two_numbers_or_choices_look_alike() {
        let choices = Field::ALL.map(Input::Field).into_iter().chain([Input::Sword]).map(choice);
        let all: HashSet<_> =
            (0..100).map(number).chain(choices).chain([KEY, READY]).map(|picture| picture.0).collect();
        assert_eq!(all.len(), 110);
    }

    #[test]
    fn two_digits_stand_either_side_of_a_dark_column() {
        assert_eq!(number(42), drawn("#..## #...# ##.## .#.#. .#.##"));
    }

    #[test]
    fn a_number_is_steady_and_an_order_flashes_after_it() {
        let speaker = Face { number: Some(42), ..Face::default() };
        assert_eq!(film(9_000, |at| face(speaker, at)), [number(42)]);
        let order = Face { flashing: Some(3), ..speaker };
        assert_eq!(film(2_700, |at| face(order, at)), [number(42), BLANK, WIDE[3], BLANK, WIDE[3], BLANK]);
    }

    #[test]
    fn a_passkey_keeps_its_leading_zeros_and_double_digits() {
        let expected = [KEY, WIDE[0], WIDE[0], WIDE[7], WIDE[7], WIDE[1], WIDE[9], KEY].map(|shown| [shown, BLANK]);
        assert_eq!(film(7_200, |at| passkey(7_719, at)), expected.concat());
    }
}
