//! What views draw with: a [`Canvas`] for stages and a [`Form`] for pages.

mod area;
mod canvas;
mod drawing;
mod form;
pub(crate) mod motion;
pub(crate) mod palette;
mod table;
mod text;
mod widgets;

pub(crate) use canvas::{Canvas, Piece, Plate};
pub(crate) use drawing::{Drawing, Pen};
pub(crate) use form::Form;
pub(crate) use table::Tabletop;
pub(crate) use text::{Font, text_width};
pub(crate) use widgets::Key;

/// The least side of a control for children, in dp.
pub(crate) const TOUCH: f32 = 64.0;
/// The usual space between things.
pub(crate) const GAP: f32 = 8.0;
