use serde_json::json;

use crate::{command, json, objects, refusal};

#[test]
fn cards_have_plain_tokens_and_the_locales_text() {
    let cards = json("cards --level queen --count 620 --seed 1 --kinds multiply --tables 6");
    assert_eq!(cards.len(), 620);
    let card = cards.iter().find(|card| card["tokens"] == json!(["40000", "*", "6", "=", "?"])).unwrap();
    assert_eq!(
        (&card["kind"], &card["text"], &card["answer"]),
        (&json!("multiply"), &json!("40,000 × 6 = ?"), &json!("240000"))
    );
}

#[test]
fn shared_options_go_before_or_after_the_subcommand() {
    assert_eq!(
        objects(&command("--json --locale en cards --seed 2").output().unwrap()),
        json("cards --seed 2 --locale en")
    );
}

#[test]
fn an_unknown_table_is_refused() {
    assert!(refusal("cards --tables 13").contains("from 1 to 10"));
}
