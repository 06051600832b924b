//! Joins Mathiculus to the records: what he knows of a player, and what he tells a teacher.

use std::collections::BTreeMap;

use roundstone_classroom::{ClassReport, PupilId, Store, StoreError};
use roundstone_sums::{Attempt, Learner, Level, Misconception, Sum};

use crate::context::Context;
use crate::draw::Form;
use crate::party::{Player, level_symbol};
use crate::say;
use crate::words::Words;

/// A teacher hears of mistakes within this many of a child's latest answers.
const REVIEWED: u32 = 120;

/// By colour, each guest's deck and answers in the present game. The next guest may be another child, so none is kept.
#[derive(Default)]
pub(crate) struct Guests([(u64, Learner); 4]);

impl Guests {
    pub(crate) fn learn(&mut self, player: &Player, attempt: Attempt) {
        if player.pupil.is_none() {
            self.0[player.colour as usize].1.learn(attempt);
        }
    }

    pub(crate) fn deal_from(&mut self, player: &Player, deck: u64) {
        let guest = &mut self.0[player.colour as usize];
        if guest.0 != deck {
            *guest = (deck, Learner::default());
        }
    }
}

fn attempts(store: &Store, pupil: PupilId, count: u32) -> Result<Vec<Attempt>, StoreError> {
    let latest = store.latest_answers(pupil, count)?.into_iter();
    Ok(latest.map(|one| Attempt { sum: one.sum, level: one.level, given: one.given, millis: one.millis }).collect())
}

pub(crate) fn learner(cx: &Context, player: &Player) -> Result<Learner, StoreError> {
    match player.pupil {
        Some(pupil) => Ok(attempts(&cx.store, pupil, Learner::MEMORY)?.into_iter().collect()),
        None => Ok(cx.guests.0[player.colour as usize].1.clone()),
    }
}

pub(crate) fn pick(cx: &Context, player: &Player, seed: u64) -> Result<Sum, StoreError> {
    Ok(learner(cx, player)?.pick(seed, &player.choice(), player.practice.ceiling.unwrap_or(Level::Queen)))
}

/// A symbol that would fit a named child better than the one they are on.
pub(crate) fn suggestion(store: &Store, player: &Player) -> Result<Option<Level>, StoreError> {
    let Some(pupil) = player.pupil.filter(|_| !player.practice.locked) else { return Ok(None) };
    Ok(Learner::review(&attempts(store, pupil, REVIEWED)?, player.practice.level).1)
}

/// What Mathiculus has noticed in a class. A child is given by their place in its report.
#[derive(Debug, Clone, Default)]
pub struct Noticed {
    /// The children who show each misconception, with their latest such answer. The largest group comes first.
    pub mistakes: Vec<(Misconception, Vec<(usize, Attempt)>)>,
    /// A child, their symbol, and a better one.
    pub suggestions: Vec<(usize, Level, Level)>,
}

impl Noticed {
    pub(crate) fn gather(store: &Store, class: &ClassReport) -> Result<Self, StoreError> {
        let (mut groups, mut suggestions) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for (place, child) in class.children.iter().enumerate() {
            let level = child.pupil.practice.level;
            let (findings, better) = Learner::review(&attempts(store, child.pupil.id, REVIEWED)?, level);
            for mut finding in findings {
                groups.entry(finding.misconception).or_default().extend(finding.evidence.pop().map(|one| (place, one)));
            }
            suggestions.extend(level.zip(better).map(|(from, to)| (place, from, to)));
        }
        let mut mistakes = Vec::from_iter(groups);
        mistakes.sort_by_key(|(_, children)| std::cmp::Reverse(children.len()));
        Ok(Self { mistakes, suggestions })
    }

    pub(crate) fn sections(&self, form: &mut Form, class: &ClassReport, words: &Words) {
        let name = |place: usize| class.children[place].pupil.name();
        if !self.mistakes.is_empty() {
            form.section(words.get("mistakes-title"));
        }
        for (mistake, children) in &self.mistakes {
            let Some((_, example)) = children.first() else { continue };
            form.note(say!(
                words,
                "mistakes-group",
                mistake = words.get(&format!("mistake-{}", mistake.id())),
                names = children.iter().map(|(place, _)| name(*place)).collect::<Vec<_>>().join(", "),
                sum = words.sum(&example.sum.tokens()),
                given = words.token(example.given.into()),
            ));
        }
        if !self.suggestions.is_empty() {
            form.section(words.get("suggestions-title"));
        }
        for &(place, from, to) in &self.suggestions {
            let [from, to] = [from, to].map(|level| level_symbol(Some(level), words).0);
            form.note(say!(words, "suggestions-child", name = name(place), from = from, to = to));
        }
    }
}

/// A way to the answer in words.
pub struct Explanation {
    /// The idea, or a tip aimed at the child's mistake.
    pub hint: String,
    pub steps: Vec<String>,
}

impl Explanation {
    pub fn of(sum: &Sum, mistake: Option<Misconception>, words: &Words) -> Self {
        let way = sum.way(mistake);
        let id = mistake.map_or_else(|| format!("way-{}", way.method.id()), |mistake| format!("tip-{}", mistake.id()));
        Self { hint: words.get(&id), steps: way.steps.iter().map(|step| words.sum(step)).collect() }
    }
}
