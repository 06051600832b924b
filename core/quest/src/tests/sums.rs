use super::*;
use crate::{Equipment, Item, SumHelp};

fn with_sums(effects: &str) -> Game {
    table_of(Setup { sums: true, ..Setup::new(1, Length::Short, 1) }, &farmer(effects))
}

#[test]
fn there_are_no_sums_unless_the_option_is_on() {
    let mut game = table(1, ROBBER);
    game.visits("farm");
    game.refuses(Action::AskForSum, Refusal::NoSum);
}

#[test]
fn a_right_answer_improves_the_odds_a_wrong_one_costs_nothing_and_there_is_one_try() {
    for (right, odds) in [(true, 7), (false, 5)] {
        let mut game = with_sums(ROBBER);
        game.visits("farm");
        game.does(Action::AskForSum);
        assert_eq!(game.asked(), (FIRST, Decision::Sum(SumHelp::Odds)));
        game.refuses(Action::React(Reaction::Fight), Refusal::NotNow);
        game.does(Action::SumAnswered { right });
        assert_eq!((game.open_question().odds, game.first().fame), (Some(odds), 10));
        game.refuses(Action::AskForSum, Refusal::NoSum);
    }
}

#[test]
fn an_answer_counts_only_when_a_sum_was_asked_for_and_only_for_that_fight() {
    let mut game = with_sums(ROBBER);
    game.visits("farm");
    game.refuses(Action::SumAnswered { right: true }, Refusal::ReactionDue);
    game.does(Action::AskForSum);
    game.does(Action::SumAnswered { right: true });
    game.reacts(Reaction::Ignore);
    game.visits("inn");
    assert_eq!((game.open_question().odds, game.open_question().sum), (Some(5), Some(SumHelp::Odds)));
}

#[test]
fn a_right_answer_takes_the_missing_good_off_a_price() {
    let mut game = with_sums(QUIET);
    game.explores("castle");
    game.reacts(Reaction::Ignore);
    game.does(Action::Explore);
    game.deal(FIRST, Equipment::Horse.price().without(goods(0, 0, 1)), &[]);
    game.does(Action::Explore);
    game.refuses(Action::React(Reaction::Give), Refusal::CannotAfford);
    game.does(Action::AskForSum);
    game.does(Action::SumAnswered { right: true });
    assert_eq!(game.open_question().give.unwrap().cost, [Item::Shield, Item::Supplies, Item::Supplies]);
    game.reacts(Reaction::Give);
    assert!(game.first().equipment.contains(&Equipment::Horse));
}

#[test]
fn a_sum_cannot_make_a_gift_free() {
    let mut game = with_sums(&request("Sword"));
    game.visits("farm");
    game.refuses(Action::AskForSum, Refusal::NoSum);
}
