//! Every line has its English, and the English keeps to the writing guide.

use std::collections::{BTreeMap, BTreeSet};

use super::Problem;
use crate::script::Effect;
use crate::world::World;
use crate::{Adventure, Character, Good, Place, voice};

const LONGEST_LINE: usize = 150;

pub(super) fn faults(world: &World, words: &BTreeMap<String, String>) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut report = |file: &str, text: String| problems.push(Problem { file: file.to_owned(), text });
    let mut missing = wanted(world);
    let mut defined = BTreeSet::new();
    for (file, text) in words.iter().filter(|(file, _)| world.unread.iter().all(|unread| unread.file != **file)) {
        for line in text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
            let Some((id, said)) = line.split_once(" = ") else {
                report(file, format!("not a message on one line: {line}"));
                continue;
            };
            if !defined.insert(id) {
                report(file, format!("`{id}` is defined twice"));
            } else if !missing.remove(&(file.clone(), id.to_owned())) {
                report(file, format!("nobody in this file says `{id}`"));
            }
            if said.chars().count() > LONGEST_LINE {
                report(file, format!("`{id}` has {} characters, above {LONGEST_LINE}", said.chars().count()));
            }
            if said.trim().is_empty() || said.contains(|letter: char| letter.is_ascii_digit() || "{}".contains(letter))
            {
                report(file, format!("`{id}` is empty, or has a digit or a variable"));
            }
        }
    }
    for (file, id) in missing {
        report(&file, format!("`{id}` has no words"));
    }
    problems
}

/// Each message that must exist, with its file.
fn wanted(world: &World) -> BTreeSet<(String, String)> {
    let cards = Adventure::all().map(Adventure::id).chain(Good::ALL.map(Good::id));
    let names = (Place::all().map(|place| format!("place-{}", place.id())))
        .chain(Character::all().map(|who| format!("character-{}", who.id())))
        .chain(cards.map(|id| format!("card-{id}")));
    let mut wanted: BTreeSet<(String, String)> = names.map(|id| ("names".to_owned(), id)).collect();
    wanted.extend(voice::all().map(|id| ("common".to_owned(), id.to_owned())));
    for encounter in &world.encounters {
        let names = encounter.effects().into_iter().filter_map(|effect| match effect {
            Effect::Say(name) | Effect::By(_, name) => Some(name),
            Effect::Ask(ask) => Some(&ask.say),
            _ => None,
        });
        wanted.extend(names.map(|name| (encounter.file.clone(), encounter.line(name))));
    }
    wanted
}
