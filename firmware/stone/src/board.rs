//! All that the firmware asks of the hardware, besides a radio and flash.

use roundstone_stone::Millis;

/// About how long [`Board::tick`] takes. Presses are measured in ticks, so that a stall cannot lengthen one.
pub const TICK: Millis = 20;

/// Five rows of five LEDs, top row first. The highest of a row's five bits is its leftmost LED.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Picture(pub(crate) [u8; 5]);

impl Picture {
    pub fn is_lit(self, row: usize, column: usize) -> bool {
        self.0[row] & (0b10000 >> column) != 0
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Output {
    pub picture: Picture,
    /// The speaker's pitch, or nothing for silence.
    pub hertz: Option<u16>,
}

/// Every sensor's raw reading.
#[derive(Debug, Clone, Copy, Default)]
pub struct Sample {
    /// Since power-on.
    pub now: Millis,
    pub a: bool,
    pub b: bool,
    /// Which foil pads are bridged, in the order of the protocol's fields.
    pub pads: [bool; 7],
    /// How long the logo took to charge, in any unit. A finger makes it longer.
    pub logo: u16,
    /// In thousandths of a g, gravity included. Nothing if the sensor did not answer.
    pub acceleration: Option<[i32; 3]>,
    pub millivolts: u16,
}

pub trait Board {
    /// Shows and sounds `output` for one [`TICK`], then reads the sensors.
    fn tick(&mut self, output: Output) -> impl Future<Output = Sample>;
}
