//! Measures the tutor on simulated children: `cargo run --release --example bench_tutor [FIRST_SEED]`.

mod bugs;
mod child;

use roundstone_race::{Action, Game, Phase, Seat, Setup};
use roundstone_sums::{Choice, Deck, Level};

use self::bugs::Bug;
use self::child::Child;

const AGES: [f64; 7] = [5.5, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0];

fn percent(outcomes: impl Iterator<Item = bool>) -> f64 {
    let (yes, all) = outcomes.fold((0.0, 0.0), |(yes, all), one| (yes + f64::from(one), all + 1.0));
    100.0 * yes / all
}

/// Different children for each `group`.
fn seeds(first: u64, group: usize, count: u64) -> impl Iterator<Item = u64> + Clone {
    (0..count).map(move |n| first * 1_000_000 + group as u64 * 10_000 + n)
}

fn after(answers: usize, mut child: Child) -> Child {
    (0..answers).for_each(|_| _ = child.practise());
    child
}

/// Each child's percentage right in the `answers` that follow their first thirty.
fn success(age: f64, seeds: impl Iterator<Item = u64>, answers: usize) -> Vec<f64> {
    let rate = |mut child: Child| percent((0..answers).map(|_| child.practise()));
    seeds.map(|seed| rate(after(30, Child::new(age, seed)))).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.iter().map(|_| 1.0).sum::<f64>()
}

/// The percentage of Races that a six-year-old wins against a ten-year-old, on the tutor's sums or on one level's.
fn younger_wins(pairs: impl Iterator<Item = u64>, level: Option<Level>) -> f64 {
    percent(pairs.flat_map(|seed| {
        let mut children = [(6.0, seed), (10.0, !seed)].map(|(age, seed)| after(30, Child::new(age, seed)));
        let deck = Deck::new(seed, &Choice::default());
        (0..10).map(move |round| {
            let setup =
                Setup { knights: 2, starter: Seat(round % 2), second_chance: false, seed: seed * 10 + round as u64 };
            let mut game = Game::new(setup).unwrap();
            loop {
                let child = &mut children[game.seat().0];
                let action = match (game.phase(), level) {
                    (Phase::Won, _) => return game.seat() == Seat(0),
                    (Phase::Guess, _) => Action::Guess(game.card().likelier()),
                    (Phase::Throw, _) => Action::Throw,
                    (Phase::Sum { .. }, None) => Action::Answer { right: child.practise() },
                    (Phase::Sum { card, .. }, Some(level)) => {
                        Action::Answer { right: child.answer(deck.sum(card.0.into(), level).clone()).is_right() }
                    }
                };
                game.apply(action).unwrap();
            }
        })
    }))
}

/// Every misconception that is named at any time in a child's first `answers`.
fn named(mut child: Child, answers: usize) -> Vec<&'static str> {
    let mut named = Vec::new();
    for _ in 0..answers {
        child.practise();
        named.extend(child.learner.findings().iter().map(|finding| finding.misconception.id()));
    }
    named
}

/// From 0 to 1, spread evenly over seeds.
fn spread(seed: u64) -> f64 {
    f64::from(u8::try_from(seed % 20).unwrap()) / 19.0
}

/// For each child with a misconception: whether it was named within sixty answers, and whether another was.
fn diagnosed(bug: Bug, seeds: impl Iterator<Item = u64>) -> Vec<(bool, bool)> {
    let outcome = |seed| {
        let mut child = Child::new(bug.age + 2.0 * spread(seed), seed);
        child.bug = Some(bug);
        let named = named(child, 60);
        (named.contains(&bug.id), named.iter().any(|&id| id != bug.id))
    };
    seeds.map(outcome).collect()
}

fn wrongly_flagged(seeds: impl Iterator<Item = u64>, answers: usize) -> f64 {
    percent(seeds.map(|seed| !named(Child::new(5.5 + 5.5 * spread(seed), seed), answers).is_empty()))
}

fn main() {
    let first = std::env::args().nth(1).map_or(1, |seed| seed.parse().expect("the first seed is a whole number"));
    println!("Right in answers 31 to 60 (200 children an age), and children at 70 to 80% over answers 31 to 200 (40):");
    for (group, age) in AGES.into_iter().enumerate() {
        let within =
            percent(success(age, seeds(first, group, 40), 170).iter().map(|rate| (70.0..=80.0).contains(rate)));
        println!("  age {age:4}  {:.1}%  {within:.0}%", mean(&success(age, seeds(first, group, 200), 30)));
    }
    let [tutor, same] = [None, Some(Level::Squire)].map(|level| younger_wins(seeds(first, 10, 300), level));
    println!("A six-year-old wins {tutor:.1}% of 3,000 Races against a ten-year-old ({same:.1}% if both are Squires)");

    println!("Named within 60 answers (100 children each):");
    let mut all = Vec::new();
    for (group, bug) in bugs::ALL.into_iter().enumerate() {
        let outcomes = diagnosed(bug, seeds(first, 20 + group, 100));
        println!("  {:24} {:.0}%", bug.id, percent(outcomes.iter().map(|outcome| outcome.0)));
        all.extend(outcomes);
    }
    let (found, other) = (percent(all.iter().map(|one| one.0)), percent(all.iter().map(|one| one.1)));
    println!("  all {found:.1}%; one that the child does not have was named for {other:.1}%");
    let [soon, ever] =
        [(1_000, 60), (400, 200)].map(|(count, answers)| wrongly_flagged(seeds(first, 50, count), answers));
    println!("Children who only slip, flagged: {soon:.1}% of 1,000 within 60 answers, {ever:.1}% of 400 within 200");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn children_of_every_age_get_about_three_in_four_right() {
        for (group, age) in AGES.into_iter().enumerate() {
            let rate = mean(&success(age, seeds(0, group, 20), 30));
            assert!((70.0..=80.0).contains(&rate), "{rate}% at {age}");
        }
    }

    #[test]
    fn a_six_year_old_has_an_even_chance_against_a_ten_year_old_only_with_the_tutor() {
        let [tutor, same] = [None, Some(Level::Squire)].map(|level| younger_wins(seeds(0, 10, 60), level));
        assert!((45.0..=55.0).contains(&tutor) && same < 35.0, "{tutor}% and {same}%");
    }

    #[test]
    fn a_misconception_is_named_within_sixty_answers() {
        let outcomes = bugs::ALL.into_iter().enumerate().flat_map(|(n, bug)| diagnosed(bug, seeds(0, 20 + n, 20)));
        let found = percent(outcomes.map(|outcome| outcome.0));
        assert!(found >= 85.0, "{found}%");
    }

    #[test]
    fn a_child_who_only_slips_is_seldom_flagged() {
        let flagged = wrongly_flagged(seeds(0, 50, 200), 60);
        assert!(flagged < 5.0, "{flagged}%");
    }
}
