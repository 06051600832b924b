//! Mastering: no rumble or hiss, silence at both ends, and a set loudness.

use super::filter::Filter;
use super::{RATE, ease, frames, seconds};

/// No cue peaks above this, so a cue that sounds alone passes the mixer's limiter unchanged.
const CEILING: f64 = crate::mixer::KNEE as f64 - 0.01;

/// About how long the ear takes to judge a short sound's loudness, in seconds.
const MOMENT: f64 = 0.1;

pub(super) fn finish(mut samples: Vec<f64>, decibels: f64) -> Vec<i16> {
    let length = seconds(samples.len() - 1);
    let (mut rumble, mut hiss) = (Filter::flat(70.0), Filter::flat(9000.0));
    for (index, sample) in samples.iter_mut().enumerate() {
        let time = seconds(index);
        let fade = ease(time / 0.002) * ease((length - time) / (0.2 * length));
        *sample = fade * hiss.split(rumble.split(*sample).high).low;
    }
    let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    let gain = (10_f64.powf(decibels / 20.0) / loudest_moment(&samples)).min(CEILING / peak);
    #[expect(clippy::cast_possible_truncation, reason = "the gain keeps every sample under the ceiling")]
    samples.iter().map(|sample| (sample * gain * f64::from(i16::MAX)).round() as i16).collect()
}

/// The highest RMS level over any moment, with treble counting for more, as it does to the ear.
fn loudest_moment(samples: &[f64]) -> f64 {
    let mut treble = Filter::flat(1700.0);
    let power: Vec<f64> =
        samples.iter().map(|&sample| sample.powi(2) + 1.5 * treble.split(sample).high.powi(2)).collect();
    let (mut sum, mut most) = (0.0, 0.0_f64);
    for (index, entering) in power.iter().enumerate() {
        sum += entering - index.checked_sub(frames(MOMENT)).map_or(0.0, |leaving| power[leaving]);
        most = most.max(sum);
    }
    (most / (MOMENT * RATE)).sqrt()
}
