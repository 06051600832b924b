use super::*;
use crate::{Bests, Equipment, Grade};

fn knight_with(knights: u8, length: Length, fame: u32, equipment: usize) -> Game {
    let mut game = table_of(Setup::new(knights, length, 1), &farmer(QUIET));
    game.first().fame = fame;
    game.first().equipment.extend(Equipment::ALL.into_iter().take(equipment));
    game
}

fn draws_the_sword(length: Length, fame: u32, equipment: usize) -> bool {
    let mut game = knight_with(2, length, fame, equipment);
    game.does(Action::Explore);
    game.winner() == Some(FIRST)
}

#[test]
fn the_short_game_needs_thirty_fame_and_two_kinds_of_equipment() {
    let won = [(30, 2), (29, 3), (50, 1)].map(|(fame, kinds)| draws_the_sword(Length::Short, fame, kinds));
    assert_eq!(won, [true, false, false]);
}

#[test]
fn the_long_game_needs_forty_fame_and_all_three_kinds() {
    let won = [(40, 3), (39, 3), (50, 2)].map(|(fame, kinds)| draws_the_sword(Length::Long, fame, kinds));
    assert_eq!(won, [true, false, false]);
}

#[test]
fn only_exploring_at_the_stone_wins() {
    let mut game = knight_with(1, Length::Short, 30, 2);
    game.explores("farm");
    game.does(Action::Go(Place::STONE));
    for roll in [0, 9] {
        let mut idle = game.clone();
        idle.script_rolls([roll]);
        idle.does(Action::DoNothing);
        assert_eq!(idle.winner(), None);
    }
    assert_eq!(game.does(Action::Explore).last(), Some(&Event::Won { seat: FIRST, turns: 2, grade: None }));
}

#[test]
fn arriving_by_shields_counts_and_the_win_ends_the_game_at_once() {
    let mut game = knight_with(2, Length::Long, 40, 3);
    game.first().place = place("cave");
    game.deal(FIRST, goods(3, 0, 0), &[]);
    game.does(Action::Jump(Place::STONE));
    let events = game.does(Action::Explore);
    assert_eq!(lines(&events), ["merlin-acclaims"]);
    assert_eq!(events.last(), Some(&Event::Won { seat: FIRST, turns: 1, grade: None }));
    assert_eq!(game.prompt(), None);
    game.refuses(Action::Explore, Refusal::GameOver);
}

#[test]
fn merlin_tells_an_unworthy_knight_what_is_missing() {
    for (fame, kinds, hint) in [(10, 0, "both"), (30, 1, "equipment"), (29, 2, "fame")] {
        let events = knight_with(2, Length::Short, fame, kinds).does(Action::Explore);
        assert_eq!(lines(&events), [format!("merlin-hint-{hint}")]);
    }
}

#[test]
fn ignore_before_a_solo_turn_reports_the_turns_played() {
    let mut game = table(1, QUIET);
    game.visits("farm");
    game.visits("inn");
    assert_eq!(game.reacts(Reaction::Ignore)[0], Event::TurnsCounted(2));
    game.refuses(Action::React(Reaction::Give), Refusal::CannotAfford);
    game.reacts(Reaction::Ignore);
    game.script_rolls([9]);
    game.does(Action::DoNothing);
    game.refuses(Action::React(Reaction::Ignore), Refusal::ActionDue);
}

#[test]
fn two_supplies_buy_an_uncounted_solo_turn_while_supplies_last() {
    let mut game = table(1, QUIET);
    game.deal(FIRST, goods(0, 0, 4), &[]);
    for id in ["farm", "inn"] {
        game.reacts(Reaction::Ignore);
        game.reacts(Reaction::Give);
        game.visits(id);
    }
    assert_eq!((game.first().turns, game.goods_of(FIRST).supplies), (0, 0));
    game.visits("farm");
    assert_eq!(game.first().turns, 1);
}

#[test]
fn the_free_turn_replaces_the_extra_turn_in_the_solo_game() {
    let mut game = table(1, QUIET);
    game.deal(FIRST, goods(1, 1, 2), &[]);
    game.visits("farm");
    game.refuses(Action::BuyTurn, Refusal::NotNow);
}

#[test]
fn a_solo_potion_is_worth_one_good_of_choice() {
    let mut game = table(1, "Potion");
    game.visits("farm");
    let potion = game.first().hand.potion().unwrap();
    game.does(Action::Cash(potion));
    game.does(Action::Pick(SWORD));
    assert_eq!(game.first().hand.cards().collect::<Vec<_>>(), [SWORD]);
}

#[test]
fn a_second_solo_potion_cashes_the_first() {
    let mut game = table(1, "Potion");
    game.visits("farm");
    game.visits("inn");
    game.does(Action::Pick(SWORD));
    assert_eq!((game.first().hand.adventures.len(), game.goods_of(FIRST)), (1, goods(0, 1, 0)));
}

#[test]
fn merlin_shows_the_count_with_the_winning_turn_and_grades_the_long_solo_game() {
    let mut game = knight_with(1, Length::Long, 40, 3);
    game.first().turns = 19;
    let events = game.does(Action::Explore);
    assert!(events.contains(&Event::TurnsCounted(20)) && lines(&events).contains(&"merlin-grade-very-good"));
    assert_eq!(events.last(), Some(&Event::Won { seat: FIRST, turns: 20, grade: Some(Grade::VeryGood) }));
}

#[test]
fn the_limits_of_the_grades_are_strict_and_the_short_game_has_none() {
    use Grade::*;
    let grades = [19, 20, 29, 30, 39, 40].map(|turns| Grade::of(Length::Long, turns));
    assert_eq!(grades, [Some(KingForEver), Some(VeryGood), Some(VeryGood), Some(Good), Some(Good), None]);
    assert_eq!(Grade::of(Length::Short, 10), None);
}

#[test]
fn personal_bests_are_the_fewest_turns_for_each_length_apart() {
    let mut bests = Bests::default();
    let games = [(Length::Long, 30), (Length::Short, 18), (Length::Long, 30), (Length::Long, 25)];
    assert_eq!(games.map(|(length, turns)| bests.record(length, turns)), [true, true, false, true]);
    assert_eq!(bests, Bests { short: Some(18), long: Some(25) });
}
