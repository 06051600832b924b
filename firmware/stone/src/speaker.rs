//! The signals, as tunes for a speaker that plays one square wave.

use heapless::Deque;
use roundstone_stone::Signal;

/// A pitch in hertz, or 0 for a rest, and a length in ticks.
pub(crate) type Note = (u16, u8);
pub(crate) type Tune = &'static [Note];

pub(crate) const CLICK: Tune = &[(2_093, 1)];

pub(crate) fn tune(signal: Signal) -> Tune {
    match signal {
        Signal::RisingHarp => &[(523, 4), (659, 4), (784, 4), (1_047, 4), (1_319, 4), (1_568, 10)],
        Signal::FallingHarp => &[(1_568, 4), (1_245, 4), (1_047, 4), (784, 4), (622, 4), (523, 10)],
        Signal::DrumRoll => {
            &[(196, 2), (0, 2), (196, 2), (0, 2), (196, 1), (0, 1), (196, 1), (0, 1), (196, 1), (0, 1), (262, 8)]
        }
        Signal::BirdCry => &[(2_637, 2), (3_136, 2), (2_349, 3), (0, 4), (2_637, 2), (3_136, 2), (2_093, 5)],
        Signal::Chime => &[(1_319, 10), (1_047, 18)],
        Signal::Error => &[(233, 7), (0, 2), (233, 12)],
        Signal::Fame => &[(1_047, 4), (1_568, 8)],
        Signal::Message => &[(1_760, 4)],
        Signal::LowBattery => &[(880, 10), (0, 4), (659, 10), (0, 4), (440, 20)],
        Signal::Sword => &[(523, 6), (0, 1), (523, 6), (784, 14), (659, 6), (784, 6), (1_047, 30)],
    }
}

#[derive(Default)]
pub(crate) struct Speaker {
    waiting: Deque<Tune, 4>,
    notes: Tune,
    hertz: u16,
    ticks_left: u8,
}

impl Speaker {
    /// Tunes wait their turn. When too many do, the oldest is dropped: the game has moved on from it.
    pub(crate) fn play(&mut self, tune: Tune) {
        while self.waiting.push_back(tune).is_err() {
            self.waiting.pop_front();
        }
    }

    /// The pitch for the next tick.
    pub(crate) fn tick(&mut self) -> Option<u16> {
        if self.ticks_left == 0 {
            if self.notes.is_empty() {
                // One silent tick keeps two tunes apart.
                self.notes = self.waiting.pop_front()?;
                return None;
            }
            (self.hertz, self.ticks_left) = *self.notes.split_off_first()?;
        }
        self.ticks_left -= 1;
        (self.hertz > 0).then_some(self.hertz)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn tunes_play_in_turn_and_then_stop() {
        let mut speaker = Speaker::default();
        speaker.play(&[(440, 2), (0, 1), (880, 1)]);
        speaker.play(&[(660, 1)]);
        assert_eq!([(); 9].map(|()| speaker.tick().unwrap_or(0)), [0, 440, 440, 0, 880, 0, 660, 0, 0]);
    }

    #[test]
    fn every_signal_has_its_own_tune_and_no_empty_note() {
        let tunes: HashSet<Tune> = Signal::ALL.into_iter().map(tune).collect();
        assert_eq!(tunes.len(), Signal::ALL.len());
        assert!(tunes.into_iter().flatten().all(|&(_, ticks)| ticks > 0));
    }
}
