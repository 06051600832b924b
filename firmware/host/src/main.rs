//! The firmware as a program, for `tests/ble`. `stone-host PORT FLASH` finds its Bluetooth controller on that port of
//! 127.0.0.1, and keeps its flash in that file. Its pins are standard input and output: see [`pins`].

mod flash;
mod hci;
mod pins;

use std::error::Error;
use std::hash::{BuildHasher, RandomState};

use stone_firmware::Identity;

const ADDRESS: [u8; 6] = [0x2b, 0x1a, 0x00, 0x00, 0xd1, 0xd2];

fn main() -> Result<(), Box<dyn Error>> {
    let [port, file] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: stone-host PORT FLASH".into());
    };
    let port = port.parse().map_err(|_| format!("`{port}` is not a port"))?;
    let flash = flash::FileFlash::open(file.into()).map_err(|error| format!("cannot use {file}: {error}"))?;
    let radio = hci::connect(port).map_err(|error| format!("no controller on port {port}: {error}"))?;
    let boot = u32::try_from(RandomState::new().hash_one(()) >> 32)?;
    let identity = Identity { address: ADDRESS, boot, model: "host" };
    pollster::block_on(stone_firmware::run(&mut pins::Pins::new(), radio, (flash, flash::PAGES), identity))
        .map_err(|error| format!("Bluetooth failed: {error:?}"))?;
    println!("asleep");
    Ok(())
}
