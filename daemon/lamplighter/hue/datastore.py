"""A bridge's whole datastore as a home."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from lamplighter.home.devices import Group, Home, Scene
from lamplighter.hue.errors import GarbledError
from lamplighter.hue.fields import Json, entries, resources, text, texts
from lamplighter.hue.lights import light_id, parse_light
from lamplighter.hue.sensors import Placement, parse_sensors
from lamplighter.hue.v2.resources import Twins

VAGUE_CLASSES = ("Other", "Home", "Free", "TV", "Music", "Reading", "Computer", "Recreation", "Barbecue", "Front door")
INTERNAL_SCENE = re.compile(r"recovery scene|last on state|scene (storage|previous)|.* off \d+$", re.IGNORECASE)
OLD_SCENE_SUFFIX = re.compile(r" f?on \d+$")  # the first app stored "Relax on 0"


@dataclass(frozen=True)
class Snapshot:
    """The home, and what else of the datastore it takes to command it."""

    home: Home = field(default_factory=Home)
    lights: Mapping[str, Json] = field(default_factory=dict)  # as read, by device id
    reach: Mapping[str, frozenset[str]] = field(default_factory=dict)  # all that a command to each group moves
    placement: Placement = field(default_factory=Placement)
    config: Json = field(default_factory=dict)
    v2: Twins = field(default_factory=Twins)

    def is_lit(self, device_id: str) -> bool:
        return device_id in self.home.devices and self.home.devices[device_id].state.on


def parse_datastore(store: Json) -> Snapshot:
    if not isinstance(store.get("lights"), dict):
        raise GarbledError
    lights = resources(store, "lights")
    devices = {device.id: device for n, light in lights.items() if (device := parse_light(n, light))}

    def members(holder: Json) -> tuple[str, ...]:
        return tuple(dict.fromkeys(i for i in map(light_id, texts(holder, "lights")) if i in devices))

    every_group = {n: group for n, group in resources(store, "groups").items() if n.isdecimal()}
    # Before rooms existed, owners made plain groups. Since then, only apps do, for their own ends.
    has_rooms = any(text(group, "type") == "Room" for group in every_group.values())
    types = ("Room", "Zone") if has_rooms else ("Zone", "LightGroup", "")
    wanted = {n: group for n, group in every_group.items() if text(group, "type") in types}
    groups = {
        n: Group(
            f"hue:group:{n}",
            text(group, "name") or f"Group {n}",
            members(group),
            text(group, "type") != "Room",
            purpose="" if text(group, "class") in VAGUE_CLASSES else text(group, "class"),
        )
        for n, group in wanted.items()
    }
    rooms = {n: group for n, group in groups.items() if not group.is_zone}
    room_of = {i: room for room in rooms.values() for i in room.device_ids}

    scenes = []
    for key, scene in resources(store, "scenes").items():
        name, ids = text(scene, "name"), members(scene)
        if name and ids and scene.get("recycle") is not True and not INTERNAL_SCENE.match(name):
            homes = {room_of[i].id if i in room_of else None for i in ids}
            group = groups.get(text(scene, "group"))
            group_id = group.id if group else homes.pop() if len(homes) == 1 else None
            scenes.append(Scene(f"hue:scene:{key}", OLD_SCENE_SUFFIX.sub("", name), ids, group_id))

    placement = Placement.of(rooms, resources(store, "resourcelinks"))
    sensors = parse_sensors(resources(store, "sensors"), placement)
    reach = {n: frozenset(map(light_id, texts(group, "lights"))) for n, group in wanted.items()}
    return Snapshot(
        Home(devices, {g.id: g for g in groups.values()}, {s.id: s for s in scenes}, {s.id: s for s in sensors}),
        {light_id(n): light for n, light in lights.items()},
        reach | {"0": frozenset(map(light_id, store["lights"]))},
        placement,
        entries(store, "config"),
    )
