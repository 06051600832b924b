//! A tablet, a stone and a bad radio between them, in virtual time. It panics when a promise of the protocol breaks.

use std::collections::{BTreeMap, BTreeSet};

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use roundstone_stone::{
    Capabilities, Command, Event, Face, Fault, Field, Frame, Happening, Input, Millis, Offered, Operation, Request,
    Signal, Status, Stone, Tablet,
};

/// No frame is in the air for longer, and no app starts more quickly.
const LONGEST_DELAY: Millis = 1_500;

#[derive(Clone, Copy, Default)]
pub(crate) struct Weather {
    pub loss: f64,
    pub repeat: f64,
    /// Frames overtake each other when they are delayed.
    pub delay: f64,
    /// An operation fails, or is never answered.
    pub failure: f64,
}

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub touches: u64,
    pub acted: u64,
    pub too_late: u64,
    pub lost_frames: u64,
    pub repeated_frames: u64,
    pub disconnects: u64,
    pub stone_restarts: u64,
    pub tablet_restarts: u64,
}

#[derive(Clone, Copy)]
enum Flying {
    Command(Frame),
    Event(Frame),
    Answer(u32, Result<(), Fault>),
    Dropped,
}

/// What really became of a touch, kept apart from what either end believes.
struct Truth {
    /// What the child saw.
    face: Face,
    session: u32,
    acted: bool,
    settled: bool,
}

pub(crate) struct World<'a> {
    pub rng: Xoshiro256PlusPlus,
    pub weather: Weather,
    tally: &'a mut Tally,
    now: Millis,
    air: Vec<(Millis, Flying)>,
    connected: bool,
    under_way: Option<u32>,
    stone: Stone,
    boot: u32,
    /// The session of the last hello to reach the stone.
    greeted_by: u32,
    tablet: Tablet,
    session: u32,
    starts_at: Millis,
    /// Starts again with the app, as scenes do.
    prompt: u32,
    /// Never repeats, and can be read off the face.
    question: u16,
    truths: BTreeMap<(u32, u16), Truth>,
    played: BTreeSet<(u32, u32, u16)>,
}

impl<'a> World<'a> {
    pub(crate) fn new(seed: u64, tally: &'a mut Tally) -> Self {
        let mut world = Self {
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            weather: Weather::default(),
            tally,
            now: 0,
            air: Vec::new(),
            connected: false,
            under_way: None,
            stone: Stone::new(Capabilities::SPEAKER, 0),
            boot: 0,
            greeted_by: 0,
            tablet: Tablet::new(1),
            session: 1,
            starts_at: 0,
            prompt: 0,
            question: 0,
            truths: BTreeMap::new(),
            played: BTreeSet::new(),
        };
        world.tablet.rejoin();
        world.ask();
        world
    }

    fn face(&self) -> Face {
        let [high, low] = [self.question / 100, self.question % 100].map(|part| u8::try_from(part).unwrap());
        Face { number: Some(low), offered: Offered(high), ..Face::default() }
    }

    /// The game moves on to a new question.
    pub(crate) fn ask(&mut self) {
        (self.prompt, self.question) = (self.prompt + 1, self.question + 1);
        self.tablet.show(self.prompt, self.face());
        self.tablet.play(Signal::Chime);
    }

    pub(crate) fn touch(&mut self) -> Option<u16> {
        let number = self.stone.touch(Input::Field(Field::Explore).into()).ok()?;
        let truth = Truth { face: self.stone.face().unwrap(), session: self.greeted_by, acted: false, settled: false };
        self.truths.insert((self.boot, number), truth);
        self.tally.touches += 1;
        Some(number)
    }

    pub(crate) fn disconnect(&mut self) {
        if self.connected {
            self.tally.disconnects += 1;
            self.cut();
            self.launch(Flying::Dropped);
        }
    }

    pub(crate) fn restart_stone(&mut self) {
        self.tally.stone_restarts += 1;
        self.disconnect();
        self.boot += 1;
        self.stone = Stone::new(Capabilities::SPEAKER, self.boot);
    }

    /// The system may keep the connection while the app is gone, and then the stone notices nothing.
    pub(crate) fn restart_tablet(&mut self) {
        self.tally.tablet_restarts += 1;
        if self.rng.random() {
            self.cut();
        }
        (self.session, self.prompt, self.under_way) = (self.session + 1, 0, None);
        (self.tablet, self.starts_at) = (Tablet::new(self.session), self.now + LONGEST_DELAY + 1);
        self.tablet.rejoin();
        self.ask();
    }

    fn cut(&mut self) {
        self.connected = false;
        self.stone.disconnected();
        self.air.clear();
    }

    fn launch(&mut self, flying: Flying) {
        let longest = if self.rng.random_bool(self.weather.delay) { LONGEST_DELAY } else { 45 };
        self.air.push((self.now + self.rng.random_range(1..=longest), flying));
    }

    fn send(&mut self, frame: Frame, way: fn(Frame) -> Flying) {
        if self.rng.random_bool(self.weather.loss) {
            self.tally.lost_frames += 1;
            return;
        }
        self.launch(way(frame));
        while self.rng.random_bool(self.weather.repeat) {
            self.tally.repeated_frames += 1;
            self.launch(way(frame));
        }
    }

    fn carry_out(&mut self, Request { id, operation }: Request) {
        if operation == Operation::Close {
            self.under_way = None;
            return self.cut();
        }
        assert_eq!(self.under_way.replace(id), None, "two operations at once");
        let failed = self.rng.random_bool(self.weather.failure);
        self.connected |= operation == Operation::Connect;
        let result = match operation {
            _ if failed && self.rng.random() => return,
            _ if failed => Err(Fault::Other),
            Operation::Prepare { .. } => Ok(()),
            _ if !self.connected => Err(Fault::Other),
            _ => Ok(()),
        };
        // A write that is reported as failed may have arrived all the same.
        if let (Operation::Write(frame), true) = (operation, self.connected) {
            self.send(frame, Flying::Command);
        }
        self.launch(Flying::Answer(id, result));
    }

    fn land(&mut self, flying: Flying) {
        match flying {
            Flying::Command(frame) => self.reach_stone(frame),
            _ if self.now < self.starts_at => {}
            Flying::Event(frame) => self.reach_tablet(frame),
            Flying::Answer(id, result) => {
                self.under_way.take_if(|under_way| *under_way == id);
                self.tablet.answered(id, result, self.now);
            }
            Flying::Dropped => self.tablet.dropped(Fault::Other, self.now),
        }
    }

    fn reach_stone(&mut self, frame: Frame) {
        match (self.stone.receive(&frame), Command::decode(&frame).unwrap()) {
            (Some(Happening::Settled { number, taken }), _) => {
                let truth = self.truths.get_mut(&(self.boot, number)).unwrap();
                assert_eq!(taken, truth.acted, "an acknowledgement is untrue");
                truth.settled = true;
                self.tally.too_late += u64::from(!taken);
            }
            (_, Command::Hello { session, .. }) => self.greeted_by = session,
            (Some(Happening::Play(_)), Command::Play { serial, .. }) => {
                assert!(self.played.insert((self.boot, self.greeted_by, serial)), "a signal sounded twice");
            }
            _ => {}
        }
    }

    fn reach_tablet(&mut self, frame: Frame) {
        if self.tablet.receive(&frame, self.now).is_none() {
            return;
        }
        let Ok(Event::Touched { boot, number, .. }) = Event::decode(&frame) else { panic!("a touch from nowhere") };
        let face = self.face();
        let truth = self.truths.get_mut(&(boot, number)).unwrap();
        assert!(!truth.acted, "a touch acted twice");
        assert_eq!(truth.face, face, "a touch answered a later question");
        truth.acted = true;
        self.tally.acted += 1;
        // Some touches, like the fame button's, leave the question as it was.
        if self.rng.random() {
            self.ask();
        }
    }

    /// Wakes each end only when it has asked for that, or something arrives.
    pub(crate) fn run(&mut self, length: Millis) {
        let end = self.now + length;
        loop {
            while let Some(request) = (self.now >= self.starts_at).then(|| self.tablet.poll(self.now)).flatten() {
                self.carry_out(request);
            }
            while let Some(frame) = self.stone.poll(self.now) {
                self.send(frame, Flying::Event);
            }
            let timers = [self.tablet.wake_at().map(|due| due.max(self.starts_at)), self.stone.wake_at()];
            assert!(timers.iter().flatten().all(|&due| due > self.now), "an end would spin");
            let next = timers.into_iter().flatten().chain(self.air.iter().map(|(due, _)| *due)).min();
            let Some(next) = next.filter(|&next| next <= end) else { break };
            self.now = next;
            if let Some(at) = self.air.iter().position(|(due, _)| *due == next) {
                let (_, flying) = self.air.remove(at);
                self.land(flying);
            }
        }
        self.now = end;
    }

    /// In fair weather everything must come right, and both ends must then fall asleep.
    pub(crate) fn settle(&mut self) {
        self.weather = Weather::default();
        self.run(30_000);
        assert_eq!((self.tablet.status(), self.stone.face()), (Status::Linked, Some(self.face())));
        let number = self.touch().expect("room for a touch");
        self.run(1_000);
        assert!(self.truths[&(self.boot, number)].acted, "a touch in fair weather did nothing");
        assert_eq!(self.stone.face(), Some(self.face()));
        assert_eq!((self.tablet.wake_at(), self.stone.wake_at()), (None, None));
        for (&(boot, _), truth) in &self.truths {
            let outlived = boot != self.boot || truth.session != self.session;
            assert!(truth.settled || outlived, "a touch vanished without a restart");
        }
    }
}
