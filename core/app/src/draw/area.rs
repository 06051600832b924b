//! Cutting up rectangles.

use super::GAP;
use crate::Area;

impl Area {
    pub(crate) const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width: width.max(0.0), height: height.max(0.0) }
    }

    pub(crate) fn around((x, y): (f32, f32), width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    /// With the middle of its bottom edge on a point.
    pub(crate) fn standing((x, y): (f32, f32), width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height, width, height)
    }

    pub(crate) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(crate) fn centre(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// The shorter side.
    pub(crate) fn side(self) -> f32 {
        self.width.min(self.height)
    }

    pub(crate) fn is_wide(self) -> bool {
        self.width > self.height
    }

    /// Smaller by this much on every side, or larger if it is negative.
    pub(crate) fn inset(self, by: f32) -> Self {
        Self::around(self.centre(), (self.width - 2.0 * by).max(0.0), (self.height - 2.0 * by).max(0.0))
    }

    /// Shrunk about its centre.
    pub(crate) fn at_most(self, width: f32, height: f32) -> Self {
        Self::around(self.centre(), self.width.min(width).max(0.0), self.height.min(height).max(0.0))
    }

    /// The largest centred rectangle whose width is `aspect` times its height.
    pub(crate) fn fit(self, aspect: f32) -> Self {
        self.at_most(self.height * aspect, self.width / aspect)
    }

    pub(crate) fn shifted(self, dx: f32, dy: f32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// A part given in fractions of this rectangle.
    pub(crate) fn part(self, x: f32, y: f32, width: f32, height: f32) -> Self {
        Self::new(self.x + x * self.width, self.y + y * self.height, width * self.width, height * self.height)
    }

    /// Takes a strip off the top, and a gap after it.
    pub(crate) fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { height, ..*self };
        *self = Self::new(self.x, self.y + height + GAP, self.width, self.height - height - GAP);
        strip
    }

    pub(crate) fn cut_bottom(&mut self, height: f32) -> Self {
        let strip = Self { y: self.bottom() - height, height, ..*self };
        *self = Self::new(self.x, self.y, self.width, self.height - height - GAP);
        strip
    }

    pub(crate) fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { width, ..*self };
        *self = Self::new(self.x + width + GAP, self.y, self.width - width - GAP, self.height);
        strip
    }

    pub(crate) fn cut_right(&mut self, width: f32) -> Self {
        let strip = Self { x: self.right() - width, width, ..*self };
        *self = Self::new(self.x, self.y, self.width - width - GAP, self.height);
        strip
    }

    /// Equal cells with gaps between them, row by row.
    pub(crate) fn grid(self, columns: usize, rows: usize) -> Vec<Self> {
        let (step_x, step_y) = ((self.width + GAP) / columns as f32, (self.height + GAP) / rows as f32);
        let cell = |n: usize| {
            Self::new(
                self.x + (n % columns) as f32 * step_x,
                self.y + (n / columns) as f32 * step_y,
                step_x - GAP,
                step_y - GAP,
            )
        };
        (0..columns * rows).map(cell).collect()
    }

    /// `count` cells of about this `aspect` and at most this `height`, as large as they can be, each row centred.
    pub(crate) fn tiles(self, count: usize, aspect: f32, height: f32) -> Vec<Self> {
        let cell = |columns: usize| {
            let (across, down) = (columns as f32, count.div_ceil(columns) as f32);
            let (width, tall) = ((self.width + GAP) / across - GAP, ((self.height + GAP) / down - GAP).min(height));
            (width.min(height * aspect * 1.5), tall)
        };
        let merit = |columns: usize| {
            let (width, tall) = cell(columns);
            (width / aspect).min(tall) + if width.min(tall) >= super::TOUCH { 1_000.0 } else { 0.0 }
        };
        let most = (1..=count).max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or(1);
        let rows = count.div_ceil(most);
        let columns = count.div_ceil(rows.max(1)).max(1);
        let (width, tall) = cell(columns);
        let span = |cells: usize, size: f32| cells as f32 * (size + GAP) - GAP;
        let lines = self.at_most(self.width, span(rows, tall)).grid(1, rows).into_iter().enumerate();
        lines
            .flat_map(|(row, line)| {
                let cells = columns.min(count - row * columns);
                line.at_most(span(cells, width), tall).grid(cells, 1)
            })
            .collect()
    }

    /// On a grid of quarter points, so that rounding errors never reach a shell.
    pub(super) fn snapped(self) -> Self {
        Self { x: snap(self.x), y: snap(self.y), width: snap(self.width), height: snap(self.height) }
    }
}

pub(super) fn snap(length: f32) -> f32 {
    (length * 4.0).round() / 4.0
}
