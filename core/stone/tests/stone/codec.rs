use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use roundstone_stone::{
    Capabilities, Command, DecodeError, Event, Face, Field, Input, Knight, MAX_FRAME, Objection, Offered, Signal,
    Stone, Touch, gatt,
};

const DOC: &str = include_str!("../../../../docs/stone-protocol.md");
const SESSION: u32 = 0x1122_3344;
const BOOT: u32 = 0xaabb_ccdd;

/// The document's example frames that go this way.
fn examples(arrow: &str) -> Vec<Vec<u8>> {
    let bytes = |line: &str| line.split(' ').map_while(|pair| u8::from_str_radix(pair, 16).ok()).collect();
    DOC.lines().filter_map(|line| line.strip_prefix(arrow)).map(bytes).collect()
}

#[test]
fn the_documents_commands_mean_what_it_says() {
    let blue = Face { knight: Some(Knight::Blue), ..Face::default() };
    let offered = Field::ALL[2..].iter().fold(Offered::default(), |all, &field| all.with(Input::Field(field)));
    let meant = [
        Ok(Command::Hello { minor: 0, session: SESSION }),
        Ok(Command::Show { revision: 1, prompt: 7, face: Face { number: Some(47), offered, ..blue } }),
        Ok(Command::Ack { boot: BOOT, number: 1, taken: true }),
        Ok(Command::Play { serial: 1, signal: Signal::RisingHarp }),
        Ok(Command::Show { revision: 2, prompt: 8, face: Face { flashing: Some(3), ..blue } }),
        Ok(Command::Ack { boot: BOOT, number: 2, taken: false }),
        Err(DecodeError::UnknownKind(0x7e)),
    ];
    let frames = examples("> ");
    assert_eq!(frames.iter().map(|bytes| Command::decode(bytes)).collect::<Vec<_>>(), meant);
    for (command, bytes) in meant.into_iter().flatten().zip(frames) {
        assert_eq!(*command.encode(), bytes);
    }
}

#[test]
fn the_documents_events_mean_what_it_says() {
    let capabilities = Capabilities::SPEAKER.and(Capabilities::SWORD);
    let touched = |number, prompt, touch| Event::Touched { session: SESSION, boot: BOOT, number, prompt, touch };
    let meant = [
        Event::Welcome { minor: 0, session: SESSION, boot: BOOT, capabilities, battery: Some(80) },
        Event::Shown { revision: 1 },
        touched(1, 7, Input::Field(Field::Friendship).into()),
        Event::Shown { revision: 2 },
        touched(2, 8, Touch { input: Input::Place(22), knight: Some(Knight::Blue) }),
        Event::Battery { percent: Some(12) },
        Event::Skipped { kind: 0x7e, why: Objection::Unknown },
    ];
    let frames = examples("< ");
    assert_eq!(frames.iter().map(|bytes| Event::decode(bytes).unwrap()).collect::<Vec<_>>(), meant);
    assert_eq!(meant.map(|event| event.encode().to_vec()), frames[..]);
}

#[test]
fn the_document_gives_the_uuids() {
    for uuid in [gatt::SERVICE, gatt::COMMAND, gatt::EVENT] {
        assert!(DOC.replace('-', "").contains(&format!("{uuid:032x}")));
    }
}

#[test]
fn a_frame_cut_short_is_refused_and_a_longer_one_is_read() {
    for bytes in examples("< ") {
        for len in 0..bytes.len() {
            assert_eq!(Event::decode(&bytes[..len]), Err(DecodeError::Short));
        }
        let mut longer = bytes.clone();
        longer.resize(MAX_FRAME, 0x5a);
        assert_eq!(Event::decode(&longer), Event::decode(&bytes));
        longer.push(0);
        assert_eq!(Event::decode(&longer), Err(DecodeError::Long));
    }
}

/// Noise, weighted towards the kinds and small values that get past the first checks.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let kind = prop_oneof![0..6u8, 0x80..0x87u8, any::<u8>()];
    let rest = prop::collection::vec(prop_oneof![0..8u8, Just(0xff), any::<u8>()], 0..24);
    (kind, rest).prop_map(|(kind, rest)| [vec![kind], rest].concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4_000, rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn whatever_decodes_survives_a_round_trip(bytes in noise()) {
        if let Ok(command) = Command::decode(&bytes) {
            prop_assert_eq!(Command::decode(&command.encode()), Ok(command));
        }
        if let Ok(event) = Event::decode(&bytes) {
            prop_assert_eq!(Event::decode(&event.encode()), Ok(event));
        }
    }

    #[test]
    fn a_stone_answers_noise_with_frames_that_decode(writes in prop::collection::vec(noise(), 1..6)) {
        let mut stone = Stone::new(Capabilities::default(), BOOT);
        stone.receive(&Command::Hello { minor: 0, session: SESSION }.encode());
        for bytes in writes {
            stone.receive(&bytes);
            while let Some(frame) = stone.poll(0) {
                prop_assert!(Event::decode(&frame).is_ok());
            }
        }
    }
}
