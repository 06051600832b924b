//! Tells a grown-up what went wrong.

use crate::Body;
use crate::class::told;
use crate::context::Context;
use crate::draw::Form;
use crate::view::{Go, Input, Outcome, Trouble, View};
use crate::words::Words;

pub(crate) struct Notice {
    text: String,
}

impl Trouble {
    /// The cause, as a sentence for the user.
    pub(crate) fn told(&self, words: &Words) -> String {
        match self {
            Self::Store(error) => told::store(error, words),
            Self::Told(text) => text.clone(),
        }
    }
}

impl Notice {
    pub(crate) fn of(trouble: &Trouble, words: &Words) -> Self {
        if matches!(trouble, Trouble::Store(_)) {
            log::warn!("the store refused a step");
        }
        Self { text: trouble.told(words) }
    }
}

impl View for Notice {
    fn draw(&self, cx: &Context) -> (&'static str, Body) {
        let mut form = Form::new(&cx.words, cx.words.get("notice-title"));
        form.alert(&self.text).button("next", cx.words.get("notice-next")).button("home", cx.words.get("go-home"));
        ("notice", form.finish())
    }

    fn input(&mut self, input: Input<'_>, _cx: &mut Context) -> Outcome {
        Ok(match input {
            Input::Tap("home") => Go::Home,
            Input::Tap(_) => Go::Pop,
            _ => Go::Stay,
        })
    }
}
