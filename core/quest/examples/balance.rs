//! Measures every balance target. The argument is the number of games for each figure, 2000 by default.

#[path = "../tests/play/figures.rs"]
mod figures;

use roundstone_quest::Bot;

fn main() -> Result<(), std::num::ParseIntError> {
    let games = std::env::args().nth(1).map_or(Ok(2000), |games| games.parse())?;
    let sensible = figures::solo_turns(Bot::Sensible, games);
    let median = figures::median(&sensible);
    println!("solo long, Sensible: median {median} turns, {:.1}% under 20", figures::percent_under_20(&sensible));
    for bot in [Bot::Fight, Bot::Friendship, Bot::Ignore, Bot::Random] {
        let turns = figures::median(&figures::solo_turns(bot, games));
        println!("solo long, {bot:?}: median {turns} turns, {:.2} times as many", f64::from(turns) / f64::from(median));
    }
    println!("four knights, short: the seats win {:.1?}%", figures::seat_percents(games));
    println!("fifth two-knight short game: {:.1}% new", figures::percent_new_in_fifth_game(games / 5, false));
    println!("the same with the tablet's memory: {:.1}% new", figures::percent_new_in_fifth_game(games / 5, true));
    Ok(())
}
