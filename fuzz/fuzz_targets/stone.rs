//! Any bytes, as a run of frames, through both decoders and into both ends of the stone's protocol.

#![no_main]

use libfuzzer_sys::fuzz_target;
use roundstone_stone::{Capabilities, Command, Event, Input, Operation, Stone, Tablet};

fuzz_target!(|data: &[u8]| {
    let (mut stone, mut tablet) = (Stone::new(Capabilities::SPEAKER, 0), Tablet::new(0));
    tablet.rejoin();
    let (mut rest, mut now) = (data, 0);
    // One byte before each frame gives its length, and how much time passes.
    while let [head, tail @ ..] = rest {
        let frame;
        (frame, rest) = tail.split_at(usize::from(head % 32).min(tail.len()));
        now += u64::from(head / 32).pow(4);

        if let Ok(command) = Command::decode(frame) {
            assert_eq!(Command::decode(&command.encode()), Ok(command));
        }
        if let Ok(event) = Event::decode(frame) {
            assert_eq!(Event::decode(&event.encode()), Ok(event));
        }

        stone.receive(frame);
        stone.touch(Input::Fame.into()).ok();
        while let Some(said) = stone.poll(now) {
            assert!(Event::decode(&said).is_ok());
        }

        tablet.receive(frame, now);
        while let Some(request) = tablet.poll(now) {
            if let Operation::Write(said) = request.operation {
                assert!(Command::decode(&said).is_ok());
            }
            tablet.answered(request.id, Ok(()), now);
        }
        assert!([stone.wake_at(), tablet.wake_at()].into_iter().flatten().all(|due| due > now));
    }
});
