//! Choosing a child's level and variation, by picture.

use roundstone_classroom::Variation;
use roundstone_sound::Cue;
use roundstone_sums::Level;

use super::details::Details;
use super::level_symbol;
use crate::Body;
use crate::context::{Context, Voice};
use crate::draw::palette::WATER;
use crate::draw::{Canvas, Key};
use crate::say;
use crate::view::{Go, Input, Outcome, View};

pub(crate) struct SumsChooser {
    seat: usize,
    /// A symbol that would fit the child better.
    suggested: Option<Level>,
}

pub(super) fn variation_icon(variation: Variation) -> &'static str {
    match variation {
        Variation::Head => "icon/head",
        Variation::Written => "icon/pencil",
        Variation::Timed => "icon/hourglass",
        Variation::ReadOut => "icon/ear",
    }
}

fn level_id(level: Option<Level>) -> String {
    format!("level-{}", level.map_or("tutor", Level::id))
}

fn variation_id(variation: Variation) -> String {
    format!("variation-{}", variation.id())
}

fn levels() -> impl Iterator<Item = Option<Level>> {
    Level::ALL.into_iter().map(Some).chain([None])
}

impl SumsChooser {
    fn suggestion(&self, cx: &Context) -> Option<String> {
        let level = self
            .suggested
            .filter(|&level| cx.party.players[self.seat].practice.level.is_some_and(|now| now != level))?;
        Some(say!(cx.words, "suggestion", level = level_symbol(Some(level), &cx.words).0))
    }

    pub(crate) fn new(seat: usize) -> Self {
        Self { seat, suggested: None }
    }
}

impl View for SumsChooser {
    fn enter(&mut self, cx: &mut Context) -> Outcome {
        self.suggested = crate::tutor::suggestion(&cx.store, &cx.party.players[self.seat])?;
        if let Some(line) = self.suggestion(cx) {
            cx.say(&line, Voice::MATHICULUS);
        }
        Ok(Go::Stay)
    }

    fn draw(&self, cx: &Context) -> (&'static str, Body) {
        let (mut canvas, words, practice) = (Canvas::new(cx, WATER), &cx.words, &cx.party.players[self.seat].practice);
        let heading = if practice.locked { words.get("sums-locked") } else { cx.party.sums_of(self.seat, words) };
        let heading = self.suggestion(cx).unwrap_or(heading);
        let mut area = canvas.chooser(&heading).at_most(1_100.0, 900.0);
        let bar = area.cut_bottom(if canvas.is_cramped() { 64.0 } else { 96.0 });
        let top = area.cut_top(area.height * 0.55);
        let choice = |key: Key, chosen: bool| key.selected(chosen).enabled(chosen || !practice.locked);

        let level = |level: Option<Level>| {
            let (name, art) = level_symbol(level, words);
            let caption =
                level.map_or(name.clone(), |level| say!(words, "level-range", level = name, most = level.limit()));
            choice(Key::new(level_id(level), art, caption), level == practice.level)
        };
        canvas.keys(top, 1.0, 220.0, levels().map(level).collect());
        let variation = |v| {
            choice(Key::new(variation_id(v), variation_icon(v), words.get(&variation_id(v))), v == practice.variation)
        };
        canvas.keys(area, 1.1, 160.0, Variation::ALL.map(variation).into());
        let keys = [
            Key::new("odds", "icon/odds", words.get("sums-odds")).selected(practice.odds).enabled(!practice.locked),
            Key::new("details", "icon/settings", words.get("sums-details")).enabled(!practice.locked),
            Key::new("done", "icon/yes", words.get("done")).primary(),
        ];
        canvas.keys(bar, 2.4, bar.height, keys.into());
        if self.suggestion(cx).is_some() {
            canvas.point_at(&level_id(self.suggested), 0);
        }
        ("sums", canvas.finish())
    }

    fn input(&mut self, input: Input<'_>, cx: &mut Context) -> Outcome {
        let Input::Tap(id) = input else { return Ok(Go::Stay) };
        let mut practice = cx.party.players[self.seat].practice.clone();
        match id {
            "back" | "done" => return Ok(Go::Pop),
            "details" => return Go::push(Details::new(self.seat)),
            "odds" => practice.odds ^= true,
            _ => {
                practice.set_level(levels().find(|&level| level_id(level) == id).unwrap_or(practice.level));
                practice.variation =
                    Variation::ALL.into_iter().find(|&v| variation_id(v) == id).unwrap_or(practice.variation);
                cx.say(&cx.words.get(id), Voice::MATHICULUS);
            }
        }
        cx.play(Cue::Tap);
        cx.party.set_practice(self.seat, practice, &cx.store)?;
        Ok(Go::Stay)
    }
}
