//! Puts a Quest's screen together.

use roundstone_quest::{Decision, Event};

use super::choices::{Choice, Errand, Spot};
use super::display::Display;
use super::map::{self, Map};
use super::names::cards_of;
use super::news::{News, signal_id};
use super::{Aside, Play, hand, overlay};
use crate::context::Context;
use crate::draw::palette::WATER;
use crate::draw::{Canvas, GAP, Key, TOUCH, Tabletop};
use crate::question::{Asker, Question};
use crate::{Area, Body, say};

/// How many places fit on the sheet over a phone's map.
const SMALL_SHEET: usize = 20;

impl Play {
    pub(super) fn screen(&self, cx: &Context) -> (&'static str, Body) {
        let mut canvas = Canvas::new(cx, WATER);
        let (table, top) = (&self.table, Tabletop::new(canvas.area));
        let (map, choices) = (Map::on(top.board), table.choices(&self.errand, &cx.words));
        let flying = self.errand == Errand::Jump;
        let (mut sheet, mut in_hand) = (Vec::new(), Vec::new());
        for choice in &choices {
            match choice.spot {
                Spot::Map(_) if map.is_roomy() => {}
                Spot::Map(_) if flying && sheet.len() < SMALL_SHEET => sheet.push(choice),
                Spot::Cards(..) => sheet.push(choice),
                Spot::Map(_) | Spot::Hand => in_hand.push(choice),
            }
        }
        let covered = self.peeking || !sheet.is_empty();
        map.draw(&mut canvas, table, if covered { &[] } else { &choices });
        map::roster(&mut canvas, table, top.board);
        canvas.hand_panel(top, table.player().colour.paint());
        let area = self.draw_status(&mut canvas, top, cx);
        if self.peeking {
            overlay::peek(
                &mut canvas,
                top,
                &table.shown.knights[table.holder().index()].cards,
                table.players.len() == 1,
            );
        } else if !sheet.is_empty() {
            overlay::choices(&mut canvas, top, &sheet, table.players.len() == 1);
        } else {
            self.draw_overlay(&mut canvas, top, map, cx);
        }
        self.draw_controls(&mut canvas, area, &in_hand);
        canvas.put_last(&["peek", "fame", "display"]);
        canvas.corner_keys(top, true, canvas.is_cramped());
        if canvas.is_cramped() {
            hand::stone(
                &mut canvas,
                Area::new(GAP / 2.0, top.board.height - TOUCH - GAP, TOUCH + GAP, TOUCH),
                self.display(),
                table.step,
            );
        }
        if let Some(stone) = canvas.find("fame") {
            crate::stone::badge(&mut canvas, cx, stone);
        }
        (self.name(), canvas.finish())
    }

    fn name(&self) -> &'static str {
        let table = &self.table;
        match (table.beat(), table.view().decision) {
            _ if table.finale().is_some() => "quest-sword",
            (Some(Event::Said(_)), _) => "quest-speech",
            (Some(Event::SumAnswered { .. }), _) if table.question.is_some() => "quest-verdict",
            _ if !table.asks_child() => "quest-watch",
            _ if table.needs_handing_over() => "quest-hand-over",
            (_, decision) => match (&self.errand, decision) {
                (Errand::Bag, _) => "quest-bag",
                (Errand::Jump, _) => "quest-jump",
                (Errand::Cash, _) => "quest-cash",
                (Errand::Giving(_), _) => "quest-giving",
                (Errand::Wanting(_), _) => "quest-wanting",
                (_, Some(Decision::Move)) => "quest-move",
                (_, Some(Decision::Act)) => "quest-act",
                (_, Some(Decision::React(_))) => "quest-react",
                (_, Some(Decision::Sum(_))) => "quest-sum",
                (_, Some(Decision::FreeTurn)) => "quest-free-turn",
                (_, Some(Decision::Pick { .. })) => "quest-pick",
                (_, Some(Decision::GoBack { .. })) => "quest-go-back",
                (_, Some(Decision::Swap { .. })) => "quest-swap",
                (_, Some(Decision::Trade(_))) => "quest-trade",
                (_, Some(Decision::TurnEnd) | None) => "quest-turn-end",
            },
        }
    }

    pub(super) fn display(&self) -> Display {
        match self.aside {
            Some(Aside::Fame(seat)) => Display::count(self.table.shown.knights[seat.index()].fame),
            _ => self.table.display(),
        }
    }

    fn answering(&self) -> Option<&Question> {
        self.table.question.as_ref().filter(|question| question.verdict().is_none())
    }

    /// Draws the upper part of the hand area, and returns the part for controls.
    fn draw_status(&self, canvas: &mut Canvas<'_>, top: Tabletop, cx: &Context) -> Area {
        let (table, cramped) = (&self.table, canvas.is_cramped());
        let (mut look, touch) = top.split_hand(match self.answering() {
            Some(_) => Question::PAD_HEIGHT.min(top.hand.height - 54.0),
            None if cramped => TOUCH * 3.0 + GAP * 2.0,
            None => top.hand.height * 0.41,
        });
        canvas.banner(
            look.cut_top(if cramped {
                46.0
            } else if top.is_tall() {
                56.0
            } else {
                68.0
            }),
            table.player(),
        );
        if !cramped {
            let mut row = look.cut_top(if top.is_tall() { 72.0 } else { (look.height * 0.32).min(124.0) });
            hand::stone(canvas, row.cut_left(row.height * 1.1), self.display(), table.step);
            hand::goal(canvas, table, row);
            if table.question.is_none() {
                hand::cards(canvas, table, look.cut_top(TOUCH), self.peeking);
            }
        }
        if table.question.is_none() {
            let recent: Vec<String> =
                table.shown.recent.iter().map(|event| table.news(event, &cx.words).text).collect();
            let request = match table.beat() {
                Some(_) if table.finale().is_none() => recent.last().cloned().unwrap_or_default(),
                _ => table.request(&self.errand, &cx.words),
            };
            canvas.add("recent", look).label(recent.join(" "));
            if !request.is_empty() {
                canvas.bubble(look, "portrait/merlin", &request);
            }
        }
        touch
    }

    fn draw_overlay(&self, canvas: &mut Canvas<'_>, top: Tabletop, map: Map, cx: &Context) {
        let (table, words) = (&self.table, &cx.words);
        let knight = map.at(table.shown.knights[table.shown.seat.index()].place).1;
        let (tall, low) = if canvas.is_cramped() { (190.0, 76.0) } else { (250.0, 104.0) };
        let (solo, decision) = (
            table.players.len() == 1,
            table.view().decision.filter(|_| table.asks_child() && !table.needs_handing_over()),
        );
        let notice = |canvas: &mut Canvas<'_>, text: String, art: String| {
            overlay::news(
                canvas,
                overlay::strip(top, knight, low),
                &News { text, pictures: vec![art], cue: None },
                self.asides,
            );
        };
        if let Some(question) = &table.question {
            let asker = Asker { portrait: "race/mathiculus-head".into(), line: table.request(&Errand::None, words) };
            return question.draw_card(canvas, cx, top, table.player(), &asker);
        }
        match (&self.aside, self.line(), table.beat(), &decision) {
            _ if table.finale().is_some() => overlay::sword(canvas, top),
            (Some(Aside::Refusal(text)), ..) => {
                notice(canvas, text.clone(), format!("quest/{}", signal_id(roundstone_quest::Signal::Error)));
            }
            (Some(Aside::Fame(seat)), ..) => notice(canvas, self.fame_told(*seat, words), "quest/fame".into()),
            (_, Some(line), ..) => {
                let question = if let Some(Decision::React(question)) = &decision { Some(question) } else { None };
                overlay::speech(
                    canvas,
                    overlay::strip(top, knight, tall),
                    line.speaker,
                    &words.get(&line.id),
                    question,
                );
            }
            (_, _, Some(event), _) => {
                overlay::news(canvas, overlay::strip(top, knight, low), &table.news(event, words), table.step);
            }
            (.., Some(Decision::Swap { give, get })) => {
                overlay::bargain(canvas, top, &cards_of(*give), &cards_of(*get), solo);
            }
            (.., Some(Decision::Trade(offer))) => overlay::bargain(canvas, top, &offer.want, &offer.give, solo),
            _ if table.needs_handing_over() => {
                let pictures = overlay::sheet(canvas, top, 360.0);
                overlay::picture_row(
                    &mut canvas.add("hand-over", pictures),
                    pictures.fit(2.0),
                    &["quest/pass".into(), table.player().colour.art("")],
                );
            }
            _ => {}
        }
    }

    fn draw_controls(&self, canvas: &mut Canvas<'_>, area: Area, choices: &[&Choice]) {
        let (table, words) = (&self.table, canvas.words);
        if let Some(question) = self.answering() {
            return question.draw_pad(canvas, area);
        }
        let mut keys = Vec::new();
        if table.finale().is_some() && !table.player().computer {
            keys.push(Key::new("draw-sword", "quest/excalibur-raised", words.get("quest-draw-sword")).primary());
        } else if self.waits_for_next() {
            keys.push(Key::new("next", "icon/next", words.get("go-on")).primary());
            keys.extend(table.shown.opening.then(|| Key::new("skip", "icon/play", words.get("quest-skip"))));
        } else if table.needs_handing_over() {
            keys.push(
                Key::new("next", table.player().head(), say!(words, "quest-i-am", name = table.player().name(words)))
                    .primary(),
            );
        }
        let peek = canvas.is_cramped() && table.question.is_none();
        let count = keys.len() + choices.len() + usize::from(peek);
        let mut cells = if choices.is_empty() {
            area.at_most(area.width, 140.0 * count as f32).grid(1, count)
        } else {
            area.tiles(count, 1.3, 140.0)
        };
        if let Some(cell) = cells.pop_if(|_| peek) {
            hand::cards(canvas, table, cell, self.peeking);
        }
        for (cell, choice) in cells.iter().zip(choices) {
            hand::choice_key(canvas, *cell, choice, true);
        }
        for (cell, key) in cells.into_iter().zip(keys) {
            canvas.key(cell, key);
        }
        if table.teaching && table.view().me().turns == 0 {
            let primary = choices.iter().find(|choice| choice.primary).map(|choice| choice.id.clone());
            let road = table
                .best_road(&table.view())
                .filter(|_| self.name() == "quest-move")
                .map(|place| format!("go-{}", place.id()));
            canvas.point_at(&primary.or(road).unwrap_or("next".into()), table.step);
        }
    }
}
