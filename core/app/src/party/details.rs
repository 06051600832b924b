//! Choosing a child's kinds of sum, times tables and time.

use std::collections::BTreeSet;

use roundstone_sums::{Choice, Kind, TABLES};

use crate::context::Context;
use crate::draw::Form;
use crate::view::{Go, Input, Outcome, View, numbered};
use crate::{Body, say};

const SECONDS: [u8; 6] = [3, 5, 8, 10, 15, 30];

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

fn flipped<T: Ord + Clone>(set: &BTreeSet<T>, member: Option<T>) -> BTreeSet<T> {
    set ^ &member.into_iter().collect()
}

impl View for Details {
    fn draw(&self, cx: &Context) -> (&'static str, Body) {
        let (words, player) = (&cx.words, &cx.party.players[self.seat]);
        let choice = player.choice();
        let mut form = Form::new(words, cx.party.sums_of(self.seat, words));
        form.section(words.get("details-kinds"));
        if self.refused {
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
        let seconds = SECONDS.map(|seconds| (seconds.to_string(), say!(words, "details-seconds", seconds = seconds)));
        form.section(words.get("variation-timed"));
        form.choice("seconds", words.get("details-time"), seconds, player.practice.seconds.to_string());
        ("sum-details", form.finish())
    }

    fn input(&mut self, input: Input<'_>, cx: &mut Context) -> Outcome {
        let player = &cx.party.players[self.seat];
        let (mut practice, choice) = (player.practice.clone(), player.choice());
        match input {
            Input::Tap("back") => return Ok(Go::Pop),
            Input::Tap(id) => {
                let kind = Kind::ALL.into_iter().find(|&kind| kind_id(kind) == id);
                let changed =
                    Choice::new(flipped(choice.kinds(), kind), flipped(choice.tables(), numbered(id, "table")));
                self.refused = changed.is_none();
                practice.choice = changed.or(practice.choice);
            }
            Input::Edit { text, .. } => {
                practice.seconds = text.parse().ok().filter(|s| SECONDS.contains(s)).unwrap_or(practice.seconds)
            }
            _ => return Ok(Go::Stay),
        }
        cx.party.set_practice(self.seat, practice, &cx.store)?;
        Ok(Go::Stay)
    }
}
