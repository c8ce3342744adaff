"""Moves a room's white with the day: cool at noon, and warm in the evening."""

from __future__ import annotations

from datetime import time, timedelta

import numpy as np

from lamplighter.home.colour import shown_kelvin, white
from lamplighter.home.devices import Device, Home, State
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.home.showing import Showing
from lamplighter.routines.almanac import Almanac
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import Daily, Daylight, Routine, Sun

NIGHT, EVENING, NOON = 2200, 2700, 5000  # kelvin
# The sun's own times, kept within these, so that the evening is warm in June too.
RISING, SETTING = (time(6), time(8)), (time(17), time(20))
NOTICEABLE = 12  # mireds
FADE_SECONDS = 20


def kelvin_now(almanac: Almanac) -> float:
    today = almanac.local().date()

    def hours_ahead(sun: Sun, bounds: tuple[time, time]) -> float:
        earliest, latest = (almanac.on(today, Daily(at=at)) for at in bounds)
        assert earliest and latest
        instant = min(max(almanac.on(today, sun) or earliest + timedelta(hours=1), earliest), latest)
        return (instant - almanac.clock.now()) / timedelta(hours=1)

    rise, set_ = hours_ahead(Sun(event="sunrise"), RISING), hours_ahead(Sun(event="sunset"), SETTING)
    hours, whites = (rise - 0.5, rise + 2, set_ - 2, set_, set_ + 3), (NIGHT, NOON, NOON, EVENING, NIGHT)
    return round(1e6 / float(np.interp(0, hours, [1e6 / kelvin for kelvin in whites])), -1)


def plan_for(target: Target, lamps: list[Device], almanac: Almanac) -> Plan:
    """Of `lamps`, it moves those that are on and show a white."""
    lit = tuple(lamp.id for lamp in lamps if lamp.state.on and lamp.state.reachable and shown_kelvin(lamp.state))
    change = Change(palette=(white(kelvin_now(almanac)),), fade_seconds=FADE_SECONDS)
    return Plan(
        steps=(Step(target=Target(label=target.label, devices=lit, only=Showing.ON), change=change),) if lit else ()
    )


def follow(book: RoutineBook, routine_id: int, routine: Routine, home: Home) -> None:
    """A lamp whose white is not the one that we left has been changed by someone. It is theirs until it is off."""
    assert isinstance(routine.trigger, Daylight)
    heard = home.heard
    lamps = [lamp for lamp in routine.trigger.target.select(heard) if lamp.abilities.kelvin or lamp.abilities.gamut]
    left = {i: tint for i, tint in routine.unless_changed.items() if home.outages and i not in heard.devices}
    left |= {
        lamp.id: routine.unless_changed.get(lamp.id, _tint(lamp.state)) if lamp.state.on else _tint(lamp.state)
        for lamp in lamps
    }
    kelvin = kelvin_now(book.almanac)
    stale = [
        lamp
        for lamp in lamps
        if _mireds_apart(lamp.state, left[lamp.id]) < NOTICEABLE / 2
        and _mireds_apart(lamp.state, State(kelvin=_within(lamp, kelvin))) >= NOTICEABLE
    ]
    if (plan := plan_for(routine.trigger.target, stale, book.almanac)).steps:
        left |= {receipt.before.id: _tint(receipt.after) for receipt in book.house.apply(plan, home).obeyed}
        book.note_run(routine_id, f"Set to {kelvin:.0f} kelvin.")
    if left != routine.unless_changed:
        book.note(routine_id, unless_changed=left)


def _tint(state: State) -> State:
    return State(kelvin=state.kelvin, xy=state.xy)


def _within(lamp: Device, kelvin: float) -> float:
    warmest, coolest = lamp.abilities.kelvin or (kelvin, kelvin)
    return min(max(kelvin, warmest), coolest)


def _mireds_apart(one: State, other: State) -> float:
    first, second = shown_kelvin(one), shown_kelvin(other)
    return abs(1e6 / first - 1e6 / second) if first and second else float("inf")
