"""Home Assistant as a hub. Only the entities that are exposed to voice exist here."""

from __future__ import annotations

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Sequence
from concurrent import futures
from dataclasses import replace

from lamplighter.config import Config
from lamplighter.errors import LamplighterError, UnavailableError
from lamplighter.home.commands import Command
from lamplighter.home.devices import Device, Home, Kind, Sensor, State, Verb, name_key
from lamplighter.homeassistant.connection import CallError, Connection
from lamplighter.homeassistant.entity import PREFIX, entity_id_of
from lamplighter.homeassistant.link import SILENT, Link
from lamplighter.homeassistant.mirror import Mirror
from lamplighter.homeassistant.translation import Rules
from lamplighter.house import Receipt, Territory
from lamplighter.last_seen import LastSeen
from lamplighter.news import News

log = logging.getLogger(__name__)

GREETING_SECONDS = 1.5  # these two are waited for only once, by the first read
LOADING_SECONDS = 4
FRESH_SECONDS = 2  # a read this soon after a check of the exposure needs no other
CHECK_SECONDS = 0.15  # the most that a stalled Home Assistant costs a read
STALLED_SECONDS = 2
SEND_SECONDS = 4


class HomeAssistantHub:
    prefix = PREFIX

    def __init__(
        self, url: str, token: str, rules: Rules, territory: Callable[[], Territory | None], last_seen: LastSeen
    ) -> None:
        self._mirror, self._territory, self._last_seen = Mirror(rules), territory, last_seen
        self._link = Link(url, token, self._mirror)
        self._lock = threading.Lock()
        self._check: futures.Future[None] | None = None
        self._check_began = 0.0

    @property
    def is_live(self) -> bool:
        return self._link.connection is not None

    def report_to(self, news: News) -> None:
        self._mirror.news = news

    def read(self) -> Home:
        connection = self._connection()
        with self._lock:
            if (self._check is None or self._check.done()) and time.monotonic() - self._link.checked_at > FRESH_SECONDS:
                self._check = self._link.submit(self._link.check_exposure(connection))
                self._check_began = time.monotonic()
            check, waited = self._check, time.monotonic() - self._check_began
        if check and not check.done():
            if waited > STALLED_SECONDS:
                raise UnavailableError(f"{SILENT}.")
            futures.wait([check], max(0, CHECK_SECONDS - waited))
        self._last_seen.note(home := self._mirror.home())
        return home

    def check(self) -> bool:
        """Its changes come at once, and each read checks its connection."""
        return False

    def recall(self) -> Home:
        return self._last_seen.recall()

    def read_sensors(self) -> list[Sensor]:
        self._connection()
        return list(self._mirror.home().sensors.values())

    def send(self, commands: Sequence[Command]) -> list[Receipt]:
        if connection := self._link.connection:
            try:
                return self._link.submit(self._send(connection, commands)).result()
            except (OSError, CallError, futures.CancelledError):
                pass
        return [Receipt(command.device, command.device.state, self._link.problem, unheard=True) for command in commands]

    def area_of(self, device_id: str | None, satellite_id: str | None = None) -> str | None:
        """The name of the area that a voice satellite or a phone is in. Either id may be a device's or an entity's."""
        self._await_first_attempt()
        registry = self._mirror.registry
        for asker in filter(None, (satellite_id, device_id)):
            if area := registry.areas.get(registry.entry(asker).area_id or registry.device_areas.get(asker) or ""):
                return area.name
        return None

    def close(self) -> None:
        self._link.close()

    def _await_first_attempt(self) -> None:
        if self._link.greeted.wait(GREETING_SECONDS):
            self._link.settled.wait(LOADING_SECONDS)
        self._link.greeted.set()
        self._link.settled.set()

    def _connection(self) -> Connection:
        self._mirror.set_territory(self._territory())
        self._await_first_attempt()
        if connection := self._link.connection:
            return connection
        raise UnavailableError(f"{self._link.problem}.")

    async def _send(self, connection: Connection, commands: Sequence[Command]) -> list[Receipt]:
        deadline = asyncio.get_running_loop().time() + SEND_SECONDS
        # An entity that is not exposed would obey, and one that is gone would give no error.
        await asyncio.wait_for(self._link.check_exposure(connection), STALLED_SECONDS)
        devices = self._mirror.home().devices
        return await asyncio.gather(
            *(self._carry_out(connection, c, devices.get(c.device.id), deadline) for c in commands)
        )

    async def _carry_out(
        self, connection: Connection, command: Command, now: Device | None, deadline: float
    ) -> Receipt:
        before, entity = command.device, self._mirror.entity(entity_id_of(command.device.id))
        if now is None or entity is None:
            return Receipt(before, before.state, "Home Assistant does not offer it to voice")
        if objection := self._objection(now):
            return Receipt(before, now.state, objection)
        try:
            async with asyncio.timeout_at(deadline):
                for call in self._mirror.calls(entity, command):
                    action = {"domain": entity.domain, "service": call.service, "service_data": call.data or {}}
                    await connection.call("call_service", target={"entity_id": entity.id}, **action)
        except CallError as error:
            log.warning("Home Assistant refused a command for %s: %s", entity.id, error)
            return Receipt(before, now.state, "Home Assistant refused the command")
        except TimeoutError:
            return Receipt(before, now.state, "Home Assistant did not confirm it in time")
        except OSError:
            return Receipt(before, now.state, SILENT, unheard=True)
        return Receipt(before, self._mirror.expect(entity, _intended(now, command)))

    def _objection(self, device: Device) -> str | None:
        """Judges the device as we know it, whatever the command says that it is."""
        if device.kind is Kind.BARRIER:
            return "locks, alarms, garage doors and gates are never operated by voice"
        if device.protected:
            return "it would move something that is off limits"
        if self._mirror.is_the_bridges(entity_id_of(device.id)):
            return "Hue lamps are changed only through the paired bridge"
        return None if device.state.reachable else "it is unavailable in Home Assistant"


def _intended(device: Device, command: Command) -> State | None:
    if device.kind is Kind.COVER and command.verb is Verb.STOP:
        return None  # wherever it has got to
    state = device.state if command.on is None else replace(device.state, on=command.on)
    if command.level is not None:
        state = replace(state, level=command.level)
    if command.xy or command.kelvin:
        state = replace(state, xy=command.xy, kelvin=None if command.xy else command.kelvin)
    if command.value is not None:
        state = replace(
            state, value=command.value, on=command.value >= 1 if device.kind in (Kind.FAN, Kind.COVER) else state.on
        )
    elif device.kind is Kind.COVER and device.abilities.dial and command.on is not None:
        state = replace(state, value=100 if command.on else 0)
    if command.verb in (Verb.PLAY, Verb.PAUSE, Verb.STOP):
        state = replace(state, playing=command.verb is Verb.PLAY)
    if command.verb in (Verb.MUTE, Verb.UNMUTE):
        state = replace(state, muted=command.verb is Verb.MUTE)
    return replace(state, source=command.source or state.source)


def open_home_assistant(
    config: Config,
    *,
    beside_bridge: bool = False,
    territory: Callable[[], Territory | None] = lambda: None,
    read_only: bool = False,
) -> HomeAssistantHub | None:
    """Connects in the background. `beside_bridge` is whether we reach a Hue bridge ourselves, and `territory` which."""
    settings = config.homeassistant
    if not settings.url:
        return None
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        raise LamplighterError(
            "homeassistant.token is missing. Make a long-lived access token in Home Assistant, under Profile, Security."
        )
    never_touch = frozenset(name_key(name) for name in config.devices.never_touch) - {""}
    return HomeAssistantHub(
        settings.url,
        token,
        Rules(never_touch, beside_bridge),
        territory,
        LastSeen(config.state_dir, "homeassistant", read_only=read_only),
    )
