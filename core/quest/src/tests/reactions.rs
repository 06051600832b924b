use super::*;
use crate::{Equipment, Give, Item, Meaning, Travel};

fn facing(effects: &str) -> Game {
    let mut game = table(2, effects);
    game.visits("farm");
    game
}

#[test]
fn a_character_waits_for_a_reaction_and_refuses_actions_and_moves() {
    let mut game = facing(ROBBER);
    for action in [Action::Explore, Action::DoNothing, Action::Go(place("inn")), Action::EndTurn] {
        game.refuses(action, Refusal::ReactionDue);
    }
    assert_eq!(game.open_question().line.speaker.id(), "robber");
}

#[test]
fn friendship_and_ignore_each_have_their_own_outcome() {
    assert_eq!(lines(&facing(ROBBER).reacts(Reaction::Friendship)), ["test-hug"]);
    assert_eq!(lines(&facing(ROBBER).reacts(Reaction::Ignore)), ["test-rude"]);
}

#[test]
fn ignore_declines_a_request_and_keeps_the_cards() {
    let mut game = facing(&request("Sword"));
    game.deal(FIRST, goods(0, 1, 0), &[]);
    assert_eq!(signals(&game.reacts(Reaction::Ignore)), [Signal::Chime]);
    assert_eq!(game.goods_of(FIRST), goods(0, 1, 0));
}

fn wins_in_ten(reaction: Reaction) -> usize {
    let wins = |&roll: &u32| {
        let mut game = facing(ROBBER);
        game.deal(FIRST, goods(0, 1, 0), &[]);
        game.script_rolls([roll]);
        let won = game.reacts(reaction).iter().any(|event| matches!(event, Event::Fought { won: true, .. }));
        assert_eq!(game.first().fame, if won { 12 } else { 9 });
        assert_eq!(game.goods_of(FIRST).sword, u8::from(reaction == Reaction::Fight));
        won
    };
    (0..10).filter(wins).count()
}

#[test]
fn a_fight_is_won_as_often_as_its_odds_show() {
    assert_eq!((facing(ROBBER).open_question().odds, wins_in_ten(Reaction::Fight)), (Some(5), 5));
}

#[test]
fn giving_a_sword_is_a_tough_battle_with_better_odds() {
    let give = Give { meaning: Meaning::ToughBattle { odds: 8 }, cost: vec![Item::Sword], affordable: false };
    assert_eq!((facing(ROBBER).open_question().give, wins_in_ten(Reaction::Give)), (Some(give), 8));
}

#[test]
fn only_a_marked_character_allows_a_tough_battle() {
    let mut game = facing(&ROBBER.replace("robber", "squire"));
    game.deal(FIRST, goods(0, 1, 0), &[]);
    game.refuses(Action::React(Reaction::Give), Refusal::NothingToGive);
}

#[test]
fn give_never_means_both_paying_and_a_tough_battle() {
    let game = facing(&ROBBER.replace("hint:", "give: (cost: [Shield], then: []), hint:"));
    assert_eq!(game.open_question().give.map(|give| give.meaning), Some(Meaning::Pay));
}

#[test]
fn a_golden_sword_is_cashed_for_a_tough_battle_and_adds_nothing() {
    let mut game = facing(ROBBER);
    game.deal(FIRST, goods(0, 0, 0), &["golden-sword-sun"]);
    assert!(
        game.reacts(Reaction::Give).iter().any(|event| matches!(event, Event::Fought { odds: 8, tough: true, .. }))
    );
    assert_eq!(game.first().hand.cards().collect::<Vec<_>>(), [SWORD]);
}

#[test]
fn equipment_improves_the_odds_and_fame_only_slightly_but_no_fight_is_certain() {
    let mut game = facing(ROBBER);
    game.first().fame = 99;
    assert_eq!(game.open_question().odds, Some(6));
    game.first().equipment.extend([Equipment::Horse, Equipment::Lance]);
    assert_eq!(game.open_question().odds, Some(8));
    assert_eq!(game.open_question().give.unwrap().meaning, Meaning::ToughBattle { odds: 9 });
}

#[test]
fn attacking_somebody_peaceful_costs_fame_and_chivalry() {
    let mut game = facing(&request("Sword"));
    assert_eq!(game.open_question().odds, None);
    assert!(lines(&game.reacts(Reaction::Fight))[0].starts_with("merlin-scolds"));
    assert_eq!((game.first().fame, game.first().chivalry), (9, -1));
}

#[test]
fn retreat_goes_back_and_ends_the_turn_and_any_road_is_open_on_the_next() {
    let mut game = facing(ROBBER);
    let events = game.reacts(Reaction::Retreat);
    assert!(events.contains(&Event::Moved { seat: FIRST, from: place("farm"), to: Place::STONE, by: Travel::Retreat }));
    assert_eq!((met(&events), game.asked().0), (None, SECOND));
    game.visits("farm");
    game.reacts(Reaction::Ignore);
    assert!(Place::STONE.neighbours().all(|to| game.legal_actions().contains(&Action::Go(to))));
}

#[test]
fn a_knight_who_stayed_put_retreats_along_the_last_road_taken() {
    let mut game = table(1, ROBBER);
    game.visits("farm");
    game.reacts(Reaction::Ignore);
    game.does(Action::Explore);
    game.reacts(Reaction::Retreat);
    assert_eq!(game.first().place, Place::STONE);
}

#[test]
fn a_knight_who_came_by_shields_or_by_order_retreats_to_any_neighbour() {
    let sender = r#"Ask(say: "go", hint: [Friendship], friendship: [Send("ruin")])"#;
    let mut sent = table(1, sender);
    sent.visits("farm");
    sent.reacts(Reaction::Friendship);
    let mut flown = table(1, sender);
    flown.deal(FIRST, goods(3, 0, 0), &[]);
    flown.does(Action::Jump(place("ruin")));
    for mut game in [sent, flown] {
        game.does(Action::Explore);
        game.reacts(Reaction::Retreat);
        assert_eq!(game.asked().1, Decision::GoBack { options: place("ruin").neighbours().collect() });
    }
}

#[test]
fn give_is_offered_only_to_a_knight_who_can_pay() {
    let mut game = facing(&request("Supplies, Any"));
    game.deal(FIRST, goods(0, 0, 1), &[]);
    assert!(!game.open_question().reactions.contains(&Reaction::Give));
    game.refuses(Action::React(Reaction::Give), Refusal::CannotAfford);
    game.deal(FIRST, goods(1, 0, 1), &[]);
    assert_eq!(game.open_question().reactions, Reaction::ALL);
}

#[test]
fn give_is_paid_before_its_reward() {
    let mut game = facing(&request("Any"));
    game.deal(FIRST, goods(1, 1, 0), &[]);
    game.reacts(Reaction::Give);
    assert_eq!(game.first().fame, 10);
    game.does(Action::Pick(SWORD));
    assert_eq!((game.first().fame, game.goods_of(FIRST)), (13, goods(1, 0, 0)));
}

#[test]
fn a_reaction_may_lead_to_another_question_an_order_or_a_bird_cry() {
    let effects = format!(r#"Ask(say: "hm", hint: [Ignore], friendship: [{ROBBER}], ignore: [Again], attack: [Back])"#);
    let mut game = facing(&effects);
    assert_eq!(lines(&game.clone().reacts(Reaction::Friendship)), ["test-stop"]);
    let attacked = game.clone().reacts(Reaction::Fight);
    assert_eq!((digits(&attacked), signals(&attacked)), (vec![2], vec![Signal::Chime]));
    assert_eq!(signals(&game.reacts(Reaction::Ignore)), [Signal::BirdCry]);
    assert_eq!(game.asked(), (FIRST, Decision::Move));
}
