//! Tells `tests/ble` how to win. For each saved Quest on a line of input, it prints what a sensible knight would do:
//! `stone FIELD`, or `tablet CONTROL…` for what the stone has no field for.

use anyhow::{Context, Result, bail};
use roundstone_quest::{Action, Bot, Computer, Game, Reaction};
use serde_json::Value;

fn main() -> Result<()> {
    let mut computer = Computer::new(Bot::Sensible, 1);
    for line in std::io::stdin().lines() {
        let mut save: Value = serde_json::from_str(&line?)?;
        let game: Game = serde_json::from_value(save["table"]["game"].take())?;
        let seat = game.prompt().context("the Quest is over")?.seat;
        println!("{}", advice(computer.choose(&game.view(seat)).context("there is nothing to do")?)?);
    }
    Ok(())
}

fn advice(action: Action) -> Result<String> {
    Ok(match action {
        Action::Explore => "stone explore".into(),
        Action::DoNothing | Action::EndTurn => "stone rest".into(),
        Action::React(Reaction::Friendship) | Action::Accept => "stone friendship".into(),
        Action::React(Reaction::Fight) => "stone fight".into(),
        Action::React(Reaction::Retreat) => "stone retreat".into(),
        Action::React(Reaction::Ignore) | Action::Decline => "stone ignore".into(),
        Action::React(Reaction::Give) => "stone give".into(),
        Action::Go(place) => format!("tablet go-{}", place.id()),
        Action::Jump(place) => format!("tablet bag jump go-{}", place.id()),
        Action::Pick(card) => format!("tablet card-{}", card.id()),
        Action::PlayPotion(victim) => format!("tablet potion-{}", victim.0),
        Action::BuyPendragon => "tablet buy-pendragon".into(),
        Action::BuyTurn => "tablet buy-turn".into(),
        other => bail!("a sensible knight was not expected to choose {other:?}"),
    })
}
