"""Asks `cli/examples/quest_advice.rs` for the next move in a tablet's saved Quest."""

import asyncio
import contextlib
import os
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path


@contextlib.asynccontextmanager
async def adviser(data: Path) -> AsyncIterator[Callable[[], Awaitable[list[str]]]]:
    process = await asyncio.create_subprocess_exec(
        os.environ["QUEST_ADVICE"], stdin=asyncio.subprocess.PIPE, stdout=asyncio.subprocess.PIPE
    )

    async def advise() -> list[str]:
        assert process.stdin and process.stdout
        with contextlib.closing(sqlite3.connect(f"{(data / 'roundstone.db').as_uri()}?mode=ro", uri=True)) as store:
            (save,) = store.execute("SELECT snapshot FROM saves WHERE slot = 'quest'").fetchone()
        process.stdin.write(f"{save}\n".encode())
        return (await process.stdout.readline()).decode().split()

    try:
        yield advise
    finally:
        assert process.stdin
        process.stdin.close()
        await process.wait()
