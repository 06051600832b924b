//! Things that must be settled before play goes on. One that leaves no real choice settles itself.

use serde::{Deserialize, Serialize};

use super::{Game, Phase};
use crate::{
    Action, Adventure, Card, CardKind, Decision, Event, Good, Goods, HAND_LIMIT, Offer, Order, Pick, Place, Prompt,
    Reaction, Seat, SumHelp, Travel, Why,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Task {
    /// One good of the knight's choice.
    Take {
        seat: Seat,
        why: Why,
    },
    /// One good of the knight's choice. For a potion it goes to the active knight.
    Pay {
        seat: Seat,
        why: Why,
    },
    Surrender {
        seat: Seat,
    },
    ChooseGoldenSword,
    ChoosePotion,
    SecondPotion {
        seat: Seat,
    },
    Limit,
    GoBack(Travel),
    Swap {
        give: Goods,
        get: Goods,
    },
    Consent(Offer),
    Sum(SumHelp),
    FreeTurn,
    /// What Give brings, once it is paid for. Fame counts `times` over.
    Given {
        times: u8,
    },
    Ask,
    Send(Place),
    BirdCry,
    Chime,
    Pass {
        again: bool,
    },
}

impl Task {
    /// The seat it names, if any.
    pub(super) fn seat(&self) -> Option<Seat> {
        match self {
            Self::Take { seat, .. }
            | Self::Pay { seat, .. }
            | Self::Surrender { seat }
            | Self::SecondPotion { seat } => Some(*seat),
            Self::Consent(offer) => Some(offer.to),
            _ => None,
        }
    }
}

impl Game {
    /// Runs on until somebody has a choice.
    pub(super) fn settle(&mut self) {
        loop {
            let Some(task) = self.tasks.front() else {
                if self.phase != Phase::TurnEnd || self.has_business() {
                    return;
                }
                self.close_turn(false);
                continue;
            };
            if self.task_prompt(task).is_some() {
                return;
            }
            if let Some(task) = self.tasks.pop_front() {
                self.run(task);
            }
        }
    }

    /// The choice that a task leaves, if it leaves one.
    pub(super) fn task_prompt(&self, task: &Task) -> Option<Prompt> {
        let seat = task.seat().unwrap_or(self.turn.seat);
        let decision = match task {
            Task::GoBack(_) if self.active().came_from.is_none() => {
                Decision::GoBack { options: self.active().place.neighbours().collect() }
            }
            Task::Swap { give, get } if self.affords(seat, *give) => Decision::Swap { give: *give, get: *get },
            Task::Consent(offer) => Decision::Trade(offer.clone()),
            Task::Sum(help) => Decision::Sum(*help),
            Task::FreeTurn => Decision::FreeTurn,
            _ => {
                let (why, options) = self.options(task).filter(|(_, options)| options.len() > 1)?;
                let left = match task {
                    Task::Limit => self.active().hand.count() - HAND_LIMIT,
                    _ => self.tasks.iter().take_while(|&next| next == task).count(),
                };
                Decision::Pick { why, options, left }
            }
        };
        Some(Prompt { seat, decision })
    }

    /// The different cards that would settle a task, if it is about a card.
    fn options(&self, task: &Task) -> Option<(Pick, Vec<Card>)> {
        let hand = &self.knight(task.seat().unwrap_or(self.turn.seat)).hand;
        let deck = |wanted: fn(&Adventure) -> bool| self.deck.iter().copied().filter(wanted).map(Card::Adventure);
        let (why, mut options): (Pick, Vec<Card>) = match task {
            Task::Take { .. } => {
                (Pick::Take, Good::ALL.into_iter().filter(|&good| self.stock.goods[good] > 0).map(Card::Good).collect())
            }
            Task::Pay { why, .. } => (Pick::Pay, hand.payable(self.crowns(*why)).map(Card::Good).collect()),
            Task::Surrender { .. } => (Pick::Surrender, hand.cards().collect()),
            Task::ChooseGoldenSword => (Pick::Take, deck(|card| card.kind() == CardKind::GoldenSword).collect()),
            // In the solo game every potion is just a crown, so there is nothing to choose.
            Task::ChoosePotion if self.is_solo() => {
                (Pick::Take, deck(|card| card.potion().is_some()).take(1).collect())
            }
            Task::ChoosePotion => (Pick::Take, deck(|card| card.potion().is_some()).collect()),
            Task::SecondPotion { .. } => {
                let potions = hand.adventures.iter().copied().filter(|card| card.potion().is_some());
                (Pick::Discard, Some(potions.map(Card::Adventure).collect::<Vec<_>>()).filter(|all| all.len() > 1)?)
            }
            Task::Limit if hand.count() > HAND_LIMIT => (Pick::Discard, hand.cards().collect()),
            _ => return None,
        };
        options.dedup();
        Some((why, options))
    }

    /// Settles a task that leaves no choice.
    fn run(&mut self, task: Task) {
        if let Some((_, options)) = self.options(&task) {
            return self.pick(task, options.first().copied());
        }
        match task {
            Task::GoBack(by) => {
                if let Some(to) = self.active().came_from {
                    self.travel(to, by, true);
                }
            }
            Task::Send(to) => {
                self.events.push(Event::Flashed(Order::GoTo(to)));
                self.travel(to, Travel::Order, false);
            }
            Task::Given { times } => self.given(times),
            Task::Ask => self.ask(),
            Task::BirdCry => self.bird_cry(),
            Task::Chime => self.chime(),
            Task::Pass { again } => self.pass(again),
            _ => {}
        }
    }

    /// Settles a task with an action that [`Game::allows`] has accepted.
    pub(super) fn answer(&mut self, task: Task, action: &Action) {
        let seat = self.turn.seat;
        match (task, action) {
            (task, Action::Pick(card)) => self.pick(task, Some(*card)),
            (Task::GoBack(by), Action::Go(to)) => self.travel(*to, by, true),
            (Task::Swap { give, get }, Action::Accept) => {
                self.pay(seat, give, Why::Trade);
                self.gain_goods(seat, get, Why::Trade);
            }
            (Task::Consent(offer), _) => self.answer_offer(&offer, *action == Action::Accept),
            (Task::Sum(help), Action::SumAnswered { right }) => self.sum_answered(help, *right),
            (Task::FreeTurn, Action::React(Reaction::Give)) => self.buy_free_turn(),
            _ => {}
        }
    }

    fn pick(&mut self, task: Task, card: Option<Card>) {
        let active = self.turn.seat;
        match (task, card) {
            (Task::Take { seat, why }, Some(card)) => self.draw(seat, vec![card], why),
            (Task::Pay { seat, why }, Some(Card::Good(good))) => {
                self.pay(seat, good.into(), why);
                if why == Why::Potion {
                    self.gain_goods(active, good.into(), why);
                }
            }
            (Task::Pay { seat, why }, None) => self.nothing_to_lose(seat, why),
            (Task::Surrender { seat }, Some(card)) => self.hand_over(seat, card),
            (Task::Surrender { seat }, None) => self.nothing_to_lose(seat, Why::Potion),
            (Task::ChooseGoldenSword | Task::ChoosePotion, Some(card)) => self.draw(active, vec![card], Why::Gift),
            (Task::ChooseGoldenSword, None) => self.gain_choice(active, 2, Why::Gift),
            (task @ (Task::SecondPotion { .. } | Task::Limit), Some(card)) => {
                self.put_back(task.seat().unwrap_or(active), vec![card], Why::Discard);
                self.tasks.push_front(task);
            }
            _ => {}
        }
    }
}
