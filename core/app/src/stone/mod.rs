//! A stone on the table: the link to it, and the grown-ups' pages about it.

mod link;
mod page;
mod trial;
mod wire;

pub(crate) use link::StoneLink;
pub(crate) use page::StonePage;

use crate::{Area, Layer, PageRow, Paint};

/// One of the drawings in `art/stone`, which all have the same size.
fn picture(name: &str, label: String) -> PageRow {
    let (width, height) = (300.0, 160.0);
    let paint = Paint::Sprite { art: format!("stone/{name}") };
    PageRow::Figure { label, width, height, layers: vec![Layer { area: Area::new(0.0, 0.0, width, height), paint }] }
}
