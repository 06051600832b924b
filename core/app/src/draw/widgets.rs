//! The few things that every stage is made of.

use super::canvas::Piece;
use super::palette::{DEEP_BLUE, GOLD, INK, PALE_GOLD, PARCHMENT, WHITE};
use super::{Canvas, Font, GAP, Plate, TOUCH, motion};
use crate::{Area, Touch};

/// A button: a picture, a caption or both. The caption is also what a screen reader says, unless it has a label.
pub(crate) struct Key {
    id: String,
    icon: String,
    caption: String,
    label: String,
    fill: u32,
    touch: Touch,
}

impl Key {
    pub(crate) fn new(id: impl Into<String>, icon: impl Into<String>, caption: impl Into<String>) -> Self {
        let (caption, touch) = (caption.into(), Touch::Button { enabled: true, selected: false });
        Self { id: id.into(), icon: icon.into(), label: caption.clone(), caption, fill: WHITE, touch }
    }

    /// A picture alone.
    pub(crate) fn icon(id: impl Into<String>, icon: impl Into<String>, label: impl Into<String>) -> Self {
        Self::new(id, icon, "").labelled(label)
    }

    pub(crate) fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub(crate) fn filled(self, fill: u32) -> Self {
        Self { fill, ..self }
    }

    /// The one thing to do next.
    pub(crate) fn primary(self) -> Self {
        self.filled(GOLD)
    }

    pub(crate) fn enabled(mut self, is: bool) -> Self {
        if let Touch::Button { enabled, .. } = &mut self.touch {
            *enabled = is;
        }
        self
    }

    pub(crate) fn selected(mut self, is: bool) -> Self {
        if let Touch::Button { selected, .. } = &mut self.touch {
            *selected = is;
        }
        if is { self.filled(PALE_GOLD) } else { self }
    }

    pub(crate) fn held(self) -> Self {
        Self { touch: Touch::Hold, ..self }
    }
}

impl Canvas<'_> {
    pub(crate) fn backdrop(&mut self, art: &str) {
        self.add("backdrop", self.area).picture(art);
    }

    pub(crate) fn key(&mut self, area: Area, key: Key) -> Piece<'_> {
        const LIP: f32 = 4.0;
        let selected = matches!(key.touch, Touch::Button { selected: true, .. });
        let face = Area { height: area.height - LIP, ..area };
        let plate = Plate::outlined(key.fill);
        let mut piece = self.add(key.id, area);
        piece.label(key.label).touch(key.touch).plate(area, Plate::flat(INK));
        piece.plate(face, if selected { Plate { outline: DEEP_BLUE, outline_width: 4.5, ..plate } } else { plate });

        let mut inside = face.inset((face.side() * 0.09).clamp(6.0, 12.0));
        if key.icon.is_empty() && key.caption.is_empty() {
            return piece;
        } else if key.icon.is_empty() {
            piece.words(inside, key.caption, Font::bold(48.0));
        } else if key.caption.is_empty() {
            piece.sprite(inside.fit(1.0), key.icon);
        } else if face.width > face.height * 2.1 {
            piece.sprite(inside.cut_left(inside.height.min(inside.width * 0.36)).fit(1.0), key.icon);
            piece.words(inside, key.caption, Font::bold((face.height * 0.3).clamp(19.0, 32.0)));
        } else {
            let caption = inside.cut_bottom((inside.height * 0.36).clamp(17.0, 52.0)).inset(-1.5);
            inside.height += GAP - 2.0;
            piece.sprite(inside.fit(1.0), key.icon);
            piece.words(caption, key.caption, Font::bold((face.side() * 0.17).clamp(16.0, 28.0)));
        }
        if selected {
            let badge = Area::new(face.right() - 26.0, face.y + 2.0, 24.0, 24.0);
            piece.sprite(badge, "icon/yes");
        }
        piece
    }

    /// Buttons of about this `aspect` and at most this `height`, as large as the area allows.
    pub(crate) fn keys(&mut self, area: Area, aspect: f32, height: f32, keys: Vec<Key>) {
        for (cell, key) in area.tiles(keys.len(), aspect, height).into_iter().zip(keys) {
            self.key(cell, key);
        }
    }

    /// Starts a screen for choosing: a backdrop, `back` and a heading. Returns the room that is left.
    pub(crate) fn chooser(&mut self, heading: &str) -> Area {
        self.backdrop("backdrop/camp");
        let mut area = self.area.inset(if self.is_cramped() { GAP } else { 20.0 });
        let mut top = area.cut_top(TOUCH);
        let back = top.cut_left(TOUCH);
        top.cut_right(TOUCH);
        self.title(top, heading);
        self.key(back, Key::icon("back", "icon/back", self.words.get("go-back")));
        area
    }

    /// A heading on a ribbon.
    pub(crate) fn title(&mut self, area: Area, text: &str) {
        let size = (area.height * 0.5).min(40.0);
        let ribbon = area.at_most(super::text_width(text) * size + 64.0, area.height);
        self.add("title", ribbon).plate(ribbon, Plate::outlined(PARCHMENT).rounded(24.0)).text(
            ribbon.inset(GAP),
            text,
            Font::bold(size),
        );
    }

    /// Someone speaking: their picture, if it is not elsewhere on the stage, beside or above a speech bubble. It is also the stage's announcement.
    pub(crate) fn bubble(&mut self, mut area: Area, portrait: &str, text: &str) {
        let whole = area;
        let face = if portrait.is_empty() {
            Area::default()
        } else if area.width > area.height * 1.5 {
            area.cut_left((area.width * 0.22).min(area.height).min(120.0))
        } else {
            area.cut_top((area.height * 0.36).min(130.0))
        };
        self.announce(text);
        let mut piece = self.add("bubble", whole);
        if !portrait.is_empty() {
            piece.sprite(face.fit(1.0), portrait);
        }
        piece.plate(area, Plate::outlined(WHITE).rounded(20.0));
        piece.text(area.inset((area.side() * 0.08).clamp(6.0, 14.0)), text, Font::plain(26.0));
    }

    /// A hand that bobs over a control, for a child who cannot read yet.
    pub(crate) fn point_at(&mut self, id: &str, serial: u32) {
        if let Some(target) = self.find(id) {
            let hand = Area::standing((target.right() - 30.0, (target.y + 34.0).max(56.0)), 56.0, 56.0);
            self.add(format!("pointer-{id}"), hand).picture("icon/hand").motion(motion::bounce(serial, 12.0, 6));
        }
    }
}
