"""The clock, the sun, and when a timed routine falls due."""

from __future__ import annotations

import os
import time as system_time
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from pathlib import Path
from typing import Protocol

from astral import Observer, sun
from tzlocal import get_localzone, reload_localzone

from lamplighter.config import Location
from lamplighter.routines.model import Conditions, Daily, Interval, Moment, Once, Routine, Sun, Timed

DAY = timedelta(days=1)
SEARCH_DAYS = 800  # enough for every other year
SUN_EVENTS = {"dawn": sun.dawn, "sunrise": sun.sunrise, "sunset": sun.sunset, "dusk": sun.dusk}
HORIZON_DEGREES = -0.833
CLOCK_IS_SET = datetime(2025, 1, 1, tzinfo=UTC)  # a clock that reads earlier has not been set
# A routine armed this far ahead was made under a wrong clock, and must not sleep until then.
WRONG_CLOCK = timedelta(days=2)


class Clock(Protocol):
    @property
    def zone(self) -> tzinfo: ...

    def now(self) -> datetime:
        """In UTC. It may jump."""

    def elapsed(self) -> float:
        """Seconds on a clock that never jumps."""


class SystemClock:
    def __init__(self) -> None:
        self._zone_file = _zone_file()

    @property
    def zone(self) -> tzinfo:
        """It can be changed while we run, and both tzlocal and the C library keep the first that they saw."""
        if (zone_file := _zone_file()) and zone_file != self._zone_file:
            self._zone_file = zone_file
            system_time.tzset()
            with suppress(LookupError, ValueError):
                reload_localzone()
        return get_localzone()

    def now(self) -> datetime:
        return datetime.now(UTC)

    def elapsed(self) -> float:
        # Unlike `monotonic`, this counts through a suspend, which would otherwise look like a jump.
        return system_time.clock_gettime(getattr(system_time, "CLOCK_BOOTTIME", system_time.CLOCK_MONOTONIC))


def _zone_file() -> tuple[int, int] | None:
    with suppress(OSError):
        named = os.environ.get("TZ", "").lstrip(":")
        status = Path(named if named.startswith("/") else "/etc/localtime").stat()
        return status.st_ino, status.st_mtime_ns
    return None


class Almanac:
    """Instants are in UTC, so that comparing and adding them is safe across daylight saving."""

    def __init__(self, clock: Clock, location: Location) -> None:
        self.clock = clock
        self.observer: Observer | None = None
        if location.latitude is not None and location.longitude is not None:
            self.observer = Observer(location.latitude, location.longitude)

    def local(self, instant: datetime | None = None) -> datetime:
        return (instant or self.clock.now()).astimezone(self.clock.zone)

    def on(self, day: date, moment: Moment) -> datetime | None:
        """A time that daylight saving skips comes an hour later, and one that it repeats comes only the first time."""
        if isinstance(moment, Daily):
            return datetime.combine(day, moment.at, self.clock.zone).astimezone(UTC)
        if self.observer is None:
            return None
        # Far north, twilight can last all night, and the sun's own rising or setting stands in.
        plainly = "sunrise" if moment.event in ("dawn", "sunrise") else "sunset"
        instant = self._sun(moment.event, day) or self._sun(plainly, day)
        if instant is None:
            return None
        instant = instant.replace(microsecond=0) + timedelta(minutes=moment.offset_minutes)
        earliest, latest = (at and self.on(day, Daily(at=at)) for at in (moment.earliest, moment.latest))
        return min(max(instant, earliest or instant), latest or datetime.max.replace(tzinfo=UTC))

    def _sun(self, event: str, day: date) -> datetime | None:
        def by_astral(day: date) -> datetime | None:
            with suppress(ValueError):
                found: datetime = SUN_EVENTS[event](self.observer, day, tzinfo=self.clock.zone)  # type: ignore[operator]
                return found.astimezone(UTC)
            return None

        if instant := by_astral(day):
            return instant
        # astral skips the day on which an event crosses midnight UTC.
        before, after = by_astral(day - DAY), by_astral(day + DAY)
        return before + (after - before) / 2 if before and after else None

    def start_of(self, day: date) -> datetime:
        return datetime.combine(day, time(), self.clock.zone).astimezone(UTC)

    def following(self, moment: Moment, after: datetime, conditions: Conditions | None = None) -> Iterator[datetime]:
        conditions = conditions or Conditions()
        start = max(self.local(after).date() - DAY, conditions.first_day or date.min)
        days = [conditions.on_date] if conditions.on_date else (start + DAY * n for n in range(SEARCH_DAYS))
        instants = (self.on(day, moment) for day in days if conditions.allows(day))
        return (instant for instant in instants if instant and instant > after)

    def runs(self, routine: Routine, after: datetime | None = None) -> Iterator[datetime]:
        """Those still to come whose time is known."""
        trigger, after = routine.trigger, after or self.clock.now()
        if routine.paused and routine.paused_until is None:
            return iter(())
        if isinstance(trigger, Once):
            return iter([trigger.at] if trigger.at >= (routine.paused_until or trigger.at) else [])
        if not isinstance(trigger, Timed):
            return iter(())
        after = max(after, routine.paused_until or after)
        if isinstance(trigger, Interval):
            coming = self._beats(trigger, after, routine.conditions)
        else:
            coming = self.following(trigger, after, routine.conditions)
        return (instant for instant in coming if instant not in routine.settled)

    def _beats(self, interval: Interval, after: datetime, conditions: Conditions) -> Iterator[datetime]:
        step = timedelta(seconds=interval.seconds)
        after = max(after, self.start_of(conditions.first_day) - step if conditions.first_day else after)
        first = max(0, (after - interval.start) // step + 1)
        beats = (interval.start + step * n for n in range(first, first + 8 * DAY // step + 1))
        return (beat for beat in beats if self.within_days(conditions, beat))

    def next_run(self, routine: Routine) -> datetime | None:
        return next(self.runs(routine), None)

    def due(self, routine: Routine) -> datetime | None:
        """The latest time at which the routine should have run, unless that one is settled."""
        trigger, now = routine.trigger, self.clock.now()
        if isinstance(trigger, Once):
            return trigger.at if trigger.at <= now else None
        assert isinstance(trigger, Timed)
        latest = self._latest(trigger, routine.conditions, now)
        if latest is None or latest in routine.settled:
            return None
        return latest if latest > routine.armed_at or routine.armed_at - now > WRONG_CLOCK else None

    def _latest(self, trigger: Moment | Interval, conditions: Conditions, now: datetime) -> datetime | None:
        if isinstance(trigger, Interval):
            beat = now - (now - trigger.start) % timedelta(seconds=trigger.seconds)
            return beat if beat >= trigger.start and self.within_days(conditions, beat) else None
        today = self.local(now).date()
        days = [conditions.on_date] if conditions.on_date else [today - DAY * n for n in range(-1, 8)]
        instants = (self.on(day, trigger) for day in days if conditions.allows(day))
        return next((instant for instant in instants if instant and instant <= now), None)

    def is_dark(self, instant: datetime) -> bool | None:
        return None if self.observer is None else sun.elevation(self.observer, instant, False) < HORIZON_DEGREES

    def within_hours(self, conditions: Conditions, instant: datetime) -> bool:
        if conditions.dark is not None and self.is_dark(instant) is not conditions.dark:
            return False
        return self._day_begun(conditions, instant) is not None

    def within_days(self, conditions: Conditions, instant: datetime) -> bool:
        day = self._day_begun(conditions, instant)
        return day is not None and conditions.allows(day)

    def _day_begun(self, conditions: Conditions, instant: datetime) -> date | None:
        """The day on which the allowed hours around this instant began: Friday night runs into Saturday."""
        day = self.local(instant).date()
        midnight = Daily(at=time())
        start = self.on(day, conditions.after or midnight)
        end = self.on(day, conditions.before) if conditions.before else self.on(day + DAY, midnight)
        if start is None or end is None:
            return None
        if start <= end:
            return day if start <= instant < end else None
        if instant >= start:
            # "From sunset until nine" is empty in a summer whose sun sets at ten; it is not 23 hours long.
            return None if _overtaken(conditions, start - end) else day
        return day - DAY if instant < end and not _overtaken(conditions, start - end) else None


def _overtaken(conditions: Conditions, gap: timedelta) -> bool:
    return isinstance(conditions.after, Sun) != isinstance(conditions.before, Sun) and gap < timedelta(hours=6)
