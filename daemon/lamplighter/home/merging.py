"""Joins the homes that several hubs report into one."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from typing import TypeVar

from lamplighter.home.devices import Device, Group, Home, Sensor

Named = TypeVar("Named", Device, Group)


def merged(homes: Sequence[Home]) -> Home:
    """A device or room that two hubs know appears once, under the earlier hub's id, with the names of both.

    A hub's zone may list whole rooms, as a floor does. Here it gets their devices, from every hub.
    """
    home = reduce(_join, homes)
    groups = home.groups
    floors = [zone for zone in groups.values() if zone.is_zone and not groups.keys().isdisjoint(zone.device_ids)]
    opened = {
        floor.id: replace(
            floor,
            device_ids=_once(m for i in floor.device_ids for m in (groups[i].device_ids if i in groups else (i,))),
        )
        for floor in floors
    }
    return replace(home, groups={**groups, **opened}) if opened else home


def _join(first: Home, second: Home) -> Home:
    devices, same = _joined_devices(first, second)
    groups = dict(first.groups)
    housed = {i for room in first.rooms for i in room.device_ids}
    sensed = {sensor.group_id for sensor in second.sensors.values()}
    for group in sorted(second.groups.values(), key=lambda group: group.is_zone):
        members = _once(i for member in group.device_ids if (i := same.get(member, member)) in devices or i in groups)
        if counterpart := _counterpart(first, group, {i for i in members if i in first.devices}):
            same[group.id] = counterpart.id
            # Where the hubs disagree about a lamp's room, its own hub is right: the other's copy is seldom updated.
            joining = members if counterpart.is_zone else tuple(i for i in members if i not in housed)
            known = groups[counterpart.id]
            groups[known.id] = replace(_also_called(known, group), device_ids=_once(known.device_ids + joining))
        elif members or group.id in sensed:  # an empty "Bedroom" would hide the "Main bedroom"
            groups[group.id] = replace(group, device_ids=members)
    sensors = {i: _moved(s, same[s.group_id]) if s.group_id in same else s for i, s in second.sensors.items()}
    scenes = {i: replace(s, group_id=same[s.group_id]) if s.group_id in same else s for i, s in second.scenes.items()}
    return Home(
        devices,
        groups,
        {**first.scenes, **scenes},
        {**first.sensors, **sensors},
        first.fahrenheit or second.fahrenheit,
        first.outages + second.outages,
        first.partial or second.partial,
        first.spared | second.spared,
    )


def _joined_devices(first: Home, second: Home) -> tuple[dict[str, Device], dict[str, str]]:
    """Also gives the earlier id of each device that both know."""
    by_hardware: dict[str, list[Device]] = defaultdict(list)
    for device in first.devices.values():
        if device.hardware_id:
            by_hardware[device.hardware_id].append(device)
    devices, same = {**first.devices, **second.devices}, {}
    copies = [device for device in second.devices.values() if device.hardware_id in by_hardware]
    sharing = Counter(copy.hardware_id for copy in copies)
    for copy in copies:
        del devices[copy.id]
        twins = by_hardware[copy.hardware_id or ""]
        if len(twins) > 1 or sharing[copy.hardware_id] > 1:  # the channels of one fixture share its address
            twins = [twin for twin in twins if twin.name.casefold() == copy.name.casefold()]
        for twin in twins[:1]:
            same[copy.id] = twin.id
            devices[twin.id] = replace(_also_called(twin, copy), protected=twin.protected or copy.protected)
    return devices, same


def _counterpart(first: Home, group: Group, shared: set[str]) -> Group | None:
    """A group of the same name, or a room with just the same lamps."""
    for name in (group.name, *group.aliases):
        if (namesake := first.group_named(name)) and (namesake.is_zone or not group.is_zone):
            return namesake
    if group.is_zone or not shared:
        return None
    return next((room for room in first.rooms if set(room.device_ids) == shared), None)


def _also_called(thing: Named, other: Named) -> Named:
    names = _once((*thing.aliases, other.name, *other.aliases))
    return replace(thing, aliases=tuple(name for name in names if name.casefold() != thing.name.casefold()))


@lru_cache(maxsize=4096)  # most of a large home's sensors are unchanged from one read to the next
def _moved(sensor: Sensor, group_id: str) -> Sensor:
    return replace(sensor, group_id=group_id)


def _once(items: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(items))
