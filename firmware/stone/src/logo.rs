//! Tells a finger on the logo from how slowly it charges. Boards and tables differ, so it learns what is usual.

/// A touch of this many ticks is a change of surroundings instead.
const STUCK: u16 = 500;
const SMOOTHING: u32 = 16;

#[derive(Default)]
pub(crate) struct Logo {
    /// `SMOOTHING` times the untouched reading.
    usual: u32,
    touched_for: u16,
}

impl Logo {
    pub(crate) fn is_touched(&mut self, reading: u16) -> bool {
        let reading = u32::from(reading);
        if self.usual == 0 || self.touched_for == STUCK {
            self.usual = reading * SMOOTHING;
        }
        let touched = reading * SMOOTHING > self.usual * 3 / 2;
        if touched {
            self.touched_for += 1;
        } else {
            (self.usual, self.touched_for) = (self.usual - self.usual / SMOOTHING + reading, 0);
        }
        touched
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn touched_ticks(logo: &mut Logo, reading: u16, ticks: usize) -> usize {
        (0..ticks).filter(|_| logo.is_touched(reading)).count()
    }

    #[test]
    fn a_finger_counts_and_slow_drift_does_not() {
        let mut logo = Logo::default();
        assert!((100..400).all(|reading| !logo.is_touched(reading)));
        assert_eq!(touched_ticks(&mut logo, 900, 50), 50);
    }

    #[test]
    fn it_recovers_from_a_finger_at_power_on_and_from_a_lasting_change() {
        let mut logo = Logo::default();
        assert_eq!(touched_ticks(&mut logo, 900, 10) + touched_ticks(&mut logo, 100, 100), 0);
        assert_eq!(touched_ticks(&mut logo, 300, 2_000), usize::from(STUCK));
    }
}
