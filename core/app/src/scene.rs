//! Decides which touches count: none that is stale, doubled, or aimed at no control.

use crate::{Body, Millis, Screen};

/// Two taps closer than this are one double tap.
const DOUBLE_TAP: Millis = 350;

#[derive(Default)]
pub(crate) struct Scene {
    /// The screen as a shell last got it.
    pub screen: Option<Screen>,
    number: u32,
    /// The visit to a view, its screen's name and its moment.
    key: (u32, &'static str, u32),
    began: Option<Millis>,
    last_tap: Option<(String, Millis)>,
}

impl Scene {
    /// The number of the scene that `key` stands for, which is a new one if the key has changed.
    pub(crate) fn number_for(&mut self, key: (u32, &'static str, u32), now: Millis) -> u32 {
        if key != self.key {
            self.key = key;
            self.number = self.number.wrapping_add(1);
            self.began = self.screen.as_ref().map(|_| now);
        }
        self.number
    }

    pub(crate) fn offers(&self, scene: u32, id: &str) -> bool {
        let on_screen = |screen: &Screen| screen.controls().iter().any(|control| control.id == id && control.enabled);
        scene == self.number && self.screen.as_ref().is_some_and(on_screen)
    }

    pub(crate) fn takes_tap(&mut self, scene: u32, id: &str, now: Millis) -> bool {
        let lately = |then: Millis| now.saturating_sub(then) < DOUBLE_TAP;
        let on_stage = self.screen.as_ref().is_some_and(|screen| matches!(screen.body, Body::Play { .. }));
        let aimed = if id.is_empty() { on_stage && scene == self.number } else { self.offers(scene, id) };
        // The zeros of 40,000 are typed as fast as a double tap.
        let doubled =
            !id.starts_with("key-") && self.last_tap.as_ref().is_some_and(|(last, at)| last == id && lately(*at));
        let taken = aimed && !doubled && !self.began.is_some_and(lately);
        if taken {
            self.last_tap = Some((id.into(), now));
        }
        taken
    }
}
