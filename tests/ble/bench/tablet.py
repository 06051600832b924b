"""The real app, as `roundstone play --json --radio`, with a `Radio` to carry out its operations."""

import asyncio
import json
import os
from collections.abc import Awaitable
from pathlib import Path
from typing import Any

from bumble.core import BaseBumbleError

from .radio import Radio, RadioError
from .waiting import Watched

Json = dict[str, Any]
ACK, WELCOME = 0x03, 0x81
PIN = "2468"


class Tablet(Watched):
    def __init__(self, radio: Radio, data: Path) -> None:
        super().__init__()
        self.radio = radio
        self.screen: Json = {}
        self.data = data
        # How often a stone has answered its hello.
        self.greetings = 0
        self._answers = 0
        self._refusal: str | None = None
        self._operations = 0
        self._under_way: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None
        # Whether each touch was taken, by its boot id and number.
        self._acks: dict[bytes, bool] = {}
        radio.on_drop = self._dropped

    def __repr__(self) -> str:
        return f"the tablet, at {self.screen}"

    async def start(self, seed: int) -> None:
        arguments = ["play", "--json", "--radio", "--seed", str(seed), "--data", str(self.data)]
        self._process = await asyncio.create_subprocess_exec(
            os.environ["ROUNDSTONE"], *arguments, stdin=asyncio.subprocess.PIPE, stdout=asyncio.subprocess.PIPE
        )
        self.screen = {}
        self._listening = asyncio.create_task(self._listen())
        await self.until(lambda: self.screen)

    async def stop(self) -> None:
        if self._process.returncode is None:
            self._process.kill()
        await self._process.wait()
        await self._listening
        await self._close()

    @property
    def name(self) -> str:
        return str(self.screen["screen"])

    @property
    def controls(self) -> list[str]:
        return [control["id"] for control in self.screen["controls"] if control["enabled"]]

    def says(self, words: str) -> bool:
        return any(words in text for text in self.screen["texts"])

    async def tap(self, *controls: str) -> None:
        for control in controls:
            await self._ask(control)
            assert not self._refusal, self

    async def open_stone_page(self) -> None:
        await self.tap("settings", f"pin={PIN}")
        await self.tap(*(["unlock"] if "unlock" in self.controls else [f"pin-again={PIN}", "set-pin", "done"]))
        await self.tap("stone")

    async def reaches(self, screen: str) -> None:
        await self.until(lambda: self.name == screen)

    async def settle(self) -> None:
        """Returns once the stone has been sent all that the app has for it."""
        while True:
            await self.until(lambda: not self._under_way)
            seen = self._operations
            # The app answers lines in order, even those that it refuses.
            await self._ask("nothing")
            if seen == self._operations:
                return

    async def takes(self, touch: Awaitable[None]) -> bool:
        """Does something at the stone, and gives whether the app acted on it."""
        await self.settle()
        before = len(self._acks)
        await touch
        await self.until(lambda: len(self._acks) > before)
        await self.settle()
        return list(self._acks.values())[before:] == [True]

    def _send(self, line: str) -> None:
        assert self._process.stdin
        if self._process.returncode is None:
            self._process.stdin.write(f"{line}\n".encode())

    def _report(self, report: str, **fields: object) -> None:
        self._send(json.dumps({"report": report, **fields}))

    async def _ask(self, line: str) -> None:
        answers = self._answers
        self._send(line)
        await self.until(lambda: self._answers > answers)

    async def _listen(self) -> None:
        assert self._process.stdout
        async for line in self._process.stdout:
            match json.loads(line):
                case {"op": "close"}:
                    self._close()
                case {"op": "forget"}:
                    # Neither Android nor iOS lets an app remove a bond.
                    pass
                case {"op": _} as operation:
                    self._operations += 1
                    self._under_way = asyncio.create_task(self._answer(operation))
                case screen:
                    self.screen = screen
                    if screen["asked"]:
                        self._answers, self._refusal = self._answers + 1, screen.get("error")
            self.changed()

    def _abandon(self) -> None:
        if self._under_way:
            self._under_way.cancel()
            self._under_way = None
            self.changed()

    def _close(self) -> asyncio.Task[None]:
        self._abandon()
        self._closing = asyncio.create_task(self.radio.close())
        return self._closing

    def _received(self, frame: bytes) -> None:
        self._report("received", bytes=list(frame))
        self.greetings += frame[0] == WELCOME
        self.changed()

    def _dropped(self, fault: str) -> None:
        self._abandon()
        self._report("dropped", fault=fault)

    async def _answer(self, operation: Json) -> None:
        if self._closing:
            await asyncio.shield(self._closing)
        try:
            address = await self._carry_out(operation)
        except RadioError as error:
            self._report("failed", id=operation["id"], fault=error.args[0])
        except BaseBumbleError:
            self._report("failed", id=operation["id"], fault="other")
        else:
            if address:
                # Bumble's controller carries no scan response, which is where the name is.
                self._report("found", id=operation["id"], address=address, name="")
            else:
                self._report("done", id=operation["id"])
        self._under_way = None
        self.changed()

    async def _carry_out(self, operation: Json) -> str | None:
        radio = self.radio
        match operation:
            case {"op": "find", "service": service}:
                return await radio.find(service)
            case {"op": "connect", "address": address}:
                await radio.connect(address)
            case {"op": "secure", "characteristic": uuid, "pair": pair}:
                await radio.secure(uuid, pair)
            case {"op": "subscribe", "characteristic": uuid}:
                await radio.characteristic(uuid).subscribe(self._received)
            case {"op": "write", "characteristic": uuid, "bytes": frame}:
                await radio.characteristic(uuid).write_value(bytes(frame), with_response=True)
                if frame[0] == ACK:
                    self._acks[bytes(frame[1:7])] = bool(frame[7])
        return None
