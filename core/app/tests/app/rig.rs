//! A stone and a shell's radio beside the app. Every report goes through [`Driver::obey`], so scripts can store it.

use std::collections::VecDeque;
use std::fmt::Write;

use roundstone::{Effect, Event, Millis, RadioFault, RadioOperation, RadioReport};
use roundstone_stone::{Capabilities, Face, Happening, Input, Signal, Stone, Touch};

use crate::driver::Driver;

type Picks = fn(&RadioOperation) -> bool;

pub(crate) const MICROBIT: Capabilities = Capabilities::SPEAKER.and(Capabilities::SWORD);

/// The report that the rest of a scenario's `radio` step stands for.
pub(crate) fn report(what: &str, rest: &str) -> RadioReport {
    let id = || rest.split(' ').next().unwrap().parse().unwrap();
    let byte = |at| u8::from_str_radix(&rest[at..at + 2], 16).unwrap();
    match what {
        "done" => RadioReport::Done { id: id() },
        "found" => RadioReport::Found { id: id(), address: "stone".into(), name: "Roundstone 4F2A".into() },
        "failed" => RadioReport::Failed { id: id(), fault: RadioFault::Off },
        "received" => RadioReport::Received { bytes: (0..rest.len()).step_by(2).map(byte).collect() },
        _ => panic!("no such report: {what}"),
    }
}

pub(crate) struct Rig<'a> {
    pub app: &'a mut Driver,
    pub stone: Stone,
    /// An operation of this kind fails with this fault.
    pub failing: Option<(Picks, RadioFault)>,
    /// Whatever the tablet writes is lost.
    pub deaf: bool,
    pub operations: Vec<RadioOperation>,
    /// What has sounded on the stone, and on the tablet.
    pub signals: Vec<Signal>,
    pub cues: Vec<String>,
    /// Every face that the stone has worn.
    pub faces: Vec<Face>,
}

impl<'a> Rig<'a> {
    pub(crate) fn new(app: &'a mut Driver, capabilities: Capabilities) -> Self {
        let mut stone = Stone::new(capabilities, 7);
        stone.set_battery(Some(80));
        let (operations, signals, cues, faces) = Default::default();
        Self { app, stone, failing: None, deaf: false, operations, signals, cues, faces }
    }

    /// From the home screen to the home screen.
    pub(crate) fn paired(app: &'a mut Driver, capabilities: Capabilities) -> Self {
        let mut rig = Self::new(app.unlock().tap("stone"), capabilities);
        assert_eq!(rig.tap("pair").app.name(), "stone-linked");
        rig.tap("back back");
        rig
    }

    /// Carries out the last step's operations, and all that follow from them.
    pub(crate) fn pump(&mut self) -> &mut Self {
        let mut effects = VecDeque::new();
        loop {
            effects.extend(self.app.effects.drain(..));
            match effects.pop_front() {
                Some(Effect::Radio { id, operation }) => self.carry_out(id, &operation),
                Some(Effect::Play { cue }) => self.cues.push(cue),
                Some(_) => {}
                None => {
                    let Some(frame) = self.stone.poll(self.app.now) else { return self };
                    let mut step = String::from("radio received ");
                    frame.iter().try_for_each(|byte| write!(step, "{byte:02x}")).unwrap();
                    self.app.obey(&step);
                }
            }
        }
    }

    fn carry_out(&mut self, id: u32, operation: &RadioOperation) {
        self.operations.push(operation.clone());
        if let Some((_, fault)) = self.failing.filter(|(fails, _)| fails(operation)) {
            self.app.send(Event::Radio { report: RadioReport::Failed { id, fault } });
            return;
        }
        match operation {
            RadioOperation::Close | RadioOperation::Forget { .. } => return self.stone.disconnected(),
            RadioOperation::Write { bytes, .. } if !self.deaf => {
                if let Some(Happening::Play(signal)) = self.stone.receive(bytes) {
                    self.signals.push(signal);
                }
                self.faces.extend(self.stone.face());
            }
            _ => {}
        }
        let what = if matches!(operation, RadioOperation::Find { .. }) { "found" } else { "done" };
        self.app.obey(&format!("radio {what} {id}"));
    }

    /// Lets time pass for a live app, answering it as it goes.
    pub(crate) fn wait(&mut self, length: Millis) -> &mut Self {
        let end = self.app.now + length;
        while self.app.now < end {
            let next = self.app.app().wake_at().map_or(end, |due| due.min(end));
            self.app.wait(next.saturating_sub(self.app.now));
            self.pump();
        }
        self
    }

    #[track_caller]
    pub(crate) fn tap(&mut self, ids: &str) -> &mut Self {
        for id in ids.split(' ') {
            self.wait(500);
            assert!(self.app.has(id), "{} has no {id}: {:?}", self.app.name(), self.app.ids());
            self.app.obey(&format!("tap {id}"));
            self.pump();
        }
        self
    }

    #[track_caller]
    pub(crate) fn touch(&mut self, touch: impl Into<Touch>) -> &mut Self {
        self.stone.touch(touch.into()).unwrap();
        self.pump()
    }

    pub(crate) fn send(&mut self, event: Event) -> &mut Self {
        self.app.send(event);
        self.pump()
    }

    /// The stone goes out of reach until [`Rig::failing`] is cleared.
    pub(crate) fn carry_away(&mut self) -> &mut Self {
        self.failing = Some((|operation| matches!(operation, RadioOperation::Connect { .. }), RadioFault::Other));
        self.stone.disconnected();
        self.send(Event::Radio { report: RadioReport::Dropped { fault: RadioFault::Other } })
    }

    #[track_caller]
    pub(crate) fn face(&self) -> Face {
        self.stone.face().expect("a linked stone")
    }

    pub(crate) fn offers(&self, input: Input) -> bool {
        self.face().offered.has(input)
    }
}
