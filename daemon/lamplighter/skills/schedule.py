"""Turns words of time into a trigger, its conditions and its span, and settles what they left open."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from enum import Enum, auto

from lamplighter.routines.almanac import Almanac
from lamplighter.routines.model import Conditions, Cycle, Daily, Interval, Moment, Once, Routine, Span, Sun, Timed
from lamplighter.skills.registry import refusal
from lamplighter.understanding.time.when import DAY, NO_TIME, PART_HOURS, Clock, Instant, Solar, When

HOUR = timedelta(hours=1)
SOON = 3 * HOUR
SHORTEST_INTERVAL = timedelta(minutes=1)
NIGHT_ENDS, MORNING = Daily(at=time(6)), Daily(at=time(7))


class Habit(Enum):
    """What is to happen, which tells the morning from the evening where the speaker said neither."""

    ALARM, REMINDER, WAKING, OFF, MORNING, EVENING, OTHER = (auto() for _ in range(7))


@dataclass(frozen=True)
class Timing:
    trigger: Timed | None
    conditions: Conditions
    span: Span | None = None
    single: bool = False


def timings(when: When, almanac: Almanac, habit: Habit, lasts: When = NO_TIME, *, sensed: bool = False) -> list[Timing]:
    """One for each time of day that was said. If something is `sensed` and no time is, the words only narrow that."""
    if lasts.last or ((when.is_repeating or when.instants) and lasts.length and not lasts.length % DAY):
        when, lasts = when.merged(replace(lasts, lasting=bool(lasts.length))) or when, NO_TIME  # it is for some days
    if when.lasting and when.length and when.length % DAY and (when.instants or sensed):
        when, lasts = replace(when, length=None, lasting=False), When(length=when.length)
    instants = (*when.times, when.after, when.before, when.until, lasts.until)
    if almanac.observer is None and (when.dark is not None or any(isinstance(one, Solar) for one in instants)):
        raise refusal("no_location")
    if when.direction < 0 or when.half or when.minutes is not None:
        raise refusal("not_followed", when.words)
    each = [replace(when, instants=(one,)) for one in when.times] or [when]
    return [_Schedule(one, lasts, almanac, habit).timing(sensed and not when.instants) for one in each]


def conditions_of(when: When, today: date) -> Conditions:
    """The days, and the darkness."""
    first, last, day = when.first, when.last, when.day(today)
    if when.length and not when.length % DAY and (period := when.period(today)):
        first, last, day = (*period, None) if when.lasting else (None, None, period[0])
    if when.recurrence or when.interval or (when.until_last and day):
        first, day = first or day, None
    if day and not (when.repeats and when.on):
        return Conditions(on_date=day, dark=when.dark)
    if not when.days:
        raise refusal("no_run")
    days = tuple(sorted(when.days)) if len(when.days) < 7 else ()
    return Conditions(days=days, first_day=first or day, last_day=last, dark=when.dark)


def moments_of(instant: Instant) -> list[Moment]:
    if isinstance(instant, Solar):
        return [Sun.model_validate({"event": instant.event, "offset_minutes": instant.offset_minutes})]
    return [Daily(at=at) for at in instant.readings]


def first_after(start: time, instant: Instant) -> Moment:
    return min(moments_of(instant), key=lambda moment: minutes_between(start, _roughly(moment)))


def minutes_between(start: time, end: time) -> int:
    return (end.hour * 60 + end.minute - start.hour * 60 - start.minute) % 1440 or 1440


def nearest(readings: tuple[time, ...], old: time) -> time:
    """ "Move it to seven" stays in the same half of the day."""
    return min(readings, key=lambda new: min((new.hour - old.hour) % 24, (old.hour - new.hour) % 24))


def hours_of(when: When, almanac: Almanac, routine: Routine | None = None) -> tuple[datetime, datetime] | None:
    """What is left of "tonight", "tomorrow morning" or "next week". For a routine, the "tonight" that it runs in."""
    now, part = almanac.local(), when.part if when.part != "day" else None
    if when.repeats or not ((period := when.period(now.date())) or part):
        return None
    opens, closes = PART_HOURS[part] if part else (0, 24)
    first, last = period or (now.date() + DAY * (part == "morning" and now.hour >= closes),) * 2
    if part in ("evening", "night"):  # both go on until the morning, and at 1 AM tonight has begun already
        opens, closes = PART_HOURS["evening"][0] - 2, 24 + PART_HOURS["morning"][0]
        run = almanac.next_run(routine) if routine else None
        has_begun = first == now.date() and now.hour < closes - 24 - 1 and not (run and run > now + 5 * HOUR)
        first = last = first - DAY * has_begun
    start, end = almanac.start_of(first) + timedelta(hours=opens), almanac.start_of(last) + timedelta(hours=closes)
    return max(start, now), end


def _roughly(moment: Moment) -> time:
    """For the sun, near enough to tell which "eleven" comes after it."""
    return moment.at if isinstance(moment, Daily) else time(5 if moment.event in ("dawn", "sunrise") else 17)


class _Schedule:
    def __init__(self, when: When, lasts: When, almanac: Almanac, habit: Habit) -> None:
        self.when, self.lasts, self.almanac, self.habit = when, lasts, almanac, habit
        self.now, self.today = almanac.clock.now(), almanac.local().date()
        self.conditions = conditions_of(when, self.today)

    def timing(self, sensed: bool) -> Timing:
        when, conditions = self.when, self.conditions
        if sensed:
            return Timing(None, self._within_hours(), self._span(None))
        if when.interval:
            return self._interval(when.interval)
        if when.length and not (when.instants or when.is_repeating):
            trigger = Once(at=self.now + when.length, is_delay=True)
            return Timing(trigger, Conditions(dark=when.dark), self._span(self.almanac.local(trigger.at).time()), True)
        if when.length and when.length % DAY:
            raise refusal("not_followed", when.words)
        if (moment := self._start()) is None:
            return Timing(None, conditions, self._span(self.almanac.local().time()) or self._until_a_date())
        span, conditions = self._span(_roughly(moment), when.before), self._in_its_cycle(moment)
        if not (when.instants or when.after):  # the darkness is the trigger
            conditions = conditions.model_copy(update={"dark": None})
        repeats = when.is_repeating or conditions.first_day or conditions.last_day
        if isinstance(moment, Sun):
            return Timing(moment, self._not_past(moment, conditions), span, conditions.on_date is not None)
        if not conditions.on_date and (repeats or not when.instants):
            if when.part == "night" and moment.at.hour < 5:  # Friday night at one is on Saturday
                conditions = conditions.model_copy(update={"days": tuple(sorted((d + 1) % 7 for d in conditions.days))})
            return Timing(moment, conditions, span)
        return Timing(Once(at=self._instant(moment)), Conditions(dark=when.dark), span, True)

    def _start(self) -> Moment | None:
        when = self.when
        match when.instants:
            case [Clock(readings)]:
                return Daily(at=self._guess(readings) if len(readings) > 1 else readings[0])
            case [Solar() as solar]:
                (sun,) = moments_of(solar)
                bounds = {name: getattr(when, name) for name in ("earliest", "latest")}
                said = {
                    name: nearest(at.readings, _roughly(sun)) for name, at in bounds.items() if isinstance(at, Clock)
                }
                return sun.model_copy(update=said)
        if when.after:
            return self._window()[0]
        return None if when.dark is None else Sun(event="sunset" if when.dark else "sunrise")

    def _guess(self, readings: tuple[time, ...]) -> time:
        (morning, evening), habit, day = readings, self.habit, self.conditions.on_date
        one_off = not self.when.is_repeating and day in (None, self.today)
        soonest = min(readings, key=lambda at: self._next(Daily(at=at)))
        if habit in (Habit.ALARM, Habit.REMINDER):
            is_early = morning.hour >= (4 if habit is Habit.ALARM else 7)
            goes_by_the_hour = is_early and habit is Habit.ALARM and day != self.today
            return soonest if one_off and not goes_by_the_hour else morning if is_early else evening
        if habit is Habit.WAKING:
            return morning if morning.hour >= 3 else evening
        if one_off and self._next(Daily(at=soonest)) - self.now < SOON:
            return soonest
        if morning.hour == 0 and not (one_off and day):
            return morning if habit in (Habit.OFF, Habit.EVENING) else evening
        if (one_off and day) or habit in (Habit.OFF, Habit.EVENING) or morning.hour < 6 - (habit is Habit.MORNING):
            return evening
        is_early = morning.hour <= (10 if self.when.weekdays == {5, 6} else 8)
        return morning if habit is Habit.MORNING else soonest if one_off else morning if is_early else evening

    def _next(self, moment: Moment, conditions: Conditions | None = None) -> datetime:
        if found := next(self.almanac.following(moment, self.now, conditions), None):
            return found
        raise refusal("no_run")

    def _instant(self, moment: Daily) -> datetime:
        if (day := self.conditions.on_date) is None:
            return self._next(moment)
        if day < self.today:
            raise refusal("no_run")
        if moment.at == time() or (self.when.part == "night" and moment.at.hour < 5):  # "tonight at one"
            return self._next(moment, None if day == self.today else Conditions(first_day=day + DAY))
        # If that time has passed today, the read-back says which day it will be.
        return self._next(moment, Conditions(first_day=day, days=tuple(self.when.weekdays) * (day == self.today)))

    def _not_past(self, moment: Sun, conditions: Conditions) -> Conditions:
        if conditions.on_date and not any(self.almanac.following(moment, self.now, conditions)):
            return conditions.model_copy(
                update={"on_date": conditions.on_date + (7 if self.when.weekdays else 1) * DAY}
            )
        return conditions

    def _in_its_cycle(self, moment: Moment) -> Conditions:
        if not (recurrence := self.when.recurrence):
            return self.conditions
        start = self.almanac.local(self._next(moment, self.conditions)).date()
        by_date = recurrence.unit in ("month", "year") and recurrence.week is None and not self.when.weekdays
        week = recurrence.week or (start.day + 6) // 7 if recurrence.unit == "month" and not by_date else None
        day = self.when.day_of_month or start.day if by_date else None
        cycle = Cycle(unit=recurrence.unit, start=start, every=recurrence.every, day=day, week=week)
        days = self.conditions.days or ((start.weekday(),) if recurrence.unit == "week" else ())
        is_weekly = (recurrence.unit, recurrence.every) == ("week", 1)
        first_day = self.conditions.first_day if is_weekly else self.when.first
        return self.conditions.model_copy(
            update={"cycle": None if is_weekly else cycle, "days": days, "first_day": first_day}
        )

    def _interval(self, step: timedelta) -> Timing:
        when, conditions = self.when, self._within_hours() if self.when.after or self.when.part else self.conditions
        if step < SHORTEST_INTERVAL:
            raise refusal("too_often")
        start = self._next(moment) if (moment := self._start() if when.instants else None) else self.now + step
        if conditions.after:
            start = self._next(conditions.after) - DAY
        if when.on and not when.first:
            conditions = conditions.model_copy(update={"last_day": when.on})
        if end := None if conditions.before else when.until or when.before or self.lasts.until:
            last = self._next(before := first_after(self.almanac.local().time(), end))
            conditions = conditions.model_copy(update={"before": before, "last_day": self.almanac.local(last).date()})
        elif self.lasts.length and self.habit in (Habit.ALARM, Habit.REMINDER):
            raise refusal("not_followed", self.lasts.words)
        span = Span(seconds=self.lasts.length.total_seconds()) if self.lasts.length else None
        return Timing(Interval(start=start, seconds=step.total_seconds()), conditions, span)

    def _span(self, start: time | None, other_end: Instant | None = None) -> Span | None:
        if length := self.lasts.length:
            return Span(seconds=length.total_seconds())
        end = self.lasts.until or next(iter(self.lasts.times), None) or self.when.until or other_end
        if end is None and self.lasts.part in ("night", "evening") and not self.lasts.repeats:  # "overnight"
            return Span(until=MORNING)
        return Span(until=first_after(start or self.almanac.local().time(), end)) if end else None

    def _until_a_date(self) -> Span | None:
        """ "Keep the porch on until Friday" ends that morning."""
        if not (self.when.last and self.when.says_only("last", "until_last", "part")):
            return None
        return Span(seconds=(self._next(MORNING, Conditions(on_date=self.when.last)) - self.now).total_seconds())

    def _window(self) -> tuple[Moment | None, Moment | None]:
        after, before = self.when.after, self.when.before
        if after is None:
            return None, moments_of(before)[0] if before else None
        starts = moments_of(after.within(self.when.part) if isinstance(after, Clock) else after)
        start = starts[-1]
        if len(starts) == 2 and before:
            first, ends = _roughly(starts[0]), [_roughly(end) for end in moments_of(before)]
            if len(ends) == 1:  # "from 6 to 11 pm": the shorter reading
                start = min(starts, key=lambda moment: minutes_between(_roughly(moment), ends[0]))
            elif (7 <= first.hour <= 9 and 3 <= ends[0].hour <= 6) or first.hour == 0 or self.habit is Habit.MORNING:
                start = starts[0]  # "nine to five"
        return start, first_after(_roughly(start), before) if before else None

    def _within_hours(self) -> Conditions:
        (after, before), part, conditions = self._window(), self.when.part, self.conditions
        if after and not before and _roughly(after).hour >= 16:  # "after ten" goes on through the night
            before = Sun(event="sunrise") if isinstance(after, Sun) else NIGHT_ENDS
        if part and not (after or before):
            if part in ("night", "day") and self.almanac.observer and not (conditions.days or conditions.on_date):
                return conditions.model_copy(update={"dark": part == "night"})
            after, before = (Daily(at=time(hour)) for hour in PART_HOURS[part])
        return conditions.model_copy(update={"after": after, "before": before})
