"""A tablet's Bluetooth, on Bumble: the operations of `core/app/src/boundary/radio.rs`, done much as Android does."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from bumble import hci
from bumble.core import UUID, AdvertisingData, ProtocolError
from bumble.device import Advertisement, Connection, Device, DeviceConfiguration, Peer
from bumble.gatt_client import CharacteristicProxy
from bumble.host import Host
from bumble.keys import MemoryKeyStore
from bumble.link import LocalLink
from bumble.pairing import PairingConfig, PairingDelegate

from .air import Controller, Status
from .waiting import Watched

KEY_REJECTED = (Status.AUTHENTICATION_FAILURE_ERROR, Status.PIN_OR_KEY_MISSING_ERROR)


class RadioError(Exception):
    """Its one argument is the name of a fault."""


class Parent(PairingDelegate):
    def __init__(self, read_passkey: Callable[[], Awaitable[int]]) -> None:
        super().__init__(PairingDelegate.IoCapability.DISPLAY_OUTPUT_AND_KEYBOARD_INPUT)
        self.read_passkey = read_passkey
        self.mistypes = False

    async def get_number(self) -> int:
        passkey = await self.read_passkey()
        return (passkey + 1) % 1_000_000 if self.mistypes else passkey


class Radio(Watched):
    def __init__(self, air: LocalLink, parent: Parent) -> None:
        super().__init__()
        self.parent = parent
        self.pairing = PairingConfig(delegate=parent, identity_address_type=PairingConfig.AddressType.RANDOM)
        # The MTU to ask for, or nothing to stay at Bluetooth's smallest.
        self.mtu: int | None = None
        self.connection: Connection | None = None
        self.on_drop: Callable[[str], None] = lambda _fault: None
        # As a real tablet does, it connects from a private address and reveals its identity only when it pairs.
        config = DeviceConfiguration(
            address=hci.Address.generate_static_address(), le_privacy_enabled=True, le_rpa_timeout=0
        )
        config.irk = bytes(config.address) + bytes(10)
        controller = Controller("tablet", link=air)
        self.device = Device(config=config, host=Host(controller, controller))
        self.device.pairing_config_factory = lambda _connection: self.pairing
        self.forget_bonds()

    def forget_bonds(self) -> None:
        self.device.keystore = self._bonds = MemoryKeyStore()

    async def find(self, service: str) -> str:
        heard: list[Advertisement] = []

        def hear(advertisement: Advertisement) -> None:
            services = advertisement.data.get(AdvertisingData.Type.COMPLETE_LIST_OF_128_BIT_SERVICE_CLASS_UUIDS)
            if services and UUID(service) in services:
                heard.append(advertisement)
                self.changed()

        self.device.on("advertisement", hear)
        try:
            await self.device.start_scanning(active=False)
            await self.until(lambda: heard)
        finally:
            self.device.remove_listener("advertisement", hear)
            await self.device.stop_scanning()
        return str(heard[0].address)

    async def connect(self, address: str) -> None:
        # Bumble's `update_rpa` would leave its controller with the old address.
        self.device.random_address = private = hci.Address.generate_private_address(self.device.irk)
        await self.device.send_sync_command(hci.HCI_LE_Set_Random_Address_Command(random_address=private))
        self.connection = connection = await self.device.connect(hci.Address(address))
        connection.on("disconnection", self._dropped)
        self.peer = Peer(connection)
        if self.mtu:
            await self.peer.request_mtu(self.mtu)
        await self.peer.discover_services()
        await self.peer.discover_characteristics()

    def characteristic(self, uuid: str) -> CharacteristicProxy[bytes]:
        for found in self.peer.get_characteristics_by_uuid(UUID(uuid)):
            return found
        raise RadioError("no-service")

    async def secure(self, characteristic: str, pair: bool) -> None:
        connection = self.peer.connection
        if await self._bonds.get(str(connection.peer_address)):
            try:
                await connection.encrypt()
            except hci.HCI_Error as error:
                raise RadioError("key-rejected") from error
        elif pair:
            try:
                await connection.pair()
            except ProtocolError as error:
                raise RadioError("not-bonded") from error
        else:
            raise RadioError("not-bonded")
        await self.characteristic(characteristic).read_value()

    async def close(self) -> None:
        await self.device.send_sync_command(hci.HCI_LE_Create_Connection_Cancel_Command())
        self.connection = None
        for connection in list(self.device.connections.values()):
            if self._dropped in connection.listeners("disconnection"):
                connection.remove_listener("disconnection", self._dropped)
            # The stone may hang up in the same instant.
            with contextlib.suppress(hci.HCI_Error, TimeoutError):
                await asyncio.wait_for(connection.disconnect(), 5)

    def _dropped(self, reason: int) -> None:
        self.connection = None
        self.on_drop("key-rejected" if reason in KEY_REJECTED else "other")
        self.changed()
