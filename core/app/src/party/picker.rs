//! Where a child finds themselves by name and emblem.

use std::collections::BTreeSet;

use roundstone_classroom::Pupil;
use roundstone_sound::Cue;

use super::newcomer::Newcomer;
use super::{Player, shortened};
use crate::context::{Context, Voice};
use crate::draw::palette::WATER;
use crate::draw::{Canvas, Key};
use crate::view::{Go, Input, Outcome, View, numbered};
use crate::{Body, say, settings};

/// The class that this tablet showed last.
const CLASS: &str = "picker-class";

pub(crate) struct Picker {
    seat: usize,
    pupils: Vec<Pupil>,
    class: String,
    page: usize,
}

impl Picker {
    pub(crate) fn new(seat: usize) -> Self {
        Self { seat, pupils: Vec::new(), class: String::new(), page: 0 }
    }

    fn classes(&self) -> BTreeSet<&str> {
        self.pupils.iter().map(|pupil| pupil.class.as_str()).collect()
    }

    /// The given name, and the family name too if a classmate shares the first.
    fn caption(&self, pupil: &Pupil) -> String {
        let namesakes = self.pupils.iter().filter(|other| other.class == pupil.class && other.given == pupil.given);
        let given = shortened(&pupil.given, 14);
        if namesakes.count() > 1 { format!("{given} {}", shortened(&pupil.family, 14)) } else { given }
    }

    fn seat(&self, cx: &mut Context, pupil: Option<&Pupil>) -> Go {
        let player = &mut cx.party.players[self.seat];
        *player = pupil.map_or_else(|| Player::guest(player.colour), |pupil| Player::pupil(player.colour, pupil));
        cx.play(Cue::Tap);
        Go::Pop
    }
}

impl View for Picker {
    fn enter(&mut self, cx: &mut Context) -> Outcome {
        self.pupils = cx.store.pupils()?.into_iter().filter(|pupil| !pupil.simulated).collect();
        let (last, classes): (Option<String>, _) = (settings::read(&cx.store, CLASS)?, self.classes());
        self.class = last
            .filter(|class| classes.contains(class.as_str()))
            .or(classes.first().map(|&c| c.into()))
            .unwrap_or_default();
        cx.say(&cx.words.get("picker-title"), Voice::MATHICULUS);
        Ok(Go::Stay)
    }

    fn draw(&self, cx: &Context) -> (&'static str, Body) {
        let (mut canvas, words) = (Canvas::new(cx, WATER), &cx.words);
        let mut area = canvas.chooser(&words.get("picker-title"));
        let height = if canvas.is_cramped() { 64.0 } else { 80.0 };
        let bar = if self.pupils.is_empty() { area } else { area.cut_bottom(height) };

        let elsewhere = |pupil: &Pupil| {
            cx.party
                .players
                .iter()
                .enumerate()
                .any(|(seat, p)| seat != self.seat && p.pupil.is_some_and(|id| pupil.is(id)))
        };
        let mut keys: Vec<Key> =
            (self.pupils.iter().enumerate().filter(|(_, pupil)| pupil.class == self.class && !elsewhere(pupil)))
                .map(|(n, pupil)| {
                    Key::new(format!("pupil-{n}"), format!("emblem/{}", pupil.emblem), self.caption(pupil))
                })
                .collect();
        let fitting =
            |room: f32, each: f32| (1..=12_u8).take_while(|&n| f32::from(n) * each <= room + 8.0).count().max(1);
        let per_page = fitting(area.width, 176.0) * fitting(area.height, 72.0);
        let pages = keys.len().div_ceil(per_page).max(1);
        let first = self.page % pages * per_page;
        canvas.keys(area, 2.6, 96.0, keys.drain(first..keys.len().min(first + per_page)).collect());

        let mut keys = vec![
            Key::new("new-name", "icon/name", words.get("picker-new")),
            Key::new("guest", "icon/child", words.get("picker-guest")),
        ];
        if self.classes().len() > 1 {
            let class = if self.class.is_empty() { words.get("picker-no-class") } else { self.class.clone() };
            keys.push(Key::new("class", "icon/book", &class).labelled(say!(words, "picker-class", class = class)));
        }
        keys.extend((pages > 1).then(|| Key::new("more", "icon/next", words.get("picker-more"))));
        canvas.keys(bar, 2.4, if self.pupils.is_empty() { 110.0 } else { height }, keys);
        ("who", canvas.finish())
    }

    fn input(&mut self, input: Input<'_>, cx: &mut Context) -> Outcome {
        match input {
            Input::Tap("back") => return Ok(Go::Pop),
            Input::Tap("guest") => return Ok(self.seat(cx, None)),
            Input::Tap("new-name") => return Go::replace(Newcomer::new(self.seat, &self.class)),
            Input::Tap("more") => self.page += 1,
            Input::Tap("class") => {
                let classes = self.classes();
                let next = classes.iter().find(|&&class| class > self.class.as_str()).or(classes.first());
                (self.class, self.page) = (next.map(|&class| class.into()).unwrap_or_default(), 0);
                settings::write(&cx.store, CLASS, &self.class)?;
            }
            Input::Tap(id) => return Ok(self.seat(cx, numbered(id, "pupil").and_then(|n: usize| self.pupils.get(n)))),
            _ => {}
        }
        Ok(Go::Stay)
    }
}
