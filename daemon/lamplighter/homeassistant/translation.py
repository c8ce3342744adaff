"""Decides what each exposed entity is to us, and which of them may be operated."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from lamplighter.home.commands import Command
from lamplighter.home.devices import Abilities, Device, Group, Kind, Sensor, State, name_key
from lamplighter.homeassistant import appliances, lights
from lamplighter.homeassistant.entity import Call, Entity, our_id
from lamplighter.homeassistant.registry import Registry
from lamplighter.homeassistant.sensors import measured
from lamplighter.house import Territory

KINDS = {
    "light": Kind.LAMP,
    "switch": Kind.PLUG,
    "input_boolean": Kind.PLUG,
    "media_player": Kind.SPEAKER,
    "fan": Kind.FAN,
    "cover": Kind.COVER,
    "climate": Kind.THERMOSTAT,
    "scene": Kind.SCENE,
    "lock": Kind.BARRIER,
    "alarm_control_panel": Kind.BARRIER,
}
READERS = {
    Kind.LAMP: lights.read,
    Kind.PLUG: appliances.read_switch,
    Kind.TV: appliances.read_player,
    Kind.SPEAKER: appliances.read_player,
    Kind.FAN: appliances.read_fan,
    Kind.COVER: appliances.read_cover,
    Kind.SCENE: appliances.read_scene,
    Kind.BARRIER: appliances.read_barrier,
}
WRITERS = {
    "light": lights.calls,
    "switch": appliances.switch_calls,
    "input_boolean": appliances.switch_calls,
    "media_player": appliances.player_calls,
    "fan": appliances.fan_calls,
    "cover": appliances.cover_calls,
    "scene": appliances.scene_calls,
}
# A garage door is often a bare relay, or a cover that was never given a class.
BARRIER_NAME = re.compile(r"\b(door|gate|lock|alarm)s?( (opener|relay|switch|control|motor|release))?( \d+)?$", re.I)
TV_NAME = re.compile(r"\b(tv|television|telly|projector)\b", re.I)


@dataclass(frozen=True)
class Rules:
    never_touch: frozenset[str] = frozenset()  # names, case-folded
    beside_bridge: bool = False  # we reach a Hue bridge ourselves
    territory: Territory | None = None  # until it is known, all of Hue counts as ours


def is_barrier(entity: Entity) -> bool:
    if entity.domain == "cover" and entity.device_class:
        return entity.device_class in ("garage", "gate", "door")
    if entity.domain == "cover" and entity.name.casefold().endswith("garage"):
        return True
    kind = KINDS.get(entity.domain)
    return kind is Kind.BARRIER or (kind in (Kind.COVER, Kind.PLUG) and bool(BARRIER_NAME.search(entity.name)))


def calls_for(entity: Entity, command: Command, last_mode: str | None) -> list[Call]:
    if entity.domain == "climate":
        return appliances.thermostat_calls(entity, command, last_mode)
    return WRITERS[entity.domain](entity, command)


@dataclass(frozen=True)
class Translator:
    """Good until the registry, the exposure, or the name, class or members of an entity change."""

    entities: Mapping[str, Entity]  # exposed or not, and kept current by the mirror
    exposed: frozenset[str]
    registry: Registry
    rules: Rules

    def device(self, entity: Entity) -> Device | None:
        entry, kind = self.registry.entry(entity.id), self._kind(entity)
        if kind is None or (_is_group(entity) and kind is not Kind.BARRIER):
            return None
        # Of the bridge's own things only lamps are kept, to lend their aliases and areas to the real ones.
        if self.is_the_bridges(entity.id) and not (entity.domain == "light" and entry.hardware_id):
            return None
        abilities, state = self._read(entity, kind)
        name = entity.name
        sounds_like_room = name.casefold() in self._areas_by_name or name.casefold().endswith("room")
        if entity.domain == "media_player" and sounds_like_room:
            name += " TV" if kind is Kind.TV else " speaker"
        return Device(
            our_id(entity.id),
            name,
            kind,
            abilities,
            state if entity.available else State(reachable=False),
            entry.aliases,
            protected=any(self._is_off_limits(part) for part in self._reach(entity)),
            hardware_id=entry.hardware_id if kind in (Kind.LAMP, Kind.PLUG) else None,
        )

    def sensor(self, entity: Entity) -> Sensor | None:
        if self.is_the_bridges(entity.id):
            return None
        area_id, aliases = self._area_id(entity), self.registry.entry(entity.id).aliases
        sensor_id = our_id(f"{entity.id}:thermometer" if entity.domain == "climate" else entity.id)
        blank = Sensor(sensor_id, entity.name, our_id(f"area:{area_id}") if area_id else None, aliases=aliases)
        return measured(blank, entity, self.registry.fahrenheit)

    def groups(self, devices: Mapping[str, Device]) -> dict[str, Group]:
        """Areas are rooms. Floors and groups of lights are zones, so each member is judged by its own rules."""
        inside: dict[str | None, list[str]] = defaultdict(list)
        zones = []
        for entity in (self.entities[i] for i in sorted(self.exposed) if i in self.entities):
            if our_id(entity.id) in devices:
                inside[self._area_id(entity)].append(our_id(entity.id))
            elif entity.domain == "light" and not self.is_the_bridges(entity.id) and not self._is_off_limits(entity):
                members = tuple(i for part in self._reach(entity) if (i := our_id(part.id)) in devices)
                if members and entity.name.casefold() not in self._areas_by_name:
                    aliases = self.registry.entry(entity.id).aliases
                    zones.append(Group(our_id(entity.id), entity.name, members, is_zone=True, aliases=aliases))
        areas = self.registry.areas
        rooms = [Group(our_id(f"area:{i}"), a.name, tuple(inside[i]), aliases=a.aliases) for i, a in areas.items()]
        for floor_id, floor in self.registry.floors.items():
            # A floor lists rooms, which `merged` opens up once they have their Hue lamps.
            on_floor = tuple(our_id(f"area:{i}") for i, area in areas.items() if area.floor_id == floor_id)
            zones.append(Group(our_id(f"floor:{floor_id}"), floor.name, on_floor, is_zone=True, aliases=floor.aliases))
        return {group.id: group for group in rooms + zones}

    def spared(self) -> frozenset[str]:
        """The `never_touch` names that match an entity, exposed or not."""
        movable = (e for e in self.entities.values() if e.domain in KINDS) if self.rules.never_touch else ()
        return frozenset().union(*map(self._forbidden_names, movable))

    def is_the_bridges(self, entity_id: str) -> bool:
        """Whether we reach it ourselves. Not so another bridge's things, or a reading that we do not take."""
        entry, ours = self.registry.entry(entity_id), self.rules.territory
        if not self.rules.beside_bridge or entry.platform != "hue":
            return False
        if ours is None or entry.bridge_id is None:
            return True
        is_sensor = entity_id.partition(".")[0] in ("sensor", "binary_sensor")
        is_battery = entity_id in self.entities and self.entities[entity_id].device_class == "battery"
        unseen = is_sensor and (is_battery or entry.hardware_id not in ours.sensor_addresses)
        return entry.bridge_id in ours.bridge_ids and not unseen

    def _kind(self, entity: Entity) -> Kind | None:
        kind, entry = KINDS.get(entity.domain), self.registry.entry(entity.id)
        if kind and any(self._opens_a_way_in(part) for part in self._reach(entity)):
            return Kind.BARRIER
        if kind is Kind.SPEAKER and (entity.device_class in ("tv", "projector") or TV_NAME.search(entity.name)):
            return Kind.SPEAKER if entity.device_class == "speaker" else Kind.TV
        if kind is Kind.LAMP and entry.platform == "hue":  # Home Assistant shows a Hue plug as a light
            only_switches = entity.texts("supported_color_modes") == ("onoff",)
            return Kind.PLUG if only_switches or "plug" in entry.model.casefold() else kind
        return kind

    def _read(self, entity: Entity, kind: Kind) -> tuple[Abilities, State]:
        if kind is Kind.THERMOSTAT:
            return appliances.read_thermostat(entity, self.registry.fahrenheit)
        abilities, state = READERS[kind](entity)
        return abilities, replace(state, on=False) if entity.domain == "scene" else state

    def _reach(self, entity: Entity) -> list[Entity]:
        """The entity, and all that it moves through groups and scenes."""
        found, seen = [entity], {entity.id}
        for part in found:
            fresh = [i for i in dict.fromkeys(part.members) if i not in seen]
            seen.update(fresh)
            found += [self.entities.get(i) or Entity(i, "unavailable", {}) for i in fresh]
        return found

    def _opens_a_way_in(self, entity: Entity) -> bool:
        beside_barrier = self.registry.entry(entity.id).device_id in self._barrier_hardware
        return is_barrier(entity) or (beside_barrier and entity.domain == "switch")

    def _is_off_limits(self, entity: Entity) -> bool:
        return entity.id not in self.exposed or bool(self._forbidden_names(entity))

    def _forbidden_names(self, entity: Entity) -> frozenset[str]:
        entry = self.registry.entry(entity.id)
        return self.rules.never_touch & {name_key(name) for name in (entity.name, entry.hardware_name, *entry.aliases)}

    def _area_id(self, entity: Entity) -> str | None:
        # Players are commonly named after their room, and often cannot be given an area.
        by_name = self._areas_by_name.get(entity.name.casefold()) if entity.domain == "media_player" else None
        return self.registry.entry(entity.id).area_id or by_name

    @cached_property
    def _areas_by_name(self) -> dict[str, str]:
        return {area.name.casefold(): area_id for area_id, area in self.registry.areas.items()}

    @cached_property
    def _barrier_hardware(self) -> set[str]:
        barriers = (e for e in self.entities.values() if KINDS.get(e.domain) is not Kind.PLUG and is_barrier(e))
        return {device_id for entity in barriers if (device_id := self.registry.entry(entity.id).device_id)}


def _is_group(entity: Entity) -> bool:
    return entity.domain != "scene" and bool(entity.members or entity.attributes.get("is_hue_group"))
