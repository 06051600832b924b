//! One game of random play, checked at every step. Shared by the tests and the `random_games` example.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use roundstone_quest::{
    Action, Bot, Card, Computer, Decision, Event, Game, Good, HAND_LIMIT, Length, Offer, ROUND_LIMIT, Seat, Setup,
    play_out,
};

/// Far more than any turn needs, so a turn that takes them is stuck.
const ACTIONS_IN_A_TURN: u32 = 500;

/// The other half of the round limit is left for finishing the game.
const RANDOM_ROUNDS: u32 = ROUND_LIMIT / 2;

/// Plays at random until the sword is drawn or [`RANDOM_ROUNDS`] have passed, and says whether it was drawn. If not,
/// sensible knights must be able to finish from there. The seed also picks the knights, the length and the sums.
pub(crate) fn play(seed: u64, mut watch: impl FnMut(&Game, &[Event])) -> bool {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(!seed);
    let length = if dice.random() { Length::Short } else { Length::Long };
    let setup = Setup { sums: dice.random(), ..Setup::new(dice.random_range(1..=4), length, seed) };
    let (mut game, _) = Game::new(setup).unwrap();
    let mut computer = Computer::new(Bot::Random, seed);
    let mut actions = 0;
    while let Some(prompt) = game.prompt() {
        let view = game.view(prompt.seat);
        if view.me().turns >= RANDOM_ROUNDS {
            break;
        }
        let action = if view.may_offer && dice.random_ratio(1, 30) {
            Action::Offer(offer(&game, prompt.seat, &mut dice))
        } else {
            computer.choose(&view).unwrap_or_else(|| panic!("game {seed} has no answer to {prompt:?}"))
        };
        let events = game.apply(action).unwrap_or_else(|why| panic!("game {seed} refused a legal action: {why}"));
        assert_eq!(game.audit(), Ok(()), "game {seed}");
        actions += 1;
        assert!(actions < ACTIONS_IN_A_TURN, "game {seed} is stuck");
        if events.contains(&Event::TurnEnded { seat: view.active }) {
            actions = 0;
            let hand = game.view(view.active).hand;
            assert!(hand.count() <= HAND_LIMIT, "game {seed}");
            assert!(hand.adventures.iter().filter_map(|card| card.potion()).count() <= 1, "game {seed}");
            assert_eq!(game.prompt().map(|prompt| prompt.decision), Some(Decision::Move), "game {seed}");
        }
        watch(&game, &events);
    }
    let by_chance = game.winner().is_some();
    let winner = play_out(&mut game, &mut Computer::new(Bot::Sensible, seed), |game, events| {
        assert_eq!(game.audit(), Ok(()), "game {seed}");
        watch(game, events);
    });
    assert!(winner.is_some(), "game {seed} cannot be finished");
    by_chance
}

fn offer(game: &Game, from: Seat, dice: &mut impl Rng) -> Offer {
    let others: Vec<Seat> = game.seats().filter(|&seat| seat != from).collect();
    let to = *others.choose(dice).unwrap();
    let mut some_of = |seat| game.view(seat).hand.cards().filter(|_| dice.random_ratio(1, 3)).collect::<Vec<_>>();
    let (give, mut want) = (some_of(from), some_of(to));
    want.extend(Good::ALL.choose(dice).copied().map(Card::Good));
    Offer { to, give, want }
}
