"""Reads dates, and stretches of days: "the 5th", "next Friday", "until Monday", "in December", "for a week"."""

from __future__ import annotations

import calendar
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from lamplighter.language.phrases import ROUTINES
from lamplighter.routines.almanac import DAY
from lamplighter.routines.parse.clauses import Clause
from lamplighter.routines.parse.draft import UnusableError
from lamplighter.routines.parse.phrases import find, has

NO_SUCH_DATE = "I don't know that date."


@dataclass(frozen=True)
class Period:
    first: date | None = None
    last: date | None = None
    over: date | None = None  # "until Friday" includes Friday for a routine, but a pause or a trip ends on it


def period_in(clauses: list[Clause], today: date) -> Period | None:
    first = last = over = None
    for slots in (clause.slots for clause in clauses):
        if "first" in slots:
            first = date_in(slots["first"], today)
        if "last" in slots:
            last = over = date_in(slots["last"], first or today + DAY * has("a_day_name", slots["last"]))
        if (
            first
            and last
            and "first" in slots
            and has("names_a_month", slots.get("last", "")) > has("names_a_month", slots["first"])
        ):
            first = last.replace(day=min(first.day, last.day))  # "from the 1st to the 10th of April"
        if "month" in slots or "which_stretch" in slots:
            first, last = _named_stretch(slots, today)
    for slots in (clause.slots for clause in clauses if "stretch" in clause.slots):
        last = (first or today) + stretch_in(slots) - DAY
    if last and last < (first or today):
        raise UnusableError("That ends before it begins.")
    return Period(first, last, over or (last and last + DAY)) if clauses else None


def stretch_in(slots: dict[str, str]) -> timedelta:
    amounts, words = ROUTINES.sections["amounts"], slots.get("amount", "a").split()
    count = max(float(word if word[0].isdigit() else amounts.get(word, 0)) for word in words)
    days = round(count * int(_calendar("days_in")[slots["stretch"].removesuffix("s")]))
    if not 0 < days <= 100 * 365:
        raise UnusableError(NO_SUCH_DATE)
    return days * DAY


def date_in(words: str, today: date) -> date:
    """The next such day, which may be today, unless the words look back."""
    if found := find("day_of_a_month", words):
        return _numbered(found.slots, words, today)
    if found := find("a_holiday", words):
        month, day = map(int, _calendar("holidays")[found.slots["holiday"]])
        return date(today.year + ((month, day) < (today.month, today.day)), month, day)
    if found := find("far_off", words):
        start = date_in(found.after, today) if has("near_day", found.after) else today
        return start + stretch_in(found.slots) * (-1 if has("past", words) else 1)
    if found := find("earlier_day", words):
        return today - int(found.slots["days_ago"]) * DAY
    if found := find("near_day", words):
        return today + int(found.slots["days_ahead"]) * DAY
    return _in_the_week(words, today)


def _in_the_week(words: str, today: date) -> date:
    monday = today + (7 - today.weekday()) * DAY
    if found := find("a_day_name", words):
        weekday = _calendar("weekdays").index(found.slots["day_name"])
        if has("past", words):
            return today - ((today.weekday() - weekday) % 7 or 7) * DAY
        ahead = (weekday - today.weekday()) % 7 or 7 * has("next", words)
        return monday + weekday * DAY if has("next_week", words) else today + ahead * DAY
    if has("a_weekend", words):
        return max(today, monday - 2 * DAY) + 7 * DAY * has("next", words)
    return (_month_after(today) if has("a_month", words) else monday) - DAY * has("the_end", words)


def _numbered(slots: dict[str, str], words: str, today: date) -> date:
    ordinals = _calendar("ordinals")
    day = sum(
        int(w) if w.isdigit() else ordinals.index(w) + 1 if w in ordinals else 0 for w in slots["date_number"].split()
    )
    if "month" in slots:
        month = _calendar("months").index(slots["month"]) + 1
        year = int(slots.get("year", "0").replace(" ", "")) or today.year + ((month, day) < (today.month, today.day))
        year -= "year" not in slots and has("past", words)
    else:
        near = _month_after(today) if has("next", words) or (day < today.day and not has("a_month", words)) else today
        year, month = near.year, near.month
    if not 1 <= day <= calendar.monthrange(year, month)[1]:
        raise UnusableError(NO_SUCH_DATE)
    return date(year, month, day)


def _named_stretch(slots: dict[str, str], today: date) -> tuple[date, date]:
    is_next = has("next", slots.get("which_stretch", ""))
    if "month" in slots:
        month = _calendar("months").index(slots["month"]) + 1
        first = date(today.year + (month < today.month), month, 1)
        last = _calendar("months").index(slots.get("last_month", slots["month"])) + 1
        return first, _month_after(date(first.year + (last < month), last, 1)) - DAY
    if has("a_month", slots["week_or_month"]):
        first = _month_after(today) if is_next else today
    else:
        monday = today + (7 * is_next - today.weekday()) * DAY
        return monday, monday + 6 * DAY
    return first, _month_after(first) - DAY


def _month_after(day: date) -> date:
    return (day.replace(day=1) + 32 * DAY).replace(day=1)


def _calendar(part: str) -> Any:
    return ROUTINES.sections["calendar"][part]
