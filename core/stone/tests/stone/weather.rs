//! Seeded runs in bad weather. `--nocapture` prints what they covered.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::Rng;

use crate::world::{Tally, Weather, World};

const RUNS: u64 = 10_000;

fn storm(seed: u64, tally: &mut Tally) {
    let mut world = World::new(seed, tally);
    let [loss, repeat, delay, failure] = [0.4, 0.4, 0.3, 0.05].map(|most| world.rng.random_range(0.0..most));
    world.weather = Weather { loss, repeat, delay, failure };
    for _ in 0..60 {
        let pause = if world.rng.random() { 60 } else { 2_000 };
        let pause = world.rng.random_range(0..pause);
        world.run(pause);
        match world.rng.random_range(0..40) {
            0 => world.restart_stone(),
            1 => world.restart_tablet(),
            2 | 3 => world.disconnect(),
            4..10 => world.ask(),
            _ => drop(world.touch()),
        }
    }
    world.settle();
}

#[test]
fn no_touch_acts_twice_or_is_lost_and_the_display_ends_up_right() {
    let mut tally = Tally::default();
    for seed in 0..RUNS {
        assert!(catch_unwind(AssertUnwindSafe(|| storm(seed, &mut tally))).is_ok(), "seed {seed}");
    }
    println!("{RUNS} runs: {tally:#?}");
    let Tally { acted, too_late, lost_frames, repeated_frames, disconnects, stone_restarts, tablet_restarts, .. } =
        tally;
    for count in [acted, too_late, lost_frames, repeated_frames, disconnects, stone_restarts, tablet_restarts] {
        assert!(count > RUNS, "the weather was too mild to show anything");
    }
}
