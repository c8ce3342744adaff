"""A routine in plain words, fit to be spoken."""

from __future__ import annotations

import calendar
from datetime import date, datetime, time
from typing import assert_never

from lamplighter.home.naming import be, listed
from lamplighter.routines.almanac import DAY, Almanac
from lamplighter.routines.model import (
    Button,
    Conditions,
    Daily,
    DeviceState,
    Moment,
    Motion,
    Once,
    Routine,
    Sky,
    Span,
    Sun,
    Temperature,
    Trigger,
    Weather,
)

SKIES = {
    Sky.RAIN: "raining",
    Sky.SNOW: "snowing",
    Sky.THUNDER: "stormy",
    Sky.FOG: "foggy",
    Sky.CLOUD: "cloudy",
    Sky.CLEAR: "sunny",
    Sky.WIND: "windy",
}
DAY_SETS = {(0, 1, 2, 3, 4): "on weekdays", (5, 6): "at weekends"}


def describe(routine: Routine, almanac: Almanac) -> str:
    return capitalised(f"{when(routine, almanac)}, {what(routine)}")


def promise(routine: Routine, almanac: Almanac) -> str:
    """The read-back."""
    opening = when(routine, almanac)
    if isinstance(routine.trigger, Once) and routine.trigger.is_delay:
        wait = (routine.trigger.at - routine.armed_at).total_seconds()
        opening = f"in {length(wait if wait < 120 else round(wait / 60) * 60)}, {opening}"
    return f"{opening}, I'll {what(routine)}"


def when(routine: Routine, almanac: Almanac) -> str:
    trigger, conditions = routine.trigger, routine.conditions
    if isinstance(trigger, Once):
        opening = instant(trigger.at, almanac)
    elif isinstance(trigger, Daily | Sun):
        opening = moment(trigger) if isinstance(trigger, Sun) and trigger.offset_minutes else f"at {moment(trigger)}"
        opening += "" if conditions.days or conditions.on_date or routine.single else " every day"
    else:
        opening = f"{'next time' if routine.single else 'when'} {_clause(trigger)}"
    return " ".join([opening, *_conditions(conditions, almanac)])


def what(routine: Routine) -> str:
    return routine.action + (_span(routine.span) if routine.span else "")


def instant(at: datetime, almanac: Almanac) -> str:
    local = almanac.local(at)
    if local.time() == time():  # people count midnight to the day that it ends
        return f"at midnight {_day(local.date() - DAY, almanac).replace('today', 'tonight')}"
    return f"at {_clock(local.time())} {_day(local.date(), almanac)}"


def moment(at: Moment) -> str:
    if isinstance(at, Daily):
        return _clock(at.at)
    if not at.offset_minutes:
        return at.event
    return f"{length(abs(at.offset_minutes) * 60)} {'before' if at.offset_minutes < 0 else 'after'} {at.event}"


def length(seconds: float) -> str:
    parts, left = [], round(seconds)
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1)):
        count, left = divmod(left, size)
        parts += [f"{count} {unit}{'' if count == 1 else 's'}"] if count else []
    return listed(parts or ["0 seconds"])


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _clock(at: time) -> str:
    if at.minute == 0 and at.hour in (0, 12):
        return "noon" if at.hour else "midnight"
    return f"{at.hour % 12 or 12}{f':{at.minute:02}' if at.minute else ''} {'AM' if at.hour < 12 else 'PM'}"


def _day(day: date, almanac: Almanac) -> str:
    ahead = (day - almanac.local().date()).days
    if near := {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(ahead):
        return near
    return f"on {day:%A}" if abs(ahead) < 7 else f"on {day:%A} {day.day} {day:%B}"


def _clause(trigger: Trigger) -> str:
    match trigger:
        case Weather(sky=sky, present=present):
            return f"it's {'' if present else 'no longer '}{SKIES[sky]}"
        case Temperature():
            side = f"{'above' if trigger.above else 'below'} {trigger.degrees:g} degrees".replace("-", "minus ")
            side += " Fahrenheit" if trigger.fahrenheit else ""
            return f"it's {side} outside" if trigger.label == "outside" else f"{trigger.label} is {side}"
        case Motion():
            return f"there's {'' if trigger.present else 'no '}motion in {trigger.label}{_for(trigger.seconds)}"
        case Button():
            button = f"button {trigger.button}" if trigger.button else "a button"
            return f"{button} on {trigger.label} is {'held' if trigger.held else 'pressed'}"
        case DeviceState():
            label = trigger.target.label
            return f"{label} {be(label)} {trigger.state}{_for(trigger.seconds)}"
        case Once() | Daily() | Sun():
            raise ValueError("a time is not a clause")
        case _:
            assert_never(trigger)


def _for(seconds: float) -> str:
    return f" for {length(seconds)}" if seconds else ""


def _conditions(conditions: Conditions, almanac: Almanac) -> list[str]:
    parts = []
    if conditions.days:
        names = [f"{calendar.day_name[day]}s" for day in conditions.days]
        parts.append(DAY_SETS.get(conditions.days) or f"on {listed(names)}")
    if conditions.on_date:
        parts.append(_day(conditions.on_date, almanac))
    if conditions.after and conditions.before:
        parts.append(f"between {moment(conditions.after)} and {moment(conditions.before)}")
    elif conditions.after:
        parts.append(f"after {moment(conditions.after)}")
    elif conditions.before:
        parts.append(f"before {moment(conditions.before)}")
    if conditions.dark is not None:
        parts.append("after dark" if conditions.dark else "in daylight")
    if conditions.given:
        parts.append(f"if {listed([_clause(given).replace('no longer', 'not') for given in conditions.given])}")
    return parts


def _span(span: Span) -> str:
    if span.then_off and (span.until or span.seconds):
        return f", then off at {moment(span.until)}" if span.until else f", then off after {length(span.seconds or 0)}"
    if span.until:
        return f" until {moment(span.until)}"
    if span.plugs_only:
        return ", and switch the plug off when that ends"
    return _for(span.seconds) if span.seconds else " for as long as that lasts"
