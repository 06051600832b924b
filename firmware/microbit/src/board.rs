//! Drives and reads the micro:bit's pins.

use embassy_nrf::gpio::{Flex, Input, Level, Output, OutputDrive, Pull};
use embassy_nrf::pac;
use embassy_nrf::pwm::{DutyCycle, Prescaler, SimplePwm};
use embassy_nrf::saadc::Saadc;
use embassy_nrf::twim::Twim;
use embassy_time::{Delay, Duration, Instant, Timer, WithTimeout};
use lsm303agr::interface::I2cInterface;
use lsm303agr::mode::MagOneShot;
use lsm303agr::{AccelMode, AccelOutputDataRate, AccelScale, Lsm303agr};
use stone_firmware::{Board, Picture, Sample, TICK};

/// The rows are lit one at a time, twice over in a tick.
const ROW_TIME: Duration = Duration::from_millis(TICK / 10);
/// A stuck sensor must not stop the buttons.
const SENSOR_PATIENCE: Duration = Duration::from_millis(200);
/// A finger that also touches ground keeps the logo from ever charging. This many turns take about a millisecond.
const LONGEST_CHARGE: u16 = 8_000;
/// Buttons A and B, on port 0.
const WAKING_PINS: [usize; 2] = [14, 23];

pub(crate) struct Microbit<'d> {
    /// An LED is lit while its row is high and its column low.
    pub(crate) rows: [Output<'d>; 5],
    pub(crate) columns: [Output<'d>; 5],
    pub(crate) buttons: [Input<'d>; 2],
    pub(crate) pads: [Input<'d>; 7],
    pub(crate) logo: Flex<'d>,
    pub(crate) speaker: SimplePwm<'d>,
    pub(crate) hertz: Option<u16>,
    pub(crate) motion: Lsm303agr<I2cInterface<Twim<'d>>, MagOneShot>,
    pub(crate) supply: Saadc<'d, 1>,
}

impl Microbit<'_> {
    pub(crate) async fn start(&mut self) {
        self.speaker.set_prescaler(Prescaler::Div16);
        self.speaker.disable();
        self.drain_logo();
        self.supply.calibrate().await;
        // The motion sensor takes a few milliseconds to boot.
        Timer::after_millis(20).await;
        let motion = async {
            self.motion.init().await?;
            self.motion.set_accel_scale(AccelScale::G4).await?;
            self.motion.set_accel_mode_and_odr(&mut Delay, AccelMode::Normal, AccelOutputDataRate::Hz100).await
        };
        // Without it, the logo still draws the sword.
        let _ = motion.with_timeout(SENSOR_PATIENCE).await;
    }

    /// The chip stays off until A or B is pressed, and then starts afresh.
    pub(crate) async fn switch_off(&mut self) -> ! {
        self.sound(None);
        self.logo.set_as_disconnected();
        let mut delay = Delay;
        let power_down = self.motion.set_accel_mode_and_odr(&mut delay, AccelMode::PowerDown, None);
        let _ = power_down.with_timeout(SENSOR_PATIENCE).await;
        for pin in WAKING_PINS {
            pac::P0.pin_cnf(pin).modify(|config| config.set_sense(pac::gpio::vals::Sense::Low));
        }
        pac::POWER.systemoff().write(|register| register.set_systemoff(true));
        loop {
            cortex_m::asm::wfe();
        }
    }

    async fn scan(&mut self, picture: Picture) {
        for (row, anode) in self.rows.iter_mut().enumerate() {
            for (column, cathode) in self.columns.iter_mut().enumerate() {
                cathode.set_level(Level::from(!picture.is_lit(row, column)));
            }
            anode.set_high();
            Timer::after(ROW_TIME).await;
            anode.set_low();
        }
    }

    fn sound(&mut self, hertz: Option<u16>) {
        if hertz == core::mem::replace(&mut self.hertz, hertz) {
            return;
        }
        let Some(hertz) = hertz else { return self.speaker.disable() };
        self.speaker.enable();
        self.speaker.set_period(hertz.into());
        self.speaker.set_duty(0, DutyCycle::normal(self.speaker.max_duty() / 2));
    }

    fn drain_logo(&mut self) {
        self.logo.set_low();
        self.logo.set_as_output(OutputDrive::Standard);
    }

    /// The board's 10 MΩ resistor charges the logo. Counting turns, not time, means that an interrupt can only
    /// shorten a reading, and so never looks like a finger.
    fn charge_logo(&mut self) -> u16 {
        self.logo.set_as_input(Pull::None);
        let turns = (1..LONGEST_CHARGE).find(|_| self.logo.is_high()).unwrap_or(LONGEST_CHARGE);
        self.drain_logo();
        turns
    }

    /// Twelve bits span 3.6 V.
    async fn millivolts(&mut self) -> u16 {
        let mut reading = [0];
        self.supply.sample(&mut reading).await;
        u16::try_from(i32::from(reading[0]) * 3_600 / 4_096).unwrap_or(0)
    }
}

impl Board for Microbit<'_> {
    async fn tick(&mut self, output: stone_firmware::Output) -> Sample {
        self.sound(output.hertz);
        self.scan(output.picture).await;
        self.scan(output.picture).await;
        let motion = self.motion.acceleration().with_timeout(ROW_TIME * 5).await;
        let [a, b] = self.buttons.each_ref().map(Input::is_low);
        Sample {
            now: Instant::now().as_millis(),
            a,
            b,
            pads: self.pads.each_ref().map(Input::is_low),
            logo: self.charge_logo(),
            acceleration: motion.ok().and_then(Result::ok).map(|reading| reading.xyz_mg().into()),
            millivolts: self.millivolts().await,
        }
    }
}
