"""What Home Assistant knows that seldom changes: areas, floors, aliases, and the hardware behind each entity."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from lamplighter.homeassistant.connection import Connection, Json
from lamplighter.legible import legible_name

CHANGE_EVENTS = (
    "entity_registry_updated",
    "device_registry_updated",
    "area_registry_updated",
    "floor_registry_updated",
    "core_config_updated",
)
BRIDGE_ID = re.compile(r"[0-9a-f]{6}fffe[0-9a-f]{6}")
ZIGBEE_ADDRESS = re.compile(r"(?:[0-9a-f]{2}:){7}[0-9a-f]{2}")


@dataclass(frozen=True, slots=True)
class Entry:
    """The defaults describe an entity that is not in the registry."""

    platform: str = ""
    device_id: str | None = None
    area_id: str | None = None
    aliases: tuple[str, ...] = ()
    hardware_id: str | None = None
    hardware_name: str = ""  # as its own hub calls it, whatever it was renamed to here
    model: str = ""
    bridge_id: str | None = None  # of the Hue bridge behind it


@dataclass(frozen=True, slots=True)
class Place:
    """An area or a floor."""

    name: str
    aliases: tuple[str, ...]
    floor_id: str | None


@dataclass(frozen=True)
class Registry:
    entries: Mapping[str, Entry] = field(default_factory=dict)
    device_areas: Mapping[str, str | None] = field(default_factory=dict)
    areas: Mapping[str, Place] = field(default_factory=dict)
    floors: Mapping[str, Place] = field(default_factory=dict)
    fahrenheit: bool = False

    def entry(self, entity_id: str) -> Entry:
        return self.entries.get(entity_id) or Entry()


async def fetch_exposed(connection: Connection) -> frozenset[str]:
    listed = (await connection.call("homeassistant/expose_entity/list"))["exposed_entities"]
    return frozenset(entity_id for entity_id, assistants in listed.items() if assistants.get("conversation"))


async def fetch_registry(connection: Connection, entity_ids: Iterable[str]) -> Registry:
    config, entities, device_list, areas, floors = await asyncio.gather(
        connection.call("get_config"),
        connection.call("config/entity_registry/get_entries", entity_ids=list(entity_ids)),  # `list` omits aliases
        connection.call("config/device_registry/list"),
        connection.call("config/area_registry/list"),
        connection.call("config/floor_registry/list"),
    )
    devices = {device["id"]: device for device in device_list}
    device_areas = {
        i: device["area_id"] or devices.get(device.get("parent_device_id"), {}).get("area_id")
        for i, device in devices.items()
    }
    # Of a Hue integration's devices, the bridge is the one that is identified by a bridge's id.
    bridges = {
        entry: name.lower()
        for device in device_list
        for domain, name, *_ in (i for i in device.get("identifiers", ()) if len(i) > 1)
        if domain == "hue" and BRIDGE_ID.fullmatch(str(name).lower())
        for entry in device.get("config_entries") or [device.get("config_entry_id")]
    }
    return Registry(
        {
            i: replace(
                _entry(entity, devices.get(entity["device_id"], {}), device_areas),
                bridge_id=bridges.get(entity.get("config_entry_id")),
            )
            for i, entity in entities.items()
            if entity
        },
        device_areas,
        {area["area_id"]: _place(area, area["floor_id"]) for area in areas},
        {floor["floor_id"]: _place(floor, None) for floor in floors},
        config["unit_system"]["temperature"] == "°F",
    )


def _entry(entity: Json, device: Json, device_areas: Mapping[str, str | None]) -> Entry:
    # Hue's v2 API gives the address as a connection; its v1 API gives it, with an endpoint, as the unique id.
    candidates = [address for _, address in device.get("connections", ())] + [entity["unique_id"]]
    addresses = (ZIGBEE_ADDRESS.match(str(candidate).lower()) for candidate in candidates)
    return Entry(
        platform=entity["platform"],
        device_id=entity["device_id"],
        area_id=entity["area_id"] or device_areas.get(entity["device_id"]),
        # A name that the owner gave is shown after its device's name, which nobody would say.
        aliases=_names([entity["name"], *entity["aliases"]]),
        hardware_id=next((address[0] for address in addresses if address), None),
        hardware_name=legible_name(device.get("name") or ""),
        model=device.get("model") or "",
    )


def _place(record: Json, floor_id: str | None) -> Place:
    return Place(legible_name(record["name"]), _names(record["aliases"]), floor_id)


def _names(given: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(name for each in given if (name := legible_name(each or "")))  # null stands for its own name
