"""A whole Quest, from pairing to the sword."""

from collections import Counter

from bench import leds
from bench.advice import adviser
from bench.case import Case
from bench.tablet import Tablet

MOST_STEPS = 2000
POWER_CUT_AT = 40
RISING_HARP = [523, 659, 784, 1047, 1319, 1568]
FANFARE = [523, 523, 784, 659, 784, 1047]


class Quest(Case):
    async def touch(self, tablet: Tablet, field: str) -> None:
        self.assertTrue(await tablet.takes(self.stone.touch(field)), tablet)
        # A child hears the signals out. Too many at once would crowd each other from the stone's queue.
        await self.stone.wait(2)

    async def cut_power(self, tablet: Tablet) -> None:
        """The game stays where it was, and the stone rejoins it."""
        screen, greetings = tablet.name, tablet.greetings
        await self.stone.switch_off()
        await self.stone.switch_on()
        await tablet.until(lambda: tablet.greetings > greetings)
        self.assertEqual(tablet.name, screen)

    def heard(self, tune: list[int]) -> bool:
        tones = self.stone.tones
        return any(tones[start : start + len(tune)] == tune for start in range(len(tones)))

    async def test_a_knight_pairs_plays_through_a_power_cut_and_draws_the_sword(self) -> None:
        tablet, stone = await self.paired_tablet(), self.stone
        await tablet.tap("back", "back", "quest", "remove-knight", "start")
        self.assertIn("skip", tablet.controls)
        self.assertTrue(await tablet.takes(stone.press("a")))
        self.assertNotIn("skip", tablet.controls)

        await stone.wait(2)
        stone.tones.clear()
        touched: Counter[str] = Counter()
        async with adviser(tablet.data) as advise:
            for step in range(MOST_STEPS):
                if tablet.name == "quest-sword":
                    break
                if step == POWER_CUT_AT:
                    await self.cut_power(tablet)
                if tablet.name == "quest-move" and not touched["fame"]:
                    self.assertTrue(await tablet.takes(stone.press("b")))
                    await stone.shows(10)
                    touched["fame"] += 1
                match ["stone", "explore"] if "next" in tablet.controls else await advise():
                    case ["stone", field]:
                        await self.touch(tablet, field)
                        touched[field] += 1
                    case [_, *controls]:
                        await tablet.tap(*controls)

        self.assertEqual(tablet.name, "quest-sword")
        self.assertLessEqual({"explore", "rest", "friendship", "give"}, set(touched))
        await tablet.settle()
        await stone.wait(4)
        self.assertIn(leds.SWORD, stone.film[-5:])
        self.assertTrue(self.heard(RISING_HARP))
        self.assertFalse(self.heard(FANFARE))
        self.assertTrue(await tablet.takes(stone.lift()))
        await tablet.reaches("quest-won")
        await stone.until(lambda: self.heard(FANFARE))
