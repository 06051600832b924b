use std::collections::BTreeMap;

use crate::check;

fn problems(encounters: &str, words: &str) -> String {
    let file = |text: String| BTreeMap::from([("farm".to_owned(), text)]);
    let report = check::world(&file(format!("[{encounters}]")), &file(words.to_owned()));
    let found = report.problems.iter().filter(|problem| problem.file == "farm");
    found.map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

fn playing(effects: &str) -> String {
    format!(r#"(id: "farm-a", who: "farmer", play: [{effects}]),"#)
}

#[test]
fn the_checker_names_each_fault_in_an_encounter() {
    for (effects, fault) in [
        (r#"Send("moon")"#, "there is no place `moon`"),
        (r#"By("yeti", "a")"#, "there is no character `yeti`"),
        (r#"Card("ace")"#, "there is no adventure card `ace`"),
        (r#"Next("farm-b")"#, "there is no sequel `farm-b`"),
        (r#"If(Met("farm-b"), [], [])"#, "there is no encounter `farm-b`"),
        (r#"Set("x")"#, "nothing reads the flag `x`"),
        (r#"If(Flag("x"), [], [])"#, "nothing sets the flag `x`"),
        ("Chance(5, [Back], []), Fame(1)", "an effect follows"),
        ("Lose([Any, Any, Any])", "one or two goods"),
        ("Fame(1)", "nobody speaks"),
        (r#"Ask(say: "q", hint: [Fight], friendship: [])"#, "reactions that it offers"),
        (r#"Say("hi")"#, "`farm-a-hi` has no words"),
    ] {
        let found = problems(&playing(effects), "");
        assert!(found.contains(fault), "{effects}: {found}");
    }
}

#[test]
fn the_checker_finds_encounters_that_only_lead_to_each_other() {
    let circle = r#"(id: "farm-a", who: "farmer", sequel: true, play: [Next("farm-b")]),
        (id: "farm-b", who: "farmer", sequel: true, play: [Next("farm-a")])"#;
    assert_eq!(problems(circle, "").matches("nothing leads to it").count(), 2);
}

#[test]
fn the_checker_refuses_encounters_that_differ_only_in_words() {
    let twins = playing(r#"Say("a"), Fame(1), Kind"#) + &playing(r#"Kind, Say("b"), Fame(1)"#).replace("-a", "-b");
    assert!(problems(&twins, "").contains("farm-b: differs from `farm-a` only in words"));
}

#[test]
fn the_checker_holds_lines_to_the_writing_guide() {
    for (words, fault) in [
        (format!("farm-a-hi = {}", "o".repeat(151)), "151 characters"),
        ("farm-a-hi = 3 hens".to_owned(), "a digit"),
        ("farm-a-bye = Bye".to_owned(), "nobody in this file says `farm-a-bye`"),
    ] {
        assert!(problems(&playing(r#"Say("hi")"#), &words).contains(fault), "{fault}");
    }
}
