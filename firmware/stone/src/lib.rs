//! The stone's firmware, less its pins: give [`run`] a [`Board`], a Bluetooth controller and two pages of flash.

#![cfg_attr(not(test), no_std)]

mod battery;
mod board;
mod bond;
mod controls;
mod device;
mod display;
mod gatt;
mod link;
mod logo;
mod speaker;
mod sword;

use core::cell::RefCell;
use core::ops::Range;

use embassy_futures::select::{Either, select};
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::signal::Signal;
use embedded_storage_async::nor_flash::NorFlash;

pub use board::{Board, Output, Picture, Sample, TICK};
use bond::BondStore;
use device::Device;
pub use link::{Radio, RadioError};

/// What tells this stone, and this start of it, from any other.
#[derive(Debug, Clone, Copy)]
pub struct Identity {
    /// The same at every start, lowest byte first. It becomes a static random address.
    pub address: [u8; 6],
    /// Random at every start.
    pub boot: u32,
    /// For the Device Information service.
    pub model: &'static str,
}

/// What the board's loop and the radio's have in common.
struct Shared {
    device: RefCell<Device>,
    ticked: Signal<NoopRawMutex, ()>,
}

impl Shared {
    fn with<R>(&self, action: impl FnOnce(&mut Device) -> R) -> R {
        action(&mut self.device.borrow_mut())
    }
}

/// Runs the stone until it has been idle for long enough to be switched off. Call it once only.
pub async fn run<R: Radio, F: NorFlash>(
    board: &mut impl Board,
    radio: R,
    (flash, pages): (F, Range<u32>),
    identity: Identity,
) -> Result<(), RadioError<R>> {
    let shared = Shared { device: RefCell::new(Device::new(identity.boot)), ticked: Signal::new() };
    let until_idle = async {
        while !shared.with(|device| device.is_idle()) {
            let sample = board.tick(shared.with(Device::output)).await;
            shared.with(|device| device.sense(&sample));
            shared.ticked.signal(());
        }
    };
    match select(until_idle, link::run(radio, BondStore::new(flash, pages), identity, &shared)).await {
        Either::First(()) => Ok(()),
        Either::Second(result) => result,
    }
}
