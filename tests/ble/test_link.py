"""A paired stone: its parts, its power, and lost bonds."""

from bench import leds
from bench.case import Case
from bench.stone import FIELDS, TICKS_A_SECOND

CHIME = [1319, 1047]


class Link(Case):
    async def test_every_part_works_at_the_smallest_mtu(self) -> None:
        tablet, stone = await self.paired_tablet(), self.stone
        self.assertEqual(tablet.radio.peer.connection.att_mtu, 23)
        await tablet.tap("test")
        for touch in *map(stone.touch, FIELDS), stone.press("a"), stone.press("b"), stone.lift():
            self.assertTrue(await tablet.takes(touch))
        self.assertTrue(tablet.says("Every part works"), tablet)
        await stone.shows(20)
        await stone.wait(3)
        stone.tones.clear()
        await tablet.tap("signal")
        await stone.until(lambda: stone.tones == CHIME)

    async def test_it_works_at_the_mtu_that_android_asks_for(self) -> None:
        tablet = await self.tablet()
        tablet.radio.mtu = 517
        await self.pair(tablet)
        self.assertGreater(tablet.radio.peer.connection.att_mtu, 23)
        await self.assert_works(tablet)

    async def test_the_logo_alone_can_choose(self) -> None:
        tablet = await self.paired_tablet()
        await tablet.tap("test")
        await tablet.settle()
        for _ in [*FIELDS, "sword"]:
            await self.stone.press("logo")
        self.assertEqual(self.stone.film[-1], leds.SWORD)
        self.assertTrue(await tablet.takes(self.stone.press("logo", TICKS_A_SECOND)))
        await self.stone.shows(11)

    async def test_a_draining_battery_reaches_the_tablet(self) -> None:
        tablet = await self.paired_tablet()
        self.assertFalse(tablet.says("nearly empty"))
        await self.stone.hold("mv=2090", 20 * TICKS_A_SECOND)
        await tablet.until(lambda: tablet.says("nearly empty"))

    async def test_after_a_power_cycle_the_tablet_rejoins_unasked_from_a_new_address(self) -> None:
        tablet = await self.paired_tablet()
        await self.assert_works(tablet)
        address = tablet.radio.device.random_address
        await self.stone.switch_off()
        await tablet.reaches("stone-away")
        await self.stone.switch_on()
        await self.assert_works(tablet)
        self.assertNotEqual(tablet.radio.device.random_address, address)
        self.assertNotIn(leds.KEY, self.stone.film)

    async def test_an_idle_stone_sleeps_and_is_still_paired_when_it_wakes(self) -> None:
        tablet = await self.paired_tablet()
        await tablet.settle()
        await self.stone.wait(31 * 60)
        self.assertTrue(self.stone.asleep)
        await self.stone.switch_off()
        await tablet.reaches("stone-away")
        await self.stone.switch_on()
        await self.assert_works(tablet)

    async def test_a_stone_that_lost_its_bond_is_explained_and_pairs_again(self) -> None:
        tablet = await self.paired_tablet()
        await self.stone.switch_off()
        # As if another program had been on the board meanwhile.
        self.stone.flash.write_bytes(bytes(range(256)) * 32)
        await self.stone.switch_on()
        await tablet.until(lambda: tablet.says("no longer knows this tablet"))
        tablet.radio.forget_bonds()
        await self.pair(tablet)
        await self.stone.switch_off()
        await tablet.reaches("stone-away")
        await self.stone.switch_on()
        await self.assert_works(tablet)

    async def test_a_tablet_that_lost_its_bond_is_explained_and_pairs_again(self) -> None:
        tablet = await self.paired_tablet()
        await tablet.stop()
        tablet.radio.forget_bonds()
        await tablet.start(seed=2)
        await tablet.open_stone_page()
        await tablet.until(lambda: tablet.says("This tablet has lost its pairing"))
        await self.stone.switch_off()
        await self.stone.switch_on()
        await self.pair(tablet)
        await self.assert_works(tablet)

    async def test_a_stone_that_only_the_app_forgot_pairs_again_with_its_old_bond(self) -> None:
        tablet = await self.paired_tablet()
        await tablet.tap("forget", "forget-yes")
        await self.stone.until(lambda: self.stone.advertises)
        self.stone.film.clear()
        await self.pair(tablet)
        await self.assert_works(tablet)
        self.assertNotIn(leds.KEY, self.stone.film)
