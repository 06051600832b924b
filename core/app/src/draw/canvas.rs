use super::area::snap;
use super::palette::{CLEAR, INK};
use super::{Font, motion};
use crate::context::Context;
use crate::words::Words;
use crate::{Area, Body, Item, Layer, Motion, Paint, Stage, Touch};

/// A stage being drawn, back to front. All areas are measured from the stage's corner, a layer's too.
pub(crate) struct Canvas<'a> {
    pub words: &'a Words,
    /// The whole stage.
    pub area: Area,
    calm: bool,
    stage: Stage,
}

/// A rounded rectangle.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Plate {
    pub fill: u32,
    pub outline: u32,
    pub outline_width: f32,
    pub radius: f32,
}

impl Plate {
    pub(crate) const fn outlined(fill: u32) -> Self {
        Self { fill, outline: INK, outline_width: 2.5, radius: 16.0 }
    }

    pub(crate) const fn flat(fill: u32) -> Self {
        Self { outline: CLEAR, outline_width: 0.0, ..Self::outlined(fill) }
    }

    pub(crate) const fn rounded(self, radius: f32) -> Self {
        Self { radius, ..self }
    }
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(cx: &'a Context, backdrop: u32) -> Self {
        let Area { width, height, .. } = cx.viewport;
        Self {
            words: &cx.words,
            area: cx.viewport,
            calm: cx.device.reduced_motion || cx.settings.calm,
            stage: Stage { width, height, backdrop, items: Vec::new(), announcement: String::new() },
        }
    }

    /// Whether the stage has a phone's height, where all that is not needed gives way.
    pub(crate) fn is_cramped(&self) -> bool {
        self.area.side() < 520.0
    }

    pub(crate) fn add(&mut self, id: impl Into<String>, area: Area) -> Piece<'_> {
        let (id, area) = (id.into(), area.snapped());
        let at = self.stage.items.len();
        self.stage.items.push(Item {
            id,
            area,
            label: String::new(),
            touch: Touch::Inert,
            layers: Vec::new(),
            motion: None,
        });
        Piece { item: &mut self.stage.items[at], calm: self.calm }
    }

    /// Moves these items to the front, and so to the end of a screen reader's order.
    pub(crate) fn put_last(&mut self, ids: &[&str]) {
        self.stage.items.sort_by_key(|item| ids.contains(&item.id.as_str()));
    }

    /// Where an item that has been drawn is.
    pub(crate) fn find(&self, id: &str) -> Option<Area> {
        self.stage.items.iter().find(|item| item.id == id).map(|item| item.area)
    }

    pub(crate) fn announce(&mut self, text: impl Into<String>) {
        self.stage.announcement = text.into();
    }

    pub(crate) fn finish(self) -> Body {
        Body::Play { stage: self.stage }
    }
}

/// An item being given its layers.
pub(crate) struct Piece<'a> {
    item: &'a mut Item,
    calm: bool,
}

impl Piece<'_> {
    pub(crate) fn label(&mut self, label: impl Into<String>) -> &mut Self {
        self.item.label = label.into();
        self
    }

    pub(crate) fn touch(&mut self, touch: Touch) -> &mut Self {
        self.item.touch = touch;
        self
    }

    /// With reduced motion, only the last pose is kept.
    pub(crate) fn motion(&mut self, motion: impl Into<Option<Motion>>) -> &mut Self {
        self.item.motion = motion.into().map(|motion| if self.calm { motion::ended(motion) } else { motion });
        self
    }

    fn layer(&mut self, area: Area, paint: Paint) -> &mut Self {
        self.item.layers.push(Layer { area: area.shifted(-self.item.area.x, -self.item.area.y).snapped(), paint });
        self
    }

    pub(crate) fn sprite(&mut self, area: Area, art: impl Into<String>) -> &mut Self {
        self.layer(area, Paint::Sprite { art: art.into() })
    }

    /// A sprite that fills the item.
    pub(crate) fn picture(&mut self, art: impl Into<String>) -> &mut Self {
        self.sprite(self.item.area, art)
    }

    pub(crate) fn plate(&mut self, area: Area, Plate { fill, outline, outline_width, radius }: Plate) -> &mut Self {
        self.layer(area, Paint::Panel { fill, outline, outline_width, radius: snap(radius.min(area.side() / 2.0)) })
    }

    pub(crate) fn words(&mut self, area: Area, text: impl Into<String>, font: Font) -> &mut Self {
        self.layer(area, font.set(text.into(), area.snapped()))
    }

    /// Words that are also the item's label.
    pub(crate) fn text(&mut self, area: Area, text: impl Into<String>, font: Font) -> &mut Self {
        let text = text.into();
        self.label(&text).words(area, text, font)
    }
}
