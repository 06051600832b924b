//! A board made of lines of text.
//!
//! `TICKS [a] [b] [logo] [lift] [pad=1..7] [mv=MILLIVOLTS]` holds those for so many ticks, and is answered with `done`.
//! Such ticks take no real time, and the board's clock only counts ticks, so a busy machine cannot distort a press.
//! Changes of the outputs are printed as `leds ..#.. .###. …` and `tone HERTZ`.

use std::sync::mpsc::{self, Receiver};

use embassy_time::Timer;
use stone_firmware::{Board, Output, Sample, TICK};

const REST: Sample = Sample {
    now: 0,
    a: false,
    b: false,
    pads: [false; 7],
    logo: 100,
    acceleration: Some([0, 0, -1_000]),
    millivolts: 3_000,
};

pub(crate) struct Pins {
    lines: Receiver<String>,
    /// What is held, and for how many more ticks.
    held: Option<(Sample, u32)>,
    /// The time and the voltage, which last from line to line.
    rest: Sample,
    output: Output,
}

impl Pins {
    pub(crate) fn new() -> Self {
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            std::io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { lines, held: None, rest: REST, output: Output::default() }
    }

    fn parse(&self, line: &str) -> Option<(Sample, u32)> {
        let mut words = line.split_whitespace();
        let (ticks, mut sample) = (words.next()?.parse().ok()?, self.rest);
        for word in words {
            match word.split_once('=').unwrap_or((word, "")) {
                ("a", "") => sample.a = true,
                ("b", "") => sample.b = true,
                ("logo", "") => sample.logo = 3 * REST.logo,
                ("lift", "") => sample.acceleration = Some([0, 0, -2_000]),
                ("pad", number) => *sample.pads.get_mut(number.parse::<usize>().ok()?.checked_sub(1)?)? = true,
                ("mv", number) => sample.millivolts = number.parse().ok()?,
                _ => return None,
            }
        }
        Some((sample, ticks))
    }

    fn print(&mut self, output: Output) {
        if output.picture != self.output.picture {
            let led = |row, column| if output.picture.is_lit(row, column) { '#' } else { '.' };
            let rows: Vec<String> = (0..5).map(|row| (0..5).map(|column| led(row, column)).collect()).collect();
            println!("leds {}", rows.join(" "));
        }
        if output.hertz != self.output.hertz {
            println!("tone {}", output.hertz.unwrap_or(0));
        }
        self.output = output;
    }
}

impl Board for Pins {
    async fn tick(&mut self, output: Output) -> Sample {
        self.print(output);
        if self.held.take_if(|(_, ticks)| *ticks == 0).is_some() {
            println!("done");
        }
        if self.held.is_none()
            && let Ok(line) = self.lines.try_recv()
        {
            self.held = self.parse(&line);
            if self.held.is_none() {
                eprintln!("not understood: {line}");
            }
        }
        self.rest.now += TICK;
        let Some((sample, ticks)) = &mut self.held else {
            Timer::after_millis(TICK).await;
            return self.rest;
        };
        (*ticks, self.rest.millivolts) = (ticks.saturating_sub(1), sample.millivolts);
        embassy_futures::yield_now().await;
        Sample { now: self.rest.now, ..*sample }
    }
}
