"""A routine in plain words, fit to be spoken."""

from __future__ import annotations

import calendar
from datetime import date, datetime, time
from typing import assert_never

from lamplighter.home.naming import be, listed
from lamplighter.routines.almanac import DAY, Almanac
from lamplighter.routines.model import (
    Away,
    Bell,
    Button,
    Conditions,
    Contact,
    Daily,
    Daylight,
    DeviceState,
    Interval,
    Moment,
    Motion,
    Once,
    Phrase,
    Routine,
    Sky,
    Span,
    Sun,
    Temperature,
    Watched,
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
DAY_SETS = {(0, 1, 2, 3, 4): "on weekdays", (5, 6): "at weekends", (0, 1, 2, 3, 6): "on school nights"}
FEW_DAYS = 3


def describe(routine: Routine, almanac: Almanac) -> str:
    description = capitalised(f"{when(routine, almanac)}, {what(routine)}")
    return f"{capitalised(routine.name)}: {description}" if routine.name else description


def brief(routine: Routine, almanac: Almanac) -> str:
    """Enough to tell it from others, after a colon or in a question."""
    if not (bell := routine.bell):
        return describe(routine, almanac)
    return bell_name(bell) if bell.kind == "timer" else f"{bell_name(bell)} {when(routine, almanac)}"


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
    elif isinstance(trigger, Interval):
        opening = f"every {length(trigger.seconds)}"
    elif isinstance(trigger, Phrase):
        opening = f'when you say "{trigger.words}"'
    elif isinstance(trigger, Away | Daylight):
        opening = "each evening" if isinstance(trigger, Away) else "all day"
    else:
        opening = f"{'next time' if routine.single else 'when'} {_clause(trigger)}"
    return " ".join([opening, *_conditions(conditions, almanac)])


def what(routine: Routine) -> str:
    if not (bell := routine.bell):
        return routine.action + (_span(routine.span) if routine.span else "")
    if bell.kind == "reminder" and bell.label:
        return f"remind you: {bell.label}"
    return f"ring {bell_name(bell)}" + (f", {routine.action}" if routine.action else "")


def bell_name(bell: Bell) -> str:
    """ "The pasta timer", "the 10 minute timer", "the alarm for take the pills"."""
    if bell.kind == "reminder" or len(bell.label.split()) > 2:
        return f"the {bell.kind}" + (f' "{bell.label}"' if bell.label else "")
    size = " ".join(word.removesuffix("s") for word in length(bell.seconds).split() if word != "and")
    return " ".join(filter(None, ("the", bell.label or (size if bell.seconds else ""), bell.kind)))


def instant(at: datetime, almanac: Almanac) -> str:
    local = almanac.local(at)
    if local.time() == time():  # people count midnight to the day that it ends
        return f"at midnight {day(local.date() - DAY, almanac).replace('today', 'tonight')}"
    return f"at {clock(local.time())} {day(local.date(), almanac)}"


def moment(at: Moment) -> str:
    if isinstance(at, Daily):
        return clock(at.at)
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


def clock(at: time) -> str:
    if at.minute == 0 and at.hour in (0, 12):
        return "noon" if at.hour else "midnight"
    return f"{at.hour % 12 or 12}{f':{at.minute:02}' if at.minute else ''} {'AM' if at.hour < 12 else 'PM'}"


def day(on: date, almanac: Almanac) -> str:
    ahead = (on - almanac.local().date()).days
    if near := {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(ahead):
        return near
    return f"on {on:%A}" if abs(ahead) < 7 else f"on {on:%A} {on.day} {on:%B}"


def until(on: date, almanac: Almanac) -> str:
    return f"until {day(on, almanac).removeprefix('on ')}"


def _period(conditions: Conditions, almanac: Almanac) -> list[str]:
    first, last = conditions.first_day, conditions.last_day
    if first and last and first.day == 1 and (last + DAY).day == 1:
        return [f"in {first:%B}" if first.month == last.month else f"from {first:%B} to {last:%B}"]
    starting = [f"starting {day(first, almanac)}"] if first and first > almanac.local().date() else []
    return [*starting, *([until(last, almanac)] if last else [])]


def _weekdays(days: tuple[int, ...]) -> str:
    """Short enough to hear."""
    if days in DAY_SETS:
        return DAY_SETS[days]
    if len(days) > FEW_DAYS and len(firsts := [d for d in days if (d - 1) % 7 not in days]) == 1 and len(days) < 6:
        return f"from {calendar.day_name[firsts[0]]} to {calendar.day_name[(firsts[0] + len(days) - 1) % 7]}"
    opening, named = ("on", days) if len(days) <= FEW_DAYS + 1 else ("every day but", sorted({*range(7)} - {*days}))
    return f"{opening} {listed([f'{calendar.day_name[d]}s' for d in named])}"


def _clause(trigger: Watched) -> str:
    match trigger:
        case Weather(sky=sky, present=present):
            return f"it's {'' if present else 'no longer '}{SKIES[sky]}"
        case Temperature():
            side = f"{'above' if trigger.above else 'below'} {trigger.degrees:g} degrees".replace("-", "minus ")
            side += " Fahrenheit" if trigger.fahrenheit else ""
            return f"it's {side} outside" if trigger.label == "outside" else f"{trigger.label} is {side}"
        case Motion():
            return f"there's {'' if trigger.present else 'no '}motion in {trigger.label}{_for(trigger.seconds)}"
        case Contact():
            return f"{trigger.label} is {'open' if trigger.open else 'closed'}{_for(trigger.seconds)}"
        case Button(turn=str() as turn):
            return f"{trigger.label} is turned" + ("" if turn == "either" else f" {turn}")
        case Button():
            button = f"button {trigger.button}" if trigger.button else "a button"
            return f"{button} on {trigger.label} is {'held' if trigger.held else 'pressed'}"
        case DeviceState():
            label = trigger.target.label
            return f"{label} {be(label)} {trigger.state}{_for(trigger.seconds)}"
        case _:
            assert_never(trigger)


def _for(seconds: float) -> str:
    return f" for {length(seconds)}" if seconds else ""


def _conditions(conditions: Conditions, almanac: Almanac) -> list[str]:
    parts = []
    if conditions.days:
        parts.append(_weekdays(conditions.days))
    if conditions.on_date:
        parts.append(day(conditions.on_date, almanac))
    parts += _period(conditions, almanac)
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
