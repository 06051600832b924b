//! What a child can choose at each decision.

use roundstone_quest::{
    Action, Card, Decision, Good, JUMP_PRICE, Meaning, Offer, PENDRAGON_PRICE, Place, Question, Reaction, SumHelp,
    TURN_PRICE, View,
};

use super::names::{
    card_art, card_label, card_name, counted, item_art, item_list, items_of, place_name, potion_effect, reaction_art,
    reaction_id,
};
use super::table::Table;
use crate::say;
use crate::words::Words;

/// The most of one good that can be asked for in a trade.
const MOST_WANTED: usize = 4;

/// A step on the way to an action. It is not part of the game, and is not saved.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) enum Errand {
    #[default]
    None,
    /// The rarer things to do.
    Bag,
    Jump,
    Cash,
    /// Choosing what to give in a trade, and then what to ask for.
    Giving(Offer),
    Wanting(Offer),
}

#[derive(Debug, Clone)]
pub(super) enum Deed {
    Act(Action),
    Begin(Errand),
    /// The Lady of the Lake explains the signals.
    Lesson,
}

/// Where a choice is put.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Spot {
    Hand,
    Map(Place),
    /// Among cards laid over the board, with how many of it have been chosen.
    Cards(Card, usize),
}

pub(super) struct Choice {
    pub id: String,
    pub pictures: Vec<String>,
    pub caption: String,
    pub label: String,
    pub spot: Spot,
    pub primary: bool,
    /// Nothing for a choice that is shown but cannot be taken.
    pub deed: Option<Deed>,
}

impl Choice {
    fn new(id: &str, art: &str, caption: String, deed: Deed) -> Self {
        let (id, pictures) = (id.into(), vec![art.into()]);
        Self { id, pictures, label: caption.clone(), caption, spot: Spot::Hand, primary: false, deed: Some(deed) }
    }

    /// A choice whose caption is the message `quest-ID`.
    fn plain(id: &str, art: &str, deed: Deed, words: &Words) -> Self {
        Self::new(id, art, words.get(&format!("quest-{id}")), deed)
    }

    fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    /// Shows a price after the picture.
    fn costing(mut self, price: &[roundstone_quest::Item], words: &Words) -> Self {
        self.pictures.extend(price.iter().map(|&item| item_art(item)));
        self.label = say!(words, "quest-costs", deed = &self.label, price = item_list(price, words));
        self
    }

    fn place(place: Place, action: Action, words: &Words) -> Self {
        let art = format!("place/{}", place.id());
        Self {
            spot: Spot::Map(place),
            ..Self::new(&format!("go-{}", place.id()), &art, place_name(place, words), Deed::Act(action))
        }
    }

    fn card(card: Card, chosen: usize, deed: Deed, view: &View, words: &Words) -> Self {
        let choice = Self::new(&format!("card-{}", card.id()), &card_art(card), card_name(card, words), deed);
        let label = card_label(card, view.is_solo(), words);
        let label = if chosen > 0 { say!(words, "cards-chosen", card = label, count = chosen) } else { label };
        Self { spot: Spot::Cards(card, chosen), label, ..choice }
    }
}

/// The chosen cards with one more of this, or with none of it once there are `most`.
fn one_more(chosen: &[Card], card: Card, most: usize) -> (Vec<Card>, usize) {
    let count = chosen.iter().filter(|&&other| other == card).count();
    let others = chosen.iter().copied().filter(|&other| other != card);
    (others.chain(vec![card; if count < most { count + 1 } else { 0 }]).collect(), count)
}

impl Table {
    /// The likeliest choices come first.
    pub(super) fn choices(&self, errand: &Errand, words: &Words) -> Vec<Choice> {
        let view = self.view();
        let Some(decision) = view.decision.as_ref().filter(|_| self.asks_child() && !self.needs_handing_over()) else {
            return Vec::new();
        };
        let mut choices = match errand {
            Errand::None => return self.decision_choices(decision, &view, words),
            Errand::Bag => self.bag(&view, words),
            Errand::Jump => Self::legal(&view, |action| match action {
                Action::Jump(place) => Some(Choice::place(*place, action.clone(), words)),
                _ => None,
            }),
            Errand::Cash => Self::legal(&view, |action| match action {
                Action::Cash(card) => {
                    Some(Choice::card(Card::Adventure(*card), 0, Deed::Act(action.clone()), &view, words))
                }
                _ => None,
            }),
            Errand::Giving(offer) | Errand::Wanting(offer) => {
                self.trading(offer, matches!(errand, Errand::Giving(_)), &view, words)
            }
        };
        choices.push(Choice::new("cancel", "icon/back", words.get("go-back"), Deed::Begin(Errand::None)));
        choices
    }

    fn legal(view: &View, choice: impl Fn(&Action) -> Option<Choice>) -> Vec<Choice> {
        view.legal.iter().filter_map(choice).collect()
    }

    fn decision_choices(&self, decision: &Decision, view: &View, words: &Words) -> Vec<Choice> {
        let act = |id, art, action| Choice::plain(id, art, Deed::Act(action), words);
        let mut choices = match decision {
            Decision::React(question) => Self::reactions(question, words),
            Decision::FreeTurn => {
                let give =
                    act("give", "quest/give", Action::React(Reaction::Give)).costing(&items_of(TURN_PRICE), words);
                vec![give, act("ignore", "quest/ignore", Action::React(Reaction::Ignore))]
            }
            Decision::Pick { options, .. } => {
                let pick = |(card, _): (Card, usize)| Choice::card(card, 0, Deed::Act(Action::Pick(card)), view, words);
                counted(options).into_iter().map(pick).collect()
            }
            Decision::Swap { .. } | Decision::Trade(_) => {
                let mut accept = act("accept", "icon/yes", Action::Accept);
                accept.deed = accept.deed.filter(|_| view.legal.contains(&Action::Accept));
                vec![accept, act("decline", "icon/no", Action::Decline)]
            }
            Decision::TurnEnd => [act("end-turn", "quest/signal-chime", Action::EndTurn).primary()]
                .into_iter()
                .chain(Self::purchases(view, words))
                .collect(),
            Decision::Move | Decision::Act => {
                let explore = act("explore", "quest/explore", Action::Explore);
                let primary = *decision == Decision::Act || self.awaits_here(view);
                vec![Choice { primary, ..explore }, act("rest", "quest/rest", Action::DoNothing)]
            }
            Decision::GoBack { .. } | Decision::Sum(_) => Vec::new(),
        };
        choices.extend(Self::legal(view, |action| match action {
            Action::Go(place) => Some(Choice::place(*place, action.clone(), words)),
            Action::PlayPotion(victim) => {
                let player = &self.players[victim.index()];
                let mut choice = Choice::plain("potion", "quest/potion", Deed::Act(action.clone()), words);
                let effect = view
                    .hand
                    .potion()
                    .and_then(roundstone_quest::Adventure::potion)
                    .map(|potion| potion_effect(potion, words));
                choice.label =
                    say!(words, "quest-potion-on", name = player.name(words), effect = effect.unwrap_or_default());
                choice.pictures.push(player.head());
                Some(Choice { id: format!("potion-{}", victim.0), ..choice })
            }
            _ => None,
        }));
        if matches!(decision, Decision::Move | Decision::Act | Decision::React(_) | Decision::TurnEnd) {
            choices.push(Choice::plain("bag", "quest/cards", Deed::Begin(Errand::Bag), words));
        }
        choices
    }

    fn reactions(question: &Question, words: &Words) -> Vec<Choice> {
        let choice = |reaction| {
            let deed = Deed::Act(Action::React(reaction));
            let mut choice = Choice::plain(reaction_id(reaction), &reaction_art(reaction), deed, words);
            match (reaction, question.odds, &question.give) {
                (Reaction::Fight, Some(odds), _) => {
                    choice.label = say!(words, "quest-with-odds", deed = &choice.caption, odds = odds);
                }
                (Reaction::Give, _, None) => choice.deed = None,
                (Reaction::Give, _, Some(give)) => {
                    let (id, art) = match give.meaning {
                        Meaning::Pay => ("quest-give", "quest/give".into()),
                        Meaning::Buy(equipment) => ("quest-buy", format!("quest/{}", equipment.id())),
                        Meaning::ToughBattle { .. } => ("quest-tough", "quest/tough".into()),
                    };
                    (choice.caption, choice.label, choice.pictures) = (words.get(id), words.get(id), vec![art]);
                    if let Meaning::ToughBattle { odds } = give.meaning {
                        choice.label = say!(words, "quest-with-odds", deed = &choice.caption, odds = odds);
                    }
                    choice = choice.costing(&give.cost, words);
                }
                _ => {}
            }
            choice
        };
        let sum = question.sum.map(|help| {
            let id = if help == SumHelp::Odds { "quest-sum-odds" } else { "quest-sum-price" };
            Choice { label: words.get(id), ..Choice::plain("sum", "icon/sums", Deed::Act(Action::AskForSum), words) }
        });
        Reaction::ALL.into_iter().map(choice).chain(sum).collect()
    }

    fn purchases(view: &View, words: &Words) -> Vec<Choice> {
        Self::legal(view, |action| {
            let (id, art, price) = match action {
                Action::BuyPendragon => ("buy-pendragon", "quest/pendragon", PENDRAGON_PRICE),
                Action::BuyTurn => ("buy-turn", "quest/extra-turn", TURN_PRICE),
                _ => return None,
            };
            Some(Choice::plain(id, art, Deed::Act(action.clone()), words).costing(&items_of(price), words))
        })
    }

    fn bag(&self, view: &View, words: &Words) -> Vec<Choice> {
        let any = |is: fn(&Action) -> bool| view.legal.iter().any(is);
        let begin = |id, art, errand| Choice::plain(id, art, Deed::Begin(errand), words);
        let mut choices = Self::purchases(view, words);
        choices.extend(
            any(|a| matches!(a, Action::Jump(_)))
                .then(|| begin("jump", "quest/jump", Errand::Jump).costing(&items_of(JUMP_PRICE), words)),
        );
        choices.extend(any(|a| matches!(a, Action::Cash(_))).then(|| begin("cash", "quest/cash", Errand::Cash)));
        for to in self.game.seats().filter(|&other| view.may_offer && other != view.seat) {
            let partner = &self.players[to.index()];
            let mut choice =
                begin("trade", "quest/trade", Errand::Giving(Offer { to, give: Vec::new(), want: Vec::new() }));
            choice.pictures.push(partner.head());
            choices.push(Choice {
                id: format!("trade-{}", to.0),
                label: say!(words, "quest-trade-with", name = partner.name(words)),
                ..choice
            });
        }
        if view.decision == Some(Decision::Move) && view.legal.contains(&Action::React(Reaction::Ignore)) {
            choices.push(Choice::plain(
                "count-turns",
                "portrait/merlin",
                Deed::Act(Action::React(Reaction::Ignore)),
                words,
            ));
        }
        if view.decision == Some(Decision::Move) {
            choices.push(Choice::plain("lesson", "portrait/lady-of-the-lake", Deed::Lesson, words));
        }
        choices
    }

    fn trading(&self, offer: &Offer, giving: bool, view: &View, words: &Words) -> Vec<Choice> {
        let on_offer: Vec<(Card, usize)> = if giving {
            counted(&view.hand.cards().collect::<Vec<_>>())
        } else {
            let seen = self.shown.knights[offer.to.index()]
                .cards
                .iter()
                .filter(|card| self.open_hands && matches!(card, Card::Adventure(_)));
            Good::ALL
                .into_iter()
                .map(|good| (Card::Good(good), MOST_WANTED))
                .chain(seen.map(|&card| (card, 1)))
                .collect()
        };
        let card = |(card, most): (Card, usize)| {
            let (cards, chosen) = one_more(if giving { &offer.give } else { &offer.want }, card, most);
            let errand = if giving {
                Errand::Giving(Offer { give: cards, ..offer.clone() })
            } else {
                Errand::Wanting(Offer { want: cards, ..offer.clone() })
            };
            Choice::card(card, chosen, Deed::Begin(errand), view, words)
        };
        let on = if giving {
            Choice::new("next", "icon/next", words.get("go-on"), Deed::Begin(Errand::Wanting(offer.clone())))
        } else {
            Choice::plain("offer", "quest/trade", Deed::Act(Action::Offer(offer.clone())), words)
        };
        [on.primary()].into_iter().chain(on_offer.into_iter().map(card)).collect()
    }
}
