//! Times the records with a year of 30 children, and with ten times as much. Run it with `--release`.

use std::cell::Cell;
use std::error::Error;
use std::time::{Duration, Instant};

use roundstone_classroom::Store;
use tempfile::TempDir;

const CHILDREN: u32 = 30;
const RUNS: usize = 3;
const STEPS: [&str; 5] = ["open", "report", "export", "merge", "merge again"];

fn main() -> Result<(), Box<dyn Error>> {
    let (year, tenfold) = (measure(5_000)?, measure(50_000)?);
    println!("{:<12} {:>16} {:>18} {:>6}", "", "150,000 answers", "1,500,000 answers", "ratio");
    for ((step, year), tenfold) in STEPS.into_iter().zip(year).zip(tenfold) {
        println!("{step:<12} {year:>16.1?} {tenfold:>18.1?} {:>6.1}", tenfold.div_duration_f64(year));
    }
    Ok(())
}

/// The best time of each step, since other work on the machine only ever adds to it.
fn measure(answers_each: u32) -> Result<[Duration; 5], Box<dyn Error>> {
    let dir = TempDir::new()?;
    Store::open(dir.path())?.simulate_class("3a", CHILDREN, answers_each, 1, &|_| ())?;
    let mut best = [Duration::MAX; 5];
    for run in 0..RUNS {
        let other = TempDir::new()?;
        let (empty, reports) = (Store::open(other.path())?, Cell::new(0));
        let store = timed(&mut best[0], || Store::open(dir.path()))?;
        let report = timed(&mut best[1], || store.report("3a", &|_| ()))?;
        let file = timed(&mut best[2], || store.export(None, &|_| ()))?;
        let arrived = timed(&mut best[3], || empty.merge(&file, None, &|_| reports.set(reports.get() + 1)))?;
        timed(&mut best[4], || empty.merge(&file, None, &|_| ()))?;
        assert_eq!([report.figures.total.asked, arrived.answers.try_into()?], [CHILDREN * answers_each; 2]);
        if run == 0 {
            println!(
                "{} answers: a file of {} bytes, {} reports of progress",
                arrived.answers,
                file.len(),
                reports.get()
            );
        }
    }
    Ok(best)
}

fn timed<T>(best: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let value = work();
    *best = start.elapsed().min(*best);
    value
}
