"""Our copy of Home Assistant's state. Events only mark what changed; a read translates just that."""

from __future__ import annotations

import threading
import time
from dataclasses import dataclass, replace

from lamplighter.home.commands import Command
from lamplighter.home.devices import Device, Home, State
from lamplighter.homeassistant.connection import Json
from lamplighter.homeassistant.entity import Call, Entity, our_id
from lamplighter.homeassistant.registry import Registry
from lamplighter.homeassistant.translation import KINDS, Rules, Translator, calls_for
from lamplighter.house import Territory
from lamplighter.news import News

REPORT_SECONDS = 5  # how long a device may take to report what it was told


@dataclass(frozen=True, slots=True)
class Expected:
    """Stands in for a state that is on its way, so that "undo" and "a bit more" start from the right place."""

    state: State
    until: float


class Mirror:
    """Safe to call from any thread."""

    def __init__(self, rules: Rules) -> None:
        self.news = News()
        self._lock = threading.RLock()
        self._entities: dict[str, Entity] = {}
        self._translator = Translator(self._entities, frozenset(), Registry(), rules)
        self._home: Home | None = None  # None when all of it must be translated again
        self._changed: set[str] = set()
        self._expected: dict[str, Expected] = {}
        self._last_modes: dict[str, str] = {}

    @property
    def registry(self) -> Registry:
        return self._translator.registry

    def entity(self, entity_id: str) -> Entity | None:
        return self._entities.get(entity_id)

    def is_the_bridges(self, entity_id: str) -> bool:
        return self._translator.is_the_bridges(entity_id)

    def calls(self, entity: Entity, command: Command) -> list[Call]:
        return calls_for(entity, command, self._last_modes.get(entity.id))

    def worth_looking_up(self) -> set[str]:
        """Also what is not exposed, where it bears on the rules: a scene's members, a lock's switches, a satellite."""
        with self._lock:
            related = {i for i, entity in self._entities.items() if entity.domain in (*KINDS, "assist_satellite")}
            return related | self._translator.exposed

    def clear(self) -> None:
        """The registry stays, so that satellites keep their rooms while Home Assistant is away."""
        with self._lock:
            self._entities.clear()
            self._expected.clear()
            self._home = None

    def set_exposed(self, exposed: frozenset[str]) -> bool:
        """Returns whether any entity is newly exposed."""
        with self._lock:
            earlier = self._translator.exposed
            if exposed != earlier:
                self._translator, self._home = replace(self._translator, exposed=exposed), None
            return not exposed <= earlier

    def set_registry(self, registry: Registry) -> None:
        with self._lock:
            if registry != self.registry:
                self._translator, self._home = replace(self._translator, registry=registry), None

    def set_territory(self, territory: Territory | None) -> None:
        with self._lock:
            if territory != (rules := self._translator.rules).territory:
                self._translator, self._home = (
                    replace(self._translator, rules=replace(rules, territory=territory)),
                    None,
                )

    def apply(self, event: Json) -> None:
        """Takes one event of `subscribe_entities`: entities added, changed and removed."""
        with self._lock:
            for entity_id, fields in event.get("a", {}).items():
                self._store(Entity(entity_id, fields["s"], fields["a"]))
            for entity_id, difference in event.get("c", {}).items():
                if known := self._entities.get(entity_id):
                    self._store(known.patched(difference))
            for entity_id in event.get("r", ()):
                self._entities.pop(entity_id, None)
                self._home = None
            concerns_us = any(not self._translator.exposed.isdisjoint(event.get(kind, ())) for kind in "acr")
        if concerns_us:
            self.news.tell()

    def expect(self, before: Entity, state: State | None) -> State:
        """Called once a command is accepted. Returns the state as reported, or else `state`, which reads then show."""
        with self._lock:
            self._expected.pop(before.id, None)
            self._changed.add(before.id)
            entity = self._entities.get(before.id, before)
            device = self._translator.device(entity)
            reported = device.state if device else State(reachable=False)
            if state is None or state == reported or (entity != before and entity.domain != "cover"):
                return reported
            if entity.domain != "scene":
                self._expected[entity.id] = Expected(state, time.monotonic() + REPORT_SECONDS)
            return state

    def home(self) -> Home:
        """The same object as last time if nothing changed, and otherwise the same objects for the other devices."""
        with self._lock:
            for entity_id, expected in list(self._expected.items()):
                if expected.until < time.monotonic() and not _is_moving(self._entities.get(entity_id)):
                    del self._expected[entity_id]
                    self._changed.add(entity_id)
            if self._home is None:
                self._translator = replace(self._translator)
                home = self._updated(Home(fahrenheit=self.registry.fahrenheit), sorted(self._translator.exposed))
                self._home = replace(
                    home, groups=self._translator.groups(home.devices), spared=self._translator.spared()
                )
            elif changed := self._changed & self._translator.exposed:
                self._home = self._updated(self._home, sorted(changed))
            self._changed.clear()
            return self._home

    def _updated(self, home: Home, entity_ids: list[str]) -> Home:
        devices, sensors = dict(home.devices), dict(home.sensors)
        for entity in (self._entities[i] for i in entity_ids if i in self._entities):
            if device := self._translator.device(entity):
                devices[device.id] = self._as_expected(device, entity)
            if sensor := self._translator.sensor(entity):
                sensors[sensor.id] = sensor
            else:
                sensors.pop(our_id(f"{entity.id}:thermometer"), None)
        return replace(home, devices=devices, sensors=sensors)

    def _as_expected(self, device: Device, entity: Entity) -> Device:
        expected = self._expected.get(entity.id)
        return replace(device, state=expected.state) if expected and entity.available else device

    def _store(self, entity: Entity) -> None:
        earlier = self._entities.get(entity.id)
        self._entities[entity.id] = entity
        self._changed.add(entity.id)
        if earlier is None or (entity.domain in KINDS and _identity(earlier) != _identity(entity)):
            self._home = None
        if entity.domain == "climate" and entity.state not in ("off", "unavailable", "unknown"):
            self._last_modes[entity.id] = entity.state
        expected = self._expected.pop(entity.id, None)
        # A cover reports many positions on its way. Any other device's report is the truth.
        if expected and entity.domain == "cover" and not (_is_moving(earlier) and not _is_moving(entity)):
            device = self._translator.device(entity)
            if device and device.state != expected.state:
                self._expected[entity.id] = Expected(expected.state, time.monotonic() + REPORT_SECONDS)


def _identity(entity: Entity) -> tuple[object, ...]:
    return entity.name, entity.device_class, entity.members


def _is_moving(entity: Entity | None) -> bool:
    return entity is not None and entity.state in ("opening", "closing")
