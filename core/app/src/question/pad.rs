//! The pad that answers go in on.

use roundstone_sums::{Sign, Token};

use super::Question;
use crate::Area;
use crate::draw::palette::SAND;
use crate::draw::{Canvas, Key};

pub(super) const SIGNS: [(&str, Sign); 3] =
    [("key-less", Sign::Less), ("key-equal", Sign::Equal), ("key-greater", Sign::Greater)];

impl Question {
    /// Four rows of keys need this much height.
    pub(crate) const PAD_HEIGHT: f32 = 380.0;

    pub(crate) fn draw_pad(&self, canvas: &mut Canvas<'_>, area: Area) {
        let (words, filled) = (canvas.words, self.typed.is_some());
        let done = Key::icon("key-done", "icon/yes", words.get("pad-done")).primary().enabled(filled);
        if self.wants_sign() {
            let mut area = area.at_most(area.width, 250.0);
            let below = area.cut_bottom(area.height * 0.45);
            for (cell, (id, sign)) in area.grid(3, 1).into_iter().zip(SIGNS) {
                let key = Key::new(id, "", words.token(Token::Sign(sign))).labelled(words.name_of(Token::Sign(sign)));
                canvas.key(cell, key.selected(self.typed.map(Token::from) == Some(Token::Sign(sign))));
            }
            canvas.key(below, done);
            return;
        }
        let digit = |digit: u8| Key::new(format!("key-{digit}"), "", digit.to_string());
        let delete = Key::icon("key-delete", "icon/delete", words.get("pad-delete")).filled(SAND).enabled(filled);
        for (cell, key) in area.grid(3, 4).into_iter().zip((1..=9).map(digit).chain([delete, digit(0), done])) {
            canvas.key(cell, key);
        }
    }
}
