//! Choosing a child's kinds of sum, times tables and time.

use std::collections::BTreeSet;

use roundstone_classroom::Practice;
use roundstone_sums::{Choice, Kind, Level, TABLES};

use crate::context::Context;
use crate::draw::Form;
use crate::view::{Go, Input, Outcome, View, numbered};
use crate::words::Words;
use crate::{Body, say};

pub(super) struct Details {
    seat: usize,
    /// The last tap would have left no kind or no table.
    refused: bool,
}

impl Details {
    pub(super) fn new(seat: usize) -> Self {
        Self { seat, refused: false }
    }
}

fn kind_id(kind: Kind) -> String {
    format!("kind-{}", kind.id())
}

/// The set with this member added, or taken out if it was there.
pub(crate) fn flipped<T: Ord + Clone>(set: &BTreeSet<T>, member: Option<T>) -> BTreeSet<T> {
    set ^ &member.into_iter().collect()
}

/// The rows for kinds, tables and time, which a teacher's page has too.
pub(crate) fn rows(form: &mut Form, practice: &Practice, refused: bool, words: &Words) {
    let choice = practice.sums();
    form.section(words.get("details-kinds"));
    if refused {
        form.alert(&words.get("details-one-needed"));
    }
    for kind in Kind::ALL {
        form.toggle(kind_id(kind), words.get(&kind_id(kind)), choice.kinds().contains(&kind));
    }
    form.section(words.get("details-tables"));
    for table in TABLES {
        form.toggle(
            format!("table-{table}"),
            say!(words, "details-table", table = table),
            choice.tables().contains(&table),
        );
    }
    if practice.level.is_none() {
        let ranges = Level::ALL.map(|level| (level.id().to_owned(), words.number(level.limit().into())));
        form.section(words.get("level-tutor"));
        form.choice("ceiling", words.get("details-ceiling"), ranges, practice.ceiling.unwrap_or(Level::Queen).id());
    }
    let seconds =
        Practice::SECONDS.map(|seconds| (seconds.to_string(), say!(words, "details-seconds", seconds = seconds)));
    form.section(words.get("variation-timed"));
    form.choice("seconds", words.get("details-time"), seconds, practice.seconds.to_string());
}

/// Applies an input to one of the [`rows`]. False if it would leave no kind or no table.
pub(crate) fn change(practice: &mut Practice, input: Input<'_>) -> bool {
    match input {
        Input::Tap(id) => {
            let (choice, kind) = (practice.sums(), Kind::ALL.into_iter().find(|&kind| kind_id(kind) == id));
            match Choice::new(flipped(choice.kinds(), kind), flipped(choice.tables(), numbered(id, "table"))) {
                None => return false,
                changed => practice.choice = changed,
            }
        }
        Input::Edit { id: "ceiling", text } => {
            practice.ceiling = Level::ALL.into_iter().find(|level| level.id() == text);
        }
        Input::Edit { text, .. } => {
            practice.seconds = text.parse().ok().filter(|s| Practice::SECONDS.contains(s)).unwrap_or(practice.seconds);
        }
        _ => {}
    }
    true
}

impl View for Details {
    fn draw(&self, cx: &Context) -> (&'static str, Body) {
        let mut form = Form::new(&cx.words, cx.party.sums_of(self.seat, &cx.words));
        rows(&mut form, &cx.party.players[self.seat].practice, self.refused, &cx.words);
        ("sum-details", form.finish())
    }

    fn input(&mut self, input: Input<'_>, cx: &mut Context) -> Outcome {
        if input == Input::Tap("back") {
            return Ok(Go::Pop);
        }
        let mut practice = cx.party.players[self.seat].practice.clone();
        self.refused = !change(&mut practice, input);
        cx.party.set_practice(self.seat, practice, &cx.store)?;
        Ok(Go::Stay)
    }
}
