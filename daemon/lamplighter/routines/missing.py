"""What a routine needs that the home no longer has."""

from __future__ import annotations

from lamplighter.home.devices import Home
from lamplighter.home.plan import Target
from lamplighter.routines.model import Button, Contact, DeviceState, Motion, Routine, Temperature, Trigger

GONE = "It cannot work as it did, because your home no longer has {}. Delete it, and ask for it again."
SILENT = "It is waiting, because {}."


def what_it_lacks(routine: Routine, home: Home) -> str | None:
    targets = [*routine.targets, *(one.target for one in routine.watched if isinstance(one, DeviceState))]
    for target in targets:
        if (devices := _all_of(target).select(home)) and all(device.outage for device in devices):
            return SILENT.format(devices[0].outage)
    if home.outages or home.partial:  # what seems gone may only be out of sight
        return None
    gone = [_gone_from(target, home) for target in targets] + [_sensor_gone(one, home) for one in routine.watched]
    gone += ["its scene" for step in routine.plan.steps if not home.scenes.keys() >= set(step.change.scenes)]
    return GONE.format(names[0]) if (names := [name for name in gone if name]) else None


def needs_the_home(routine: Routine) -> bool:
    return bool(routine.targets) or any(_sensor_gone(one, Home()) for one in routine.watched)


def _all_of(target: Target) -> Target:
    return target.model_copy(update={"only": None})


def _gone_from(target: Target, home: Home) -> str | None:
    there = [i in home.groups for i in target.groups] + [i in home.devices for i in target.devices]
    if not all(there):
        return f"all of {target.label}" if any(there) else target.label
    is_empty = target.groups and not any(home.members(home.groups[i]) for i in target.groups)
    return f"any lamp in {target.label}" if is_empty else None


def _sensor_gone(trigger: Trigger, home: Home) -> str | None:
    if isinstance(trigger, Motion) and not home.sensors.keys() >= set(trigger.sensors):
        return f"its motion sensor for {trigger.label}"
    if isinstance(trigger, Button | Contact | Temperature) and trigger.sensor and trigger.sensor not in home.sensors:
        return f"the thermometer for {trigger.label}" if isinstance(trigger, Temperature) else trigger.label
    return None
