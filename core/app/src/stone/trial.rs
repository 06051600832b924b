//! The stone test: every field, button and signal, without a game.

use roundstone_sound::Cue;
use roundstone_stone::{Capabilities, Face, Field, Input as Touched, Offered, Touch};

use super::picture;
use crate::context::Context;
use crate::draw::Form;
use crate::view::{Go, Input, Outcome, View};
use crate::{Body, PageRow, say};

const PARTS: [(Touched, &str); 10] = [
    (Touched::Field(Field::Explore), "explore"),
    (Touched::Field(Field::DoNothing), "do-nothing"),
    (Touched::Field(Field::Friendship), "friendship"),
    (Touched::Field(Field::Fight), "fight"),
    (Touched::Field(Field::Retreat), "retreat"),
    (Touched::Field(Field::Ignore), "ignore"),
    (Touched::Field(Field::Give), "give"),
    (Touched::Repeat, "repeat"),
    (Touched::Fame, "fame"),
    (Touched::Sword, "sword"),
];
const CUES: [Cue; 6] = [Cue::Chime, Cue::HarpUp, Cue::HarpDown, Cue::Drum, Cue::Bird, Cue::Error];

#[derive(Default)]
pub(super) struct Trial {
    tried: Vec<Touched>,
    touches: u8,
    signals: usize,
}

impl Trial {
    /// Counts the touches.
    fn number(&self) -> u8 {
        10 + self.touches
    }
}

impl View for Trial {
    fn draw(&self, cx: &Context) -> (&'static str, Body) {
        let (words, able) = (&cx.words, cx.stone.tablet().capabilities());
        let parts = PARTS.iter().filter(|(part, _)| *part != Touched::Sword || able.has(Capabilities::SWORD));
        let (done, all) = (parts.clone().filter(|(part, _)| self.tried.contains(part)).count(), parts.clone().count());
        let mut form = Form::new(words, words.get("stone-test"));
        if !cx.stone.is_linked() {
            form.alert(&words.get("stone-test-lost"));
        } else if done == all {
            form.row(picture("linked", words)).note(words.get("stone-test-passed"));
        }
        form.note(say!(words, "stone-test-how", number = self.number()));
        let percent = (100 * done / all).try_into().unwrap_or(100);
        form.row(PageRow::Progress { label: say!(words, "stone-test-progress", done = done, all = all), percent });
        if able.has(Capabilities::SPEAKER) {
            form.button("signal", words.get("stone-test-signal"));
        }
        let row = |(part, id): &(Touched, &str)| {
            let result = if self.tried.contains(part) { "stone-test-works" } else { "stone-test-untried" };
            vec![words.get(&format!("stone-part-{id}")), words.get(result)]
        };
        let columns = vec![words.get("stone-test-part"), words.get("stone-test-result")];
        form.row(PageRow::Table { columns, rows: parts.map(row).collect() });
        ("stone-test", form.finish())
    }

    fn input(&mut self, input: Input<'_>, cx: &mut Context) -> Outcome {
        match input {
            Input::Tap("signal") => {
                cx.stone.sound(CUES[self.signals]);
                self.signals = (self.signals + 1) % CUES.len();
                Ok(Go::Stay)
            }
            Input::Tap(_) => Ok(Go::Pop),
            _ => Ok(Go::Stay),
        }
    }

    fn stone_face(&self, _cx: &Context) -> Option<Face> {
        Some(Face { number: Some(self.number()), offered: Offered::ALL, ..Face::default() })
    }

    fn stone_touched(&mut self, touch: Touch, cx: &mut Context) -> Outcome {
        if !self.tried.contains(&touch.input) {
            self.tried.push(touch.input);
        }
        self.touches = (self.touches + 1) % 90;
        cx.stone.sound(Cue::Message);
        Ok(Go::Stay)
    }

    fn behind_pin(&self) -> bool {
        true
    }
}
