//! From raw readings to what a hand meant.

use roundstone_stone::{Field, Input};

use crate::Sample;
use crate::logo::Logo;
use crate::sword::Sword;

/// A contact must read the same for this many ticks before it is believed.
const SETTLE: u8 = 2;
/// Ticks on the logo that choose.
const LONG_TOUCH: u16 = 35;
/// Ticks on both buttons that open the pairing window.
const PAIRING_HOLD: u16 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gesture {
    Touch(Input),
    Lift,
    /// A short touch on the logo.
    Step,
    /// A long one.
    Choose,
    Pair,
}

#[derive(Default, Clone, Copy)]
struct Contact {
    /// For how many ticks it has been closed.
    held: u16,
    doubted: u8,
}

impl Contact {
    /// If it has just opened, gives for how long it was closed.
    fn sense(&mut self, closed: bool) -> Option<u16> {
        let was_closed = self.held > 0;
        self.doubted = if closed == was_closed { 0 } else { self.doubted + 1 };
        let changed = self.doubted == SETTLE;
        if changed {
            self.doubted = 0;
        }
        if changed && was_closed {
            return Some(core::mem::take(&mut self.held));
        }
        self.held = self.held.saturating_add(u16::from(changed || was_closed));
        None
    }
}

#[derive(Default)]
pub(crate) struct Controls {
    a: Contact,
    b: Contact,
    /// Both buttons have been down together, so letting go of them means nothing.
    chord: bool,
    pads: [Contact; 7],
    logo: Logo,
    finger: Contact,
    sword: Sword,
}

impl Controls {
    pub(crate) fn sense(&mut self, sample: &Sample) -> Option<Gesture> {
        let lift = self.sword.is_drawn(sample.acceleration).then_some(Gesture::Lift);
        self.buttons(sample).or(self.pads(sample)).or(self.logo(sample)).or(lift)
    }

    /// A button acts when it is let go, since until then it may be half of the pairing chord.
    fn buttons(&mut self, sample: &Sample) -> Option<Gesture> {
        let (a, b) = (self.a.sense(sample.a), self.b.sense(sample.b));
        let together = self.a.held.min(self.b.held);
        if self.chord || together > 0 {
            self.chord = self.a.held > 0 || self.b.held > 0;
            return (together == PAIRING_HOLD).then_some(Gesture::Pair);
        }
        a.map(|_| Input::Repeat).or(b.map(|_| Input::Fame)).map(Gesture::Touch)
    }

    /// Two pads at once are a slip, but one that is stuck does not block the rest.
    fn pads(&mut self, sample: &Sample) -> Option<Gesture> {
        for (pad, closed) in self.pads.iter_mut().zip(sample.pads) {
            pad.sense(closed);
        }
        let mut fresh = Field::ALL.into_iter().zip(self.pads).filter(|(_, pad)| pad.held == 1);
        match (fresh.next(), fresh.next()) {
            (Some((field, _)), None) => Some(Gesture::Touch(Input::Field(field))),
            _ => None,
        }
    }

    fn logo(&mut self, sample: &Sample) -> Option<Gesture> {
        match self.finger.sense(self.logo.is_touched(sample.logo)) {
            Some(held) => (held < LONG_TOUCH).then_some(Gesture::Step),
            None => (self.finger.held == LONG_TOUCH).then_some(Gesture::Choose),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each step names what is held (`a`, `b`, `l` for the logo, a pad's digit), and for how many ticks.
    fn gestures(steps: &[(&str, usize)]) -> Vec<Gesture> {
        let mut controls = Controls::default();
        let steps = [&[("", 5)], steps, &[("", 5)]].concat();
        let ticks = steps.into_iter().flat_map(|(held, ticks)| std::iter::repeat_n(held, ticks));
        let sample = |held: &str| Sample {
            a: held.contains('a'),
            b: held.contains('b'),
            pads: ['1', '2', '3', '4', '5', '6', '7'].map(|pad| held.contains(pad)),
            logo: if held.contains('l') { 300 } else { 100 },
            ..Sample::default()
        };
        ticks.filter_map(|held| controls.sense(&sample(held))).collect()
    }

    fn field(field: Field) -> Gesture {
        Gesture::Touch(Input::Field(field))
    }

    #[test]
    fn a_repeats_and_b_shows_fame() {
        assert_eq!(gestures(&[("a", 5), ("", 5), ("b", 300)]), [Input::Repeat, Input::Fame].map(Gesture::Touch));
    }

    #[test]
    fn both_buttons_pair_once_when_held_and_never_act_alone() {
        assert_eq!(gestures(&[("a", 5), ("ab", 400), ("b", 5)]), [Gesture::Pair]);
        assert_eq!(gestures(&[("a", 5), ("ab", 50), ("b", 200)]), []);
    }

    #[test]
    fn a_bouncing_pad_acts_once_and_a_spike_never() {
        assert_eq!(gestures(&[("4", 1), ("", 1), ("4", 9), ("", 1), ("4", 9)]), [field(Field::Fight)]);
        assert_eq!(gestures(&[("4", 1)]), []);
    }

    #[test]
    fn two_pads_at_once_do_nothing_but_a_stuck_pad_blocks_no_other() {
        assert_eq!(gestures(&[("12", 9)]), []);
        assert_eq!(gestures(&[("1", 9), ("17", 9)]), [field(Field::Explore), field(Field::Give)]);
    }

    #[test]
    fn a_short_touch_on_the_logo_steps_and_a_long_one_only_chooses() {
        assert_eq!(gestures(&[("l", 10), ("", 5), ("l", 90)]), [Gesture::Step, Gesture::Choose]);
    }
}
