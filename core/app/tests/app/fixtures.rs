//! Each stored format as version 1 wrote it. Every later version must go on opening these files.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Once;

use roundstone::{Effect, Pace, RadioOperation};
use roundstone_classroom::Store;
use roundstone_quest::{Bot, Computer};
use roundstone_sums::Level;
use serde_json::Value;

use crate::driver::Driver;
use crate::rig::{MICROBIT, Rig};

const PASSPHRASE: &str = "grüner Turm";
/// The slot, the file, and the screen that it was saved on.
pub(crate) const SAVES: [(&str, &str, &str); 4] = [
    ("race", "race-throw.json", "race-throw"),
    ("race", "race-sum.json", "race-sum"),
    ("quest", "quest-react.json", "quest-react"),
    ("quest", "quest-sum.json", "quest-sum"),
];

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/v1")
}

pub(crate) fn fixture(name: &str) -> Vec<u8> {
    static RECORDING: Once = Once::new();
    if std::env::var("ROUNDSTONE_RECORD").is_ok_and(|what| what == "fixtures") {
        RECORDING.call_once(record);
    }
    fs::read(folder().join(name)).unwrap()
}

fn text(name: &str) -> String {
    String::from_utf8(fixture(name)).unwrap()
}

/// An app that is yet to start, on a copy of the stored database, with a stored game in this slot.
pub(crate) fn tablet(save: Option<(&str, &str)>) -> Driver {
    let mut app = Driver::new();
    fs::write(app.dir.path().join("roundstone.db"), fixture("records.db")).unwrap();
    if let Some((slot, file)) = save {
        app.store().save(slot, Some(&text(file)), &[]).unwrap();
    }
    app
}

/// A line for each child and each of their answers.
fn contents(store: &Store) -> String {
    let mut lines = Vec::new();
    for pupil in store.pupils().unwrap() {
        let level = pupil.practice.level.map_or("tutor", Level::id);
        lines.push(format!("{} {}, {}, {level}, emblem {}\n", pupil.id, pupil.name(), pupil.class, pupil.emblem));
        lines.extend(store.answers_of(pupil.id).unwrap().iter().map(|answer| {
            let (level, millis) = (answer.level.id(), answer.millis);
            format!(
                "  {} | {} | {level} | {} | {millis} ms | at {}\n",
                answer.sum, answer.given, answer.mode, answer.at
            )
        }));
    }
    lines.concat()
}

fn record() {
    fs::create_dir_all(folder()).unwrap();
    let write = |name: &str, bytes: &[u8]| fs::write(folder().join(name), bytes).unwrap();
    let keep = |app: &mut Driver, (slot, file, screen): (&str, &str, &str)| {
        assert_eq!(app.name(), screen);
        write(file, app.store().saved_game(slot).unwrap().unwrap().as_bytes());
        app.start(2).tap("resume");
    };
    let mut app = Driver::started(1);
    app.unlock().tap("calm back race kind-1 name-0 new-name").edit("name", "Ada").tap("done sums-0 level-queen done");
    app.tap("name-1 new-name").edit("name", "Søren").tap("done sums-1 level-dragon done start");
    for turn in 0..5 {
        app.race_until("race-sum").answer(turn % 3 != 0);
    }
    keep(app.race_until("race-throw"), SAVES[0]);
    while !app.race_until("race-sum").has("key-1") {
        app.answer(true);
    }
    keep(app.tap("key-1"), SAVES[1]);
    app.tap("leave home quest add-knight wizards-sums start");
    keep(app.quest_until(|app| app.name() == "quest-react" && app.has("sum")), SAVES[2]);
    keep(app.tap("sum"), SAVES[3]);

    let store = app.store();
    store.set_tablet_name("Window").unwrap();
    store.move_to(&store.pupils().unwrap().iter().map(|pupil| pupil.id).collect::<Vec<_>>(), "3a").unwrap();
    let [bo, twice, gone] = ["Bo", "Bob", "Di"].map(|name| store.add_pupil(name, "Lind", "3a").unwrap());
    store.join(bo, twice).unwrap();
    store.erase(&[gone]).unwrap();
    for slot in ["race", "quest"] {
        store.save(slot, None, &[]).unwrap();
    }
    write("plain.roundstone", &store.export(None, &|_| ()).unwrap());
    write("encrypted.roundstone", &store.export(Some(PASSPHRASE), &|_| ()).unwrap());
    write("contents.txt", contents(&store).as_bytes());
    drop(store);
    write("records.db", &fs::read(app.dir.path().join("roundstone.db")).unwrap());

    let mut app = Driver::started(1);
    Rig::paired(&mut app, MICROBIT);
    write("stone.json", app.store().setting("stone").unwrap().unwrap().as_bytes());
}

#[test]
fn the_database_opens_with_its_children_answers_pin_settings_and_knights() {
    let mut app = tablet(None);
    assert_eq!(contents(&app.store()), text("contents.txt"));
    app.start(1).tap("settings").edit("pin", "2468").tap("unlock");
    assert!(app.screen().controls().iter().any(|control| control.id == "calm" && control.selected));
    let setup = app.tap("back race").text();
    assert!(setup.contains("Ada") && setup.contains("Søren"), "{setup}");
    app.tap("remove-knight start").race_until("race-sum").answer(true);
    assert_eq!(contents(&app.store()).lines().count(), text("contents.txt").lines().count() + 1);
}

/// A later version may add to a save, but must lose nothing from it.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(_), Value::Object(old)) => old.iter().all(|(key, old)| holds(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn each_saved_game_comes_back_whole_and_plays_on() {
    let table = |save: &str| serde_json::from_str::<Value>(save).unwrap()["table"].take();
    for (slot, file, screen) in SAVES {
        let mut app = tablet(Some((slot, file)));
        assert_eq!(app.start(1).tap("resume").name(), screen);
        assert_eq!(app.sum().is_some(), screen.ends_with("sum"), "{file}");
        assert!(holds(&table(&app.store().saved_game(slot).unwrap().unwrap()), &table(&text(file))), "{file}");
        app.start(1).tap("resume");
        if slot == "race" {
            app.race_until("race-won");
        } else {
            let mut computer = Computer::new(Bot::Sensible, 1);
            (0..30).for_each(|_| _ = app.quest_step(&mut computer));
            app.quest_to("quest-move");
        }
    }
}

#[test]
fn both_exchange_files_bring_every_child_and_answer() {
    for (file, passphrase) in [("plain.roundstone", None), ("encrypted.roundstone", Some(PASSPHRASE))] {
        let mut app = Driver::new();
        let store = app.store();
        assert_eq!(store.merge(&fixture(file), passphrase, &|_| ()).unwrap().sender, "Window");
        assert_eq!(contents(&store), text("contents.txt"));
    }
}

#[test]
fn the_remembered_stone_is_rejoined() {
    let mut app = tablet(None);
    app.store().set_setting("stone", &text("stone.json")).unwrap();
    app.pace = Pace::Live;
    assert!(app.start(1).effects.iter().any(|effect| matches!(effect, Effect::Radio { .. })));
    let mut rig = Rig::new(&mut app, MICROBIT);
    rig.pump();
    assert!(
        rig.operations.iter().any(|to| matches!(to, RadioOperation::Connect { address, .. } if address == "stone"))
    );
    assert_eq!(app.unlock().tap("stone").name(), "stone-linked");
}
