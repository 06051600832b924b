use roundstone_stone::{Command, Event, MINOR, Offered, PAIRING_WINDOW};

use super::*;
use crate::TICK;

const REST: Sample =
    Sample { now: 0, a: false, b: false, pads: [false; 7], logo: 100, acceleration: None, millivolts: 3_000 };
const FINGER: Sample = Sample { logo: 300, ..REST };
const LIFT: Sample = Sample { acceleration: Some([0, 0, 2_000]), ..REST };
const FIGHT: Input = Input::Field(Field::Fight);
const GIVE: Input = Input::Field(Field::Give);

/// Holds `sample`, lets go, and gives the pitches that sounded.
fn hold(device: &mut Device, sample: Sample, ticks: usize) -> Vec<u16> {
    let samples = std::iter::repeat_n(sample, ticks).chain([REST; 4]);
    let tick = |sample| {
        device.sense(&Sample { now: device.now + TICK, ..sample });
        device.output().hertz
    };
    samples.filter_map(tick).collect()
}

fn wait(device: &mut Device, time: Millis) {
    device.sense(&Sample { now: device.now + time, ..REST });
}

fn offer(device: &mut Device, revision: u16, inputs: &[Input]) {
    let offered = inputs.iter().fold(Offered::default(), |offered, &input| offered.with(input));
    device.receive(&Command::Show { revision, prompt: 1, face: Face { offered, ..Face::default() } }.encode());
}

fn linked(offered: &[Input]) -> Device {
    let mut device = Device::new(7);
    hold(&mut device, REST, 1);
    device.receive(&Command::Hello { minor: MINOR, session: 1 }.encode());
    offer(&mut device, 1, offered);
    device
}

fn sent(device: &mut Device) -> Option<Input> {
    std::iter::from_fn(|| device.poll()).find_map(|frame| match Event::decode(&frame) {
        Ok(Event::Touched { touch, .. }) => Some(touch.input),
        _ => None,
    })
}

#[test]
fn the_logo_steps_round_what_is_offered_and_a_long_touch_sends_it() {
    let mut device = linked(&[FIGHT, GIVE, Input::Sword]);
    for expected in [FIGHT, GIVE, Input::Sword, FIGHT, GIVE] {
        hold(&mut device, FINGER, 5);
        assert_eq!(device.picture(), display::choice(expected));
    }
    assert_eq!(sent(&mut device), None);
    hold(&mut device, FINGER, 50);
    assert_eq!(sent(&mut device), Some(GIVE));
}

#[test]
fn a_long_touch_never_sends_a_choice_that_has_left_the_display() {
    let changes: [fn(&mut Device); 2] = [|device| offer(device, 2, &[GIVE]), |device| wait(device, CHOICE_SHOWN)];
    for change in changes {
        let mut device = linked(&[FIGHT, GIVE]);
        hold(&mut device, FINGER, 5);
        change(&mut device);
        hold(&mut device, FINGER, 50);
        assert_eq!(sent(&mut device), None);
    }
}

#[test]
fn a_lift_draws_the_sword_only_when_it_is_offered() {
    for (offered, expected) in [(FIGHT, None), (Input::Sword, Some(Input::Sword))] {
        let mut device = linked(&[offered]);
        hold(&mut device, LIFT, 5);
        assert_eq!(sent(&mut device), expected);
    }
}

#[test]
fn a_touch_with_no_tablet_sounds_the_error_tone() {
    let heard = hold(&mut Device::new(7), Sample { a: true, ..REST }, 5);
    assert_eq!(heard.first(), Some(&tune(Signal::Error)[0].0));
}

#[test]
fn the_window_lasts_a_minute_and_one_bond_closes_it() {
    let mut device = Device::new(7);
    let both = Sample { a: true, b: true, ..REST };
    assert!(!device.may_bond());
    hold(&mut device, both, 105);
    wait(&mut device, PAIRING_WINDOW - 1_000);
    assert!(device.may_bond() && !device.shuns_bonded_tablet());
    wait(&mut device, 1_000);
    assert!(!device.may_bond());
    hold(&mut device, both, 105);
    device.bonded();
    assert!(!device.may_bond());
}

#[test]
fn it_sleeps_sooner_alone_and_any_touch_keeps_it_awake() {
    for (mut device, patience) in [(Device::new(7), IDLE_ALONE), (linked(&[]), IDLE_LINKED)] {
        wait(&mut device, patience - 1_000);
        hold(&mut device, Sample { b: true, ..REST }, 5);
        wait(&mut device, patience - 1_000);
        assert!(!device.is_idle());
        wait(&mut device, 1_000);
        assert!(device.is_idle());
    }
}

#[test]
fn a_dropped_link_after_a_long_pause_does_not_put_it_to_sleep_at_once() {
    let mut device = linked(&[]);
    wait(&mut device, 2 * IDLE_ALONE);
    device.disconnected();
    assert!(!device.is_idle());
}

#[test]
fn a_low_battery_is_announced_once() {
    let heard = hold(&mut Device::new(7), Sample { millivolts: 2_050, ..REST }, 1_000);
    let notes = tune(Signal::LowBattery).iter().filter(|note| note.0 > 0);
    assert_eq!(heard, notes.flat_map(|&(hertz, ticks)| vec![hertz; ticks.into()]).collect::<Vec<_>>());
}
