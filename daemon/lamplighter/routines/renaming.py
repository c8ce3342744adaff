"""Brings the names in a stored routine up to date. It holds ids, so only its words can go stale."""

from __future__ import annotations

from typing import Any

from lamplighter.home.devices import Home
from lamplighter.home.naming import group_label, the
from lamplighter.home.plan import Target
from lamplighter.home.targets import of_devices, of_groups
from lamplighter.routines.model import DeviceState, Motion, Routine


def with_current_names(routine: Routine, home: Home) -> Routine:
    watched = [one.target for one in routine.watched if isinstance(one, DeviceState)]
    labels = {target.label: new for target in (*routine.targets, *watched) if (new := _new_label(target, home))}
    for motion in (one for one in routine.watched if isinstance(one, Motion)):
        rooms = {home.groups.get(home.sensors[i].group_id or "") for i in motion.sensors if i in home.sensors}
        names = {group_label(group) for group in home.groups.values()} | {the(s.name) for s in home.sensors.values()}
        if len(rooms) == 1 and (room := rooms.pop()) and motion.label not in names:
            labels[motion.label] = group_label(room)
    return Routine.model_validate(_relabelled(routine.model_dump(), labels)) if labels else routine


def _new_label(target: Target, home: Home) -> str | None:
    """None while the label still holds each name, and for one that says more than names."""
    groups = [home.groups[i] for i in target.groups if i in home.groups]
    devices = [home.devices[i] for i in target.devices if i in home.devices]
    if target.without or target.only or (len(groups), len(devices)) != (len(target.groups), len(target.devices)):
        return None
    if bool(groups) == bool(devices) or target.label[:1].isdigit():  # "5 lights"
        return None
    names = [group_label(group) for group in groups] or [the(device.name) for device in devices]
    if all(name in target.label for name in names):
        return None
    return (of_groups(groups) if groups else of_devices(devices)).label


def _relabelled(stored: Any, labels: dict[str, str], key: str = "") -> Any:
    if isinstance(stored, dict):
        return {name: _relabelled(value, labels, name) for name, value in stored.items()}
    if isinstance(stored, tuple | list):
        return [_relabelled(value, labels, key) for value in stored]
    if key == "action":
        for old, new in labels.items():
            stored = stored.replace(old, new)
    return labels.get(stored, stored) if key == "label" else stored
