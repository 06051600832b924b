"""The firmware, running as `stone-host`, and the hands and eyes of whoever sits at it."""

import asyncio
import contextlib
import os
from pathlib import Path

from bumble.link import LocalLink
from bumble.transport.common import PacketParser, StreamPacketSink

from . import leds
from .air import Controller
from .waiting import Watched

ADDRESS = "D2:D1:00:00:1A:2B"
TICKS_A_SECOND = 50
FIELDS = ["explore", "rest", "friendship", "fight", "retreat", "ignore", "give"]


class Stone(Watched):
    def __init__(self, air: LocalLink, flash: Path) -> None:
        super().__init__()
        self.flash = flash
        self.film: list[str] = []
        self.tones: list[int] = []
        self.asleep = False
        self._air = air
        self._holds_done = 0
        self._running = contextlib.AsyncExitStack()

    def __repr__(self) -> str:
        return f"the stone, which last showed {self.film[-3:]}"

    async def switch_on(self) -> None:
        self.film, self.asleep = [], False
        self._controller = Controller("stone", link=self._air)
        self._running.callback(self._controller.switch_off)
        server = await asyncio.start_server(self._carry_hci, "127.0.0.1", 0)
        self._running.callback(server.close)
        port = str(server.sockets[0].getsockname()[1])
        self._process = await asyncio.create_subprocess_exec(
            os.environ["STONE_HOST"], port, self.flash, stdin=asyncio.subprocess.PIPE, stdout=asyncio.subprocess.PIPE
        )
        self._running.push_async_callback(self._cut_power, asyncio.create_task(self._watch()))
        await self.until(lambda: self.advertises)

    async def switch_off(self) -> None:
        await self._running.aclose()

    async def hold(self, parts: str, ticks: int) -> None:
        """The stone's clock moves on by these ticks, in next to no real time."""
        assert self._process.stdin
        done = self._holds_done
        self._process.stdin.write(f"{ticks} {parts}\n".encode())
        await self.until(lambda: self._holds_done > done or self.asleep)

    async def wait(self, seconds: int) -> None:
        await self.hold("", seconds * TICKS_A_SECOND)

    async def press(self, parts: str, ticks: int = 4) -> None:
        await self.hold(parts, ticks)
        await self.hold("", 4)

    async def touch(self, field: str) -> None:
        await self.press(f"pad={FIELDS.index(field) + 1}")

    async def lift(self) -> None:
        await self.wait(1)
        await self.press("lift")

    async def open_window(self) -> None:
        await self.press("a b", 3 * TICKS_A_SECOND)
        await self.until(lambda: self.invites)

    @property
    def advertises(self) -> bool:
        return self._controller.le_legacy_advertiser.enabled

    @property
    def invites(self) -> bool:
        """Whether it is advertising more than its flags."""
        return self.advertises and len(self._controller.le_legacy_advertiser.advertising_data) > 3

    async def read_passkey(self) -> int:
        self.film.clear()
        await self.until(lambda: leds.KEY in self.film)
        await self.wait(7)
        return leds.passkey(self.film)

    async def shows(self, number: int) -> None:
        await self.until(lambda: self.film and leds.number(self.film[-1]) == number)

    async def _carry_hci(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        controller = self._controller
        controller.host = StreamPacketSink(writer.transport)
        parser = PacketParser(controller)
        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            while (data := await reader.read(4096)) and controller in self._air.controllers:
                parser.feed_data(data)
                self.changed()

    async def _watch(self) -> None:
        assert self._process.stdout
        async for line in self._process.stdout:
            match line.decode().strip().split(" ", 1):
                case ["leds", picture]:
                    self.film.append(picture)
                case ["tone", hertz] if hertz != "0":
                    self.tones.append(int(hertz))
                case ["done"]:
                    self._holds_done += 1
                case ["asleep"]:
                    self.asleep = True
            self.changed()

    async def _cut_power(self, watching: asyncio.Task[None]) -> None:
        if self._process.returncode is None and not self.asleep:
            self._process.kill()
        await self._process.wait()
        await watching
