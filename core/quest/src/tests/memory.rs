use super::*;
use crate::Equipment;

const STORY: &str = r#"
    (id: "start", who: "farmer", at: ["farm"], play: [Set("helped"), Next("end")]),
    (id: "end", who: "miller", at: ["inn"], sequel: true, play: [Card("cook")]),
    (id: "other", who: "jester", at: ["inn", "abbey"], play: [If(Flag("helped"), [Say("known")], [Say("stranger")])]),
"#;

fn world(knights: u8, encounters: &str) -> Game {
    table_of(Setup::new(knights, Length::Short, 1), encounters)
}

fn at_the_farm(ids: &[&str]) -> String {
    ids.iter().map(|id| farmer(QUIET).replace("test", id).replace("anywhere", "farm") + ",").collect()
}

#[test]
fn characters_remember_each_knight_apart() {
    let mut game = world(2, STORY);
    game.visits("farm");
    assert_eq!(lines(&game.visits("abbey"))[0], "other-stranger");
    assert_eq!(lines(&game.explores("abbey")), ["other-known"]);
}

#[test]
fn a_story_marks_its_next_place_for_that_knight_alone_and_goes_first_there_once() {
    let mut game = world(2, STORY);
    assert!(game.visits("farm").contains(&Event::StoryLeads { seat: FIRST, to: place("inn") }));
    assert_eq!((game.view(FIRST).stories, game.view(SECOND).stories), (vec![place("inn")], vec![]));
    game.knights[1].place = place("inn");
    assert_eq!(met(&game.does(Action::Explore)), Some("other"));
    assert_eq!(met(&game.visits("inn")), Some("end"));
    assert_eq!(game.view(FIRST).stories, []);
}

#[test]
fn a_story_waits_while_the_knight_passes_through() {
    let mut game = world(1, STORY);
    game.visits("farm");
    game.does(Action::Go(place("inn")));
    game.script_rolls([0]);
    assert_eq!(met(&game.does(Action::DoNothing)), Some("other"));
    assert_eq!(met(&game.does(Action::Explore)), Some("end"));
}

#[test]
fn a_sequel_can_wait_some_turns() {
    let mut game = world(1, &STORY.replace("sequel: true", "sequel: true, after: 3"));
    game.visits("farm");
    let seen = [(); 3].map(|()| met(&game.explores("inn")).unwrap().to_owned());
    assert_eq!(seen, ["other", "other", "end"]);
}

#[test]
fn a_card_that_somebody_holds_is_not_offered() {
    let mut game = world(2, &(at_the_farm(&["plain"]) + &farmer(r#"Card("cook")"#)));
    game.deal(SECOND, goods(0, 0, 0), &["cook"]);
    game.script_rolls([99]);
    assert_eq!(met(&game.visits("farm")), Some("plain"));
}

#[test]
fn a_story_whose_card_has_gone_gives_two_goods_instead() {
    let mut game = world(2, STORY);
    game.visits("farm");
    game.visits("abbey");
    game.deal(SECOND, goods(0, 0, 0), &["cook"]);
    game.visits("inn");
    assert!(matches!(game.asked().1, Decision::Pick { left: 2, .. }));
}

#[test]
fn nothing_repeats_for_any_knight_until_a_place_has_run_out() {
    let mut game = world(2, &at_the_farm(&["a", "b", "c", "d"]));
    let mut seen = [game.visits("farm"), game.visits("farm"), game.does(Action::Explore), game.does(Action::Explore)];
    seen.sort_by_key(|events| met(events).map(str::to_owned));
    assert_eq!(seen.iter().filter_map(|events| met(events)).collect::<Vec<_>>(), ["a", "b", "c", "d"]);
    assert!(met(&game.does(Action::Explore)).is_some());
}

#[test]
fn what_the_tablet_has_not_met_lately_comes_first_and_is_added_to_its_list() {
    for seed in 0..10 {
        let lately = ["gone", "c", "a"].map(str::to_owned).to_vec();
        let mut game = table_of(Setup { lately, ..Setup::new(1, Length::Short, seed) }, &at_the_farm(&["a", "b", "c"]));
        assert_eq!(met(&game.visits("farm")), Some("b"));
        assert_eq!(game.lately(), ["c", "a", "b"]);
    }
}

#[test]
fn different_seeds_bring_different_encounters() {
    let first = |seed| {
        let mut game = table_of(Setup::new(1, Length::Short, seed), &at_the_farm(&["a", "b", "c"]));
        met(&game.visits("farm")).unwrap().to_owned()
    };
    assert_eq!((0..20).map(first).collect::<std::collections::BTreeSet<_>>().len(), 3);
}

#[test]
fn an_underdog_is_a_knight_whom_nobody_trails() {
    for (fame, said) in [(9, "test-yes"), (10, "test-yes"), (11, "test-no")] {
        let mut game = table(2, r#"If(Underdog, [Say("yes")], [Say("no")])"#);
        game.first().fame = fame;
        assert_eq!(lines(&game.visits("farm")), [said]);
    }
}

#[test]
fn conditions_read_the_knights_cards_tokens_fame_chivalry_and_past() {
    let holds = |condition: &str| {
        let before = r#"Kind, Kind, Unkind, Set("kept"), Set("gone"), Clear("gone")"#;
        let mut game = table(1, &format!(r#"{before}, If({condition}, [Say("yes")], [])"#));
        game.does(Action::Explore);
        game.deal(FIRST, goods(0, 0, 0), &["archer"]);
        game.first().equipment.insert(Equipment::Horse);
        lines(&game.visits("farm")) == ["test-yes"]
    };
    for (yes, no) in [
        ("Has(Sword)", "Has(Shield)"),
        (r#"Holds("archer")"#, r#"Holds("cook")"#),
        ("Owns(Horse)", "Owns(Lance)"),
        ("Fame(10)", "Fame(11)"),
        ("Chivalry(1)", "Chivalry(2)"),
        (r#"Flag("kept")"#, r#"Flag("gone")"#),
        (r#"Met("merlin-hint")"#, r#"Met("test")"#),
        ("Not(HasPendragon)", "HasPendragon"),
        ("Either([Fame(99), Has(Any)])", "Either([Fame(99), Has(Shield)])"),
    ] {
        assert_eq!((holds(yes), holds(no)), (true, false), "{yes} and {no}");
    }
}
