//! The Bluetooth peripheral: it advertises, serves one connection, and advertises again.

mod visit;

use core::fmt::Write;
use core::pin::pin;

use bt_hci::cmd::le::LeReadLocalSupportedFeatures;
use bt_hci::controller::ControllerCmdSync;
use embassy_futures::select::{Either, select};
use embassy_time::Duration;
use embedded_storage_async::nor_flash::NorFlash;
use heapless::{String, Vec};
use roundstone_stone::gatt::{NAME, SERVICE};
use trouble_host::prelude::*;

use crate::Shared;
use crate::bond::BondStore;
use crate::device::Device;
use crate::gatt::Server;
use visit::End;

type Pool = DefaultPacketPool;
/// The saved bond, and one that is being made.
const BONDS: usize = 2;

/// A Bluetooth controller with every command that the stone uses.
pub trait Radio: Controller + ControllerCmdSync<LeReadLocalSupportedFeatures> {}
impl<C: Controller + ControllerCmdSync<LeReadLocalSupportedFeatures>> Radio for C {}

/// A failure of the controller or the stack. The only cure is a restart.
pub type RadioError<R> = BleHostError<<R as embedded_io::ErrorType>::Error>;

struct Link<'a, 'stack, 'name, R, F: NorFlash> {
    stack: &'a Stack<'stack, R, Pool>,
    server: &'a Server<'name>,
    shared: &'a Shared,
    name: &'a str,
    store: BondStore<F>,
    bond: Option<BondInformation>,
}

pub(crate) async fn run<R: Radio, F: NorFlash>(
    radio: R,
    mut store: BondStore<F>,
    identity: crate::Identity,
    shared: &Shared,
) -> Result<(), RadioError<R>> {
    let mut address = identity.address;
    // The two top bits mark a static random address.
    address[5] |= 0xc0;
    let mut resources = HostResources::<Pool, 1, 1, 1, BONDS>::new();
    let stack = trouble_host::new(radio, &mut resources)
        .set_random_address(Address::random(address))
        .set_io_capabilities(IoCapabilities::DisplayOnly)
        .build();

    let mut name = String::<20>::new();
    write!(name, "{NAME} {:02X}{:02X}", address[1], address[0]).map_err(|_| Error::InsufficientSpace)?;
    let server = Server::new_with_config(GapConfig::default(&name)).map_err(|_| Error::InsufficientSpace)?;
    server.set(&server.about.model, &identity.model.try_into().map_err(|_| Error::InsufficientSpace)?)?;

    let bond = store.load().await;
    if bond.is_some() {
        shared.with(Device::bonded);
    }
    let mut link = Link { stack: &stack, server: &server, shared, name: &name, store, bond };
    let (Either::First(result) | Either::Second(result)) = select(stack.runner().run(), link.serve_forever()).await;
    result
}

impl<'a, R: Radio, F: NorFlash> Link<'a, '_, '_, R, F> {
    async fn serve_forever(&mut self) -> Result<(), RadioError<R>> {
        loop {
            let connection = self.accept().await?.with_attribute_server(self.server)?;
            self.give_stack(self.bond.as_slice())?;
            let end = self.serve(&connection).await;
            self.shared.with(Device::disconnected);
            if end == End::Dismissed {
                connection.raw().disconnect();
                while !matches!(connection.raw().next().await, ConnectionEvent::Disconnected { .. }) {}
            }
        }
    }

    /// Replaces the stack's bonds. Left alone it remembers any pairing, even one that was refused.
    fn give_stack(&self, bonds: &[BondInformation]) -> Result<(), Error> {
        let known: Vec<BondInformation, BONDS> = self.stack.with_bond_information(|all| all.iter().cloned().collect());
        if known != bonds {
            known.iter().try_for_each(|bond| self.stack.remove_bond_information(bond.identity))?;
            bonds.iter().try_for_each(|bond| self.stack.add_bond_information(bond.clone()))?;
        }
        Ok(())
    }

    /// Only an open window advertises the service, so a tablet that searches finds no other stone in the room.
    async fn accept(&self) -> Result<Connection<'a, Pool>, RadioError<R>> {
        let name = encode(&[AdStructure::CompleteLocalName(self.name.as_bytes())])?;
        let closed = encode(&[AdStructure::Flags(BR_EDR_NOT_SUPPORTED)])?;
        let open = encode(&[
            AdStructure::Flags(LE_GENERAL_DISCOVERABLE | BR_EDR_NOT_SUPPORTED),
            AdStructure::CompleteServiceUuids128(&[SERVICE.to_le_bytes()]),
        ])?;
        let advertisement = |may_bond| Advertisement::ConnectableScannableUndirected {
            adv_data: if may_bond { &open } else { &closed },
            scan_data: &name,
        };
        let interval = Duration::from_micros(152_500);
        let parameters =
            AdvertisementParameters { interval_min: interval, interval_max: interval, ..Default::default() };

        let mut peripheral = self.stack.peripheral();
        let mut may_bond = self.shared.with(|device| device.may_bond());
        let mut accepting = pin!(peripheral.advertise(&parameters, advertisement(may_bond)).await?.accept());
        loop {
            // When the stack, not the controller, recognises a private address, it forgets that address, and pairing
            // then fails its key check. So in the window the stack learns of the bond only once a tablet has connected.
            self.give_stack(if may_bond { &[] } else { self.bond.as_slice() })?;
            if let Either::First(connection) = select(&mut accepting, self.shared.ticked.wait()).await {
                return Ok(connection?);
            }
            if may_bond != self.shared.with(|device| device.may_bond()) {
                may_bond = !may_bond;
                peripheral.update_adv_data(advertisement(may_bond)).await?;
            }
        }
    }
}

fn encode(structures: &[AdStructure<'_>]) -> Result<Vec<u8, 31>, Error> {
    let mut bytes = Vec::from_array([0; 31]);
    let length = AdStructure::encode_slice(structures, &mut bytes)?;
    bytes.truncate(length);
    Ok(bytes)
}
