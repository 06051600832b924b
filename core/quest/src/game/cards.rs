//! Moving cards and tokens between the stock and the knights.

use super::Game;
use super::tasks::Task;
use crate::hand::Crowns;
use crate::{Adventure, Card, Event, Goods, Seat, Why};

impl Game {
    pub(super) fn affords(&self, seat: Seat, price: Goods) -> bool {
        self.knight(seat).hand.short_of(price, self.is_solo()) == 0
    }

    pub(super) fn crowns(&self, why: Why) -> Crowns {
        if why == Why::Demand { Crowns::Kept } else { Crowns::Spent { solo: self.is_solo() } }
    }

    /// Pays as much of `price` as the knight can, cashing cards as needed, and gives change.
    pub(super) fn pay(&mut self, seat: Seat, price: Goods, why: Why) {
        if price.total() == 0 {
            return;
        }
        let payment = self.knight(seat).hand.payment(price, self.crowns(why));
        let crowns = payment.cards.iter().map(|card| match card {
            Card::Adventure(card) => card.crowns(self.is_solo()),
            Card::Good(_) => 0,
        });
        let spare_crowns = crowns.sum::<usize>() - payment.crowns_used;
        self.put_back(seat, payment.cards, why);
        self.gain_goods(seat, payment.change, Why::Change);
        self.gain_choice(seat, spare_crowns, Why::Change);
    }

    pub(super) fn cash(&mut self, seat: Seat, card: Adventure) {
        self.put_back(seat, vec![Card::Adventure(card)], Why::Change);
        self.gain_goods(seat, card.goods(), Why::Change);
        self.gain_choice(seat, card.crowns(self.is_solo()), Why::Change);
    }

    /// Takes named goods. For each that has run out, the knight picks another.
    pub(super) fn gain_goods(&mut self, seat: Seat, goods: Goods, why: Why) {
        let there = goods.shared_with(self.stock.goods);
        self.draw(seat, there.each_card().map(Card::Good).collect(), why);
        self.gain_choice(seat, goods.without(there).total(), why);
    }

    /// Goes before every other task, so that change is in hand before the next payment.
    pub(super) fn gain_choice(&mut self, seat: Seat, count: usize, why: Why) {
        for _ in 0..count {
            self.tasks.push_front(Task::Take { seat, why });
        }
    }

    /// Takes cards that the stock is known to hold.
    pub(super) fn draw(&mut self, seat: Seat, cards: Vec<Card>, why: Why) {
        if cards.is_empty() {
            return;
        }
        let old_potion = self.knight(seat).hand.potion();
        let mut new_potion = false;
        for &card in &cards {
            match card {
                Card::Good(good) => self.stock.goods[good] -= 1,
                Card::Adventure(card) => {
                    self.deck.remove(&card);
                    new_potion |= card.potion().is_some();
                }
            }
            self.knight_mut(seat).hand.add(card);
        }
        self.events.push(Event::Gained { seat, cards, why });
        match old_potion {
            // Alone, cashing a potion is always better than discarding it.
            Some(potion) if new_potion && self.is_solo() => self.cash(seat, potion),
            _ if new_potion => self.tasks.push_front(Task::SecondPotion { seat }),
            _ => {}
        }
    }

    /// Returns cards that the knight is known to hold.
    pub(super) fn put_back(&mut self, seat: Seat, cards: Vec<Card>, why: Why) {
        for &card in &cards {
            self.knight_mut(seat).hand.remove(card);
            match card {
                Card::Good(good) => self.stock.goods[good] += 1,
                Card::Adventure(card) => drop(self.deck.insert(card)),
            }
        }
        self.events.push(Event::Lost { seat, cards, why });
    }

    /// Says once that the rest of a demand comes to nothing.
    pub(super) fn nothing_to_lose(&mut self, seat: Seat, why: Why) {
        if !matches!(self.events.last(), Some(Event::Lost { seat: loser, .. }) if *loser == seat) {
            self.events.push(Event::Lost { seat, cards: Vec::new(), why });
        }
    }

    pub(super) fn take_pendragon(&mut self, seat: Seat) {
        if self.stock.pendragons > 0 {
            self.set_pendragons(seat, self.knight(seat).pendragons + 1);
        }
    }

    pub(super) fn set_pendragons(&mut self, seat: Seat, after: u8) {
        let before = std::mem::replace(&mut self.knight_mut(seat).pendragons, after);
        self.stock.pendragons = self.stock.pendragons + before - after;
        if before != after {
            self.events.push(Event::Pendragons { seat, before, after });
        }
    }
}
