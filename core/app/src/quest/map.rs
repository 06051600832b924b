//! Draws Britain with its places, markers and knights, and what everyone can see of each knight.

use roundstone_quest::{Equipment, Event, Place, Seat, Travel};

use super::choices::{Choice, Spot};
use super::names::place_name;
use super::news::prize_art;
use super::table::Table;
use crate::art::britain::{SIDE, position};
use crate::draw::palette::{CLEAR, GOLD, PALE_GOLD, PARCHMENT, WHITE};
use crate::draw::{Canvas, Font, GAP, Plate, TOUCH, motion, text_width};
use crate::{Area, Millis, Touch, say};

/// How long a knight takes from one place to the next.
pub(super) const RIDE: Millis = 900;

/// The square of the board that the map fills.
#[derive(Clone, Copy)]
pub(super) struct Map(Area);

impl Map {
    pub(super) fn on(board: Area) -> Self {
        let map = board.fit(1.0);
        // Spare width goes to the right, where the knights are listed.
        Self(Area { x: map.x.min(TOUCH), ..map })
    }

    fn unit(self) -> f32 {
        self.0.width / SIDE
    }

    pub(super) fn at(self, place: Place) -> (f32, f32) {
        let (x, y) = position(place);
        (self.0.x + x * self.unit(), self.0.y + y * self.unit())
    }

    /// Whether places lie far enough apart to be named and tapped.
    pub(super) fn is_roomy(self) -> bool {
        self.unit() >= 0.58
    }

    pub(super) fn draw(self, canvas: &mut Canvas<'_>, table: &Table, choices: &[Choice]) {
        canvas.add("map", self.0).picture("quest/britain");
        for choice in choices {
            if let Spot::Map(place) = choice.spot {
                let side = if self.is_roomy() { (130.0 * self.unit()).max(TOUCH) } else { 140.0 * self.unit() };
                let ring = Area::around(self.at(place), side, side);
                let id = if self.is_roomy() { choice.id.clone() } else { format!("ring-{}", place.id()) };
                let mut piece = canvas.add(id, ring);
                piece.plate(
                    ring,
                    Plate { outline: WHITE, outline_width: side * 0.13, ..Plate::outlined(CLEAR).rounded(side) },
                );
                piece.plate(
                    ring.inset(side * 0.02),
                    Plate { outline: GOLD, outline_width: side * 0.09, ..Plate::outlined(CLEAR).rounded(side) },
                );
                piece.motion(motion::pop(table.step));
                if self.is_roomy() {
                    piece.label(&choice.label).touch(Touch::Button { enabled: true, selected: false });
                }
            }
        }
        if self.is_roomy() {
            self.names(canvas, choices);
        }
        self.markers(canvas, table);
        let mut seats: Vec<Seat> = table.game.seats().collect();
        // The halo of the knight of this turn must not veil the others.
        seats.sort_by_key(|&seat| seat != table.shown.seat);
        for seat in seats {
            self.knight(canvas, table, seat);
        }
    }

    fn names(self, canvas: &mut Canvas<'_>, choices: &[Choice]) {
        let (words, size) = (canvas.words, (17.0 * self.unit()).clamp(12.0, 17.0).floor());
        let mut piece = canvas.add("names", self.0);
        for place in Place::all() {
            let (name, (x, y)) = (place_name(place, words), self.at(place));
            let pill = Area::around((x, y + 56.0 * self.unit()), text_width(&name) * size + 10.0, size * 1.45);
            let fill = if choices.iter().any(|choice| choice.spot == Spot::Map(place)) { GOLD } else { PARCHMENT };
            piece.plate(pill, Plate { outline_width: 1.2, ..Plate::outlined(fill) }).words(
                pill,
                name,
                Font::bold(size),
            );
        }
    }

    /// Merlin's prizes, and what awaits the knight on screen: equipment, stories, the Abbot and the sword.
    fn markers(self, canvas: &mut Canvas<'_>, table: &Table) {
        let (view, words) = (table.game.view(table.holder()), canvas.words);
        let me = &table.shown.knights[view.seat.index()];
        let lacking = Equipment::ALL.into_iter().filter(|equipment| !me.equipment.contains(equipment));
        let marks: Vec<(Place, String, String)> =
            (view.races.iter().map(|race| (race.place, prize_art(race.prize).into(), "mark-race".into())))
                .chain(view.stories.iter().map(|&place| (place, "icon/book".into(), "mark-story".into())))
                .chain(lacking.map(|e| (e.castle(), format!("quest/{}", e.id()), format!("mark-{}", e.id()))))
                .chain((me.pendragons > 0).then(|| (Place::ABBEY, "quest/pendragon".into(), "mark-abbey".into())))
                .chain(view.me().worthy.then(|| (Place::STONE, "icon/star".into(), "mark-sword".into())))
                .collect();
        let side = (56.0 * self.unit()).max(22.0);
        for (n, (place, art, _)) in marks.iter().enumerate() {
            let earlier = marks[..n].iter().filter(|(other, ..)| other == place).count() as f32;
            let (x, y) = self.at(*place);
            let area =
                Area::around((x + 50.0 * self.unit(), y - 42.0 * self.unit() + earlier * side * 0.9), side, side);
            let mut piece = canvas.add(format!("mark-{}-{earlier}", place.id()), area);
            piece
                .plate(area, Plate { outline_width: 1.5, ..Plate::outlined(PALE_GOLD).rounded(side) })
                .sprite(area.inset(side * 0.12), art);
        }
        let told = marks.iter().map(|(place, _, id)| {
            say!(words, id, place = place_name(*place, words), roads = me.place.distance(*place))
        });
        canvas.add("marks", self.0).label(told.collect::<Vec<_>>().join(" "));
    }

    /// The knight of this turn stands in the middle of a place, and the others round its edge.
    fn feet(self, table: &Table, seat: Seat, place: Place) -> (f32, f32) {
        let (x, y) = self.at(place);
        let waiting = |other: &Seat| *other != table.shown.seat && table.shown.knights[other.index()].place == place;
        let before = table.game.seats().take(seat.index()).filter(waiting).count();
        let (dx, dy) = if seat == table.shown.seat {
            (0.0, 42.0)
        } else {
            [(-62.0, 38.0), (62.0, 40.0), (-66.0, -22.0)][before % 3]
        };
        (x + dx * self.unit(), y + dy * self.unit())
    }

    fn knight(self, canvas: &mut Canvas<'_>, table: &Table, seat: Seat) {
        let rest = self.feet(table, seat, table.shown.knights[seat.index()].place);
        let active = seat == table.shown.seat;
        let height = (if active { 100.0 } else { 76.0 } * self.unit()).max(36.0);
        let moving = match table.beat() {
            Some(&Event::Moved { seat: mover, from, by, .. }) if mover == seat => {
                let (start, hops) =
                    (self.feet(table, seat, from), if by == Travel::Road || by == Travel::Retreat { 4_u8 } else { 1 });
                let left = (0..=hops).rev().map(|n| f32::from(n) / f32::from(hops));
                let stops: Vec<_> = left.map(|left| ((start.0 - rest.0) * left, (start.1 - rest.1) * left)).collect();
                Some(motion::hops(table.step, RIDE / Millis::from(hops), height * 1.2 / f32::from(hops), &stops))
            }
            None if active => Some(motion::bounce(table.step, height * 0.12, 2)),
            _ => None,
        };
        let (area, colour) = (Area::standing(rest, height / 1.2, height), table.players[seat.index()].colour);
        canvas.add(format!("knight-{}", seat.0), area).pawn(area, colour, active).motion(moving);
    }
}

/// Each knight's fame, cards and tokens, in the sea to the north-east.
pub(super) fn roster(canvas: &mut Canvas<'_>, table: &Table, board: Area) {
    let words = canvas.words;
    let (width, height) =
        if canvas.is_cramped() { (132.0, 42.0) } else { ((board.width * 0.21).clamp(148.0, 190.0), 56.0) };
    for (seat, (player, knight)) in table.players.iter().zip(&table.shown.knights).enumerate() {
        let cell =
            Area::new(board.right() - width - GAP / 2.0, GAP / 2.0 + seat as f32 * (height + 3.0), width, height);
        let equipment: Vec<String> =
            knight.equipment.iter().map(|one| words.get(&format!("equipment-{}", one.id()))).collect();
        let label = say!(
            words,
            "quest-knight",
            name = player.name(words),
            place = place_name(knight.place, words),
            fame = knight.fame,
            cards = knight.cards.len(),
            pendragons = knight.pendragons,
            equipment = if equipment.is_empty() { words.get("list-none") } else { equipment.join(", ") }
        );
        let outline = if seat == table.shown.seat.index() { player.colour.paint() } else { CLEAR };
        let mut piece = canvas.add(format!("roster-{seat}"), cell);
        piece.label(label).plate(cell, Plate { outline, outline_width: 3.5, ..Plate::outlined(WHITE).rounded(12.0) });
        let mut inside = cell.inset(4.0);
        piece.sprite(inside.cut_left(inside.height * 0.9).fit(1.0), player.head());
        inside = inside.inset(-1.0).shifted(-GAP / 2.0, 0.0);
        let slot = |n: usize, row: f32| inside.part(n as f32 * 0.2, row * 0.5, 0.2, 0.5);
        let counts = [
            (0, 0.0, "quest/fame", knight.fame as usize),
            (3, 0.0, "card/back", knight.cards.len()),
            (3, 1.0, "quest/pendragon", knight.pendragons.into()),
        ];
        for (n, row, art, count) in counts.into_iter().filter(|(_, row, _, count)| *row == 0.0 || *count > 0) {
            let number = Area { width: slot(n, row).width * if n == 0 { 1.8 } else { 1.2 }, ..slot(n + 1, row) };
            piece.sprite(slot(n, row), art).words(
                number.shifted(1.0, 0.0),
                count.to_string(),
                Font::bold(20.0).flush_left(),
            );
        }
        for (n, equipment) in knight.equipment.iter().enumerate() {
            piece.sprite(slot(n, 1.0), format!("quest/{}", equipment.id()));
        }
    }
}
