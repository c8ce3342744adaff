"""What some words of time say. A skill decides what that means for its own request."""

from __future__ import annotations

from dataclasses import dataclass, field, fields, replace
from datetime import date, time, timedelta
from typing import Any, Literal

DAY = timedelta(days=1)

Part = Literal["morning", "afternoon", "evening", "night", "day"]
PART_HOURS = {"morning": (5, 12), "afternoon": (12, 18), "evening": (17, 0), "night": (21, 6), "day": (7, 19)}


@dataclass(frozen=True)
class Clock:
    readings: tuple[time, ...]  # the morning's and the evening's, if the words did not say which

    def within(self, part: Part | None) -> Clock:
        if len(self.readings) == 1 or part in (None, "day"):
            return self
        hour = self.readings[0].hour
        is_early = part == "morning" or (part == "night" and hour < 5) or (part == "evening" and hour == 0)
        return Clock((self.readings[not is_early],))


@dataclass(frozen=True)
class Solar:
    event: str
    offset_minutes: int = 0


Instant = Clock | Solar


@dataclass(frozen=True)
class Recurrence:
    """Of days. With `week`, it is the first, second or last such weekday of each month."""

    unit: Literal["day", "week", "month", "year"]
    every: int = 1
    week: int | None = None


@dataclass(frozen=True)
class When:
    words: str = field(default="", compare=False, repr=False)
    instants: tuple[Instant, ...] = ()
    length: timedelta | None = None
    lasting: bool = False  # "for" that length, and not "in" it
    direction: Literal[-1, 0, 1] = 0  # the length is earlier, or later
    part: Part | None = None
    half: Literal["am", "pm"] | None = None  # said alone
    number: float | None = None  # said alone, so that it may be a length as well as a time of day
    minutes: int | None = None  # "twenty past", said alone
    # Days
    on: date | None = None
    day_of_month: int | None = None  # as it was said; -1 is the last
    weekdays: frozenset[int] = frozenset()
    spared: frozenset[int] = frozenset()
    first: date | None = None
    last: date | None = None
    until_last: bool = False  # a pause or a trip "until Friday" is over when Friday begins
    repeats: bool = False
    recurrence: Recurrence | None = None
    interval: timedelta | None = None  # under a day
    only: bool = False
    # Bounds within a day
    after: Instant | None = None
    before: Instant | None = None
    until: Instant | None = None
    earliest: Instant | None = None
    latest: Instant | None = None
    dark: bool | None = None

    def __bool__(self) -> bool:
        return not self.says_only()

    def merged(self, other: When) -> When | None:
        """None if the two contradict each other."""
        changes: dict[str, Any] = {"words": f"{self.words} {other.words}".strip()}
        for name in _SAID:
            mine, theirs, unset = getattr(self, name), getattr(other, name), getattr(NO_TIME, name)
            if theirs in (unset, mine):
                continue
            if mine != unset and not isinstance(mine, tuple | frozenset):
                return None
            changes[name] = theirs if mine == unset else mine + theirs if isinstance(mine, tuple) else mine | theirs
        return replace(self, **changes)

    def says_only(self, *names: str) -> bool:
        return all(getattr(self, name) == getattr(NO_TIME, name) for name in _SAID if name not in (*names, "only"))

    @property
    def times(self) -> tuple[Instant, ...]:
        """With "in the morning" or "tonight" applied."""
        return tuple(one.within(self.part) if isinstance(one, Clock) else one for one in self.instants)

    @property
    def is_repeating(self) -> bool:
        return bool(self.repeats or self.recurrence or self.interval or self.spared or len(self.weekdays) > 1)

    @property
    def days(self) -> frozenset[int]:
        """Of the week."""
        return (self.weekdays or frozenset(range(7))) - self.spared

    def day(self, today: date) -> date | None:
        """The one day that is meant, if there is one. It may be today."""
        if self.on or self.is_repeating or not self.weekdays:
            return self.on
        start = self.first or today
        return start + (min(self.weekdays) - start.weekday()) % 7 * DAY

    def period(self, today: date) -> tuple[date, date] | None:
        """The first and the last day that the words cover."""
        if day := self.day(today):
            return day, self.last if self.until_last and self.last else day
        if self.length and self.length >= DAY:
            first = (self.first or today) if self.lasting else today + self.length
            return first, first + self.length - DAY if self.lasting else first
        if len(self.weekdays) > 1 and not self.repeats:  # "Friday to Monday"
            opening = next((day for day in sorted(self.weekdays) if (day - 1) % 7 not in self.weekdays), 0)
            first = today + (opening - today.weekday()) % 7 * DAY
            return first, first + (len(self.weekdays) - 1) * DAY
        return (self.first or today, self.last) if self.last else None


NO_TIME = When()
_SAID = [one.name for one in fields(When) if one.compare]
