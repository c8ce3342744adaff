"""Keeps one satellite connected, and knows how it stands: its problem, its volume and its mute switch."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from aioesphomeapi.client import APIClient
from aioesphomeapi.model import (
    EntityInfo,
    EntityState,
    MediaPlayerEntityState,
    MediaPlayerFormatPurpose,
    MediaPlayerInfo,
    SwitchInfo,
    SwitchState,
    VoiceAssistantFeature,
)

from lamplighter.errors import LamplighterError
from lamplighter.esphome.client import CONNECT_SECONDS, FAILURES, connected, explain
from lamplighter.esphome.discovery import discover
from lamplighter.esphome.registry import Registry, Satellite
from lamplighter.esphome.replies import Format, ReplyServer
from lamplighter.esphome.session import Event, Session
from lamplighter.esphome.states import CONNECTING
from lamplighter.legible import legible_name
from lamplighter.mdns import interface_near

RETRY_SECONDS = (0.5, 1, 2, 4, 8, 15)
SOUGHT_EVERY = 4  # failures, it is looked for at another address
SUBSCRIBE_AGAIN_SECONDS = 5
HELD = "It offers no wake word, as when Home Assistant has its voice. Disable its Assist satellite there."

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Connection:
    session: Session
    format: Format
    wake_word: str | None
    can_listen: bool  # after an announcement
    is_linux: bool  # linux-voice-assistant, which is known by listing no formats


class Link:
    """`run` belongs to the event loop. The rest may be used from any thread."""

    def __init__(self, satellite: Satellite, registry: Registry, replies: ReplyServer) -> None:
        self.satellite = satellite
        self.connection: Connection | None = None
        self.problem: str | None = CONNECTING
        self.known_volume: int | None = None
        self.known_mute: bool | None = None
        self.on_event: Callable[[Event], None] = lambda event: None
        self.on_change: Callable[[], None] = lambda: None
        self._registry, self._replies = registry, replies
        self._client: APIClient | None = None
        self._player: MediaPlayerInfo | None = None
        self._switch: SwitchInfo | None = None
        self._failures = 0

    @property
    def volume(self) -> int:
        return self.known_volume or 0

    @property
    def muted(self) -> bool:
        return bool(self.known_mute)

    def set_volume(self, volume: int) -> bool:
        client, player, volume = self._client, self._player, max(0, min(100, volume))
        if not (client and player):
            raise LamplighterError("That satellite's volume cannot be set now.")
        self.known_volume = volume
        self._soon(lambda: client.media_player_command(player.key, volume=volume / 100, device_id=player.device_id))
        return True

    def set_muted(self, muted: bool) -> bool:
        """`muted` follows what it reports, since a slider on the device may overrule us."""
        client, switch = self._client, self._switch
        if not (client and switch):
            raise LamplighterError("That satellite's microphone cannot be switched now.")
        self._soon(lambda: client.switch_command(switch.key, muted, device_id=switch.device_id))
        return True

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        while True:
            try:
                await self._stay_connected()
                self._report(explain(ConnectionError(), self.satellite.address))
            except LamplighterError as error:
                self._report(str(error))
            except Exception as error:
                if not isinstance(error, FAILURES):
                    log.exception("A satellite's connection failed")
                self._report(explain(error, self.satellite.address))
            await asyncio.sleep(RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)])
            self._failures += 1
            if self._failures % SOUGHT_EVERY == 0:
                await asyncio.to_thread(self._seek)

    async def _stay_connected(self) -> None:
        satellite, stopped = self.satellite, asyncio.Event()

        async def on_stop(expected: bool) -> None:
            stopped.set()

        try:
            async with connected(satellite.host, satellite.port, satellite.key, satellite.name, on_stop) as client:
                await self._set_up(client, stopped)
                self._failures = 0
                await stopped.wait()
        finally:
            self.connection = self._client = self.known_volume = self.known_mute = None

    async def _set_up(self, client: APIClient, stopped: asyncio.Event) -> None:
        async with asyncio.timeout(CONNECT_SECONDS):
            device, entities, _ = await client.device_info_and_list_entities()
            features = (await client.device_capabilities_compat(device)).voice_assistant.feature_flags
        try:
            base_url = await self._replies.open_for(str(client.connected_address))
        except OSError as error:
            raise LamplighterError(f"Replies cannot be served: {error.strerror}. Change satellites.port.") from None
        self._player = next((one for one in entities if isinstance(one, MediaPlayerInfo)), None)
        self._switch = next((one for one in entities if isinstance(one, SwitchInfo) and _is_mute(one)), None)
        self._client = client
        client.subscribe_states(self._on_state)
        session, formats = Session(client, self._replies, base_url, self.on_event), _formats(self._player)
        can_listen = bool(features & VoiceAssistantFeature.START_CONVERSATION)
        # The firmware serves its first subscriber, and ignores the rest in silence. That may be our own last
        # connection, which it has not yet found dead.
        while not stopped.is_set():
            unsubscribe = session.subscribe()
            offered = await client.get_voice_assistant_configuration(CONNECT_SECONDS)
            active = [one.wake_word for one in offered.available_wake_words if one.id in offered.active_wake_words]
            word = legible_name(active[0]) if active else None
            self.connection = Connection(session, next(iter(formats), Format()), word, can_listen, not formats)
            if not offered.available_wake_words:
                self._report(HELD)
                with suppress(TimeoutError):
                    await asyncio.wait_for(stopped.wait(), SUBSCRIBE_AGAIN_SECONDS)
            if offered.available_wake_words or session.turn:  # one with only a button has no wake word either
                self._report(None)
                return
            unsubscribe()

    def _on_state(self, state: EntityState) -> None:
        if isinstance(state, MediaPlayerEntityState) and self._player and state.key == self._player.key:
            self.known_volume = round(100 * state.volume) if 0 <= state.volume <= 1 else None
        elif isinstance(state, SwitchState) and self._switch and state.key == self._switch.key:
            self.known_mute = state.state
        else:
            return
        self.on_change()

    def _seek(self) -> None:
        """A router may give it a new address. Saving that makes the service start it afresh."""
        old = self.satellite
        for found in discover(interface_near(old.host)):
            moved = found.name == old.name and (found.host, found.port) != (old.host, old.port)
            if moved and not old.host[-1].isalpha() and self._registry.all().get(old.name) == old:
                with suppress(LamplighterError):
                    self._registry.save(old.model_copy(update={"host": found.host, "port": found.port}))

    def _report(self, problem: str | None) -> None:
        if problem != self.problem:
            level = logging.WARNING if problem else logging.INFO
            log.log(level, "The satellite in %s: %s", self.satellite.room, problem or "connected.")
        self.problem = problem
        self.on_change()

    def _soon(self, send: Callable[[], None]) -> None:
        def unless_gone() -> None:
            with suppress(*FAILURES):
                send()

        self._loop.call_soon_threadsafe(unless_gone)


def _is_mute(entity: EntityInfo) -> bool:
    return entity.name.casefold() in ("mute", "mute microphone")


def _formats(player: MediaPlayerInfo | None) -> list[Format]:
    """Those that we can make, the one for announcements first."""
    listed = [one for one in (player.supported_formats if player else ()) if one.format in ("flac", "wav")]
    listed.sort(key=lambda one: one.purpose is not MediaPlayerFormatPurpose.ANNOUNCEMENT)
    usual = Format()
    return [
        Format(
            one.format,
            one.sample_rate if 8000 <= one.sample_rate <= usual.rate else usual.rate,
            1 + (one.num_channels == 2),
        )
        for one in listed
    ]
