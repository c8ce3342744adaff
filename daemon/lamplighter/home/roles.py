"""Shares a look among a room's lamps by what each is: the ceiling recedes, and accents carry the strong colours."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import chain, cycle

from lamplighter.home.colour import Colour, family, hue_of
from lamplighter.home.devices import Device, Home
from lamplighter.home.plan import Change
from lamplighter.language.phrases import MOODS
from lamplighter.language.text import normalise

COZY_LEVEL = 60  # up to here, a look is for its feel, and not for seeing by
OVERHEAD_SHARE = 0.45
STRONG = 0.6  # saturation


class Role(IntEnum):
    """From the one that takes the strongest colour to the one that takes the mildest."""

    ACCENT, LAMP, OVERHEAD = auto(), auto(), auto()


# Parts of Hue's archetypes. A bare bulb's archetype says nothing of where it is, so its name is tried next.
ARCHETYPES = {
    Role.OVERHEAD: re.compile("ceiling|centris|(single|double)spot"),
    Role.ACCENT: re.compile(
        "strip|play|hue(go|iris|bloom|signe|tube)|wash|string|tree|groundspot|wallspot|recessedfloor"
    ),
    Role.LAMP: re.compile("shade|lantern|flexible|pendant|bollard"),
}


@dataclass(frozen=True)
class Part:
    """What one lamp does. With no change, it goes off."""

    lamp: Device
    change: Change | None
    tint: Colour | None = None


def role_of(lamp: Device) -> Role:
    shape, name = lamp.archetype.replace("_", ""), normalise(lamp.name)
    by_shape = (role for role, pattern in ARCHETYPES.items() if pattern.search(shape))
    words = {Role.ACCENT: MOODS.accent_lamp, Role.OVERHEAD: MOODS.overhead_lamp}
    by_name = (role for role, phrases in words.items() if phrases.occur_in(name))
    return next(chain(by_shape, by_name), Role.ACCENT if lamp.abilities.gradient else Role.LAMP)


def parts(lamps: Sequence[Device], change: Change, home: Home) -> Iterator[Part]:
    """The palette's colours are dealt in turn. A lamp that has only whites goes by the first."""
    tints, first = cycle(change.palette or (None,)), next(iter(change.palette), None)
    rooms: dict[object, list[Device]] = defaultdict(list)
    for lamp in lamps:
        rooms[home.room_of(lamp.id) if change.look else None].append(lamp)
    for room in rooms.values():
        lit = _to_be_lit(room, change)
        coloured = [lamp for lamp in lit if lamp.abilities.gamut]
        dealt = [next(tints) for _ in coloured]
        if change.layered:
            coloured, dealt = sorted(coloured, key=role_of), sorted(dealt, key=_mildness)
        own = {lamp.id: tint for lamp, tint in zip(coloured, dealt, strict=True)}
        for lamp in lit:
            if coloured and lamp.id not in own and _needs_red_alone(change):
                yield Part(lamp, None)
            else:
                yield Part(lamp, _share(lamp, lit, change), own.get(lamp.id, first))


def _to_be_lit(room: list[Device], change: Change) -> list[Device]:
    """A look for rest adds no lamp to those that are on. It gives a dark room a glimmer, unless it is for pain."""
    if not (change.look and change.never_brighter) or change.power:
        return room
    return [lamp for lamp in room if lamp.state.on] or ([] if change.stays_dark else room)


def _needs_red_alone(change: Change) -> bool:
    """Any white spoils night vision, and fogs photographic paper."""
    return bool(change.look and change.never_brighter) and {*map(family, change.palette)} == {"red"}


def _share(lamp: Device, room: list[Device], change: Change) -> Change:
    if not (change.layered and change.level and change.palette) or role_of(lamp) is not Role.OVERHEAD:
        return change
    others = [other for other in room if role_of(other) is not Role.OVERHEAD]
    is_colourful = any(other.abilities.gamut for other in others) and _mildness(change.palette[0]) < 1 - STRONG
    washes_out = is_colourful and not lamp.abilities.gamut
    recedes = others and (change.level <= COZY_LEVEL or washes_out)
    return change.model_copy(update={"level": change.level * OVERHEAD_SHARE}) if recedes else change


def _mildness(tint: Colour | None) -> float:
    return round(1 - hue_of(tint.xy)[1], 1) if tint and tint.xy else 1
