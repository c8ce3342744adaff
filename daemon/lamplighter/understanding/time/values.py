"""The value of a length, a time of day or a date, once the grammar has found its words. Each may raise `ValueError`."""

from __future__ import annotations

import re
from datetime import date, time, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from lamplighter.language.phrases import Phrasebook
from lamplighter.language.text import number
from lamplighter.understanding.time.when import DAY, Clock, Instant, Part, Solar

TIME = Phrasebook("time")
SHORTLY_MINUTES = 10
LONGEST = 10 * 366 * DAY

Slots = dict[str, str]


def length_of(words: str, today: date) -> timedelta:
    amounts = TIME.sections["amounts"]
    total, unit, whole = timedelta(), timedelta(), 0.0
    amount: float | None = None
    for before, word in zip(["", *words.split()], words.split(), strict=False):
        if (count := number(word)) is not None:
            amount = (amount or 1) / count if before == "over" and count else count
        elif word == "and" and amount is not None:  # "two and a half hours"
            whole, amount = amount, None
        elif word in amounts:
            amount = (amount or 1) * float(amounts[word])
        elif word in TIME.unit:
            unit = _size(word.removesuffix("s"), whole + (1 if amount is None else amount), today)
            total, unit = total + unit, _size(word.removesuffix("s"), 1, today)
            amount, whole = None, 0
    if amount is not None:  # "an hour and a half", or "1 hour 40"
        if amount >= 1 and unit not in (timedelta(hours=1), timedelta(minutes=1)):
            raise ValueError(words)
        total += unit * amount if amount < 1 else unit * amount / 60
    if not timedelta() < total <= LONGEST:
        raise ValueError(words)
    return total


def _size(unit: str, count: float, today: date) -> timedelta:
    if unit in ("month", "year"):
        months = count * (12 if unit == "year" else 1)
        return today + relativedelta(months=int(months), days=round(months % 1 * 30)) - today
    return timedelta(seconds=count * int(TIME.sections["seconds_in"][unit]))


def instant_of(words: str, today: date) -> Instant:
    if not (sun := TIME.event.find(words)):
        return clock_of(words).within(part_of(words))
    offset, minutes = TIME.a_length.find(sun.before), SHORTLY_MINUTES * TIME.offset.end(sun.before)
    minutes = round(length_of(offset.words, today).total_seconds() / 60) if offset else minutes
    if minutes > 12 * 60:
        raise ValueError(words)
    return Solar(sun.slots["event"], -minutes if TIME.ahead.end(sun.before) else minutes)


def part_of(words: str) -> Part | None:
    parts: tuple[Part, ...] = ("morning", "afternoon", "evening", "night")
    found = TIME.a_part.find(words)
    return next((part for part in parts if found and part == found.slots["part"]), None)


def clock_of(words: str) -> Clock:
    said, offset = TIME.rewrite("clock", words), 0
    if off := TIME.minutes_off.find(said):
        said, offset = off.after, int(off.slots["number"]) * (-1 if "ahead" in off.slots else 1)
    numbers = re.findall(r"\d+", said)
    hour, minute = int(numbers[0]), int(numbers[-1] if numbers[1:2] == ["0"] else [*numbers, "0"][1])
    if len(numbers[0]) > 2:
        hour, minute = divmod(hour, 100)
    if hour > 12 or hour == 0:
        hours = [hour]
    elif half := TIME.half.find(said):
        hours = [hour % 12 + 12 * (half.words == "pm")]
    else:
        hours = [hour] if TIME.military.occur_in(said) else [hour % 12, hour % 12 + 12]
    return Clock(tuple(sorted(time(*divmod((h * 60 + minute + offset) % 1440, 60)) for h in hours)))


def count_of(words: str) -> int:
    """ "21 st", "20 first", "other", "last"."""
    return sum(int(TIME.sections["ordinals"].get(word) or number(word) or 0) for word in words.split())


def weekdays_of(words: str) -> frozenset[int]:
    names, sets = TIME.sections["calendar"]["weekdays"], TIME.sections["day_sets"]
    days: set[int] = set()
    last, through = None, False
    for word in (word.removesuffix("s") for word in words.split()):
        if word in names:
            day = names.index(word)
            days |= {(last + n) % 7 for n in range((day - last) % 7 + 1)} if through and last is not None else {day}
            last = day
        days |= set(map(int, sets.get(word, ())))
        through = word in TIME.through
    return frozenset(days)


def date_of(slots: Slots, today: date) -> date:
    """The next such day, which may be today, unless the words look back."""
    if holiday := slots.get("holiday"):
        years = (today.year, today.year + 1)
        dates = (easter(y) if holiday == "easter" else date(y, *divmod(int(holiday), 100)) for y in years)
        return next(day for day in dates if day >= today)
    if "near" in slots or "back" in slots:
        return today + (int(slots.get("near", 0)) - int(slots.get("back", 0))) * DAY
    if "stretch" in slots:
        return stretch_of(slots, today)[1]
    if "day_name" in slots:
        ahead = (TIME.sections["calendar"]["weekdays"].index(slots["day_name"]) - today.weekday()) % 7
        step = _step(slots)
        return today + (ahead - 7 if step < 0 else ahead or 7 * step) * DAY
    return _numbered(slots, today)


def _numbered(slots: Slots, today: date) -> date:
    if "one" in slots:
        month, day = sorted((int(slots["one"]), int(slots["other"])))
        if month != day <= 12:  # 3/4 is in March or in April, by where one lives
            raise ValueError(slots)
    else:
        month, day = month_of(slots.get("month")), count_of(slots["day_number"])
    if not month:
        months = (today + relativedelta(months=n, day=31 if day < 0 else day) for n in range(max(0, _step(slots)), 3))
        return min(on for on in months if on >= today and day in (on.day, -1))
    year = int(slots.get("year", "0").replace(" ", "")) or today.year + ((month, day) < (today.month, today.day))
    return date(year, month, day)


def month_of(name: str | None) -> int:
    return int(TIME.sections["calendar"]["months"].index(name)) + 1 if name else 0


def stretch_of(slots: Slots, today: date) -> tuple[date, date]:
    """Of "next week", "this weekend" or "December"."""
    if "month" in slots:
        month, last = month_of(slots["month"]), month_of(slots.get("last_month", slots["month"]))
        first = date(today.year + (month < today.month), month, 1)
        return first, first + relativedelta(months=(last - month) % 12, day=31)
    step, unit = _step(slots), slots["stretch"]
    if unit in ("week", "weekend"):
        monday = today + (7 * step - today.weekday()) * DAY
        return monday + 5 * DAY * (unit == "weekend"), monday + 6 * DAY
    first = today + (relativedelta(months=step, day=1) if unit == "month" else relativedelta(years=step, yearday=1))
    return first, first + relativedelta(months=1 if unit == "month" else 12, days=-1)


def _step(slots: Slots) -> int:
    found = TIME.step.find(slots.get("coming", ""))
    return {"next": 1, "last": -1}[found.words] if found else 0
