use super::*;
use crate::Travel;

#[test]
fn the_harp_rises_and_falls_with_fame() {
    let events = table(1, "Fame(3), Fame(-1)").visits("farm");
    assert_eq!(signals(&events), [Signal::RisingHarp, Signal::FallingHarp, Signal::Chime]);
    assert!(events.contains(&Event::Fame { seat: FIRST, before: 13, after: 12 }));
}

#[test]
fn fame_stops_at_nought_and_the_knight_plays_on() {
    let mut game = table(1, "Fame(-11)");
    game.visits("farm");
    assert_eq!((game.first().fame, game.asked()), (0, (FIRST, Decision::Move)));
}

#[test]
fn fame_has_no_ceiling() {
    let mut game = table(1, "Fame(200)");
    game.visits("farm");
    assert_eq!(game.first().fame, 210);
}

#[test]
fn a_drum_roll_announces_each_card_or_token_received() {
    for gift in ["Take([Sword, Shield])", r#"Card("archer")"#, "Pendragon"] {
        assert_eq!(signals(&table(1, gift).visits("farm")), [Signal::DrumRoll, Signal::Chime]);
    }
}

#[test]
fn flashing_one_sends_the_knight_and_starts_no_encounter_there() {
    let mut game = table(2, r#"Send("cave")"#);
    let events = game.visits("farm");
    assert_eq!((digits(&events), signals(&events)), (vec![1], vec![Signal::Chime]));
    assert!(events.contains(&Event::Moved { seat: FIRST, from: place("farm"), to: place("cave"), by: Travel::Order }));
    assert_eq!(game.asked(), (SECOND, Decision::Move));
}

#[test]
fn flashing_two_sends_the_knight_back_the_way_it_came() {
    let mut game = table(2, "Back");
    assert_eq!(digits(&game.visits("farm")), [2]);
    assert_eq!((game.first().place, game.asked().0), (Place::STONE, SECOND));
}

#[test]
fn flashing_two_with_no_road_behind_lets_the_knight_pick_a_neighbour() {
    let mut game = table(2, "Back");
    game.explores("tumuli");
    game.refuses(Action::Go(place("farm")), Refusal::NoRoad);
    game.does(Action::Go(place("forest")));
    assert_eq!((game.first().place, game.asked().0), (place("forest"), SECOND));
}

#[test]
fn flashing_three_gives_the_named_good_or_a_choice() {
    let mut named = table(2, "Take([Sword])");
    assert_eq!(digits(&named.visits("farm")), [3]);
    assert_eq!(named.goods_of(FIRST), goods(0, 1, 0));

    let mut free = table(2, "Take([Any])");
    assert_eq!(digits(&free.visits("farm")), [3]);
    assert_eq!(free.choices(), [SHIELD, SWORD, SUPPLIES]);
    assert_eq!(signals(&free.does(Action::Pick(SHIELD))), [Signal::DrumRoll, Signal::Chime]);
}

#[test]
fn flashing_four_takes_one_good() {
    let mut game = table(2, "Lose([Sword])");
    game.deal(FIRST, goods(1, 2, 0), &[]);
    assert_eq!(digits(&game.visits("farm")), [4]);
    assert_eq!(game.goods_of(FIRST), goods(1, 1, 0));
}

#[test]
fn flashing_five_takes_two_goods_of_the_knights_choice() {
    let mut game = table(2, "Lose([Any, Any])");
    game.deal(FIRST, goods(2, 2, 0), &[]);
    assert_eq!(digits(&game.visits("farm")), [5]);
    game.refuses(Action::Pick(SUPPLIES), Refusal::NotAChoice);
    game.refuses(Action::EndTurn, Refusal::NotNow);
    game.does(Action::Pick(SWORD));
    game.does(Action::Pick(SHIELD));
    assert_eq!(game.goods_of(FIRST), goods(1, 1, 0));
}

#[test]
fn a_knight_who_is_short_pays_what_there_is_and_owes_nothing() {
    let mut game = table(2, "Lose([Any, Any])");
    game.deal(FIRST, goods(0, 1, 0), &[]);
    game.visits("farm");
    assert_eq!((game.goods_of(FIRST).total(), game.asked()), (0, (SECOND, Decision::Move)));
}

#[test]
fn a_demand_for_a_good_the_knight_lacks_has_no_effect() {
    let mut game = table(2, "Lose([Sword])");
    game.deal(FIRST, goods(2, 0, 0), &[]);
    game.visits("farm");
    assert_eq!(game.goods_of(FIRST), goods(2, 0, 0));
}

#[test]
fn a_demand_never_takes_a_crown() {
    for demand in ["Lose([Sword])", "Lose([Any])"] {
        let mut game = table(2, demand);
        game.deal(FIRST, goods(0, 0, 0), &["magic-horn"]);
        game.visits("farm");
        assert_eq!(game.first().hand.adventures, [adventure("magic-horn")]);
    }
}

#[test]
fn a_demand_takes_a_good_printed_on_a_card_and_gives_change() {
    let mut game = table(2, "Lose([Sword])");
    game.deal(FIRST, goods(0, 0, 0), &["dragon-hoard"]);
    game.visits("farm");
    assert_eq!(game.first().hand.cards().collect::<Vec<_>>(), [SHIELD, SUPPLIES]);
}

#[test]
fn chance_takes_its_first_branch_so_many_times_in_ten() {
    let lucky = |roll| {
        let mut game = table(1, "Chance(3, [Fame(1)], [])");
        game.script_rolls([roll]);
        game.visits("farm");
        game.first().fame > 10
    };
    assert_eq!((0..10).filter(|&roll| lucky(roll)).count(), 3);
}
