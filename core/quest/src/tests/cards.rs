use super::*;
use crate::{Equipment, Meaning, Pick};

#[test]
fn a_person_or_an_item_is_taken_by_name() {
    let mut game = table(2, r#"Card("archer"), Card("silver-stirrup")"#);
    game.visits("farm");
    assert_eq!(game.first().hand.cards().collect::<Vec<_>>(), [card("archer"), card("silver-stirrup")]);
}

#[test]
fn the_knight_picks_any_golden_sword_that_is_left() {
    let mut game = table(2, "GoldenSword");
    game.deal(SECOND, goods(0, 0, 0), &["golden-sword-sun"]);
    game.visits("farm");
    assert_eq!(game.choices(), ["golden-sword-moon", "golden-sword-star", "golden-sword-flame"].map(card));
}

#[test]
fn two_goods_of_choice_are_picked_one_at_a_time() {
    let mut game = table(2, "Take([Any, Any])");
    game.visits("farm");
    for left in [2, 1] {
        assert_eq!(game.asked().1, Decision::Pick { why: Pick::Take, options: vec![SHIELD, SWORD, SUPPLIES], left });
        game.does(Action::Pick(SWORD));
    }
    assert_eq!(game.goods_of(FIRST), goods(0, 2, 0));
}

#[test]
fn a_good_that_has_run_out_is_replaced_by_another() {
    let mut game = table(2, "Take([Sword])");
    game.deal(SECOND, goods(0, 15, 0), &[]);
    game.visits("farm");
    assert_eq!(game.choices(), [SHIELD, SUPPLIES]);
}

#[test]
fn nothing_is_taken_when_every_pile_is_empty() {
    let mut game = table(2, "Take([Sword, Any]), Pendragon");
    game.deal(SECOND, goods(15, 15, 15), &[]);
    game.deal_pendragons(SECOND, 20);
    assert_eq!(signals(&game.visits("farm")), [Signal::Chime]);
}

#[test]
fn an_adventure_card_is_cashed_for_the_goods_it_shows_and_a_choice_for_each_crown() {
    let mut game = table(2, QUIET);
    game.deal(FIRST, goods(0, 0, 0), &["scout"]);
    game.refuses(Action::Cash(adventure("archer")), Refusal::NotHeld);
    game.does(Action::Cash(adventure("scout")));
    game.does(Action::Pick(SWORD));
    assert_eq!(game.first().hand.cards().collect::<Vec<_>>(), [SWORD, SUPPLIES]);
    assert!(game.deck.contains(&adventure("scout")));
}

#[test]
fn cashing_draws_no_more_than_the_stock_holds() {
    let mut game = table(2, QUIET);
    game.deal(FIRST, goods(0, 0, 0), &["archer"]);
    game.deal(SECOND, goods(15, 14, 15), &[]);
    game.does(Action::Cash(adventure("archer")));
    assert_eq!(game.goods_of(FIRST), goods(0, 1, 0));
}

#[test]
fn a_payment_uses_goods_cards_before_adventure_cards_and_those_before_crowns() {
    let mut game = table(2, &request("Sword, Sword"));
    game.deal(FIRST, goods(0, 1, 0), &["magic-horn", "huntress", "page"]);
    game.visits("farm");
    game.reacts(Reaction::Give);
    assert_eq!(game.first().hand.cards().collect::<Vec<_>>(), [SUPPLIES, card("magic-horn"), card("page")]);
}

#[test]
fn a_payment_by_choice_cashes_a_crown_and_gives_the_other_as_change() {
    let mut game = table(2, &request("Sword"));
    game.deal(FIRST, goods(0, 0, 0), &["magic-horn"]);
    game.visits("farm");
    game.reacts(Reaction::Give);
    game.does(Action::Pick(SHIELD));
    assert_eq!((game.first().fame, game.first().hand.cards().collect()), (13, vec![SHIELD]));
}

#[test]
fn one_of_each_good_buys_a_pendragon_during_a_turn_and_again_at_its_end() {
    let mut game = table(2, ROBBER);
    game.deal(FIRST, goods(3, 3, 3), &[]);
    game.does(Action::BuyPendragon);
    game.visits("farm");
    game.does(Action::BuyPendragon);
    game.reacts(Reaction::Ignore);
    game.does(Action::BuyPendragon);
    assert_eq!((game.first().pendragons, game.goods_of(FIRST).total()), (3, 0));
    game.refuses(Action::BuyPendragon, Refusal::CannotAfford);
}

#[test]
fn no_pendragon_is_sold_from_an_empty_stack() {
    let mut game = table(2, QUIET);
    game.deal(FIRST, goods(1, 1, 1), &[]);
    game.deal_pendragons(SECOND, 20);
    game.refuses(Action::BuyPendragon, Refusal::NoneLeft);
}

#[test]
fn the_abbot_gives_three_fame_for_each_pendragon() {
    let mut game = table(2, QUIET);
    game.deal_pendragons(FIRST, 2);
    game.visits("abbey");
    game.reacts(Reaction::Give);
    assert_eq!((game.first().fame, game.first().pendragons, game.stock.pendragons), (16, 0, 20));
}

#[test]
fn others_may_ask_for_one_pendragon() {
    let mut game = table(2, &request("Pendragon"));
    game.visits("farm");
    game.refuses(Action::React(Reaction::Give), Refusal::CannotAfford);
    game.deal_pendragons(FIRST, 2);
    game.reacts(Reaction::Give);
    assert_eq!((game.first().fame, game.first().pendragons), (13, 1));
}

#[test]
fn each_castle_sells_its_equipment_to_all_four_knights_but_once_to_each() {
    for equipment in Equipment::ALL {
        let mut game = table(4, QUIET);
        for seat in game.seats() {
            game.knights[seat.index()].place = equipment.castle();
            game.deal(seat, equipment.price(), &[]);
            game.does(Action::Explore);
            assert_eq!(game.open_question().give.unwrap().meaning, Meaning::Buy(equipment));
            assert!(game.reacts(Reaction::Give).contains(&Event::Equipped { seat, equipment }));
            assert_eq!(game.goods_of(seat).total(), 0);
        }
        game.deal(FIRST, equipment.price(), &[]);
        assert_eq!(met(&game.does(Action::Explore)), Some("test"));
    }
}

#[test]
fn a_knight_who_cannot_pay_hears_the_price_once_and_loses_no_turn() {
    let mut game = table(1, QUIET);
    assert_eq!(met(&game.explores("castle")), Some("sale-horse"));
    assert_eq!(signals(&game.reacts(Reaction::Friendship)), [Signal::BirdCry]);
    game.does(Action::Explore);
    assert_eq!(met(&game.does(Action::Explore)), Some("test"));
}

#[test]
fn a_traders_swap_comes_after_the_chime_and_is_settled_once_before_the_next_knight() {
    let mut game = table(2, "Swap([Sword], [Shield, Shield])");
    game.deal(FIRST, goods(0, 2, 0), &[]);
    assert_eq!(signals(&game.visits("farm")), [Signal::Chime]);
    game.refuses(Action::React(Reaction::Give), Refusal::NotNow);
    let mut declined = game.clone();
    declined.does(Action::Decline);
    game.does(Action::Accept);
    assert_eq!((declined.goods_of(FIRST), declined.asked().0), (goods(0, 2, 0), SECOND));
    assert_eq!((game.goods_of(FIRST), game.asked().0), (goods(2, 1, 0), SECOND));
}

#[test]
fn a_swap_that_the_knight_cannot_pay_for_passes_by_itself() {
    let mut game = table(2, "Swap([Sword], [Shield, Shield])");
    game.visits("farm");
    assert_eq!(game.asked(), (SECOND, Decision::Move));
}

#[test]
fn a_turn_ends_with_eight_cards_counting_potions_but_not_tokens() {
    let mut game = table(2, QUIET);
    game.deal(FIRST, goods(8, 0, 0), &["archer", "potion-snatch"]);
    game.deal_pendragons(FIRST, 3);
    game.visits("farm");
    assert!(game.view(FIRST).may_offer);
    game.does(Action::EndTurn);
    let options = vec![SHIELD, card("archer"), card("potion-snatch")];
    assert_eq!(game.asked().1, Decision::Pick { why: Pick::Discard, options, left: 2 });
    game.does(Action::Pick(card("archer")));
    game.does(Action::Pick(SHIELD));
    assert_eq!((game.first().hand.count(), game.asked().0), (8, SECOND));
}

#[test]
fn the_limit_is_checked_after_the_swap_the_pendragons_and_the_extra_turn() {
    let mut game = table(2, "Swap([Sword], [Supplies, Supplies])");
    game.deal(FIRST, goods(9, 3, 1), &[]);
    game.visits("farm");
    for action in [Action::Accept, Action::BuyPendragon, Action::BuyTurn, Action::Pick(SHIELD)] {
        game.does(action);
    }
    assert_eq!((game.goods_of(FIRST), game.asked()), (goods(7, 1, 0), (FIRST, Decision::Move)));
}
