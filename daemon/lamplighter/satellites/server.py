"""A Wyoming `handle` service: transcripts in, replies out."""

from __future__ import annotations

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Protocol, Self

from pydantic import ValidationError
from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event, async_write_event
from wyoming.info import Describe
from wyoming.ping import Ping, Pong

from lamplighter.config import Wyoming
from lamplighter.satellites.access import Gate, listening_socket
from lamplighter.satellites.messages import (
    MAX_PART_BYTES,
    Asker,
    BadMessageError,
    Request,
    answer,
    description,
    read_message,
)
from lamplighter.turn import Turn

log = logging.getLogger(__name__)

MAX_CONNECTIONS = 64
MESSAGE_SECONDS = 10
# No room has this name, so "in here" is asked about. None would mean the configured room, which would be a guess.
UNKNOWN_ROOM = "(unknown area)"

RoomOf = Callable[[str | None, str | None], str | None]


class Ask(Protocol):
    def __call__(self, text: str, *, origin: str, room: str | None) -> Turn: ...


class SatelliteServer:
    """Serves from its own thread while it is entered. `room_of` takes a device's id and a satellite's."""

    def __init__(
        self,
        settings: Wyoming,
        ask: Ask,
        room_of: RoomOf,
        *,
        home_assistant_url: str | None = None,
        message_seconds: float = MESSAGE_SECONDS,
    ) -> None:
        self._uri, self._gate = settings.uri or "", Gate(settings.allow, home_assistant_url)
        self._ask, self._room_of, self._message_seconds = ask, room_of, message_seconds
        self._connections: set[asyncio.StreamWriter] = set()
        self._idle: dict[asyncio.StreamWriter, None] = {}  # those that we are waiting for, longest first
        self._last_refused = ""
        self._stop = asyncio.Event()

    def __enter__(self) -> Self:
        self._socket = listening_socket(self._uri)
        self.port: int = self._socket.getsockname()[1]
        self._description = description()
        # A thread for every connection, so that an explicit command never queues behind the model.
        self._workers = ThreadPoolExecutor(MAX_CONNECTIONS, "satellite")
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name="wyoming", daemon=True)
        self._thread.start()
        log.info("Wyoming is listening on %s", self._uri)
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()
        self._workers.shutdown()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server = await asyncio.start_server(self._converse, sock=self._socket, limit=MAX_PART_BYTES)
        await self._stop.wait()
        server.close()

    async def _converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            # A peer that goes away or stalls, or our own stopping, ends just this connection.
            with suppress(OSError, asyncio.CancelledError):
                if await self._admit(writer):
                    await self._answer_all(reader, writer)
        finally:
            self._connections.discard(writer)
            self._idle.pop(writer, None)
            writer.transport.abort()

    async def _admit(self, writer: asyncio.StreamWriter) -> bool:
        peer = writer.get_extra_info("peername")
        if peer is None:
            return False
        if not await self._gate.admits(peer[0]):
            if peer[0] != self._last_refused:
                log.warning("Wyoming refused %s. If it is yours, add it to wyoming.allow in the config.", peer[0])
            self._last_refused = peer[0]
            return False
        if len(self._connections) >= MAX_CONNECTIONS:
            if not self._idle:
                return False
            slowest = next(iter(self._idle))  # stalled connections must not keep a real one out
            del self._idle[slowest]
            self._connections.discard(slowest)
            slowest.transport.abort()
        self._connections.add(writer)
        return True

    async def _answer_all(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writer.transport.set_write_buffer_limits(0)  # so that a reply has left before its connection is dropped
        try:
            while not writer.is_closing():
                self._idle[writer] = None
                event = await asyncio.wait_for(read_message(reader), self._message_seconds)
                if event is None or writer.is_closing():
                    return
                if reply := await self._reply(event, writer):
                    await asyncio.wait_for(async_write_event(reply, writer), self._message_seconds)
                await asyncio.sleep(0)  # a flood of buffered messages must not keep the loop to itself
        except BadMessageError as error:
            log.debug("Wyoming dropped a connection: %s", error)
            await asyncio.wait_for(async_write_event(Error(str(error)).event(), writer), self._message_seconds)

    async def _reply(self, event: Event, writer: asyncio.StreamWriter) -> Event | None:
        if Describe.is_type(event.type):
            return self._description
        if Ping.is_type(event.type):
            return Pong().event()
        if not Transcript.is_type(event.type):
            return None  # the protocol has a service ignore what it does not know
        try:
            request = Request.model_validate(event.data)
        except ValidationError:
            raise BadMessageError("A transcript needs text, and its ids must be short text.") from None
        del self._idle[writer]
        return answer(await self._loop.run_in_executor(self._workers, self._turn, request))

    def _turn(self, request: Request) -> Turn:
        asker = request.context or Asker()
        room = (self._room_of(asker.device_id, asker.satellite_id) or UNKNOWN_ROOM) if asker.id else None
        return self._ask(request.text, origin=f"satellite:{asker.id or 'assist'}", room=room)
