//! How the stone behaves, with no radio, pin or clock of its own.

use roundstone_stone::{Capabilities, Face, Field, Frame, Happening, Input, LOW_BATTERY, Millis, Signal, Stone};

use crate::battery::Battery;
use crate::controls::{Controls, Gesture};
use crate::speaker::{CLICK, Speaker, tune};
use crate::{Output, Picture, Sample, display};

/// How long the stone stays on while nothing happens, without a tablet and with one.
const IDLE_ALONE: Millis = 5 * 60_000;
const IDLE_LINKED: Millis = 30 * 60_000;
/// How long a choice stays on the display after the logo stepped to it.
const CHOICE_SHOWN: Millis = 8_000;

pub(crate) struct Device {
    stone: Stone,
    controls: Controls,
    battery: Battery,
    speaker: Speaker,
    now: Millis,
    active_at: Millis,
    face_since: Millis,
    /// Each with the time at which it appeared.
    choice: Option<(Input, Millis)>,
    passkey: Option<(u32, Millis)>,
    bonded: bool,
    /// The window was opened while a tablet was in charge, so it is meant for another.
    changing_tablets: bool,
    /// How many windows have been opened.
    windows: u32,
}

impl Device {
    pub(crate) fn new(boot: u32) -> Self {
        Self {
            stone: Stone::new(Capabilities::SPEAKER.and(Capabilities::SWORD), boot),
            controls: Controls::default(),
            battery: Battery::default(),
            speaker: Speaker::default(),
            now: 0,
            active_at: 0,
            face_since: 0,
            choice: None,
            passkey: None,
            bonded: false,
            changing_tablets: false,
            windows: 0,
        }
    }

    pub(crate) fn sense(&mut self, sample: &Sample) {
        self.now = sample.now;
        self.choice.take_if(|(_, since)| sample.now - *since >= CHOICE_SHOWN);
        self.sense_battery(sample.millivolts);
        if let Some(gesture) = self.controls.sense(sample) {
            self.active_at = self.now;
            self.obey(gesture);
        }
    }

    /// What to show and sound for the next tick.
    pub(crate) fn output(&mut self) -> Output {
        Output { picture: self.picture(), hertz: self.speaker.tick() }
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.now - self.active_at >= if self.stone.face().is_some() { IDLE_LINKED } else { IDLE_ALONE }
    }

    pub(crate) fn now(&self) -> Millis {
        self.now
    }

    pub(crate) fn battery(&self) -> Option<u8> {
        self.battery.percent()
    }

    /// Takes what the bonded tablet wrote.
    pub(crate) fn receive(&mut self, bytes: &[u8]) {
        let before = self.stone.face();
        match self.stone.receive(bytes) {
            Some(Happening::Play(signal)) => self.play(signal),
            Some(Happening::Settled { taken: false, .. }) => self.play(Signal::Error),
            _ => {}
        }
        if self.stone.face() != before {
            (self.choice, self.face_since, self.active_at) = (None, self.now, self.now);
        }
    }

    /// The next frame to notify.
    pub(crate) fn poll(&mut self) -> Option<Frame> {
        self.stone.poll(self.now)
    }

    pub(crate) fn disconnected(&mut self) {
        // The tablet gets the whole of the shorter wait to come back in.
        if self.stone.face().is_some() {
            self.active_at = self.now;
        }
        self.stone.disconnected();
        (self.choice, self.passkey) = (None, None);
    }

    pub(crate) fn may_bond(&self) -> bool {
        self.stone.may_bond(self.now)
    }

    pub(crate) fn windows(&self) -> u32 {
        self.windows
    }

    /// There is room for one connection, and the old tablet would take it back before a new one could pair.
    pub(crate) fn shuns_bonded_tablet(&self) -> bool {
        self.changing_tablets && self.may_bond()
    }

    pub(crate) fn show_passkey(&mut self, passkey: u32) {
        self.passkey = Some((passkey, self.now));
    }

    pub(crate) fn pairing_failed(&mut self) {
        if self.passkey.take().is_some() {
            self.play(Signal::Error);
        }
    }

    /// The stone has a tablet, new or old, so it looks for no other.
    pub(crate) fn bonded(&mut self) {
        self.bonded = true;
        self.stone.close_pairing();
        if self.passkey.take().is_some() {
            self.play(Signal::RisingHarp);
        }
    }

    pub(crate) fn play(&mut self, signal: Signal) {
        self.speaker.play(tune(signal));
    }

    fn battery_is_low(&self) -> bool {
        self.battery.percent().is_some_and(|percent| percent <= LOW_BATTERY)
    }

    /// A tablet in charge gives the warning itself.
    fn sense_battery(&mut self, millivolts: u16) {
        let was_low = self.battery_is_low();
        self.battery.sense(millivolts);
        self.stone.set_battery(self.battery.percent());
        if self.battery_is_low() && !was_low && self.stone.face().is_none() {
            self.play(Signal::LowBattery);
        }
    }

    fn obey(&mut self, gesture: Gesture) {
        match (gesture, self.stone.face(), self.choice) {
            (Gesture::Pair, face, _) => {
                self.stone.open_pairing(self.now);
                (self.changing_tablets, self.windows) = (face.is_some(), self.windows.wrapping_add(1));
                self.play(Signal::Message);
            }
            (Gesture::Touch(input), ..) | (Gesture::Choose, _, Some((input, _))) => self.touch(input),
            // Children wave the stone about, so a lift counts only when the sword can be drawn.
            (Gesture::Lift, Some(face), _) if face.offered.has(Input::Sword) => self.touch(Input::Sword),
            (Gesture::Step | Gesture::Choose, Some(face), _) => self.step(face),
            _ => {}
        }
    }

    fn touch(&mut self, input: Input) {
        self.choice = None;
        match self.stone.touch(input.into()) {
            Ok(_) => self.speaker.play(CLICK),
            Err(_) => self.play(Signal::Error),
        }
    }

    fn step(&mut self, face: Face) {
        let inputs = Field::ALL.map(Input::Field).into_iter().chain([Input::Sword]);
        let mut offered = inputs.filter(|&input| face.offered.has(input));
        let next = self.choice.and_then(|(shown, _)| offered.clone().skip_while(|&input| input != shown).nth(1));
        self.choice = next.or_else(|| offered.next()).map(|input| (input, self.now));
        if self.choice.is_some() {
            self.speaker.play(CLICK);
        }
    }

    fn picture(&self) -> Picture {
        match (self.passkey, self.choice, self.stone.face()) {
            (Some((passkey, since)), ..) => display::passkey(passkey, self.now - since),
            _ if self.may_bond() => display::pairing(self.now),
            (_, Some((input, _)), _) => display::choice(input),
            (.., Some(face)) => display::face(face, self.now - self.face_since),
            _ if self.battery_is_low() => display::low_battery(self.now),
            _ if self.bonded => display::waiting(self.now),
            _ => display::unpaired(self.now),
        }
    }
}

#[cfg(test)]
mod tests;
