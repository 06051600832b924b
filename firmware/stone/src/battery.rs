//! The charge of two alkaline cells, judged from the supply voltage.

/// Under this the LEDs fade. The processor itself runs down to 1.7 V.
const EMPTY: u32 = 2_000;
/// Fresh cells, less the drop across the board's diode.
const FULL: u32 = 2_900;
/// How many readings the average remembers, so that a loud signal's sag does not count.
const SMOOTHING: u32 = 128;
/// The reported percentage moves only by this much or more.
const STEP: u8 = 5;

#[derive(Default)]
pub(crate) struct Battery {
    sum: u32,
    percent: Option<u8>,
}

impl Battery {
    pub(crate) fn sense(&mut self, millivolts: u16) {
        let reading = u32::from(millivolts);
        self.sum = if self.percent.is_some() { self.sum - self.sum / SMOOTHING + reading } else { reading * SMOOTHING };
        let above_empty = (self.sum / SMOOTHING).saturating_sub(EMPTY);
        let exact = u8::try_from(above_empty * 100 / (FULL - EMPTY)).map_or(100, |exact| exact.min(100));
        if self.percent.is_none_or(|percent| percent.abs_diff(exact) >= STEP) {
            self.percent = Some((exact + STEP / 2) / STEP * STEP);
        }
    }

    pub(crate) fn percent(&self) -> Option<u8> {
        self.percent
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(readings: impl IntoIterator<Item = u16>) -> Option<u8> {
        let mut battery = Battery::default();
        readings.into_iter().for_each(|reading| battery.sense(reading));
        battery.percent()
    }

    #[test]
    fn the_first_reading_counts_at_once_and_stays_within_a_percentage() {
        let percents = [0, 2_000, 2_450, 2_900, 3_300, u16::MAX].map(|millivolts| after([millivolts]));
        assert_eq!(percents, [0, 0, 50, 100, 100, 100].map(Some));
    }

    #[test]
    fn a_short_sag_is_ignored_and_a_lasting_one_is_not() {
        let sag = |ticks| after([2_450].into_iter().chain(std::iter::repeat_n(2_090, ticks)));
        assert_eq!((sag(10), sag(2_000)), (Some(50), Some(10)));
    }
}
