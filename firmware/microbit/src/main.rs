//! The stone on a BBC micro:bit v2. It links, but it has never run on a board.
//!
//! Pins are from the V2 pin map on the Micro:bit Educational Foundation's "Schematics" page.

#![no_std]
#![no_main]

mod board;

use core::ops::Range;

use cortex_m::peripheral::SCB;
use embassy_executor::Spawner;
use embassy_nrf::gpio::{Flex, Input, Level, Output, OutputDrive, Pull};
use embassy_nrf::interrupt::{self, InterruptExt, Priority};
use embassy_nrf::pwm::{SimpleConfig, SimplePwm};
use embassy_nrf::saadc::{ChannelConfig, Saadc, VddInput};
use embassy_nrf::twim::Twim;
use embassy_nrf::{bind_interrupts, pac, peripherals, rng, saadc, twim};
use lsm303agr::Lsm303agr;
use nrf_mpsl::{Flash, MultiprotocolServiceLayer, SessionMem, raw};
use static_cell::StaticCell;
use stone_firmware::Identity;

use board::Microbit;

const BOND_PAGES: Range<u32> = 0x7_e000..0x8_0000;

/// The board has no slow crystal, so the RC oscillator keeps time, calibrated as Nordic recommends.
#[expect(clippy::cast_possible_truncation, reason = "the bindings widen these small constants")]
const CLOCK: raw::mpsl_clock_lfclk_cfg_t = raw::mpsl_clock_lfclk_cfg_t {
    source: raw::MPSL_CLOCK_LF_SRC_RC as u8,
    rc_ctiv: raw::MPSL_RECOMMENDED_RC_CTIV as u8,
    rc_temp_ctiv: raw::MPSL_RECOMMENDED_RC_TEMP_CTIV as u8,
    accuracy_ppm: 500,
    skip_wait_lfclk_started: false,
};

bind_interrupts!(struct Irqs {
    RNG => rng::InterruptHandler<peripherals::RNG>;
    SAADC => saadc::InterruptHandler;
    TWISPI0 => twim::InterruptHandler<peripherals::TWISPI0>;
    EGU0_SWI0 => nrf_mpsl::LowPrioInterruptHandler;
    CLOCK_POWER => nrf_mpsl::ClockInterruptHandler;
    RADIO => nrf_mpsl::HighPrioInterruptHandler;
    TIMER0 => nrf_mpsl::HighPrioInterruptHandler;
    RTC0 => nrf_mpsl::HighPrioInterruptHandler;
});

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    static MPSL: StaticCell<MultiprotocolServiceLayer> = StaticCell::new();
    static TIMESLOTS: StaticCell<SessionMem<1>> = StaticCell::new();

    let p = embassy_nrf::init(below_the_radio());
    let led = |pin, off| Output::new(pin, off, OutputDrive::Standard);
    let switch = |pin| Input::new(pin, Pull::Up);
    let mut i2c_buffer = [0; 8];
    let i2c = Twim::new(p.TWISPI0, Irqs, p.P0_16, p.P0_08, twim::Config::default(), &mut i2c_buffer);
    let mut board = Microbit {
        rows: [p.P0_21.into(), p.P0_22.into(), p.P0_15.into(), p.P0_24.into(), p.P0_19.into()]
            .map(|pin: AnyPeri| led(pin, Level::Low)),
        columns: [p.P0_28.into(), p.P0_11.into(), p.P0_31.into(), p.P1_05.into(), p.P0_30.into()]
            .map(|pin| led(pin, Level::High)),
        buttons: [p.P0_14.into(), p.P0_23.into()].map(|pin: AnyPeri| switch(pin)),
        // Edge pins 0, 1, 2, 13, 14, 15 and 16.
        pads: [
            p.P0_02.into(),
            p.P0_03.into(),
            p.P0_04.into(),
            p.P0_17.into(),
            p.P0_01.into(),
            p.P0_13.into(),
            p.P1_02.into(),
        ]
        .map(switch),
        logo: Flex::new(p.P1_04),
        speaker: SimplePwm::new_1ch(p.PWM0, p.P0_00, &SimpleConfig::default()),
        hertz: None,
        motion: Lsm303agr::new_with_i2c(i2c),
        supply: Saadc::new(p.SAADC, Irqs, saadc::Config::default(), [ChannelConfig::single_ended(VddInput)]),
    };
    board.start().await;

    let mut rng = rng::Rng::new(p.RNG, Irqs);
    rng.set_bias_correction(true);
    let identity = Identity { address: factory_address(), boot: rng.blocking_next_u32(), model: "BBC micro:bit v2" };

    let timers = nrf_mpsl::Peripherals::new(p.RTC0, p.TIMER0, p.TEMP, p.PPI_CH19, p.PPI_CH30, p.PPI_CH31);
    let mpsl = MultiprotocolServiceLayer::with_timeslots(timers, Irqs, CLOCK, TIMESLOTS.init(SessionMem::new()));
    let Ok(mpsl) = mpsl else { SCB::sys_reset() };
    let mpsl = &*MPSL.init(mpsl);
    let Ok(task) = share_the_radio(mpsl) else { SCB::sys_reset() };
    spawner.spawn(task);
    let channels = nrf_sdc::Peripherals::new(
        p.PPI_CH17, p.PPI_CH18, p.PPI_CH20, p.PPI_CH21, p.PPI_CH22, p.PPI_CH23, p.PPI_CH24, p.PPI_CH25, p.PPI_CH26,
        p.PPI_CH27, p.PPI_CH28, p.PPI_CH29,
    );
    // Several times what one link needs. The controller tells the exact figure only when it runs.
    let mut memory = nrf_sdc::Mem::<8192>::new();
    // Tablets change their address, and the stack has the controller resolve it: hence privacy.
    let radio = nrf_sdc::Builder::new().and_then(|builder| {
        builder.support_adv().support_peripheral().support_le_privacy().build(channels, &mut rng, mpsl, &mut memory)
    });
    let Ok(radio) = radio else { SCB::sys_reset() };

    let stone = stone_firmware::run(&mut board, radio, (Flash::take(mpsl, p.NVMC), BOND_PAGES), identity);
    if stone.await.is_ok() {
        board.switch_off().await;
    }
    SCB::sys_reset()
}

/// Nordic's scheduler, which fits writes to flash between the radio's events.
#[embassy_executor::task]
async fn share_the_radio(mpsl: &'static MultiprotocolServiceLayer<'static>) -> ! {
    mpsl.run().await
}

type AnyPeri = embassy_nrf::Peri<'static, embassy_nrf::gpio::AnyPin>;

/// Interrupts start at the highest priority, which the radio must have to itself.
fn below_the_radio() -> embassy_nrf::config::Config {
    for interrupt in [interrupt::RNG, interrupt::SAADC, interrupt::TWISPI0] {
        interrupt.set_priority(Priority::P3);
    }
    let mut config = embassy_nrf::config::Config::default();
    (config.gpiote_interrupt_priority, config.time_interrupt_priority) = (Priority::P2, Priority::P2);
    config
}

fn factory_address() -> [u8; 6] {
    let (low, high) = (pac::FICR.deviceaddr(0).read().to_le_bytes(), pac::FICR.deviceaddr(1).read().to_le_bytes());
    [low[0], low[1], low[2], low[3], high[0], high[1]]
}

/// The bond is in flash and the game is in the tablet, so a restart loses nothing.
#[panic_handler]
fn restart(_: &core::panic::PanicInfo) -> ! {
    SCB::sys_reset()
}
