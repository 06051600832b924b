//! A rough price on each encounter, in the writing guide's points.

use std::collections::BTreeMap;

use crate::Reaction;
use crate::script::{Ask, Effect};
use crate::world::World;

/// The chance in tenths that a typical knight's equipment adds to a fight.
const TYPICAL_BONUS: u8 = 1;

#[derive(Clone, Debug, Default)]
pub struct Economy {
    pub encounters: u32,
    /// What a knight who takes every first hint earns from them all.
    pub points: f64,
    /// How often each reaction is a question's first hint.
    pub hints: BTreeMap<Reaction, u32>,
    /// Questions where another reaction earns over a point more than the first hint.
    pub misleading: Vec<String>,
}

pub(super) fn by_file(world: &World) -> BTreeMap<String, Economy> {
    let mut files: BTreeMap<String, Economy> = BTreeMap::new();
    for encounter in world.encounters.iter().filter(|encounter| encounter.file != "common") {
        let economy = files.entry(encounter.file.clone()).or_default();
        economy.encounters += 1;
        economy.points += points(&encounter.play, 0.0);
        for effect in encounter.effects() {
            let Effect::Ask(ask) = effect else { continue };
            let Some(&hint) = ask.hint.first() else { continue };
            *economy.hints.entry(hint).or_default() += 1;
            if Reaction::ALL.into_iter().any(|other| earns(ask, other, 1.0) > earns(ask, hint, 1.0) + 1.0) {
                economy.misleading.push(encounter.line(&ask.say));
            }
        }
    }
    files
}

fn count<T>(items: &[T]) -> f64 {
    items.iter().map(|_| 1.0).sum()
}

/// `later` is how much to count what pays only later: chivalry, and the rest of a story.
fn points(effects: &[Effect], later: f64) -> f64 {
    let each = effects.iter().map(|effect| match effect {
        Effect::Fame(change) => f64::from(*change),
        Effect::Take(items) => count(items),
        Effect::Lose(items) => -count(items),
        Effect::Card(_) | Effect::GoldenSword | Effect::Potion => 2.0,
        Effect::Pendragon => 3.0,
        Effect::Swap(give, get) => count(get) - count(give),
        Effect::Kind => later / 2.0,
        Effect::Unkind => -later / 2.0,
        Effect::Next(_) | Effect::Again => later * 1.5,
        Effect::If(_, yes, no) => blend(5, yes, no, later),
        Effect::Chance(tenths, yes, no) => blend(*tenths, yes, no, later),
        Effect::Ask(ask) => ask.hint.first().map_or(0.0, |&hint| earns(ask, hint, later)),
        _ => 0.0,
    });
    each.sum()
}

fn blend(tenths: u8, yes: &[Effect], no: &[Effect], later: f64) -> f64 {
    let chance = f64::from(tenths) / 10.0;
    chance * points(yes, later) + (1.0 - chance) * points(no, later)
}

fn earns(ask: &Ask, reaction: Reaction, later: f64) -> f64 {
    match (reaction, &ask.fight, &ask.give) {
        (Reaction::Friendship, ..) => points(&ask.friendship, later),
        (Reaction::Ignore, ..) | (Reaction::Give, _, None) => points(&ask.ignore, later),
        (Reaction::Retreat, ..) => points(&ask.retreat, later),
        (Reaction::Fight, Some(fight), _) => blend(fight.odds + TYPICAL_BONUS, &fight.win, &fight.lose, later),
        (Reaction::Fight, None, _) => ask.attack.as_ref().map_or(-1.0, |attack| points(attack, later)),
        (Reaction::Give, _, Some(give)) => {
            let cost: f64 = give.cost.iter().map(|&item| if item == crate::Item::Pendragon { 3.0 } else { 1.0 }).sum();
            points(&give.then, later) - cost
        }
    }
}
