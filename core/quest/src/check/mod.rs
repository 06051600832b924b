//! Checks the world's data and its English, for the tests and for the `check_world` example.

mod economy;
mod effects;
mod shape;
mod words;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

pub use self::economy::Economy;
use crate::script::{Condition, Effect, Encounter};
use crate::world::World;
use crate::{Adventure, CardKind, Character, Place};

/// Each place but the Stone needs this many encounters that any knight can meet.
const OPEN_TO_ALL: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Without its extension.
    pub file: String,
    pub text: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.file, self.text)
    }
}

impl Problem {
    fn of(encounter: &Encounter, text: impl fmt::Display) -> Self {
        Self { file: encounter.file.clone(), text: format!("{}: {text}", encounter.id) }
    }
}

#[derive(Debug)]
pub struct Report {
    pub problems: Vec<Problem>,
    pub encounters: usize,
    /// How many differ even when words, names, amounts and kinds of good are left out.
    pub structures: usize,
    /// How many can ask for a second reaction.
    pub several_steps: usize,
    /// Stories that go on at another place.
    pub stories: usize,
    /// By file, leaving out `common`.
    pub economy: BTreeMap<String, Economy>,
}

/// Both maps go from a file's name, without its extension, to its text.
pub fn world(encounters: &BTreeMap<String, String>, words: &BTreeMap<String, String>) -> Report {
    let world = World::parse(encounters.iter().map(|(name, text)| (name.as_str(), text.as_str())));
    let mut problems = world.unread.clone();
    for encounter in &world.encounters {
        problems.extend(effects::faults(&world, encounter).into_iter().map(|text| Problem::of(encounter, text)));
    }
    problems.extend(unreachable(&world));
    problems.extend(unread_flags(&world));
    problems.extend(gaps(&world));
    problems.extend(shape::twins(&world));
    problems.extend(words::faults(&world, words));
    let all = || world.encounters.iter();
    Report {
        problems,
        encounters: all().count(),
        structures: all().map(|encounter| shape::of(&encounter.play, false)).collect::<BTreeSet<_>>().len(),
        several_steps: all().filter(|encounter| shape::steps(&encounter.play) > 1).count(),
        stories: all().filter(|encounter| begins_a_journey(&world, encounter)).count(),
        economy: economy::by_file(&world),
    }
}

fn sequels(encounter: &Encounter) -> impl Iterator<Item = &String> {
    encounter.effects().into_iter().filter_map(|effect| if let Effect::Next(id) = effect { Some(id) } else { None })
}

fn flags_set(encounter: &Encounter) -> impl Iterator<Item = &String> {
    encounter.effects().into_iter().filter_map(|effect| if let Effect::Set(flag) = effect { Some(flag) } else { None })
}

/// Every condition that it tests, however deep.
fn conditions(encounter: &Encounter) -> Vec<&Condition> {
    let tested = encounter.effects().into_iter().filter_map(|effect| match effect {
        Effect::If(condition, ..) => Some(condition),
        _ => None,
    });
    let mut waiting: Vec<&Condition> = encounter.when.iter().chain(tested).collect();
    let mut found = Vec::new();
    while let Some(condition) = waiting.pop() {
        match condition {
            Condition::Not(inner) => waiting.push(inner),
            Condition::Either(inner) => waiting.extend(inner),
            _ => found.push(condition),
        }
    }
    found
}

fn begins_a_journey(world: &World, encounter: &Encounter) -> bool {
    let elsewhere = |sequel: &Encounter| sequel.places().any(|place| !encounter.places().any(|start| start == place));
    !encounter.sequel && sequels(encounter).filter_map(|id| world.get(id)).any(elsewhere)
}

/// Grows the set of encounters that can be met from those that need nothing, and reports the rest.
fn unreachable(world: &World) -> Vec<Problem> {
    fn possible(condition: &Condition, met: &BTreeSet<&String>, flags: &BTreeSet<&String>) -> bool {
        match condition {
            Condition::Flag(flag) => flags.contains(flag),
            Condition::Met(id) => met.contains(id),
            Condition::Either(inner) => inner.iter().any(|condition| possible(condition, met, flags)),
            _ => true,
        }
    }
    let (mut met, mut flags, mut led) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let mut left: Vec<&Encounter> = world.encounters.iter().collect();
    while let Some(index) = left.iter().position(|encounter| {
        (!encounter.sequel || led.contains(&encounter.id))
            && encounter.when.iter().all(|condition| possible(condition, &met, &flags))
    }) {
        let encounter = left.remove(index);
        met.insert(&encounter.id);
        flags.extend(flags_set(encounter));
        led.extend(sequels(encounter));
    }
    left.into_iter().map(|encounter| Problem::of(encounter, "nothing leads to it")).collect()
}

fn unread_flags(world: &World) -> Vec<Problem> {
    fn flags_read(encounter: &Encounter) -> impl Iterator<Item = &String> {
        conditions(encounter).into_iter().filter_map(|test| if let Condition::Flag(f) = test { Some(f) } else { None })
    }
    let set: BTreeSet<&String> = world.encounters.iter().flat_map(flags_set).collect();
    let read: BTreeSet<&String> = world.encounters.iter().flat_map(flags_read).collect();
    let mut problems = Vec::new();
    for encounter in &world.encounters {
        let unread = flags_set(encounter).filter(|flag| !read.contains(flag));
        problems.extend(unread.map(|flag| Problem::of(encounter, format!("nothing reads the flag `{flag}`"))));
        let unset = flags_read(encounter).filter(|flag| !set.contains(flag));
        problems.extend(unset.map(|flag| Problem::of(encounter, format!("nothing sets the flag `{flag}`"))));
    }
    problems
}

/// Places with too little to meet, characters who never speak and cards that are never handed out.
fn gaps(world: &World) -> Vec<Problem> {
    let problem = |file: &str, text| Problem { file: file.to_owned(), text };
    let mut problems = Vec::new();
    for place in Place::all().filter(|&place| place != Place::STONE) {
        let open = world.at(place).filter(|it| !it.roams() && !it.sequel && !it.urgent && it.when.is_empty()).count();
        if open < OPEN_TO_ALL {
            problems.push(problem(place.id(), format!("only {open} of {OPEN_TO_ALL} encounters are open to all")));
        }
    }
    let effects: Vec<&Effect> = world.encounters.iter().flat_map(Encounter::effects).collect();
    let guests = effects.iter().filter_map(|effect| match effect {
        Effect::By(who, _) => Some(*who),
        Effect::Ask(ask) => ask.who,
        _ => None,
    });
    let speakers: BTreeSet<Character> = world.encounters.iter().map(|encounter| encounter.who).chain(guests).collect();
    let silent = Character::all().filter(|who| !speakers.contains(who));
    problems.extend(silent.map(|who| problem(who.home().id(), format!("{} never speaks", who.id()))));
    let given = |card: Adventure| {
        effects.iter().any(|effect| match effect {
            Effect::Card(named) => *named == card,
            Effect::GoldenSword => card.kind() == CardKind::GoldenSword,
            Effect::Potion => card.potion().is_some(),
            _ => false,
        })
    };
    let missing = Adventure::all().filter(|&card| !given(card));
    problems.extend(missing.map(|card| problem("atlas", format!("nobody hands out the card `{}`", card.id()))));
    problems
}
