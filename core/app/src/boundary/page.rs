//! The vocabulary of grown-ups' screens, which a shell draws with its platform's own controls.

/// A scrolling form under a title bar.
#[derive(Debug, Clone, PartialEq, Eq, uniffi::Record)]
pub struct Page {
    pub title: String,
    /// The words on the title bar's back button, which sends a `Tap` with the id `back`.
    pub back: String,
    pub sections: Vec<PageSection>,
}

#[derive(Debug, Clone, PartialEq, Eq, uniffi::Record)]
pub struct PageSection {
    /// May be empty.
    pub heading: String,
    pub rows: Vec<PageRow>,
}

#[derive(Debug, Clone, PartialEq, Eq, uniffi::Enum)]
pub enum PageRow {
    /// A paragraph. An `alert` stands out, and a screen reader says it when it appears.
    Note { text: String, alert: bool },
    /// Sends `Tap`.
    Button { id: String, label: String, enabled: bool },
    /// Sends `Tap`.
    Toggle { id: String, label: String, on: bool },
    /// Sends `Edit` with the picked option's `value`.
    Choice { id: String, label: String, options: Vec<PickOption>, picked: String },
    /// Sends `Edit` at every change. The shell starts from `text` and owns what is typed until the scene changes.
    Field { id: String, label: String, text: String, typing: Typing },
}

#[derive(Debug, Clone, PartialEq, Eq, uniffi::Record)]
pub struct PickOption {
    pub value: String,
    pub label: String,
}

/// Which keyboard a field wants. None of them suggests, corrects or learns words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, uniffi::Enum)]
pub enum Typing {
    Name,
    /// Hidden digits.
    Pin,
    /// Capitals and digits.
    Code,
}
