use serde::{Deserialize, Serialize};

const SUM_SQUARES: [u8; 17] = [5, 9, 13, 24, 30, 34, 41, 45, 50, 54, 59, 68, 73, 78, 86, 91, 96];

/// A place on the road, from the village (0) to the castle (100).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Square(pub(crate) u8);

impl Square {
    pub const VILLAGE: Self = Self(0);
    pub const CASTLE: Self = Self(100);
    pub const GUARDS: [Self; 5] = [Self(18), Self(37), Self(63), Self(82), Self::CASTLE];

    /// Every square, from the village on.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::VILLAGE.0..=Self::CASTLE.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn has_guard(self) -> bool {
        Self::GUARDS.contains(&self)
    }

    /// Whether landing here brings a sum, as it does at a guard.
    pub fn has_sum(self) -> bool {
        self.has_guard() || SUM_SQUARES.contains(&self.0)
    }

    /// Where a throw leads: no further than the next guard.
    pub(crate) fn advanced(self, pips: u8) -> Self {
        let guard = Self::GUARDS.into_iter().find(|&guard| guard > self).unwrap_or(Self::CASTLE);
        Self(self.0.saturating_add(pips)).min(guard)
    }

    pub(crate) fn next_sum(self) -> Self {
        (self.0 + 1..Self::CASTLE.0).map(Self).find(|square| square.has_sum()).unwrap_or(Self::CASTLE)
    }

    pub(crate) fn previous_sum(self) -> Self {
        (0..self.0).rev().map(Self).find(|square| square.has_sum()).unwrap_or(Self::VILLAGE)
    }
}

impl TryFrom<u8> for Square {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (number <= Self::CASTLE.0).then_some(Self(number)).ok_or("the road ends at 100")
    }
}
