//! Faults within one encounter.

use std::collections::BTreeSet;

use crate::script::{Ask, Condition, Effect, Encounter};
use crate::world::World;
use crate::{Item, Reaction};

pub(super) fn faults(world: &World, encounter: &Encounter) -> Vec<String> {
    let common = encounter.file == "common";
    let effects = encounter.effects();
    let speaks = |effect: &&Effect| matches!(effect, Effect::Say(_) | Effect::By(..) | Effect::Ask(_));
    let mut lists = effects.iter().flat_map(|effect| effect.branches()).chain([&encounter.play[..]]);
    let mut faults = broken([
        (world.get(&encounter.id).is_some_and(|first| std::ptr::eq(first, encounter)), "its id is used twice"),
        (common || encounter.id.starts_with(&format!("{}-", encounter.file)), "its id must start with the file's name"),
        (!encounter.at.is_empty(), "it needs `at`"),
        (common || !encounter.urgent, "only `common` may be urgent"),
        (encounter.sequel || encounter.after == 0, "only a sequel has `after`"),
        (effects.iter().any(speaks), "nobody speaks"),
        (
            lists.all(|list| !list.iter().rev().skip(1).any(finishes)),
            "an effect follows Ask, Send, Back, Swap or Again",
        ),
    ]);
    let mut questions = BTreeSet::new();
    for effect in effects {
        match effect {
            Effect::Next(id) if !world.get(id).is_some_and(|next| next.sequel) => {
                faults.push(format!("there is no sequel `{id}`"));
            }
            Effect::Ask(ask) => {
                let mut found = ask_faults(ask, common);
                found.extend(broken([(questions.insert(&ask.say), "two questions have this name")]));
                faults.extend(found.into_iter().map(|fault| format!("question `{}`: {fault}", ask.say)));
            }
            _ => faults.extend(effect_fault(effect, common).map(str::to_owned)),
        }
    }
    faults.extend(super::conditions(encounter).into_iter().filter_map(|condition| match condition {
        Condition::Met(id) if world.get(id).is_none() => Some(format!("there is no encounter `{id}`")),
        _ => None,
    }));
    faults
}

fn broken<const N: usize>(rules: [(bool, &str); N]) -> Vec<String> {
    rules.into_iter().filter(|(kept, _)| !kept).map(|(_, fault)| fault.to_owned()).collect()
}

fn finishes(effect: &Effect) -> bool {
    matches!(effect, Effect::Ask(_) | Effect::Send(_) | Effect::Back | Effect::Swap(..) | Effect::Again)
        || effect.branches().into_iter().flatten().any(finishes)
}

fn are_goods(items: &[Item], most: usize) -> bool {
    (1..=most).contains(&items.len()) && !items.contains(&Item::Pendragon)
}

fn effect_fault(effect: &Effect, common: bool) -> Option<&'static str> {
    let named = |items: &[Item]| are_goods(items, 3) && !items.contains(&Item::Any);
    match effect {
        Effect::Take(items) if !are_goods(items, 3) => Some("Take needs one to three goods"),
        Effect::Lose(items) if !are_goods(items, 2) => Some("Lose needs one or two goods"),
        Effect::Swap(give, get) if !named(give) || !named(get) => Some("Swap needs one to three named goods a side"),
        Effect::Chance(tenths, ..) if !(1..=9).contains(tenths) => Some("Chance needs one to nine tenths"),
        Effect::Fame(0) => Some("Fame(0) does nothing"),
        Effect::Equip(_) | Effect::NewRace(_) if !common => Some("only `common` may equip a knight or move a race"),
        _ => None,
    }
}

fn ask_faults(ask: &Ask, common: bool) -> Vec<String> {
    let offered = |reaction: &Reaction| match reaction {
        Reaction::Give => ask.give.is_some(),
        Reaction::Fight => ask.fight.is_some() || ask.attack.is_some(),
        _ => true,
    };
    let most = if common { 4 } else { 3 };
    broken([
        (!ask.hint.is_empty() && ask.hint.iter().all(offered), "the hint must name reactions that it offers"),
        (ask.hint != [Reaction::Give], "the hint needs a reaction for a knight who cannot give"),
        (ask.fight.is_none() || ask.attack.is_none(), "it has both `fight` and `attack`"),
        (ask.fight.iter().all(|fight| (2..=8).contains(&fight.odds)), "odds must be two to eight tenths"),
        (!ask.retreat.iter().any(finishes), "a retreat cannot hold Ask, Send, Back, Swap or Again"),
        (
            ask.give.iter().all(|give| give.cost == [Item::Pendragon] || !give.all && are_goods(&give.cost, most)),
            "the cost must be one to three goods, or one Pendragon",
        ),
    ])
}
