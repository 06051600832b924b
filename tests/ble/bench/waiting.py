"""Waiting for something to become true, without polling."""

import asyncio
from collections.abc import Callable

# Only a failing test waits this long.
PATIENCE = 90


class Watched:
    """Something whose state others wait on."""

    def __init__(self) -> None:
        self._changed = asyncio.Event()

    def changed(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, condition: Callable[[], object]) -> None:
        try:
            async with asyncio.timeout(PATIENCE):
                while not condition():
                    await self._changed.wait()
        except TimeoutError:
            raise AssertionError(f"waited in vain on {self!r}") from None
