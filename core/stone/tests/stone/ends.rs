//! Each end against a script.

use roundstone_stone::{
    Capabilities, Cause, Command, Event, Face, Fault, Input, Millis, Objection, Operation, PAIRING_WINDOW, Signal,
    Status, Stone, Tablet, Unsent,
};

const SESSION: u32 = 9;
const HELLO: Command = Command::Hello { minor: 0, session: SESSION };

/// Lets this many operations succeed.
fn allow(tablet: &mut Tablet, count: usize, now: Millis) -> Vec<Operation> {
    let one = |_| {
        let request = tablet.poll(now).expect("an operation");
        assert!(request.operation == Operation::Close || tablet.poll(now).is_none(), "one at a time");
        tablet.answered(request.id, Ok(()), now);
        request.operation
    };
    (0..count).map(one).collect()
}

fn pairing() -> Tablet {
    let mut tablet = Tablet::new(SESSION);
    tablet.pair();
    tablet
}

fn linked(battery: Option<u8>) -> Tablet {
    let (mut tablet, capabilities) = (pairing(), Capabilities::default());
    allow(&mut tablet, 6, 0);
    tablet.receive(&Event::Welcome { minor: 0, session: SESSION, boot: 1, capabilities, battery }.encode(), 0);
    assert_eq!(tablet.status(), Status::Linked);
    tablet
}

fn said(stone: &mut Stone) -> Vec<Event> {
    std::iter::from_fn(|| stone.poll(0)).map(|frame| Event::decode(&frame).unwrap()).collect()
}

#[test]
fn only_a_pairing_may_show_dialogs() {
    use Operation::{Close, Connect, Find, Prepare, Secure, Subscribe, Write};
    let (mut tablet, hello) = (pairing(), Write(HELLO.encode()));
    let first = [Prepare { ask: true }, Find, Connect, Secure { pair: true }, Subscribe, hello];
    assert_eq!(allow(&mut tablet, 6, 0), first);
    tablet.rejoin();
    let later = [Close, Prepare { ask: false }, Connect, Secure { pair: false }, Subscribe, hello];
    assert_eq!(allow(&mut tablet, 6, 0), later);
}

#[test]
fn every_step_of_a_pairing_times_out_with_its_own_cause() {
    use Cause::{BluetoothOff, NotFound, OutOfRange, PairingFailed, Silent};
    for (steps, cause) in [BluetoothOff, NotFound, OutOfRange, PairingFailed, OutOfRange, Silent].iter().enumerate() {
        let (mut tablet, mut last) = (pairing(), None);
        allow(&mut tablet, steps, 0);
        let mut next = Some(0);
        while let Some(now) = next {
            last = std::iter::from_fn(|| tablet.poll(now)).last().or(last);
            next = tablet.wake_at();
        }
        assert_eq!((tablet.status(), tablet.cause()), (Status::Idle, Some(*cause)));
        assert_eq!(last.unwrap().operation, Operation::Close);
    }
}

#[test]
fn a_pairing_survives_two_failed_connections_without_a_second_chooser() {
    let mut tablet = pairing();
    allow(&mut tablet, 2, 0);
    let mut now = 0;
    for _ in 0..2 {
        let request = tablet.poll(now).unwrap();
        tablet.answered(request.id, Err(Fault::Other), now);
        assert_eq!(allow(&mut tablet, 1, now), [Operation::Close]);
        now = tablet.wake_at().unwrap();
    }
    assert_eq!(allow(&mut tablet, 2, now), [Operation::Connect, Operation::Secure { pair: true }]);
}

#[test]
fn retries_slow_down_and_never_stop() {
    let (mut tablet, mut now, mut pauses) = (linked(None), 0, Vec::new());
    for _ in 0..7 {
        tablet.dropped(Fault::Other, now);
        allow(&mut tablet, 1, now);
        let due = tablet.wake_at().unwrap();
        pauses.push(due - std::mem::replace(&mut now, due));
        allow(&mut tablet, 1, now);
    }
    assert_eq!(pauses, [250, 1_000, 2_000, 4_000, 8_000, 8_000, 8_000]);
}

#[test]
fn a_stone_that_vanishes_on_a_low_battery_is_taken_to_be_flat() {
    for (percent, cause) in [(15, Cause::BatteryFlat), (16, Cause::OutOfRange)] {
        let mut tablet = linked(Some(percent));
        tablet.dropped(Fault::Other, 0);
        assert_eq!(tablet.cause(), Some(cause));
    }
}

#[test]
fn another_major_version_says_which_end_is_behind() {
    for (major, cause) in [(2, Cause::StoneTooNew), (0, Cause::StoneTooOld)] {
        let mut tablet = pairing();
        allow(&mut tablet, 6, 0);
        tablet.receive(&[0x81, major], 0);
        assert_eq!(tablet.cause(), Some(cause));
    }
}

#[test]
fn an_input_from_a_later_version_is_acknowledged_and_not_acted_on() {
    let (mut tablet, touch) = (linked(None), Input::Unknown.into());
    let frame = Event::Touched { session: SESSION, boot: 1, number: 1, prompt: 0, touch }.encode();
    assert_eq!(tablet.receive(&frame, 0), None);
    let ack = Command::Ack { boot: 1, number: 1, taken: false };
    assert_eq!(allow(&mut tablet, 1, 0), [Operation::Write(ack.encode())]);
}

#[test]
fn a_stone_obeys_nothing_before_a_hello_of_its_own_version() {
    let mut stone = Stone::new(Capabilities::SPEAKER, 1);
    stone.receive(&[0x01, 2]);
    assert_eq!(stone.receive(&Command::Play { serial: 1, signal: Signal::Chime }.encode()), None);
    let events = said(&mut stone);
    assert!(matches!(events[0], Event::Welcome { session: 0, .. }));
    assert_eq!(events[1], Event::Skipped { kind: 4, why: Objection::HelloFirst });
}

#[test]
fn a_stone_refuses_touches_that_it_could_not_deliver() {
    let (mut stone, touch) = (Stone::new(Capabilities::default(), 1), Input::Fame.into());
    assert_eq!(stone.touch(touch), Err(Unsent::NoTablet));
    stone.receive(&HELLO.encode());
    stone.receive(&Command::Show { revision: 1, prompt: 1, face: Face::default() }.encode());
    assert_eq!([(); 5].map(|()| stone.touch(touch)), [Ok(1), Ok(2), Ok(3), Ok(4), Err(Unsent::TooMany)]);
    stone.disconnected();
    assert_eq!((stone.face(), stone.touch(touch)), (None, Err(Unsent::NoTablet)));
}

#[test]
fn touches_still_count_after_their_numbers_wrap() {
    let (mut tablet, touch) = (linked(None), Input::Fame.into());
    let mut hear = |number| {
        tablet.receive(&Event::Touched { session: SESSION, boot: 1, number, prompt: 0, touch }.encode(), 0).is_some()
    };
    assert_eq!([u16::MAX, 0, u16::MAX, 0, 1].map(&mut hear), [true, true, false, false, true]);
}

#[test]
fn the_pairing_window_lasts_a_minute_or_one_bond() {
    let mut stone = Stone::new(Capabilities::default(), 1);
    assert!(!stone.may_bond(0));
    stone.open_pairing(5);
    assert!(stone.may_bond(4 + PAIRING_WINDOW) && !stone.may_bond(5 + PAIRING_WINDOW));
    stone.close_pairing();
    assert!(!stone.may_bond(6));
}
