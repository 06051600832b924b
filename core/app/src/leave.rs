//! Asks before leaving a game, whose save is kept either way.

use crate::Body;
use crate::context::{Context, Voice};
use crate::draw::palette::WATER;
use crate::draw::{Canvas, GAP, Key};
use crate::view::{Go, Input, Outcome, View};

pub(crate) struct Leave;

impl View for Leave {
    fn enter(&mut self, cx: &mut Context) -> Outcome {
        cx.say(&cx.words.get("leave-question"), Voice::MATHICULUS);
        Ok(Go::Stay)
    }

    fn draw(&self, cx: &Context) -> (&'static str, Body) {
        let (mut canvas, words) = (Canvas::new(cx, WATER), &cx.words);
        canvas.backdrop("backdrop/camp");
        let mut area = canvas.area.inset(GAP).at_most(640.0, 360.0);
        canvas.bubble(area.cut_top(area.height * 0.4), "race/mathiculus-head", &words.get("leave-question"));
        let keys = [
            Key::new("stay", "icon/play", words.get("leave-stay")).primary(),
            Key::new("home", "icon/home", words.get("go-home")),
        ];
        canvas.keys(area, 1.4, 180.0, keys.into());
        ("leave", canvas.finish())
    }

    fn input(&mut self, input: Input<'_>, _cx: &mut Context) -> Outcome {
        Ok(match input {
            Input::Tap("home") => Go::Home,
            Input::Tap(_) => Go::Pop,
            _ => Go::Stay,
        })
    }
}
