"""Reads clock times, lengths of time and days from the words of a clause."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal

from lamplighter.language.phrases import ROUTINES
from lamplighter.routines.almanac import Almanac
from lamplighter.routines.model import Sun
from lamplighter.routines.parse.clauses import Clause
from lamplighter.routines.parse.dates import date_in
from lamplighter.routines.parse.draft import UnusableError
from lamplighter.routines.parse.phrases import find, has, rewrite

Part = Literal["morning", "afternoon", "evening", "night", "day"]

UNITS = {"d": 86400, "h": 3600, "m": 60, "s": 1}
SHORTLY_MINUTES = 10
LONGEST = timedelta(days=366)
PART_HOURS = {"morning": (5, 12), "afternoon": (12, 18), "evening": (17, 0), "night": (21, 6), "day": (7, 19)}


def seconds_in(words: str) -> float:
    total, unit, whole, amounts = 0.0, 0, 0.0, ROUTINES.sections["amounts"]
    amount: float | None = None
    for word in words.split():
        if word[0].isdigit():
            amount = float(word)
        elif has("and", word) and amount is not None:  # "two and a half hours"
            whole, amount = amount, None
        elif word in amounts:
            amount = (amount or 1) * float(amounts[word])
        elif has("a_unit", word):
            unit = UNITS[word[0]]
            total, amount, whole = total + (whole + (1 if amount is None else amount)) * unit, None, 0
    return total + (amount or 0) * (unit or UNITS["m"])  # "an hour and a half", "in ten"


def length_in(words: str) -> timedelta:
    length = timedelta(seconds=seconds_in(words))
    if not timedelta() < length <= LONGEST:
        raise UnusableError("I can count from one second up to a year.")
    return length


def sun_in(slots: dict[str, str]) -> Sun:
    minutes = seconds_in(slots["offset"]) / 60 if "offset" in slots else SHORTLY_MINUTES if "shortly" in slots else 0
    if minutes > 12 * 60:
        raise UnusableError("I can go at most 12 hours before or after sunrise or sunset.")
    return Sun.model_validate(
        {"event": slots["event"], "offset_minutes": round(-minutes if slots.get("side") == "before" else minutes)}
    )


def part_in(words: str) -> Part | None:
    parts: tuple[Part, ...] = ("morning", "afternoon", "evening", "night")
    named = next((part for part in parts if part in words), None)
    return named or ("day" if has("by_day", words) else None)


def readings_of(words: str, part: Part | None = None) -> list[time]:
    """The time of day that the words mean, or its morning and its evening reading if they do not say which."""
    said = rewrite("clock", words)
    numbers = re.findall(r"\d+", said)
    hour, minute, offset = int(numbers[0]), 0, 0
    if side := find("minutes_off", said):
        hour, offset = int(numbers[-1]), hour if side.slots["past"] == "after" else -hour
    elif len(numbers[-1]) > 2:
        hour, minute = divmod(int(numbers[-1]), 100)
    elif len(numbers) > 1:
        minute = int(numbers[-1] if numbers[1] == "0" else numbers[1])
    if hour > 24 or abs(offset) > 59:
        raise UnusableError("I don't know that time.")
    meridiem = find("meridiem", said)
    if hour > 12 or hour == 0:
        hours = [hour]
    elif meridiem:
        hours = [hour % 12 + 12 * (meridiem.words == "pm")]
    elif has("military", said):
        hours = [hour]
    elif part == "morning" or (part in ("night", "evening") and hour % 12 < (5 if part == "night" else 1)):
        hours = [hour % 12]
    elif part and part != "day":
        hours = [hour % 12 + 12]
    else:
        hours = [hour % 12, hour % 12 + 12]
    return [time(*divmod((h * 60 + minute + offset) % 1440, 60)) for h in hours]


@dataclass(frozen=True)
class Days:
    weekdays: tuple[int, ...] = ()
    date: date | None = None
    repeats: bool = False
    part: Part | None = None


def days_in(clauses: list[Clause], today: date) -> Days:
    wanted: set[int] = set()
    spared: set[int] = set()
    day, repeats, part = None, False, None
    for clause in clauses:
        words, slots = clause.words, clause.slots
        part = part or part_in(words)
        if "date" in slots:
            day = date_in(slots["date"], today)
        elif "except" in slots:
            spared |= _weekdays_in(slots["except"])
        elif near := find("near_day", words):
            day = today + timedelta(days=int(near.slots["days_ahead"]))
        elif named := _weekdays_in(slots.get("weekdays") or slots.get("week", "")):
            wanted |= named
            if len(named) == 1 and not has("each_week", words):
                ahead = (min(named) - today.weekday()) % 7
                day = today + timedelta(days=ahead or 7 * has("next", words))
            else:
                repeats = True
        else:
            repeats |= has("each_day", words)
    if spared:
        wanted, repeats = (wanted or set(range(7))) - spared, True
        if not wanted:
            raise UnusableError("That leaves no day for it to run on.")
    if repeats and wanted:
        day = None
    return Days(tuple(sorted(wanted)) if len(wanted) < 7 else (), day, repeats and day is None, part)


def _weekdays_in(words: str) -> set[int]:
    days: set[int] = set()
    last, through, known = None, False, ROUTINES.sections["calendar"]
    for word in (word.removesuffix("s") for word in words.split()):
        if word in known["weekdays"]:
            day = known["weekdays"].index(word)
            days |= {(last + n) % 7 for n in range((day - last) % 7 + 1)} if through and last is not None else {day}
            last = day
        days |= set(map(int, known["day_sets"].get(word, ())))
        through = has("through", word)
    return days


def hours_of(days: Days, almanac: Almanac) -> tuple[datetime, datetime]:
    """The stretch of time that "tonight", "tomorrow morning" or "on Friday" is."""
    today = almanac.local().date()
    first, last = PART_HOURS[days.part] if days.part and days.part != "day" else (0, 24)
    day = days.date or today + timedelta(days=days.part == "morning" and almanac.local().hour >= last)
    if days.part in ("evening", "night"):  # both go on until the morning, and at 1 AM tonight has begun already
        first, last = PART_HOURS["evening"][0] - 2, 24 + PART_HOURS["morning"][0]
        day -= timedelta(days=day == today and almanac.local().hour < last - 24 - 1)
    return almanac.start_of(day) + timedelta(hours=first), almanac.start_of(day) + timedelta(hours=last)
