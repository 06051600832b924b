//! Databases and saves that a disk has spoilt.

use std::fs;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::monkey::Monkey;
use super::size::size;
use crate::driver::Driver;
use crate::fixtures::{SAVES, tablet};

const PAGE: usize = 4_096;

#[test]
fn whichever_page_of_the_database_is_spoilt_the_app_runs_and_every_child_and_answer_comes_back() {
    let records = |app: &mut Driver| {
        let store = app.store();
        store.pupils()?.into_iter().map(|pupil| Ok((store.answers_of(pupil.id)?, pupil))).collect()
    };
    for seed in 0..size(16, 400) {
        let mut app = tablet(Some(("race", "race-sum.json")));
        app.store().back_up().unwrap();
        let before: roundstone_classroom::Result<Vec<_>> = records(&mut app);
        let (path, mut rng) = (app.dir.path().join("roundstone.db"), Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut bytes = fs::read(&path).unwrap();
        let page = bytes.chunks_mut(PAGE).enumerate().collect::<Vec<_>>();
        let count = page.len();
        let (number, page) = page.into_iter().nth(usize::try_from(seed).unwrap() % count).unwrap();
        if rng.random() {
            page.fill(0);
        } else {
            rng.fill(page);
        }
        fs::write(&path, bytes).unwrap();

        let mut monkey = Monkey::start(app.config(seed)).unwrap_or_else(|error| panic!("page {number}: {error}"));
        (0..20).for_each(|_| monkey.step());
        drop(monkey);
        // Damage that only this reading meets is mended by the next opening.
        let after = records(&mut app).or_else(|_| records(&mut app)).unwrap();
        for (answers, pupil) in before.unwrap() {
            let kept = after.iter().any(|(later, same)| same.id == pupil.id && later.starts_with(&answers));
            assert!(kept, "page {number}");
        }
    }
}

#[test]
fn a_save_with_any_letter_changed_is_named_and_kept() {
    for (seed, (slot, file, _)) in (0..size(8, 2_000)).zip(SAVES.iter().cycle()) {
        let mut app = tablet(Some((slot, file)));
        let store = app.store();
        let mut save = store.saved_game(slot).unwrap().unwrap().into_bytes();
        // The version comes first, and a change to it has a test of its own.
        let at = Xoshiro256PlusPlus::seed_from_u64(seed).random_range(r#"{"version":1"#.len()..save.len());
        save[at] ^= 1;
        let save = String::from_utf8(save).unwrap();
        store.save(slot, Some(&save), &[]).unwrap();
        drop(store);
        assert!(app.start(1).tap("resume").text().contains("The saved game is damaged"), "{file} at {at}");
        let db = rusqlite::Connection::open(app.dir.path().join("roundstone.db")).unwrap();
        assert!(db.prepare("SELECT 1 FROM saves WHERE snapshot = ?").unwrap().exists([save]).unwrap());
    }
}
