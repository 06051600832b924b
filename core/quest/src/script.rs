//! Encounters as they are written. `docs/quest-world.md` describes each field and effect.

use serde::Deserialize;

use crate::{Adventure, Character, Equipment, Item, Place, Prize, Reaction};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Encounter {
    pub(crate) id: String,
    pub(crate) who: Character,
    #[serde(default)]
    pub(crate) at: Vec<Site>,
    #[serde(default)]
    pub(crate) when: Vec<Condition>,
    #[serde(default)]
    pub(crate) sequel: bool,
    #[serde(default)]
    pub(crate) after: u32,
    #[serde(default)]
    pub(crate) urgent: bool,
    pub(crate) play: Vec<Effect>,
    #[serde(skip)]
    pub(crate) file: String,
    /// The adventure cards it can hand out.
    #[serde(skip)]
    pub(crate) cards: Vec<Adventure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) enum Site {
    Anywhere,
    At(Place),
}

impl TryFrom<String> for Site {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        match Place::from_id(&id) {
            Some(place) => Ok(Self::At(place)),
            None if id == "anywhere" => Ok(Self::Anywhere),
            None => Err(format!("there is no place `{id}`")),
        }
    }
}

#[derive(Debug, Deserialize)]
pub(crate) enum Effect {
    Say(String),
    By(Character, String),
    Fame(i32),
    Kind,
    Unkind,
    Take(Vec<Item>),
    Lose(Vec<Item>),
    Card(Adventure),
    GoldenSword,
    Potion,
    Pendragon,
    Equip(Equipment),
    NewRace(Prize),
    Set(String),
    Clear(String),
    Next(String),
    If(Condition, Vec<Effect>, Vec<Effect>),
    Chance(u8, Vec<Effect>, Vec<Effect>),
    Ask(Box<Ask>),
    Send(Place),
    Back,
    Swap(Vec<Item>, Vec<Item>),
    Again,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ask {
    pub(crate) say: String,
    pub(crate) who: Option<Character>,
    pub(crate) hint: Vec<Reaction>,
    pub(crate) friendship: Vec<Effect>,
    #[serde(default)]
    pub(crate) ignore: Vec<Effect>,
    #[serde(default)]
    pub(crate) retreat: Vec<Effect>,
    pub(crate) fight: Option<Fight>,
    pub(crate) attack: Option<Vec<Effect>>,
    pub(crate) give: Option<Request>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fight {
    pub(crate) odds: u8,
    pub(crate) win: Vec<Effect>,
    pub(crate) lose: Vec<Effect>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    pub(crate) cost: Vec<Item>,
    /// Takes every Pendragon held, and pays the fame for each.
    #[serde(default)]
    pub(crate) all: bool,
    pub(crate) then: Vec<Effect>,
}

#[derive(Debug, Deserialize)]
pub(crate) enum Condition {
    Flag(String),
    Met(String),
    Has(Item),
    Holds(Adventure),
    Owns(Equipment),
    HasPendragon,
    Fame(u32),
    Chivalry(i32),
    Underdog,
    CanBuy(Equipment),
    RaceHere(Prize),
    FameEnough,
    EquipmentEnough,
    Not(Box<Condition>),
    Either(Vec<Condition>),
}

impl Encounter {
    pub(crate) fn line(&self, name: &str) -> String {
        format!("{}-{name}", self.id)
    }

    pub(crate) fn roams(&self) -> bool {
        self.at.contains(&Site::Anywhere)
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = Place> {
        self.at.iter().filter_map(|site| match site {
            Site::At(place) => Some(*place),
            Site::Anywhere => None,
        })
    }

    pub(crate) fn happens_at(&self, place: Place) -> bool {
        self.at.contains(&Site::At(place)) || (self.roams() && place != Place::STONE)
    }

    /// Whether it happens only to a knight whom somebody remembers.
    pub(crate) fn remembers(&self) -> bool {
        self.when.iter().any(Condition::remembers)
    }

    /// Every effect, on every path.
    pub(crate) fn effects(&self) -> Vec<&Effect> {
        let mut all: Vec<&Effect> = self.play.iter().collect();
        let mut next = 0;
        while let Some(&effect) = all.get(next) {
            all.extend(effect.branches().into_iter().flatten());
            next += 1;
        }
        all
    }

    pub(crate) fn question(&self, name: &str) -> Option<&Ask> {
        find_question(&self.play, name)
    }
}

fn find_question<'a>(effects: &'a [Effect], name: &str) -> Option<&'a Ask> {
    effects.iter().find_map(|effect| match effect {
        Effect::Ask(ask) if ask.say == name => Some(&**ask),
        _ => effect.branches().into_iter().find_map(|branch| find_question(branch, name)),
    })
}

impl Effect {
    pub(crate) fn branches(&self) -> Vec<&[Effect]> {
        match self {
            Self::If(_, yes, no) | Self::Chance(_, yes, no) => vec![yes, no],
            Self::Ask(ask) => {
                let mut branches: Vec<&[Effect]> = vec![&ask.friendship, &ask.ignore, &ask.retreat];
                branches.extend(ask.fight.iter().flat_map(|fight| [&fight.win[..], &fight.lose[..]]));
                branches.extend(ask.attack.as_deref());
                branches.extend(ask.give.iter().map(|give| &give.then[..]));
                branches
            }
            _ => Vec::new(),
        }
    }
}

impl Condition {
    fn remembers(&self) -> bool {
        match self {
            Self::Flag(_) | Self::Met(_) => true,
            Self::Either(conditions) => conditions.iter().any(Self::remembers),
            _ => false,
        }
    }
}
