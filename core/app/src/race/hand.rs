//! Draws the hand area: whose turn it is, the number card and dice, what is said, and the one thing to do.

use roundstone_race::{Crown, Event, Phase};

use super::TUMBLE;
use super::table::{Beat, Lesson, Table};
use crate::draw::palette::{PALE_GREEN, PALE_RED, SAND};
use crate::draw::{Canvas, Font, Key, Plate, Tabletop, motion};
use crate::question::Question;
use crate::{Area, say};

pub(super) fn draw(canvas: &mut Canvas<'_>, table: &Table, top: Tabletop, question: Option<&Question>) {
    let (player, cramped) = (table.player(), canvas.is_cramped());
    canvas.hand_panel(top, player.colour.paint());
    let answering = question.filter(|question| question.verdict().is_none() && !player.computer);
    let (mut look, mut touch) = top.split_hand(match answering {
        Some(_) => Question::PAD_HEIGHT.min(top.hand.height - 54.0),
        None => (top.hand.height * 0.27).min(210.0),
    });
    canvas.banner(look.cut_top(if cramped { 46.0 } else { 76.0 }), player);

    let lesson = matches!(table.beat(), Some(Beat::Lesson(_)));
    if question.is_some() {
        if look.height > 90.0 {
            canvas.add("figure", look.at_most(240.0, 288.0)).picture(player.colour.art(""));
        }
    } else {
        if top.is_tall() {
            tray(canvas, table, touch.cut_top(touch.height * 0.44));
        } else if !(cramped && lesson) {
            tray(canvas, table, look.cut_top((look.height * 0.42).min(170.0)));
        }
        let (line, recent) = (table.line(canvas.words), table.recent(canvas.words));
        canvas.add("recent", look).label(recent);
        canvas.bubble(look, &line.portrait, &line.text);
    }
    match answering {
        Some(question) => question.draw_pad(canvas, touch),
        None => controls(canvas, table, touch),
    }
}

/// The number card, and beside it the dice or the odds.
fn tray(canvas: &mut Canvas<'_>, table: &Table, area: Area) {
    let (words, card) = (canvas.words, table.shown.card.0);
    canvas.add("tray", area).plate(area, Plate::flat(SAND));
    let mut inside = area.inset(area.height * 0.06);
    let face = inside.cut_left((inside.height * 8.0 / 11.0).min(inside.width * 0.3)).fit(8.0 / 11.0);
    let mut piece = canvas.add("number-card", face);
    if table.beat() == Some(Beat::Lesson(Lesson::Welcome)) {
        piece.picture("race/number-card");
    } else {
        piece.label(say!(words, "race-number-card", card = card)).picture("race/number-card");
        piece.words(face.part(0.1, 0.2, 0.8, 0.6), card.to_string(), Font::bold(64.0));
        piece.motion(
            matches!(table.beat(), Some(Beat::Event(Event::RoundBegan { .. }))).then(|| motion::pop(table.step)),
        );
    }

    let guessing =
        table.game.phase() == Phase::Guess && matches!(table.beat(), None | Some(Beat::Lesson(Lesson::Guess)));
    if guessing && table.player().practice.odds && !table.player().computer {
        let [plus, minus] = [Crown::Plus, Crown::Minus].map(|crown| crown.chances(table.shown.card));
        canvas.add("odds", inside).picture(format!("odds/{card}")).label(say!(
            words,
            "race-odds",
            card = card,
            plus = plus,
            minus = minus
        ));
        return;
    }
    for (n, cell) in inside.at_most(inside.height * 2.1, inside.height).grid(2, 1).into_iter().enumerate() {
        let die = cell.fit(1.0);
        let mut piece = canvas.add(format!("die-{n}"), die);
        piece.picture(["race/die-a", "race/die-b"][n]);
        if let Some((dice, step)) = table.shown.dice {
            piece.words(die.part(0.22, 0.3, 0.56, 0.5), dice.0[n].to_string(), Font::bold(44.0));
            piece.label(say!(words, "race-die", pips = dice.0[n]));
            let from = -die.width * (1.2 + n as f32 * 0.9);
            piece.motion(
                (step == table.step).then(|| motion::tumble(step, TUMBLE - 80 * n as u64, from, die.height * 0.7)),
            );
        }
    }
}

fn controls(canvas: &mut Canvas<'_>, table: &Table, area: Area) {
    let (words, card, child) = (canvas.words, table.shown.card.0, !table.player().computer);
    let crown = |crown: Crown, fill| {
        let id = format!("crown-{}", crown.id());
        Key::new(&id, format!("race/{id}"), say!(words, format!("race-{id}"), card = card)).filled(fill)
    };
    let next = ("next", vec![Key::new("next", "icon/next", words.get("go-on")).primary()]);
    let (pointed, keys) = match (table.beat(), table.game.phase()) {
        (Some(Beat::Lesson(_)), _) => next,
        (Some(Beat::Event(Event::Answered { .. })), _) if child => next,
        (None, Phase::Guess) if child => {
            let likelier = if table.shown.card.likelier() == Crown::Plus { "crown-plus" } else { "crown-minus" };
            (likelier, vec![crown(Crown::Minus, PALE_RED), crown(Crown::Plus, PALE_GREEN)])
        }
        (None, Phase::Throw) if child => {
            ("throw", vec![Key::new("throw", "icon/dice", words.get("race-throw-key")).primary()])
        }
        _ => return,
    };
    for (cell, key) in area.at_most(area.width, 210.0).grid(keys.len(), 1).into_iter().zip(keys) {
        canvas.key(cell, key);
    }
    if table.lessons.is_some() && (table.game.round() <= 2 || pointed == "next") {
        canvas.point_at(pointed, table.step);
    }
}
