//! The list of classes, and the ways to get one.

use roundstone_classroom::{MAX_LIST_BYTES, Pupil};

use super::busy::Busy;
use super::import::{self, Paste};
use super::naming::NewChild;
use super::roll::Roll;
use super::{pick_file, report_pages};
use crate::context::Context;
use crate::draw::Form;
use crate::view::{Go, Input, Outcome, View, numbered};
use crate::{Body, say};

const DEMO_CHILDREN: u32 = 24;
const DEMO_ANSWERS: u32 = 600;

#[derive(Default)]
pub(super) struct Classes {
    classes: Vec<Class>,
}

struct Class {
    name: String,
    children: usize,
    simulated: bool,
}

impl View for Classes {
    fn enter(&mut self, cx: &mut Context) -> Outcome {
        self.classes.clear();
        for Pupil { class: name, simulated, .. } in
            cx.store.pupils()?.into_iter().filter(|pupil| !pupil.class.is_empty())
        {
            match self.classes.iter_mut().rfind(|class| class.name == name) {
                Some(class) => class.children += 1,
                None => self.classes.push(Class { name, children: 1, simulated }),
            }
        }
        Ok(Go::Stay)
    }

    fn draw(&self, cx: &Context) -> (&'static str, Body) {
        let words = &cx.words;
        let mut form = Form::new(words, words.get("classes-title"));
        if self.classes.is_empty() {
            form.note(words.get("classes-none"));
        }
        for (index, class) in self.classes.iter().enumerate() {
            let (size, art) =
                if class.simulated { ("class-size-demo", "icon/computer") } else { ("class-size", "icon/child") };
            form.link(format!("class-{index}"), &class.name, say!(words, size, count = class.children), art);
        }
        form.section(words.get("classes-new"));
        let demo = !self.classes.iter().any(|class| class.simulated);
        let ways = [("import", "icon/book"), ("paste", "icon/pencil"), ("add", "icon/plus"), ("demo", "icon/computer")];
        for (id, art) in ways.into_iter().filter(|(id, _)| demo || *id != "demo") {
            form.link(id, words.get(&format!("classes-{id}")), words.get(&format!("classes-{id}-about")), art);
        }
        ("classes", form.finish())
    }

    fn input(&mut self, input: Input<'_>, cx: &mut Context) -> Outcome {
        match input {
            Input::Tap("import") => pick_file(MAX_LIST_BYTES, cx),
            Input::File(file) => Go::push(import::read(file.to_vec(), String::new())),
            Input::Tap("paste") => Go::push(Paste::default()),
            Input::Tap("add") => Go::push(NewChild::in_any_class()),
            Input::Tap("demo") => Go::push(demo(cx.words.get("demo-class"))),
            Input::Tap(id) => match numbered(id, "class").and_then(|index: usize| self.classes.get(index)) {
                Some(class) => Go::push(Roll::of(&class.name)),
                None => Ok(Go::Pop),
            },
            _ => Ok(Go::Stay),
        }
    }
}

fn demo(class: String) -> Busy {
    Busy::new(
        "busy-demo",
        move |store, progress| store.simulate_class(&class, DEMO_CHILDREN, DEMO_ANSWERS, 1, progress).map(|()| class),
        |class, _| Go::replace(report_pages::gather(class?)),
    )
}
