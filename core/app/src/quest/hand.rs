//! Draws the hand area: whose turn it is, the stone, the goal, the cards, what Merlin asks, and the choices.

use roundstone_quest::Equipment;

use super::choices::Choice;
use super::display::Display;
use super::names::{card_art, card_list};
use super::overlay::picture_row;
use super::table::Table;
use crate::draw::palette::{CLEAR, GOLD, PARCHMENT, SAND, WHITE};
use crate::draw::{Canvas, Font, Key, Plate, TOUCH, motion};
use crate::{Area, Touch, say};

/// A choice as a button. With several pictures, the first is what it does and the rest what it costs, or to whom.
pub(super) fn choice_key(canvas: &mut Canvas<'_>, area: Area, choice: &Choice, captioned: bool) {
    let icon = if choice.pictures.len() == 1 { choice.pictures[0].as_str() } else { "" };
    let key = Key::new(&choice.id, icon, if captioned && !icon.is_empty() { choice.caption.as_str() } else { "" });
    let key =
        key.labelled(&choice.label).enabled(choice.deed.is_some()).filled(if choice.primary { GOLD } else { WHITE });
    let mut piece = canvas.key(area, key);
    if let [first, rest @ ..] = &choice.pictures[..]
        && !rest.is_empty()
    {
        let mut inside = Area { height: area.height - 4.0, ..area }.inset(5.0);
        let caption = inside.cut_bottom((inside.height * 0.34).clamp(16.0, 44.0));
        inside.height += 6.0;
        piece.words(caption, &choice.caption, Font::bold((area.side() * 0.16).clamp(15.0, 24.0)));
        piece.sprite(inside.cut_left((inside.width * 0.42).min(inside.height)).fit(1.0), first);
        let inside = Area { width: inside.width + 6.0, ..inside.shifted(-6.0, 0.0) };
        let rows: Vec<&[String]> = rest.chunks(if rest.len() > 2 { rest.len().div_ceil(2) } else { 2 }).collect();
        let height = (inside.height / rows.len() as f32).min(inside.width / rows[0].len() as f32 * 1.15);
        let block = inside.at_most(inside.width, height * rows.len() as f32);
        for (n, row) in rows.iter().enumerate() {
            picture_row(&mut piece, Area { y: block.y + n as f32 * height, height, ..block }, row);
        }
    }
}

/// The stone with its sword and two-digit display. A tap on it is the book's fame button.
pub(super) fn stone(canvas: &mut Canvas<'_>, area: Area, display: Display, serial: u32) {
    let room = area.fit(1.1);
    let rock = Area::standing((room.centre().0, room.bottom()), room.width, room.width * 0.65);
    let label = canvas.words.get("quest-fame-key");
    let mut piece = canvas.add("fame", area.inset(((area.side() - TOUCH) / 2.0).min(0.0)));
    piece.label(label).touch(Touch::Button { enabled: true, selected: false });
    piece.sprite(room.part(0.39, 0.0, 0.22, 0.64), "quest/excalibur").sprite(rock, "quest/stone");
    let glass = rock.part(0.3, 0.385, 0.4, 0.42);
    let (digits, flashing) = match display {
        Display::Blank => return,
        Display::Number(number) => (format!("{number:02}"), false),
        Display::Flashing(digit) => (digit.to_string(), true),
    };
    let mut piece = canvas.add("display", glass);
    piece.words(glass, digits, Font::bold(60.0).coloured(GOLD)).motion(flashing.then(|| motion::blink(serial, 4)));
}

/// How near the knight is to the sword.
pub(super) fn goal(canvas: &mut Canvas<'_>, table: &Table, area: Area) {
    let view = table.game.view(table.holder());
    let (knight, length, words) = (&table.shown.knights[view.seat.index()], view.length, canvas.words);
    let label = say!(
        words,
        "quest-goal",
        fame = knight.fame,
        needed = length.fame(),
        owned = knight.equipment.len(),
        kinds = length.equipment()
    );
    let mut piece = canvas.add("goal", area);
    let halves = if area.width > area.height * 3.0 { area.grid(2, 1) } else { area.grid(1, 2) };
    let [mut bar, slots] = halves[..] else { return };
    piece.label(label).sprite(bar.cut_left(bar.height.min(bar.width * 0.24)).fit(1.0), "quest/fame");
    let bar = bar.at_most(bar.width, 36.0);
    let share = (knight.fame as f32 / length.fame() as f32).min(1.0);
    piece.plate(bar, Plate::flat(WHITE)).plate(bar.part(0.0, 0.0, share, 1.0), Plate::flat(GOLD));
    piece
        .words(bar.inset(3.0), format!("{} / {}", knight.fame, length.fame()), Font::bold(22.0))
        .plate(bar, Plate::outlined(CLEAR));
    for (cell, equipment) in slots.grid(3, 1).into_iter().zip(Equipment::ALL) {
        let (cell, owned) = (cell.fit(1.0), knight.equipment.contains(&equipment));
        piece
            .plate(cell, if owned { Plate::outlined(GOLD) } else { Plate::flat(SAND) })
            .sprite(cell.inset(3.0), format!("quest/{}", equipment.id()));
        if !owned {
            piece.plate(cell, Plate::flat(PARCHMENT & 0xB0FF_FFFF));
        }
    }
}

/// The cards in a row, face down if they are secret. Holding it shows them large.
pub(super) fn cards(canvas: &mut Canvas<'_>, table: &Table, area: Area, peeking: bool) {
    let (seat, words) = (table.holder(), canvas.words);
    let (held, open) = (&table.shown.knights[seat.index()].cards, table.is_open(seat));
    let label =
        if open { say!(words, "quest-your-cards", cards = card_list(held, words)) } else { words.get("quest-peek") };
    let theirs = !table.player().computer && !table.needs_handing_over() && table.handed_to.is_none_or(|to| to == seat);
    let may_peek = peeking || open || theirs;
    let mut piece = if may_peek {
        canvas.key(area, Key::icon("peek", "", label).filled(SAND).held())
    } else {
        let mut piece = canvas.add("cards", area);
        piece.plate(area, Plate::flat(SAND));
        piece
    };
    let mut inside = Area { height: area.height - 4.0, ..area }.inset(6.0);
    if may_peek {
        piece.sprite(inside.cut_right(inside.height.min(34.0)).fit(1.0), "icon/eye");
    }
    let faces: Vec<String> = held.iter().map(|&card| if open { card_art(card) } else { "card/back".into() }).collect();
    picture_row(&mut piece, inside, &faces);
}
