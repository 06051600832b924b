//! The stored scenarios, which the Kotlin and Swift tests replay too.

use std::fs;
use std::path::Path;

use crate::driver::Driver;
use crate::scripts;

#[test]
fn stored_scenarios_replay_to_the_same_screens_and_effects() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/scenarios");
    for (name, script) in scripts::ALL {
        let path = folder.join(format!("{name}.txt"));
        if std::env::var_os("ROUNDSTONE_RECORD").is_some() {
            let mut driver = Driver::new();
            script(&mut driver);
            fs::write(&path, driver.log.join("\n") + "\n").unwrap();
        }
        let mut driver = Driver::new();
        for (line, number) in fs::read_to_string(&path).unwrap().lines().zip(1..) {
            if let Some((step, _)) = line.rsplit_once(" => ") {
                let replayed = driver.obey(step).log.last().unwrap();
                assert_eq!(replayed, line, "{name}.txt:{number}. If the change is meant, run `cargo xtask scenarios`.");
            }
        }
    }
}
