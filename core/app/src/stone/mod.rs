//! A stone on the table: the link to it, and the grown-ups' pages about it.

mod link;
mod page;
mod trial;
mod wire;

pub(crate) use link::StoneLink;
pub(crate) use page::StonePage;

use crate::context::Context;
use crate::draw::Canvas;
use crate::words::Words;
use crate::{Area, Layer, PageRow, Paint};

/// One of the drawings in `art/stone`, which all have the same size.
fn picture(name: &str, words: &Words) -> PageRow {
    let (label, width, height) = (words.get(&format!("stone-picture-{name}")), 300.0, 160.0);
    let paint = Paint::Sprite { art: format!("stone/{name}") };
    PageRow::Figure { label, width, height, layers: vec![Layer { area: Area::new(0.0, 0.0, width, height), paint }] }
}

/// On the corner of the on-screen stone: whether the paired one is there too.
pub(crate) fn badge(canvas: &mut Canvas<'_>, cx: &Context, stone: Area) {
    if cx.stone.name().is_some() {
        let state = if cx.stone.is_linked() { "linked" } else { "away" };
        let side = (stone.height * 0.3).max(24.0);
        canvas
            .add("stone-link", Area::new(stone.x, stone.y, side, side))
            .picture(format!("stone/badge-{state}"))
            .label(cx.words.get(&format!("stone-badge-{state}")));
    }
}
