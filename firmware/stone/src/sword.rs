//! Drawing the sword: a sharp lift, whichever way up the board is.

/// In thousandths of a g, gravity included.
const SHARP: i64 = 1_500;
/// A knock on the table is over sooner than this many ticks.
const PULL: u8 = 3;
/// Ticks of calm before the next lift counts, since stopping the hand is as sharp as starting it.
const REST: u8 = 25;

#[derive(Default)]
pub(crate) struct Sword {
    pulled: u8,
    resting: u8,
}

impl Sword {
    pub(crate) fn is_drawn(&mut self, acceleration: Option<[i32; 3]>) -> bool {
        let squared: i64 = acceleration.into_iter().flatten().map(|axis| i64::from(axis).pow(2)).sum();
        if squared < SHARP.pow(2) {
            (self.pulled, self.resting) = (0, self.resting.saturating_sub(1));
            return false;
        }
        self.pulled = self.pulled.saturating_add(1);
        let drawn = self.pulled == PULL && self.resting == 0;
        if drawn || self.resting > 0 {
            self.resting = REST;
        }
        drawn
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STILL: [i32; 3] = [0, 0, -1_000];
    const LIFT: [i32; 3] = [300, 1_700, 0];

    fn draws(moves: &[([i32; 3], usize)]) -> usize {
        let mut sword = Sword::default();
        let readings = moves.iter().flat_map(|&(reading, ticks)| std::iter::repeat_n(reading, ticks));
        readings.filter(|&reading| sword.is_drawn(Some(reading))).count()
    }

    #[test]
    fn a_knock_a_tilt_and_a_gentle_lift_draw_nothing() {
        assert_eq!(draws(&[([0, 0, 4_000], 2), (STILL, 5), ([707, 707, 0], 50), ([0, 0, -1_300], 50)]), 0);
    }

    #[test]
    fn a_lift_and_its_stop_draw_once_and_a_second_lift_draws_again() {
        assert_eq!(draws(&[(LIFT, 8), (STILL, 5), (LIFT, 8)]), 1);
        assert_eq!(draws(&[(LIFT, 8), (STILL, 50), (LIFT, 8)]), 2);
    }
}
