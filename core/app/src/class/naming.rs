//! Pages on which a name or a class is typed.

use roundstone_classroom::{EMBLEMS, Pupil, StoreError, next_year, same_name};

use super::{at, charts, members};
use crate::context::Context;
use crate::draw::Form;
use crate::view::{Go, Input, Outcome, View};
use crate::words::Words;
use crate::{Body, Typing, say};

#[derive(Default)]
struct Fields {
    given: String,
    family: String,
    class: String,
    /// What the last try led to.
    alert: String,
}

impl Fields {
    fn draw(&self, form: &mut Form, with_class: bool, words: &Words) {
        form.field("given", words.get("name-given"), &self.given, Typing::Name);
        form.field("family", words.get("name-family"), &self.family, Typing::Name);
        if with_class {
            form.field("class", words.get("name-class"), &self.class, Typing::Plain);
        }
    }

    fn edit(&mut self, id: &str, text: &str) {
        text.clone_into(match id {
            "given" => &mut self.given,
            "family" => &mut self.family,
            _ => &mut self.class,
        });
    }

    /// Leaves the page, unless the name was refused.
    fn conclude(&mut self, saved: Result<(), StoreError>, words: &Words) -> Outcome {
        if saved == Err(StoreError::BadName) {
            self.alert = words.get("name-refused");
            return Ok(Go::Stay);
        }
        Ok(saved.map(|()| Go::Pop)?)
    }
}

pub(super) struct NewChild {
    fields: Fields,
    asks_class: bool,
    /// The name that the grown-up has been told is taken.
    warned: Option<String>,
}

impl NewChild {
    pub(super) fn in_class(class: &str) -> Self {
        Self { fields: Fields { class: class.into(), ..Fields::default() }, asks_class: false, warned: None }
    }

    pub(super) fn in_any_class() -> Self {
        Self { asks_class: true, ..Self::in_class("") }
    }

    fn add(&mut self, cx: &Context) -> Outcome {
        let (fields, words) = (&mut self.fields, &cx.words);
        let name = format!("{} {}", fields.given, fields.family).trim().to_owned();
        let taken = members(&fields.class, cx)?.iter().any(|pupil| same_name(&pupil.name(), &name));
        if self.asks_class && fields.class.trim().is_empty() {
            fields.alert = words.get("name-class-needed");
        } else if taken && self.warned.replace(name.clone()).as_ref() != Some(&name) {
            fields.alert = say!(words, "add-taken", name = name);
        } else {
            return fields.conclude(cx.store.add_pupil(&fields.given, &fields.family, &fields.class).map(drop), words);
        }
        Ok(Go::Stay)
    }
}

impl View for NewChild {
    fn draw(&self, cx: &Context) -> (&'static str, Body) {
        let mut form = Form::new(&cx.words, cx.words.get("add-title"));
        self.fields.draw(&mut form, self.asks_class, &cx.words);
        form.alert(&self.fields.alert).button("save", cx.words.get("add-save"));
        ("child-add", form.finish())
    }

    fn input(&mut self, input: Input<'_>, cx: &mut Context) -> Outcome {
        match input {
            Input::Edit { id, text } => self.fields.edit(id, text),
            Input::Tap("save") => return self.add(cx),
            Input::Tap(_) => return Ok(Go::Pop),
            _ => {}
        }
        Ok(Go::Stay)
    }
}

pub(super) struct Rename {
    pupil: Pupil,
    fields: Fields,
    emblem: u8,
}

impl Rename {
    pub(super) fn new(pupil: Pupil) -> Self {
        let Pupil { given, family, class, emblem, .. } = pupil.clone();
        Self { pupil, fields: Fields { given, family, class, alert: String::new() }, emblem }
    }

    /// Writes only what differs, so that it does not override another tablet's edit of the rest.
    fn save(&self, cx: &Context) -> Result<(), StoreError> {
        let (pupil, Fields { given, family, class, .. }) = (&self.pupil, &self.fields);
        if (given, family) != (&pupil.given, &pupil.family) {
            cx.store.rename(pupil.id, given, family)?;
        }
        if *class != pupil.class {
            cx.store.move_to(&[pupil.id], class)?;
        }
        if self.emblem != pupil.emblem {
            cx.store.set_emblem(pupil.id, self.emblem)?;
        }
        Ok(())
    }
}

impl View for Rename {
    fn draw(&self, cx: &Context) -> (&'static str, Body) {
        let words = &cx.words;
        let mut form = Form::new(words, say!(words, "rename-title", at = at(&self.pupil.class)));
        self.fields.draw(&mut form, true, words);
        let name = |emblem: u8| words.get(&format!("emblem-{emblem}"));
        let emblems = (0..EMBLEMS).map(|emblem| (emblem.to_string(), name(emblem)));
        form.choice("emblem", words.get("name-emblem"), emblems, self.emblem.to_string());
        form.row(charts::picture(format!("emblem/{}", self.emblem), name(self.emblem)));
        form.alert(&self.fields.alert).button("save", words.get("save"));
        ("child-rename", form.finish())
    }

    fn input(&mut self, input: Input<'_>, cx: &mut Context) -> Outcome {
        match input {
            Input::Edit { id: "emblem", text } => {
                self.emblem = text.parse().map_or(self.emblem, |picked: u8| picked % EMBLEMS);
            }
            Input::Edit { id, text } => self.fields.edit(id, text),
            Input::Tap("save") => return self.fields.conclude(self.save(cx), &cx.words),
            Input::Tap(_) => return Ok(Go::Pop),
            _ => {}
        }
        Ok(Go::Stay)
    }
}

/// Moves a class up a year, or renames it.
pub(super) struct MoveClass {
    from: String,
    fields: Fields,
    pupils: Vec<Pupil>,
}

impl MoveClass {
    pub(super) fn new(class: &str) -> Self {
        let fields = Fields { class: next_year(class).unwrap_or_else(|| class.into()), ..Fields::default() };
        Self { from: class.into(), fields, pupils: Vec::new() }
    }
}

impl View for MoveClass {
    fn enter(&mut self, cx: &mut Context) -> Outcome {
        self.pupils = cx.store.pupils()?;
        Ok(Go::Stay)
    }

    fn draw(&self, cx: &Context) -> (&'static str, Body) {
        let (words, to) = (&cx.words, &self.fields.class);
        let mut form = Form::new(words, words.get("roll-move"));
        form.note(say!(words, "move-note", class = &self.from)).field("class", words.get("move-to"), to, Typing::Plain);
        if !to.trim().is_empty()
            && !same_name(to, &self.from)
            && self.pupils.iter().any(|pupil| same_name(&pupil.class, to))
        {
            form.alert(&say!(words, "move-mixes", class = to));
        }
        form.alert(&self.fields.alert).button("save", words.get("move-save"));
        ("class-move", form.finish())
    }

    fn input(&mut self, input: Input<'_>, cx: &mut Context) -> Outcome {
        match input {
            Input::Edit { id, text } => self.fields.edit(id, text),
            Input::Tap("save") if self.fields.class.trim().is_empty() => {
                self.fields.alert = cx.words.get("name-class-needed");
            }
            Input::Tap("save") => {
                let moving: Vec<_> = members(&self.from, cx)?.iter().map(|pupil| pupil.id).collect();
                return self.fields.conclude(cx.store.move_to(&moving, &self.fields.class), &cx.words);
            }
            Input::Tap(_) => return Ok(Go::Pop),
            _ => {}
        }
        Ok(Go::Stay)
    }
}
