"""Makes targets, each with the label that it is spoken of by."""

from __future__ import annotations

from collections.abc import Sequence

from lamplighter.home.devices import Device, Group, Home, Kind
from lamplighter.home.naming import group_label, listed, the
from lamplighter.home.plan import Target
from lamplighter.language.english import reply

EVERYWHERE = Target(label=reply("all_the_lights"), everywhere=True)
MOST_NAMED = 3


def of_groups(groups: Sequence[Group]) -> Target:
    return Target(label=listed([group_label(group) for group in groups]), groups=tuple(group.id for group in groups))


def of_devices(devices: Sequence[Device]) -> Target:
    label = listed([the(device.name) for device in devices])
    if len(devices) > MOST_NAMED:
        label = reply("count_lights" if devices[0].kind is Kind.LAMP else "count_devices", len(devices))
    return Target(label=label, devices=tuple(device.id for device in devices))


def as_it_stands(target: Target, home: Home) -> Target:
    """Lamps that were chosen by their state are no longer in it once they have changed."""
    return of_devices(chosen) if target.only and (chosen := target.select(home)) else target


def united(targets: Sequence[Target]) -> Target:
    if all(target == targets[0] for target in targets):
        return targets[0]
    named = {i for target in targets for i in (*target.groups, *target.devices)}
    return Target(
        label=listed(list(dict.fromkeys(target.label for target in targets))),
        groups=tuple(i for target in targets for i in target.groups),
        devices=tuple(i for target in targets for i in target.devices),
        everywhere=any(target.everywhere for target in targets),
        without=tuple(i for target in targets for i in target.without if i not in named),
        only=next(filter(None, (target.only for target in targets)), None),
    )
