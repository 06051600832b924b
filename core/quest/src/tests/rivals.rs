use super::*;
use crate::Offer;

/// The first knight holds a potion and has just ridden up to the second.
fn ambush(potion: &str, victims_goods: Goods, victims_cards: &[&str]) -> Game {
    let mut game = table(3, QUIET);
    game.deal(FIRST, goods(0, 0, 0), &[potion]);
    game.deal(SECOND, victims_goods, victims_cards);
    game.knights[1].place = place("farm");
    game.does(Action::Go(place("farm")));
    game
}

fn offer(give: &[Card], want: &[Card]) -> Action {
    Action::Offer(Offer { to: SECOND, give: give.to_vec(), want: want.to_vec() })
}

#[test]
fn the_druid_lets_the_knight_choose_a_potion() {
    let mut game = table(2, QUIET);
    game.explores("stone-circle");
    game.reacts(Reaction::Friendship);
    assert_eq!(game.choices().len(), 4);
    game.does(Action::Pick(card("potion-snatch")));
    assert_eq!(game.first().hand.potion(), Some(adventure("potion-snatch")));
}

#[test]
fn of_two_potions_one_is_discarded_at_once() {
    let mut game = table(2, "Potion");
    game.deal(FIRST, goods(0, 0, 0), &["potion-snatch"]);
    game.visits("farm");
    game.does(Action::Pick(card("potion-pendragon")));
    assert_eq!(game.choices(), ["potion-snatch", "potion-pendragon"].map(card));
    game.does(Action::Pick(card("potion-snatch")));
    assert_eq!(game.first().hand.adventures, [adventure("potion-pendragon")]);
}

#[test]
fn a_potion_is_played_on_one_knight_at_the_place_just_reached_and_returns_to_the_stock() {
    let mut game = ambush("potion-snatch", goods(1, 0, 0), &[]);
    for absent in [FIRST, Seat(2), Seat(9)] {
        game.refuses(Action::PlayPotion(absent), Refusal::NoSuchKnight);
    }
    game.does(Action::PlayPotion(SECOND));
    assert!(game.deck.contains(&adventure("potion-snatch")));
    assert_eq!(game.asked(), (FIRST, Decision::Act));
    game.refuses(Action::PlayPotion(SECOND), Refusal::NotHeld);
}

#[test]
fn a_potion_cannot_be_played_without_moving_or_after_a_forced_move() {
    let mut game = table(2, "Back");
    game.deal(FIRST, goods(0, 0, 2), &["potion-snatch"]);
    game.refuses(Action::PlayPotion(SECOND), Refusal::NotNow);
    game.visits("farm");
    assert_eq!(game.knights[0].place, game.knights[1].place);
    game.refuses(Action::PlayPotion(SECOND), Refusal::NotNow);
}

#[test]
fn the_first_potion_claims_one_pendragon() {
    let mut game = ambush("potion-pendragon", goods(0, 0, 0), &[]);
    game.deal_pendragons(SECOND, 2);
    game.does(Action::PlayPotion(SECOND));
    assert_eq!((game.knights[0].pendragons, game.knights[1].pendragons), (1, 1));
}

#[test]
fn the_second_potion_takes_one_card_by_chance() {
    for (roll, taken) in [(0, SHIELD), (1, SWORD), (2, card("cook"))] {
        let mut game = ambush("potion-snatch", goods(1, 1, 0), &["cook"]);
        game.script_rolls([roll]);
        game.does(Action::PlayPotion(SECOND));
        assert_eq!(game.first().hand.cards().collect::<Vec<_>>(), [taken]);
    }
}

#[test]
fn the_third_potion_takes_two_cards_that_the_victim_picks_and_cannot_refuse() {
    let mut game = ambush("potion-two-cards", goods(1, 1, 0), &["cook"]);
    game.does(Action::PlayPotion(SECOND));
    assert_eq!((game.asked().0, game.view(FIRST).decision), (SECOND, None));
    game.refuses(Action::Decline, Refusal::NotNow);
    game.does(Action::Pick(card("cook")));
    game.does(Action::Pick(SWORD));
    assert_eq!(game.first().hand.cards().collect::<Vec<_>>(), [SWORD, card("cook")]);
}

#[test]
fn the_fourth_potion_takes_three_goods_in_any_mix_of_cards_and_crowns_with_change() {
    let mut game = ambush("potion-three-goods", goods(1, 0, 0), &["huntress", "magic-horn"]);
    game.does(Action::PlayPotion(SECOND));
    for good in [SHIELD, SWORD, SHIELD] {
        game.does(Action::Pick(good));
    }
    assert_eq!(game.asked().0, SECOND);
    game.does(Action::Pick(SWORD));
    assert_eq!((game.goods_of(FIRST), game.goods_of(SECOND)), (goods(2, 1, 0), goods(0, 1, 1)));
}

#[test]
fn a_poor_victim_pays_what_there_is() {
    for (potion, taken) in [("potion-pendragon", 0), ("potion-two-cards", 1), ("potion-three-goods", 1)] {
        let mut game = ambush(potion, goods(0, 1, 0), &[]);
        game.does(Action::PlayPotion(SECOND));
        assert_eq!((game.first().hand.count(), game.asked()), (taken, (FIRST, Decision::Act)));
    }
}

#[test]
fn a_potion_has_no_crown_with_several_knights() {
    let mut game = table(2, &request("Sword"));
    game.deal(FIRST, goods(0, 0, 0), &["potion-snatch"]);
    game.refuses(Action::Cash(adventure("potion-snatch")), Refusal::NotAChoice);
    game.visits("farm");
    game.refuses(Action::React(Reaction::Give), Refusal::CannotAfford);
}

#[test]
fn knights_trade_cards_at_any_ratio_and_distance_by_consent() {
    let mut game = table(2, QUIET);
    game.knights[1].place = place("cave");
    game.deal(FIRST, goods(2, 0, 0), &["cook"]);
    game.deal(SECOND, goods(0, 1, 0), &[]);
    game.does(offer(&[SHIELD, SHIELD, card("cook")], &[SWORD]));
    assert_eq!(game.asked().0, SECOND);
    let mut declined = game.clone();
    declined.does(Action::Decline);
    assert_eq!(declined.goods_of(FIRST), goods(2, 0, 0));
    game.does(Action::Accept);
    assert_eq!(game.view(SECOND).hand.cards().collect::<Vec<_>>(), [SHIELD, SHIELD, card("cook")]);
    assert_eq!((game.goods_of(FIRST), game.asked()), (goods(0, 1, 0), (FIRST, Decision::Move)));
}

#[test]
fn an_offer_does_not_reveal_whether_the_other_knight_could_pay() {
    let seen = |held: &str| {
        let mut game = table(2, QUIET);
        game.deal(SECOND, goods(0, 0, 0), &[held]);
        let asked = game.does(offer(&[], &[SWORD]));
        let could = game.legal_actions().contains(&Action::Accept);
        (could, (asked, game.view(FIRST), game.does(Action::Decline)))
    };
    let ((rich, with_swords), (poor, without)) = (seen("archer"), seen("cook"));
    assert_eq!((rich, poor, with_swords), (true, false, without));
}

#[test]
fn an_offer_needs_another_knight_and_cards_that_are_held_once() {
    let mut game = table(2, QUIET);
    game.deal(FIRST, goods(0, 0, 0), &["archer"]);
    game.refuses(offer(&[], &[]), Refusal::EmptyOffer);
    game.refuses(offer(&[SHIELD], &[]), Refusal::NotHeld);
    game.refuses(offer(&[SWORD; 300], &[]), Refusal::NotHeld);
    game.refuses(offer(&[card("archer"), card("archer")], &[]), Refusal::NotHeld);
    game.refuses(offer(&[card("archer"), SWORD], &[]), Refusal::NotHeld);
    for to in [FIRST, Seat(2)] {
        game.refuses(Action::Offer(Offer { to, give: vec![SWORD], want: vec![] }), Refusal::NoSuchKnight);
    }
}

#[test]
fn nobody_trades_during_an_encounter() {
    let mut game = table(2, ROBBER);
    game.visits("farm");
    game.refuses(offer(&[], &[SWORD]), Refusal::ReactionDue);
}

#[test]
fn a_second_potion_from_another_knight_is_discarded_at_once_too() {
    let mut game = table(2, QUIET);
    game.deal(FIRST, goods(0, 0, 0), &["potion-snatch"]);
    game.deal(SECOND, goods(0, 0, 0), &["potion-pendragon"]);
    game.does(offer(&[card("potion-snatch")], &[]));
    game.does(Action::Accept);
    assert_eq!((game.asked().0, game.choices().len()), (SECOND, 2));
}

#[test]
fn cards_above_the_limit_gained_in_anothers_turn_wait_for_the_end_of_ones_own() {
    let mut game = table(2, QUIET);
    game.deal(FIRST, goods(0, 1, 0), &[]);
    game.deal(SECOND, goods(8, 0, 0), &[]);
    game.does(offer(&[SWORD], &[]));
    game.does(Action::Accept);
    game.visits("farm");
    assert_eq!((game.view(SECOND).hand.count(), game.asked()), (9, (SECOND, Decision::Move)));
    game.visits("farm");
    game.does(Action::EndTurn);
    assert_eq!(game.choices(), [SHIELD, SWORD]);
}

#[test]
fn a_view_shows_other_knights_tokens_and_number_of_cards_but_not_the_cards() {
    let seen = |held: &str| {
        let mut game = table(2, QUIET);
        game.deal(SECOND, goods(0, 0, 0), &[held]);
        game.deal_pendragons(SECOND, 2);
        game.view(FIRST)
    };
    assert_eq!(seen("archer"), seen("potion-snatch"));
    assert_eq!((seen("archer").knights[1].cards, seen("archer").knights[1].pendragons), (1, 2));
}

#[test]
fn only_the_prompted_knight_has_anything_to_do() {
    let mut game = table(2, QUIET);
    game.deal(SECOND, goods(3, 3, 3), &["archer"]);
    let waiting = game.view(SECOND);
    assert_eq!((waiting.decision, waiting.legal, waiting.may_offer), (None, vec![], false));
}
