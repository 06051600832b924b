//! Plays random games, checking every step. The argument is how many, 100,000 by default.

#[path = "../tests/play/random_game.rs"]
mod random_game;

fn main() -> Result<(), std::num::ParseIntError> {
    let games = std::env::args().nth(1).map_or(Ok(100_000), |games| games.parse())?;
    let mut actions = 0_u64;
    let by_chance = (0..games).filter(|&seed| random_game::play(seed, |_, _| actions += 1)).count();
    println!("{games} games and {actions} actions: no panic, no stuck state, no card or token made or lost.");
    println!("Random play drew the sword in {by_chance}, and sensible knights finished all the others.");
    Ok(())
}
