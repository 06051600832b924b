use crate::words::Words;
use crate::{Body, Page, PageRow, PageSection, PickOption, Typing};

/// A page being written, top to bottom.
#[derive(Clone)]
pub(crate) struct Form {
    page: Page,
}

impl Form {
    pub(crate) fn new(words: &Words, title: impl Into<String>) -> Self {
        Self { page: Page { title: title.into(), back: words.get("go-back"), sections: Vec::new() } }
    }

    pub(crate) fn section(&mut self, heading: impl Into<String>) -> &mut Self {
        self.page.sections.push(PageSection { heading: heading.into(), rows: Vec::new() });
        self
    }

    pub(crate) fn row(&mut self, row: PageRow) -> &mut Self {
        match self.page.sections.last_mut() {
            Some(section) => section.rows.push(row),
            None => return self.section("").row(row),
        }
        self
    }

    pub(crate) fn note(&mut self, text: impl Into<String>) -> &mut Self {
        self.row(PageRow::Note { text: text.into(), alert: false })
    }

    /// Shows nothing if the text is empty.
    pub(crate) fn alert(&mut self, text: &str) -> &mut Self {
        if text.is_empty() { self } else { self.row(PageRow::Note { text: text.into(), alert: true }) }
    }

    pub(crate) fn button(&mut self, id: impl Into<String>, label: impl Into<String>) -> &mut Self {
        self.row(PageRow::Button { id: id.into(), label: label.into(), enabled: true })
    }

    pub(crate) fn toggle(&mut self, id: impl Into<String>, label: impl Into<String>, on: bool) -> &mut Self {
        self.row(PageRow::Toggle { id: id.into(), label: label.into(), on })
    }

    pub(crate) fn field(&mut self, id: &str, label: impl Into<String>, text: &str, typing: Typing) -> &mut Self {
        self.row(PageRow::Field { id: id.into(), label: label.into(), text: text.into(), typing })
    }

    /// `options` are values with their labels.
    pub(crate) fn choice(
        &mut self,
        id: impl Into<String>,
        label: impl Into<String>,
        options: impl IntoIterator<Item = (String, String)>,
        picked: impl Into<String>,
    ) -> &mut Self {
        let options = options.into_iter().map(|(value, label)| PickOption { value, label }).collect();
        self.row(PageRow::Choice { id: id.into(), label: label.into(), options, picked: picked.into() })
    }

    pub(crate) fn link(
        &mut self,
        id: impl Into<String>,
        label: impl Into<String>,
        detail: impl Into<String>,
        art: impl Into<String>,
    ) -> &mut Self {
        self.row(PageRow::Link { id: id.into(), label: label.into(), detail: detail.into(), art: art.into() })
    }

    pub(crate) fn table(
        &mut self,
        columns: impl Into<Vec<String>>,
        rows: impl Iterator<Item = Vec<String>>,
    ) -> &mut Self {
        self.row(PageRow::Table { columns: columns.into(), rows: rows.collect() })
    }

    pub(crate) fn into_page(self) -> Page {
        self.page
    }

    pub(crate) fn finish(self) -> Body {
        Body::Form { page: self.page }
    }
}
