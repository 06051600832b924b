//! How to play, which parts are ours, and whom the games come from.

use crate::Body;
use crate::context::Context;
use crate::draw::Form;
use crate::view::{Go, Input, Outcome, View};

pub(crate) struct Rules;

impl View for Rules {
    fn draw(&self, cx: &Context) -> (&'static str, Body) {
        let words = &cx.words;
        let mut form = Form::new(words, words.get("rules-title"));
        for (heading, text) in
            [("race-name", "rules-race"), ("quest-name", "rules-quest"), ("rules-credits-title", "rules-credits")]
        {
            form.section(words.get(heading));
            for paragraph in words.get(text).lines() {
                form.note(paragraph);
            }
        }
        ("rules", form.finish())
    }

    fn input(&mut self, input: Input<'_>, _cx: &mut Context) -> Outcome {
        Ok(if matches!(input, Input::Tap(_)) { Go::Pop } else { Go::Stay })
    }
}
