//! A two-pole state-variable filter, which stays stable while its frequency sweeps.

use std::f64::consts::{FRAC_1_SQRT_2, PI};

use super::RATE;

pub(super) struct Filter {
    slope: f64,
    damping: f64,
    state: [f64; 2],
}

/// One sample, split three ways.
pub(super) struct Bands {
    pub(super) low: f64,
    pub(super) band: f64,
    pub(super) high: f64,
}

impl Filter {
    /// A higher `q` makes the band narrower.
    pub(super) fn resonant(hz: f64, q: f64) -> Self {
        let mut filter = Self { slope: 0.0, damping: q.recip(), state: [0.0; 2] };
        filter.tune(hz);
        filter
    }

    /// No peak at the cut-off.
    pub(super) fn flat(hz: f64) -> Self {
        Self::resonant(hz, FRAC_1_SQRT_2)
    }

    pub(super) fn tune(&mut self, hz: f64) {
        self.slope = (PI * hz / RATE).tan();
    }

    pub(super) fn split(&mut self, input: f64) -> Bands {
        let feedback = self.damping + self.slope;
        let high = (input - feedback * self.state[0] - self.state[1]) / (1.0 + self.slope * feedback);
        let band = self.slope * high + self.state[0];
        let low = self.slope * band + self.state[1];
        self.state = [band + self.slope * high, low + self.slope * band];
        Bands { low, band: band * self.damping, high }
    }
}
