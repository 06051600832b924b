//! A Bluetooth stone at the table. It does what the screen's own controls do, so either can be used at any moment.

use roundstone_quest::{Action, Decision, Place, Reaction, Seat};
use roundstone_stone::{Capabilities, Face, Field, Input as Touched, Knight, Offered, Touch};

use super::Play;
use super::choices::Errand;
use super::display::Display;
use crate::context::Context;
use crate::say;
use crate::view::{Go, Input, Outcome, View};

impl Play {
    pub(super) fn face(&self, cx: &Context) -> Face {
        let (number, flashing) = match self.display() {
            Display::Blank => (None, None),
            Display::Number(number) => (Some(number), None),
            Display::Flashing(digit) => (None, Some(digit)),
        };
        Face { number, flashing, offered: self.offered(cx), knight: Some(self.table.player().colour.into()) }
    }

    fn offered(&self, cx: &Context) -> Offered {
        let (none, view) = (Offered::default(), self.table.view());
        if self.awaits_sword() {
            return none.with(sword_on(cx));
        }
        if self.waits_for_next() || self.table.needs_handing_over() {
            return none.with(Touched::Field(Field::Explore));
        }
        let works = |&field: &Field| self.table.asks_child() && view.legal.contains(&self.action_of(field));
        Field::ALL.into_iter().filter(works).map(Touched::Field).fold(none, Offered::with)
    }

    fn awaits_sword(&self) -> bool {
        self.table.finale().is_some() && !self.table.player().computer
    }

    /// The book's stone has no fields for a bargain or a turn's end, so those borrow the nearest ones.
    fn action_of(&self, field: Field) -> Action {
        let decision = self.table.view().decision;
        let bargain = matches!(decision, Some(Decision::Swap { .. } | Decision::Trade(_)));
        match field {
            Field::Explore => Action::Explore,
            Field::DoNothing if decision == Some(Decision::TurnEnd) => Action::EndTurn,
            Field::DoNothing => Action::DoNothing,
            Field::Friendship if bargain => Action::Accept,
            Field::Friendship => Action::React(Reaction::Friendship),
            Field::Fight => Action::React(Reaction::Fight),
            Field::Retreat => Action::React(Reaction::Retreat),
            Field::Ignore if bargain => Action::Decline,
            Field::Ignore => Action::React(Reaction::Ignore),
            Field::Give => Action::React(Reaction::Give),
        }
    }

    fn seat_of(&self, knight: Knight) -> Option<Seat> {
        self.table.game.seats().find(|seat| knight == self.table.players[seat.index()].colour.into())
    }

    pub(super) fn touched(&mut self, Touch { input, knight }: Touch, cx: &mut Context) -> Outcome {
        let Some(seat) = knight.map_or(Some(self.table.seat()), |knight| self.seat_of(knight)) else {
            return self.refuse(cx.words.get("stone-not-playing"), cx);
        };
        let (table, stands_at) = (&self.table, self.table.game.view(seat).me().place);
        match input {
            Touched::Repeat if table.shown.opening => self.input(Input::Tap("skip"), cx),
            Touched::Repeat => self.repeat(cx),
            Touched::Fame => self.tell_fame(knight.map_or(table.holder(), |_| seat), cx),
            // The piece is catching up with the game, after an order or the computer's ride.
            Touched::Place(number) if number == stands_at.number() => Ok(Go::Stay),
            _ if self.awaits_sword() && input == sword_on(cx) => self.draw_sword(cx),
            _ if self.awaits_sword() => {
                self.refuse(say!(cx.words, "ask-sword", name = table.player().name(&cx.words)), cx)
            }
            Touched::Field(_) if self.waits_for_next() || table.needs_handing_over() => {
                self.input(Input::Tap("next"), cx)
            }
            Touched::Field(_) if !table.asks_child() => self.input(Input::Hurry, cx),
            _ if seat != table.seat() => {
                self.refuse(say!(cx.words, "stone-not-your-turn", name = table.player().name(&cx.words)), cx)
            }
            Touched::Field(field) => self.act(self.action_of(field), cx),
            Touched::Place(number) if table.asks_child() && !table.needs_handing_over() => {
                let ride = if self.errand == Errand::Jump { Action::Jump } else { Action::Go };
                Place::from_number(number).map_or(Ok(Go::Stay), |place| self.act(ride(place), cx))
            }
            _ => self.refuse(cx.words.get("refused-not-now"), cx),
        }
    }
}

/// How the sword is drawn on the linked stone, which may have none.
fn sword_on(cx: &Context) -> Touched {
    let has_one = cx.stone.tablet().capabilities().has(Capabilities::SWORD);
    if has_one { Touched::Sword } else { Touched::Field(Field::Explore) }
}
