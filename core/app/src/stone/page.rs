//! Pairing a stone, and looking after it.

use roundstone_stone::{Cause, LOW_BATTERY, Status, Step};

use super::picture;
use super::trial::Trial;
use crate::context::Context;
use crate::draw::Form;
use crate::view::{Go, Input, Outcome, View};
use crate::words::Words;
use crate::{Body, PageRow, say};

#[derive(Default)]
pub(crate) struct StonePage {
    /// "Forget" was tapped and awaits a yes.
    forgetting: bool,
}

impl StonePage {
    /// The entry that leads here.
    pub(crate) fn link(cx: &Context) -> PageRow {
        let state = match cx.stone.name() {
            None => "stone-state-none",
            Some(_) if cx.stone.is_linked() => "stone-state-linked",
            Some(_) => "stone-state-away",
        };
        let (label, detail) = (cx.words.get("stone-title"), cx.words.get(state));
        PageRow::Link { id: "stone".into(), label, detail, art: "stone/icon".into() }
    }
}

impl View for StonePage {
    fn draw(&self, cx: &Context) -> (&'static str, Body) {
        let (words, tablet) = (&cx.words, cx.stone.tablet());
        let mut form = Form::new(words, words.get("stone-title"));
        let name = match (cx.stone.name(), tablet.status(), tablet.cause()) {
            (Some(_), ..) if self.forgetting => {
                form.alert(&words.get("stone-forget-sure"));
                form.button("forget-yes", words.get("stone-forget-yes")).button("keep", words.get("stone-keep"));
                "stone-forget"
            }
            (Some(name), ..) => paired(&mut form, cx, name),
            (None, Status::Pairing(step), _) => pairing(&mut form, words, step),
            (None, _, Some(cause)) => {
                cure(&mut form, words, cause, ("pair", "stone-try-again"));
                "stone-failed"
            }
            (None, _, None) => {
                form.note(words.get("stone-about")).note(words.get("stone-how"));
                form.button("pair", words.get("stone-pair")).row(picture("hold", words));
                form.section(words.get("stone-make-title")).note(words.get("stone-make"));
                form.row(picture("flash", words));
                "stone"
            }
        };
        (name, form.finish())
    }

    fn input(&mut self, input: Input<'_>, cx: &mut Context) -> Outcome {
        let Input::Tap(id) = input else { return Ok(Go::Stay) };
        self.forgetting = id == "forget";
        match id {
            "pair" => cx.stone.pair(&cx.store)?,
            "cancel" | "look" => cx.stone.start_over(),
            "sounds" => cx.stone.toggle_sounds(&cx.store)?,
            "forget-yes" => cx.stone.forget(&cx.store)?,
            "test" => return Go::push(Trial::default()),
            "back" => {
                if cx.stone.name().is_none() {
                    cx.stone.start_over();
                }
                return Ok(Go::Pop);
            }
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn behind_pin(&self) -> bool {
        true
    }
}

fn pairing(form: &mut Form, words: &Words, step: Step) -> &'static str {
    let (doing, percent, art) = match step {
        Step::Prepare => ("prepare", 10, "tablet"),
        Step::Find => ("find", 25, "hold"),
        Step::Connect => ("connect", 45, "near"),
        Step::Secure => ("secure", 65, "passkey"),
        Step::Subscribe | Step::Hello => ("hello", 90, "near"),
    };
    form.row(PageRow::Progress { label: words.get(&format!("stone-step-{doing}")), percent });
    form.note(words.get(&format!("stone-help-{doing}"))).row(picture(art, words));
    form.button("cancel", words.get("stone-cancel"));
    "stone-pairing"
}

fn paired(form: &mut Form, cx: &Context, name: &str) -> &'static str {
    let (words, tablet) = (&cx.words, cx.stone.tablet());
    let name = if name.is_empty() { words.get("stone-nameless") } else { name.into() };
    if cx.stone.is_linked() {
        form.row(picture("linked", words)).note(say!(words, "stone-linked", name = name));
        match tablet.battery() {
            Some(percent) => {
                form.row(PageRow::Progress { label: say!(words, "stone-battery", percent = percent), percent })
            }
            None => form.note(words.get("stone-battery-unknown")),
        };
        if tablet.battery().is_some_and(|percent| percent <= LOW_BATTERY) {
            form.alert(&words.get("stone-battery-low"));
        }
        form.button("test", words.get("stone-test"));
    } else {
        form.note(say!(words, "stone-looking", name = name));
        if let Some(cause) = tablet.cause() {
            let button = match cause {
                Cause::TabletForgot | Cause::StoneForgot => ("pair", "stone-pair-again"),
                _ => ("look", "stone-try-again"),
            };
            cure(form, words, cause, button);
        }
    }
    form.section("").toggle("sounds", words.get("stone-sounds"), cx.stone.sounds());
    form.button("forget", words.get("stone-forget"));
    if cx.stone.is_linked() { "stone-linked" } else { "stone-away" }
}

/// The button comes before the picture, so that a phone shows it without scrolling.
fn cure(form: &mut Form, words: &Words, cause: Cause, (button, caption): (&str, &str)) {
    let (id, art) = match cause {
        Cause::NoBluetooth => ("no-bluetooth", "tablet"),
        Cause::BluetoothOff => ("bluetooth-off", "tablet"),
        Cause::PermissionRefused => ("permission", "tablet"),
        Cause::LocationOff => ("location-off", "tablet"),
        Cause::NotFound => ("not-found", "hold"),
        Cause::OutOfRange => ("out-of-range", "near"),
        Cause::BatteryFlat => ("battery", "battery"),
        Cause::PairingFailed => ("pairing", "passkey"),
        Cause::TabletForgot => ("tablet-forgot", "hold"),
        Cause::StoneForgot => ("stone-forgot", "hold"),
        Cause::Silent => ("silent", "flash"),
        Cause::StoneTooNew => ("too-new", "tablet"),
        Cause::StoneTooOld => ("too-old", "flash"),
    };
    form.alert(&words.get(&format!("stone-cause-{id}")));
    form.note(words.get(&format!("stone-cure-{id}"))).button(button, words.get(caption)).row(picture(art, words));
}
