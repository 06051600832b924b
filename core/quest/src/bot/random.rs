//! A knight with no plan.

use crate::dice::Dice;
use crate::{Action, Decision, Meaning, Reaction, View};

/// With equal weights a knight spends each good as it comes, never owns any equipment, and so never ends a game.
pub(super) fn choose(view: &View, dice: &mut Dice) -> Option<Action> {
    let buying = matches!(&view.decision, Some(Decision::React(question))
        if question.give.as_ref().is_some_and(|give| matches!(give.meaning, Meaning::Buy(_))));
    let plenty = view.hand.count() >= crate::HAND_LIMIT;
    let weight = |action: &Action| match action {
        Action::React(Reaction::Give) if buying => 100_000,
        Action::React(Reaction::Ignore) if view.decision == Some(Decision::Move) => 10,
        Action::BuyPendragon if plenty => 1000,
        Action::Jump(_) => 1,
        Action::BuyPendragon | Action::BuyTurn | Action::Cash(_) => 10,
        _ => 1000,
    };
    dice.weighted(&view.legal, weight).cloned()
}
