"""Who may pair, and what a stranger can do."""

import asyncio

from bumble.att import ErrorCode
from bumble.core import ProtocolError
from bumble.pairing import PairingDelegate

from bench import leds
from bench.case import COMMAND, EVENT, Case
from bench.radio import Radio
from bench.stone import ADDRESS
from bench.waiting import PATIENCE

HELLO = bytes.fromhex("01 01 00 44 33 22 11")
SHOW_42 = bytes.fromhex("02 01 00 07 00 00 00 2a ff 00 ff")
NAME, MODEL, BATTERY = "2a00", "2a24", "2a19"


class Pairing(Case):
    async def stranger(self) -> Radio:
        radio = await self.radio()
        await radio.connect(ADDRESS)
        return radio

    async def assert_cannot_pair(self, radio: Radio) -> None:
        """The stone refuses or hangs up, shows no passkey, and saves nothing."""
        saved = self.stone.flash.read_bytes() if self.stone.flash.exists() else None
        self.stone.film.clear()
        # Bumble cancels a pairing whose link drops.
        with self.assertRaises((ProtocolError, asyncio.CancelledError)):
            async with asyncio.timeout(PATIENCE):
                await radio.peer.connection.pair()
                await radio.peer.connection.cancel_on_disconnection(radio.characteristic(EVENT).read_value())
        await radio.close()
        await self.stone.wait(1)
        self.assertNotIn(leds.KEY, self.stone.film)
        self.assertEqual(self.stone.flash.read_bytes() if self.stone.flash.exists() else None, saved)

    async def test_a_wrong_passkey_fails_and_the_next_try_succeeds(self) -> None:
        tablet = await self.tablet()
        tablet.radio.parent.mistypes = True
        await self.stone.open_window()
        await tablet.tap("pair")
        await tablet.reaches("stone-failed")
        self.assertTrue(tablet.says("The code was mistyped"), tablet)
        self.assertFalse(self.stone.flash.exists())
        tablet.radio.parent.mistypes = False
        await self.pair(tablet)
        await self.assert_works(tablet)

    async def test_pairing_is_refused_before_the_window_opens(self) -> None:
        self.assertFalse(self.stone.invites)
        await self.assert_cannot_pair(await self.stranger())

    async def test_pairing_is_refused_once_the_minute_is_over(self) -> None:
        await self.stone.open_window()
        await self.stone.wait(60)
        await self.stone.until(lambda: not self.stone.invites)
        await self.assert_cannot_pair(await self.stranger())

    async def test_pairing_without_the_passkey_is_refused_even_in_the_window(self) -> None:
        await self.stone.open_window()
        radio = await self.stranger()
        radio.parent.io_capability = PairingDelegate.IoCapability.NO_OUTPUT_NO_INPUT
        await self.assert_cannot_pair(radio)

    async def test_legacy_pairing_is_refused_even_in_the_window(self) -> None:
        await self.stone.open_window()
        radio = await self.stranger()
        radio.pairing.sc = False
        await self.assert_cannot_pair(radio)

    async def test_before_pairing_only_the_identity_can_be_used(self) -> None:
        await self.stone.open_window()
        radio = await self.stranger()
        self.assertEqual(await radio.characteristic(NAME).read_value(), b"Roundstone 1A2B")
        command, event = radio.characteristic(COMMAND), radio.characteristic(EVENT)
        for frame in HELLO, SHOW_42:
            await command.write_value(frame, with_response=False)
        # Those get no answer, not even a refusal that could be mistaken for this one's.
        self.assertEqual(await radio.characteristic(MODEL).read_value(), b"host")
        writes = [command.write_value(frame, with_response=True) for frame in (HELLO, SHOW_42)]
        for attempt in *writes, event.read_value(), event.subscribe(), radio.characteristic(BATTERY).read_value():
            with self.assertRaises(ProtocolError) as refusal:
                await attempt
            self.assertEqual(refusal.exception.error_code, ErrorCode.INSUFFICIENT_AUTHENTICATION)

        # Had a write got through, 42 would appear when the pairing's own pictures end.
        await radio.secure(EVENT, pair=True)
        await self.stone.wait(1)
        self.assertNotIn(42, map(leds.number, self.stone.film))
        self.assertEqual(await radio.characteristic(BATTERY).read_value(), bytes([100]))
        for frame in HELLO, SHOW_42:
            await command.write_value(frame, with_response=True)
        await self.stone.shows(42)

    async def test_a_frame_of_more_than_twenty_bytes_is_refused(self) -> None:
        await self.stone.open_window()
        radio = await self.stranger()
        await radio.peer.request_mtu(100)
        await radio.secure(EVENT, pair=True)
        with self.assertRaises(ProtocolError) as refusal:
            await radio.characteristic(COMMAND).write_value(HELLO + bytes(14), with_response=True)
        self.assertEqual(refusal.exception.error_code, ErrorCode.INVALID_ATTRIBUTE_LENGTH)

    async def test_a_stranger_cannot_keep_the_only_connection(self) -> None:
        radio = await self.stranger()
        await self.stone.wait(16)
        await radio.until(lambda: not radio.connection)
        await self.assert_works(await self.paired_tablet())

    async def test_a_second_tablet_cannot_take_over_without_the_window(self) -> None:
        first = await self.paired_tablet()
        await first.stop()
        await self.assert_cannot_pair(await self.stranger())
        await first.start(seed=2)
        await first.open_stone_page()
        await self.assert_works(first)

    async def test_a_second_tablet_takes_over_in_the_window_while_the_first_keeps_trying(self) -> None:
        first = await self.paired_tablet()
        await first.settle()
        second = await self.paired_tablet(seed=2)
        await self.assert_works(second)
        self.assertEqual(first.name, "stone-away")
        await second.stop()
        await first.until(lambda: first.says("no longer knows this tablet"))

    async def test_the_bonded_tablet_cannot_pair_again_without_the_window(self) -> None:
        await self.stone.open_window()
        radio = await self.stranger()
        await radio.secure(EVENT, pair=True)
        await radio.close()
        await radio.connect(ADDRESS)
        await self.assert_cannot_pair(radio)
        await radio.connect(ADDRESS)
        await radio.secure(EVENT, pair=False)
