"""Drives the satellites that were added, and follows the registry. Until there is one, it loads and opens nothing."""

from __future__ import annotations

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from lamplighter.config import Config
from lamplighter.errors import RefusalError
from lamplighter.esphome.event_loop import event_loop
from lamplighter.esphome.registry import Registry, Satellite
from lamplighter.esphome.states import CONNECTING, SatelliteState, driving, write_states
from lamplighter.speakers import Speaker, Speakers
from lamplighter.turn import Source
from lamplighter.voice.settings import SoundControls

if TYPE_CHECKING:
    from lamplighter.esphome.driver import Driver
    from lamplighter.esphome.link import Link
    from lamplighter.esphome.mouth import SatelliteMouth
    from lamplighter.esphome.replies import ReplyServer
    from lamplighter.voice.loop import VoiceLoop

REREAD_SECONDS = 1

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Driven:
    link: Link
    driver: Driver
    running: Future[None]


class SatelliteService:
    """Runs while it is entered."""

    def __init__(
        self, config: Config, speakers: Speakers, open_loop: Callable[[Source], tuple[VoiceLoop, SatelliteMouth]]
    ) -> None:
        self.registry = Registry(config.state_dir)
        self._port, self._speakers, self._open_loop = config.satellites.port, speakers, open_loop
        self._driven: dict[str, _Driven] = {}
        self._failed: dict[str, str] = {}
        self._network: tuple[asyncio.AbstractEventLoop, ReplyServer] | None = None
        self._stamp: object = None
        self._written: list[SatelliteState] = []
        self._lock, self._changed, self._closing = threading.Lock(), threading.Event(), False
        self._while_any = ExitStack()
        self._thread = threading.Thread(target=self._watch, name="satellites", daemon=True)

    def __enter__(self) -> Self:
        self.refresh()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing = True
        self._changed.set()
        self._thread.join()
        with self._lock:
            self._drive({})

    def states(self) -> list[SatelliteState]:
        return [self._state(satellite) for satellite in self.registry.all().values()]

    def sound_of(self, satellite: Satellite) -> SoundControls:
        if driven := self._driven.get(satellite.name):
            return driven.link
        raise RefusalError("That satellite is not connected.")

    def refresh(self) -> None:
        """Takes up what has been added, changed or removed."""
        with self._lock:
            if (stamp := self.registry.stamp()) != self._stamp:
                self._stamp = stamp
                self._drive(self.registry.all())
                self._changed.set()

    def _watch(self) -> None:
        while not self._closing:
            if self._changed.wait(REREAD_SECONDS):
                self._changed.clear()
                if (states := self.states()) != self._written:
                    write_states(self.registry, states)
                    self._written = states
            self.refresh()

    def _drive(self, wanted: dict[str, Satellite]) -> None:
        for name, driven in list(self._driven.items()):
            if wanted.get(name) != driven.link.satellite:
                self._speakers.remove(driven.link.satellite.origin)
                driven.running.cancel()
                self._driven.pop(name).driver.close()
        self._failed.clear()
        for name in wanted.keys() - self._driven.keys():
            try:
                self._driven[name] = self._start(wanted[name])
            except Exception as error:  # such as a missing model, which must not stop the routines
                log.error("The satellite in %s cannot be used. %s", wanted[name].room, error)
                self._failed[name] = str(error)
        if not wanted:
            self._while_any.close()
            self._network = None

    def _start(self, satellite: Satellite) -> _Driven:
        from lamplighter.esphome.driver import Driver
        from lamplighter.esphome.link import Link

        loop, mouth = self._open_loop(Source(satellite.origin, satellite.room))
        network, replies = self._network = self._network or self._open_network()
        link = Link(satellite, self.registry, replies)
        driver = Driver(link, loop, mouth, network)

        def on_change() -> None:
            driver.tell()
            self._changed.set()

        link.on_event, link.on_change = driver.tell, on_change
        self._speakers.add(Speaker(satellite.origin, satellite.room, loop.status, link, driver.tell))
        return _Driven(link, driver, asyncio.run_coroutine_threadsafe(link.run(), network))

    def _open_network(self) -> tuple[asyncio.AbstractEventLoop, ReplyServer]:
        """One thread serves all their sockets, and never waits for a model."""
        from lamplighter.esphome.replies import ReplyServer

        self._while_any.enter_context(driving(self.registry))
        replies = ReplyServer(self._port)
        network = self._while_any.enter_context(event_loop("satellite-network"))
        network.set_exception_handler(_log_unless_cut_short)
        self._while_any.callback(network.call_soon_threadsafe, replies.close)
        return network, replies

    def _state(self, satellite: Satellite) -> SatelliteState:
        state = SatelliteState.of(satellite)
        if not (driven := self._driven.get(satellite.name)):
            return state.model_copy(update={"problem": self._failed.get(satellite.name, CONNECTING)})
        link, connection = driven.link, driven.link.connection
        state.connected, state.problem = connection is not None, driven.driver.problem
        state.wake_word, state.muted, state.volume = (
            connection.wake_word if connection else None,
            link.known_mute,
            link.known_volume,
        )
        return state


def _log_unless_cut_short(network: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """aioesphomeapi leaves these behind if a connection is answered, or lost, just as we cancel it."""
    from lamplighter.esphome.client import FAILURES

    if not isinstance(context.get("exception"), (asyncio.InvalidStateError, *FAILURES)):
        network.default_exception_handler(context)
