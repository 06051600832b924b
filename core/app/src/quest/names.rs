//! The names and pictures of the Quest's things.

use roundstone_quest::{Card, CardKind, Character, Goods, Item, Place, Potion, Reaction};

use crate::context::Voice;
use crate::say;
use crate::words::Words;

pub(super) fn place_name(place: Place, words: &Words) -> String {
    words.get(&format!("place-{}", place.id()))
}

pub(super) fn voice_of(character: Character) -> Voice {
    let voice = character.voice();
    Voice { pitch: voice.pitch, rate: voice.rate }
}

pub(super) fn reaction_id(reaction: Reaction) -> &'static str {
    ["friendship", "fight", "retreat", "ignore", "give"][reaction as usize]
}

pub(super) fn reaction_art(reaction: Reaction) -> String {
    format!("quest/{}", reaction_id(reaction))
}

pub(super) fn card_art(card: Card) -> String {
    format!("card/{}", card.id())
}

pub(super) fn card_name(card: Card, words: &Words) -> String {
    words.get(&format!("card-{}", card.id()))
}

pub(super) fn cards_of(goods: Goods) -> Vec<Card> {
    goods.each_card().map(Card::Good).collect()
}

/// Each different thing with how often it occurs, in the order of first occurrence.
pub(super) fn counted<T: Clone + PartialEq>(things: &[T]) -> Vec<(T, usize)> {
    let firsts = things.iter().enumerate().filter(|(n, thing)| !things[..*n].contains(thing));
    firsts.map(|(_, thing)| (thing.clone(), things.iter().filter(|other| *other == thing).count())).collect()
}

/// Such as "2 shields, 1 sword and Magic Horn".
fn list(parts: impl Iterator<Item = String>, words: &Words) -> String {
    match &parts.collect::<Vec<_>>()[..] {
        [] => words.get("list-none"),
        [only] => only.clone(),
        [first @ .., last] => say!(words, "list-and", first = first.join(", "), last = last),
    }
}

pub(super) fn card_list(cards: &[Card], words: &Words) -> String {
    let part = |(card, count): (Card, usize)| match card {
        Card::Good(good) => say!(words, format!("count-{}", good.id()), count = count),
        Card::Adventure(_) => say!(words, "count-adventure", card = card_name(card, words)),
    };
    list(counted(cards).into_iter().map(part), words)
}

fn item_id(item: Item) -> &'static str {
    item.good().map_or(if item == Item::Any { "crown" } else { "pendragon" }, |good| good.id())
}

pub(super) fn item_art(item: Item) -> String {
    format!("{}/{}", if item == Item::Pendragon { "quest" } else { "card" }, item_id(item))
}

pub(super) fn item_list(items: &[Item], words: &Words) -> String {
    list(
        counted(items).into_iter().map(|(item, count)| say!(words, format!("count-{}", item_id(item)), count = count)),
        words,
    )
}

pub(super) fn items_of(goods: Goods) -> Vec<Item> {
    goods.each_card().map(|good| [Item::Shield, Item::Sword, Item::Supplies][good as usize]).collect()
}

/// The goods and crowns printed on an adventure card.
pub(super) fn worth(card: Card, solo: bool) -> Vec<Item> {
    let Card::Adventure(card) = card else { return Vec::new() };
    [items_of(card.goods()), vec![Item::Any; card.crowns(solo)]].concat()
}

/// What a card is, and what it is worth or does.
pub(super) fn card_label(card: Card, solo: bool, words: &Words) -> String {
    let name = card_name(card, words);
    match card {
        Card::Good(_) => name,
        Card::Adventure(adventure) => match adventure.kind() {
            CardKind::Potion(potion) if !solo => format!("{name}. {}", potion_effect(potion, words)),
            _ => say!(words, "cards-worth", card = name, goods = item_list(&worth(card, solo), words)),
        },
    }
}

pub(super) fn potion_effect(potion: Potion, words: &Words) -> String {
    words.get(match potion {
        Potion::Pendragon => "potion-takes-pendragon",
        Potion::Snatch => "potion-takes-card",
        Potion::TwoCards => "potion-takes-two",
        Potion::ThreeGoods => "potion-takes-three",
    })
}
