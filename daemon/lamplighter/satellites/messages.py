"""The Wyoming messages of a `handle` service, read within limits."""

from __future__ import annotations

import asyncio
from importlib.metadata import version
from typing import Annotated, cast

from pydantic import BaseModel, Field
from wyoming.event import Event, async_read_event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Attribution, HandleModel, HandleProgram, Info

from lamplighter.turn import Outcome, Turn

MAX_PART_BYTES = 16 * 1024  # for each of a message's header, data and payload

Id = Annotated[str | None, Field(max_length=255)]


class BadMessageError(Exception):
    """The message is for the sender."""


class Asker(BaseModel):
    device_id: Id = None
    satellite_id: Id = None

    @property
    def id(self) -> str | None:
        return self.satellite_id or self.device_id or None


class Request(BaseModel):
    """A `transcript`. The library's own class checks no types."""

    text: str = Field(max_length=MAX_PART_BYTES)
    context: Asker | None = None


class _Bounded:
    """The library would read as many bytes as a header announces."""

    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader = reader
        self.header = b""

    async def readline(self) -> bytes:
        try:
            self.header = await self._reader.readline()
        except ValueError:
            raise BadMessageError(f"A header may have at most {MAX_PART_BYTES} bytes.") from None
        return self.header

    async def readexactly(self, count: int) -> bytes:
        if count > MAX_PART_BYTES:
            raise BadMessageError(f"Data or a payload may have at most {MAX_PART_BYTES} bytes.")
        return await self._reader.readexactly(count)


async def read_message(reader: asyncio.StreamReader) -> Event | None:
    """None once the other side has finished. The reader's own limit must be `MAX_PART_BYTES`."""
    bounded = _Bounded(reader)
    try:
        event = await async_read_event(cast(asyncio.StreamReader, bounded))
    except (AttributeError, KeyError, TypeError, RecursionError, EOFError):  # JSON, but of the wrong shape
        event = None
    if event is None and bounded.header:
        raise BadMessageError("That is not a Wyoming message.")
    return event


def description() -> Event:
    credit, release = Attribution(name="lamplighter", url=""), version("lamplighter")
    model = HandleModel("lamplighter", credit, True, "English", release, languages=["en"])
    about = "Understands how people talk about their lights and devices"
    return Info(
        handle=[HandleProgram("lamplighter", credit, True, about, release, [model], supports_home_control=True)]
    ).event()


def answer(turn: Turn) -> Event:
    if turn.outcome in (Outcome.DECLINED, Outcome.FAILED):
        return NotHandled(turn.reply).event()
    return Handled(turn.reply, continue_conversation=turn.awaits_an_answer).event()
