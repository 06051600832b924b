//! The services. All but the stone's identity need a link that was paired with the passkey.

use heapless::{String, Vec};
use roundstone_stone::{MAX_FRAME, gatt};
use trouble_host::prelude::*;

#[gatt_server]
pub(crate) struct Server {
    pub(crate) stone: StoneService,
    pub(crate) battery: BatteryService,
    pub(crate) about: DeviceInformation,
}

#[gatt_service(uuid = gatt::SERVICE)]
pub(crate) struct StoneService {
    #[characteristic(uuid = gatt::COMMAND, write, permissions(authenticated))]
    pub(crate) command: Vec<u8, MAX_FRAME>,
    #[characteristic(uuid = gatt::EVENT, read, notify, permissions(authenticated))]
    pub(crate) event: Vec<u8, MAX_FRAME>,
}

#[gatt_service(uuid = service::BATTERY)]
pub(crate) struct BatteryService {
    #[characteristic(uuid = characteristic::BATTERY_LEVEL, read, notify, permissions(authenticated))]
    pub(crate) level: u8,
}

#[gatt_service(uuid = service::DEVICE_INFORMATION)]
pub(crate) struct DeviceInformation {
    #[characteristic(uuid = characteristic::MODEL_NUMBER_STRING, read)]
    pub(crate) model: String<20>,
    #[characteristic(uuid = characteristic::FIRMWARE_REVISION_STRING, read, value = env!("CARGO_PKG_VERSION"))]
    revision: &'static str,
}
