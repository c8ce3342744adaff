"""Applies "to seven", "half an hour later", "not on Fridays" or "9 at weekends" to when a routine runs."""

from __future__ import annotations

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any

from lamplighter.routines import wording
from lamplighter.routines.almanac import Almanac
from lamplighter.routines.model import Conditions, Daily, Interval, Moment, Once, Routine, Span, Sun, Timed
from lamplighter.skills.registry import refusal
from lamplighter.skills.schedule import Habit, conditions_of, moments_of, nearest, timings
from lamplighter.skills.selection import is_delay, time_of
from lamplighter.understanding.time.when import DAY, Clock, Instant, When

Fields = dict[str, Any]


def retimed(
    routine: Routine, verb: str, new: When, lasts: When, old: When, edge: str, almanac: Almanac
) -> tuple[Fields, Routine | None]:
    """The fields that change, and a second routine if that takes over some of the days."""
    if (
        new.after
        and new.before
        and new.says_only("after", "before")
        and _is_at(routine, new.after, almanac)
        and not routine.span
    ):
        new = When(instants=(new.before,))  # "from 6 to 7"
    if lasts.last or (lasts.length and not lasts.length % DAY):
        new, lasts = new.merged(lasts) or new, When()
    if verb in ("extend", "shorten") or (is_delay(routine) and new.number):
        length = new.length or timedelta(minutes=new.number or 0)
        new = (
            When(length=length, direction=1 if verb == "extend" else -1 if verb == "shorten" else new.direction)
            if length
            else new
        )
    if lasts or new.until or (routine.span and _is_about_the_end(routine, verb, old, edge, almanac)):
        return {"span": _new_span(routine.span or Span(then_off=True), lasts or new, almanac)}, None
    if not isinstance(routine.trigger, Timed):
        (timing,) = timings(
            replace(new, instants=(), after=new.after or next(iter(new.times), None)), almanac, Habit.OTHER, sensed=True
        )
        hours = {"after": timing.conditions.after, "before": timing.conditions.before}
        conditions = _with_days(routine.conditions, verb, new, almanac.local().date())
        return {
            "conditions": conditions.model_copy(
                update=hours if any(hours.values()) else {"dark": timing.conditions.dark or conditions.dark}
            )
        }, None
    fields, sibling = _rescheduled(routine, verb, new, almanac)
    if routine.paused_at and "trigger" in fields and routine.kind == "timer":
        return fields, sibling
    return fields | ({} if routine.kind == "timer" else {"armed_at": almanac.clock.now()}), sibling


def _rescheduled(routine: Routine, verb: str, new: When, almanac: Almanac) -> tuple[Fields, Routine | None]:
    trigger, today = routine.trigger, almanac.local().date()
    if new.length and new.direction:
        return {"trigger": _shifted(routine, trigger, new.length * new.direction, almanac)}, None
    if (verb == "restart" and not new) or (
        new.length and new.says_only("length", "lasting") and (routine.single or new.length % DAY)
    ):
        return _from_now(routine, new.length, almanac), None
    moment = _moment(routine, new, almanac)
    if new.interval or new.recurrence or new.after:
        instants = (
            (Clock((moment.at,)),) if isinstance(moment, Daily) and not (new.interval or new.after) else new.instants
        )
        keeps_its_days = not new.weekdays and new.recurrence and new.recurrence.unit == "week"
        weekdays = frozenset(routine.conditions.days) if keeps_its_days else new.weekdays
        timing = timings(replace(new, instants=instants, weekdays=weekdays), almanac, Habit.OTHER)[0]
        conditions = timing.conditions.model_copy(update={"given": routine.conditions.given})
        return {
            "trigger": timing.trigger,
            "conditions": conditions,
            "single": timing.single,
            "span": timing.span or routine.span,
        }, None
    if moment and new.instants and not routine.single and (split := _for_some_days(routine, moment, new, almanac)):
        return split
    repeats = new.is_repeating or new.last or new.lasting
    if isinstance(trigger, Once) and not repeats and isinstance(moment, Daily):
        return {"trigger": _once(routine, moment, new.day(today), almanac)}, None
    conditions = _with_days(routine.conditions, verb, new, today)
    return {"trigger": moment or trigger, "conditions": conditions, "single": conditions.on_date is not None}, None


def _moment(routine: Routine, new: When, almanac: Almanac) -> Moment | None:
    """The time of day that it is to have, which may be the one that it has."""
    at = time_of(routine, almanac)
    if len(new.times) > 1:
        raise refusal("not_followed", new.words)
    if new.times:
        return _nearest(new.times[0], at or time(18))
    if at and (half := new.half or (new.part and ("am" if new.part == "morning" else "pm"))):
        at = at.replace(hour=at.hour % 12 + 12 * (half == "pm"))
    at = at.replace(minute=new.minutes) if at and new.minutes is not None else at
    if isinstance(trigger := routine.trigger, Sun):
        bounds = {name: getattr(new, name) for name in ("earliest", "latest")}
        near = time(5 if trigger.event in ("dawn", "sunrise") else 17)
        return trigger.model_copy(
            update={name: nearest(one.readings, near) for name, one in bounds.items() if isinstance(one, Clock)}
        )
    return Daily(at=at) if at else None


def _nearest(instant: Instant, old: time) -> Moment:
    return Daily(at=nearest(instant.readings, old)) if isinstance(instant, Clock) else moments_of(instant)[0]


def _is_at(routine: Routine, instant: Instant, almanac: Almanac) -> bool:
    return isinstance(instant, Clock) and time_of(routine, almanac) in instant.readings


def _with_days(conditions: Conditions, verb: str, new: When, today: date) -> Conditions:
    """A narrowing never widens: "not on Fridays" takes Fridays from the days that it has."""
    own, said = set(conditions.days or range(7)), conditions_of(new, today)
    changes: Fields = {
        name: value for name in ("first_day", "last_day", "dark") if (value := getattr(said, name)) is not None
    }
    if new.weekdays or new.spared or new.repeats:
        days = own | new.weekdays if verb == "include" else own - new.weekdays if verb == "exclude" else set(new.days)
        days = own - new.spared if new.spared and not (new.weekdays or new.repeats) else days
        if not days:
            raise refusal("no_run")
        changes |= {"days": tuple(sorted(days)) if len(days) < 7 else (), "on_date": None}
    elif said.on_date:
        changes |= {"on_date": said.on_date, "days": ()}
    return conditions.model_copy(update=changes)


def _for_some_days(routine: Routine, moment: Moment, new: When, almanac: Almanac) -> tuple[Fields, Routine] | None:
    """ "Make it 9 at weekends" leaves the other days as they are, and so does "make it 9 tomorrow"."""
    conditions, fresh = routine.conditions, {"armed_at": almanac.clock.now(), "settled": (), "last_run": None}
    if new.on and isinstance(routine.trigger, Daily | Sun) and isinstance(moment, Daily):
        usual = almanac.on(new.on, routine.trigger) if conditions.allows(new.on) else None
        once = {
            "trigger": _once(routine, moment, new.on, almanac),
            "single": True,
            "conditions": Conditions(given=conditions.given),
        }
        return {"settled": (*routine.settled, usual)} if usual else {}, routine.model_copy(update=fresh | once)
    own = conditions.days or tuple(range(7))
    kept = tuple(day for day in own if day not in new.days)
    if not (new.weekdays and kept) or (kept == own and (new.only or len(own) == 1)):
        return None
    theirs = conditions.model_copy(update={"days": tuple(sorted(new.days))})
    sibling = routine.model_copy(update=fresh | {"trigger": moment, "conditions": theirs})
    return {"conditions": conditions.model_copy(update={"days": kept})}, sibling


def _once(routine: Routine, moment: Daily, day: date | None, almanac: Almanac) -> Once:
    now, trigger = almanac.clock.now(), routine.trigger
    if day is None and isinstance(trigger, Once) and (routine.bell or trigger.at - now > DAY) and not trigger.is_delay:
        day = almanac.local(trigger.at).date()
    return Once(at=next(almanac.following(moment, now, Conditions(first_day=day))))


def _from_now(routine: Routine, length: timedelta | None, almanac: Almanac) -> Fields:
    """With no length, a timer starts again."""
    bell = routine.bell
    if not (length := length or timedelta(seconds=bell.seconds if bell else 0)) or not routine.single:
        raise refusal("cannot_move")
    fields: Fields = {
        "trigger": Once(at=almanac.clock.now() + length, is_delay=True),
        "paused": False,
        "paused_at": None,
    }
    return fields | (
        {"bell": bell.model_copy(update={"seconds": length.total_seconds()})} if bell and bell.seconds else {}
    )


def _shifted(routine: Routine, trigger: object, by: timedelta, almanac: Almanac) -> Timed:
    match trigger:
        case Once(at=at):
            if at + by <= (routine.paused_at or almanac.clock.now()):
                raise refusal("too_little_left", wording.time_left(routine, almanac))
            return trigger.model_copy(update={"at": at + by})
        case Daily(at=at_time) if abs(by) < DAY:
            return Daily(at=(datetime.combine(almanac.local().date(), at_time) + by).time())
        case Sun(offset_minutes=minutes) if abs(by) < DAY / 2:
            return trigger.model_copy(update={"offset_minutes": minutes + round(by.total_seconds() / 60)})
        case Interval(start=start):
            return trigger.model_copy(update={"start": start + by})
    raise refusal("cannot_move")


def _is_about_the_end(routine: Routine, verb: str, old: When, edge: str, almanac: Almanac) -> bool:
    """Of "on at six and off at eleven": by "the off time", or by the time that it has now."""
    return (
        edge == "end"
        or verb in ("extend", "shorten")
        or bool(old.times and not _is_at(routine, old.times[0], almanac) and not isinstance(routine.trigger, Sun))
    )


def _new_span(span: Span, new: When, almanac: Almanac) -> Span:
    if new.length and new.direction and span.until:
        stand_in = Routine(trigger=span.until, armed_at=almanac.clock.now())
        return span.model_copy(update={"until": _shifted(stand_in, span.until, new.length * new.direction, almanac)})
    if (
        new.length
        and (seconds := new.length.total_seconds() * (new.direction or 1) + (span.seconds or 0) * abs(new.direction))
        > 0
    ):
        return span.model_copy(update={"seconds": seconds, "until": None, "plugs_only": False})
    if not (end := new.until or next(iter(new.times), None)):
        raise refusal("not_followed", new.words)
    old = span.until.at if isinstance(span.until, Daily) else time(22)
    return span.model_copy(update={"until": _nearest(end, old), "seconds": None, "plugs_only": False})
