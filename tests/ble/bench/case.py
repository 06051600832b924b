"""What every test starts from: a stone that is switched on and has never been paired."""

import asyncio
import logging
import tempfile
import unittest
from pathlib import Path

from bumble.link import LocalLink

from .radio import Parent, Radio
from .stone import Stone
from .tablet import Tablet

# From docs/stone-protocol.md.
COMMAND, EVENT = (f"52d1000{n}-7b6e-4c9a-a1f3-5e0c8b2d6f47" for n in (2, 3))


class Case(unittest.IsolatedAsyncioTestCase):
    async def asyncSetUp(self) -> None:
        # unittest turns on asyncio's debug mode, which records a traceback for every packet.
        asyncio.get_running_loop().set_debug(False)
        # Bumble logs every pairing that fails, and here many are meant to.
        logging.getLogger("bumble").setLevel(logging.CRITICAL)
        self.air = LocalLink()
        self.stone = Stone(self.air, self.folder() / "flash")
        self.addAsyncCleanup(self.stone.switch_off)
        await self.stone.switch_on()

    def folder(self) -> Path:
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    async def radio(self) -> Radio:
        """A tablet's Bluetooth, with no app."""
        radio = Radio(self.air, Parent(self.stone.read_passkey))
        await radio.device.power_on()
        return radio

    async def tablet(self, seed: int = 1) -> Tablet:
        """A new tablet, on the page about the stone."""
        tablet = Tablet(await self.radio(), self.folder())
        await tablet.start(seed)
        self.addAsyncCleanup(tablet.stop)
        await tablet.open_stone_page()
        return tablet

    async def pair(self, tablet: Tablet) -> None:
        await self.stone.open_window()
        await tablet.tap("pair")
        await tablet.until(lambda: tablet.name != "stone-pairing")
        self.assertEqual(tablet.name, "stone-linked", tablet)

    async def paired_tablet(self, seed: int = 1) -> Tablet:
        tablet = await self.tablet(seed)
        await self.pair(tablet)
        return tablet

    async def assert_works(self, tablet: Tablet) -> None:
        """The app's stone test shows 10 on the stone, and counts touches from there."""
        await tablet.reaches("stone-linked")
        await tablet.tap("test")
        await self.stone.shows(10)
        self.assertTrue(await tablet.takes(self.stone.touch("fight")))
        await self.stone.shows(11)
        await tablet.tap("back")
        await tablet.settle()
