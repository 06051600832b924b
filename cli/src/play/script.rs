//! `roundstone play --json`: a screen at the start, and one for each line of input.

use std::io::Write;

use anyhow::Result;
use serde_json::{Value, json};

use super::{Player, lines};
use crate::cards::plain_tokens;

pub(super) fn run(mut player: Player, out: &mut dyn Write) -> Result<()> {
    print(&mut player, out)?;
    for line in lines() {
        match player.event_for(&line) {
            Ok(event) => player.send(event, 0),
            Err(why) => player.note = Some(why),
        }
        print(&mut player, out)?;
    }
    Ok(())
}

fn print(player: &mut Player, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "{}", describe(player))?;
    Ok(out.flush()?)
}

pub(super) fn describe(player: &mut Player) -> Value {
    let screen = &player.screen;
    let mut line = json!({"screen": screen.name, "texts": screen.texts(), "controls": screen.controls()});
    if let Some(sum) = player.app.sum() {
        line["sum"] = json!(plain_tokens(sum));
    }
    if let Some(error) = player.note.take() {
        line["error"] = json!(error);
    }
    line
}
