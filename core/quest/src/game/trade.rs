//! What passes between knights: trades by consent, and potions without it.

use super::Game;
use super::legal::require;
use super::tasks::Task;
use crate::{Card, Event, Goods, Offer, Potion, Refusal, Seat, Why};

fn goods_among(cards: &[Card]) -> Goods {
    cards.iter().filter_map(|card| if let Card::Good(good) = card { Some(*good) } else { None }).collect()
}

fn adventures_among(cards: &[Card]) -> Vec<Card> {
    cards.iter().copied().filter(|card| matches!(card, Card::Adventure(_))).collect()
}

impl Game {
    pub(super) fn check_offer(&self, offer: &Offer) -> Result<(), Refusal> {
        require(offer.to != self.turn.seat && offer.to.index() < self.knights.len(), Refusal::NoSuchKnight)?;
        require(!offer.give.is_empty() || !offer.want.is_empty(), Refusal::EmptyOffer)?;
        require(self.can_part_with(self.turn.seat, &offer.give), Refusal::NotHeld)
    }

    /// Goods may come from cashing the adventure cards that are not themselves part of the trade.
    pub(super) fn can_part_with(&self, seat: Seat, cards: &[Card]) -> bool {
        let mut hand = self.knight(seat).hand.clone();
        for card in adventures_among(cards) {
            if !hand.cards().any(|held| held == card) {
                return false;
            }
            hand.remove(card);
        }
        hand.short_of(goods_among(cards), false) == 0
    }

    pub(super) fn answer_offer(&mut self, offer: &Offer, accepted: bool) {
        let seat = self.turn.seat;
        self.events.push(Event::OfferAnswered { seat, offer: offer.clone(), accepted });
        if !accepted {
            return;
        }
        // Adventure cards change hands last, so that neither knight cashes one just received.
        let sides = [(seat, offer.to, &offer.give), (offer.to, seat, &offer.want)];
        for (from, _, cards) in sides {
            let adventures = adventures_among(cards);
            if !adventures.is_empty() {
                self.put_back(from, adventures, Why::Trade);
            }
            self.pay(from, goods_among(cards), Why::Trade);
        }
        for (_, to, cards) in sides {
            self.gain_goods(to, goods_among(cards), Why::Trade);
            self.draw(to, adventures_among(cards), Why::Trade);
        }
    }

    pub(super) fn play_potion(&mut self, victim: Seat) {
        let seat = self.turn.seat;
        let Some(potion) = self.active().hand.potion() else { return };
        self.events.push(Event::PotionPlayed { seat, victim, potion });
        self.put_back(seat, vec![Card::Adventure(potion)], Why::Payment);
        match potion.potion() {
            Some(Potion::Pendragon) if self.knight(victim).pendragons > 0 => {
                self.set_pendragons(victim, self.knight(victim).pendragons - 1);
                self.take_pendragon(seat);
            }
            Some(Potion::Snatch) => {
                let cards: Vec<Card> = self.knight(victim).hand.cards().collect();
                match self.dice.pick(&cards) {
                    Some(&card) => self.hand_over(victim, card),
                    None => self.nothing_to_lose(victim, Why::Potion),
                }
            }
            Some(Potion::TwoCards) => self.tasks.extend(vec![Task::Surrender { seat: victim }; 2]),
            Some(Potion::ThreeGoods) => self.tasks.extend(vec![Task::Pay { seat: victim, why: Why::Potion }; 3]),
            Some(Potion::Pendragon) | None => self.nothing_to_lose(victim, Why::Potion),
        }
    }

    /// The victim of a potion gives a card to the active knight.
    pub(super) fn hand_over(&mut self, victim: Seat, card: Card) {
        self.put_back(victim, vec![card], Why::Potion);
        self.draw(self.turn.seat, vec![card], Why::Potion);
    }
}
