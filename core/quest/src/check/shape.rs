//! What is left of an encounter without its words.

use std::collections::BTreeMap;

use super::Problem;
use crate::script::Effect;
use crate::world::World;

/// The effects and their nesting. `amounts` keeps numbers, goods, cards and destinations too.
pub(super) fn of(effects: &[Effect], amounts: bool) -> String {
    let detail = |detail: String| if amounts { detail } else { String::new() };
    let mut parts: Vec<String> = Vec::new();
    for effect in effects {
        let head = match effect {
            Effect::Say(_) | Effect::By(..) => continue,
            Effect::Set(_) | Effect::Clear(_) => "Remember".to_owned(),
            Effect::Next(_) => "Next".to_owned(),
            Effect::If(..) => "If".to_owned(),
            Effect::Chance(tenths, ..) => format!("Chance{}", detail(tenths.to_string())),
            Effect::Fame(change) if !amounts => format!("Fame{}", change.signum()),
            Effect::Ask(ask) => {
                let (odds, cost) =
                    (ask.fight.as_ref().map(|fight| fight.odds), ask.give.as_ref().map(|give| &give.cost));
                format!("Ask{}{}{}", odds.is_some(), cost.is_some(), detail(format!("{odds:?}{cost:?}")))
            }
            _ => format!("{effect:?}").chars().take_while(|&letter| amounts || letter != '(').collect(),
        };
        let branches: Vec<String> = effect.branches().into_iter().map(|branch| of(branch, amounts)).collect();
        parts.push(format!("{head}({})", branches.join("|")));
    }
    // The order of effects on one path changes nothing for the knight.
    parts.sort();
    parts.concat()
}

/// The most reactions that one path asks for.
pub(super) fn steps(effects: &[Effect]) -> usize {
    let within = |effect: &Effect| effect.branches().into_iter().map(steps).max().unwrap_or(0);
    effects.iter().map(|effect| usize::from(matches!(effect, Effect::Ask(_))) + within(effect)).max().unwrap_or(0)
}

/// Encounters that differ from another only in words. A story's parts differ by the story they are in.
pub(super) fn twins(world: &World) -> Vec<Problem> {
    let mut seen = BTreeMap::new();
    let standalone = world.encounters.iter().filter(|it| !it.sequel && !it.remembers() && it.file != "common");
    standalone
        .filter_map(|encounter| {
            let twin = seen.insert(of(&encounter.play, true), &encounter.id)?;
            Some(Problem::of(encounter, format!("differs from `{twin}` only in words")))
        })
        .collect()
}
