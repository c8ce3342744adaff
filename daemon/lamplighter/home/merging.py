"""Joins the homes that several hubs report into one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from lamplighter.home.devices import Home


def merged(homes: Sequence[Home]) -> Home:
    """A device or room that two hubs know appears once, under the earlier hub's id, with the names of both."""
    return reduce(_join, homes)


def _join(first: Home, second: Home) -> Home:
    devices, groups = dict(first.devices), dict(first.groups)
    by_hardware = {device.hardware_id: device for device in devices.values() if device.hardware_id}
    same: dict[str, str] = {}
    for device in second.devices.values():
        if device.hardware_id and (twin := by_hardware.get(device.hardware_id)):
            same[device.id] = twin.id
            devices[twin.id] = replace(twin, aliases=(*twin.aliases, device.name, *device.aliases))
        else:
            devices[device.id] = device
    for group in second.groups.values():
        members = tuple(same.get(i, i) for i in group.device_ids)
        if namesake := first.group_named(group.name):
            same[group.id] = namesake.id
            everyone = tuple(dict.fromkeys(namesake.device_ids + members))
            groups[namesake.id] = replace(namesake, device_ids=everyone, aliases=namesake.aliases + group.aliases)
        else:
            groups[group.id] = replace(group, device_ids=members)
    sensors = {i: replace(s, group_id=same.get(s.group_id or "", s.group_id)) for i, s in second.sensors.items()}
    scenes = {**first.scenes, **second.scenes}
    return Home(devices, groups, scenes, {**first.sensors, **sensors}, first.fahrenheit or second.fahrenheit)
