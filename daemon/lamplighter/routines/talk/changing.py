"""Reads "to seven", "half an hour later", "only on weekdays" or "9 at weekends" as a change to when a routine runs."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from lamplighter.dialogue.skill import Request
from lamplighter.routines.almanac import Almanac
from lamplighter.routines.model import Daily, Once, Routine, Span, Sun, Timed
from lamplighter.routines.parse.action import plain
from lamplighter.routines.parse.clauses import TIMED, Sentence, cut, cut_times
from lamplighter.routines.parse.draft import Draft, UnusableError
from lamplighter.routines.parse.drafting import schedule_of, starts_held
from lamplighter.routines.parse.phrases import find, has, rewrite, tidy
from lamplighter.routines.parse.times import Days, days_in, readings_of, seconds_in, sun_in

Fields = dict[str, Any]


@dataclass(frozen=True)
class Edit:
    """Only the fields that change, so that whatever else has happened to the routine meanwhile stands."""

    fields: Fields
    sibling: Routine | None = None  # takes over some of its days


def as_schedule(words: str) -> Sentence | None:
    """The words as a time, days or a trigger, if that is all they are."""
    words = rewrite("new_time", words)
    if (times := cut_times(words)).all("period") and not plain(times.rest):
        return times
    for said in (words, f"at {words}", f"in {words}", rewrite("time_after_days", words)):
        sentence = cut(said)
        if sentence.clauses and not plain(sentence.rest):
            return sentence
    return None


def is_about_time(routine: Routine, words: str) -> bool:
    if words.isdigit():  # "make it seven", but "make it twenty" is a level unless the routine is a delay
        return _is_delay(routine) or (isinstance(routine.trigger, Once | Daily) and 1 <= int(words) <= 12)
    return any(has(kind, words) for kind in ("shift", "other_half", "minutes_alone")) or bool(as_schedule(words))


def is_about_the_end(routine: Routine, about: str, said: str, almanac: Almanac) -> bool:
    """Of "on at six and off at eleven": by "the off time", or by the time that it has now."""
    end = routine.span.until if routine.span else None
    if old := find("an_old_time", about) or find("an_old_time", said):
        meant = readings_of(old.slots["clock"])
        return isinstance(end, Daily) and end.at in meant and time_of(routine, almanac) not in meant
    return has("off_time", said) and not cut(said).all("period") and not only_switches_off(routine) and not routine.bell


def only_switches_off(routine: Routine) -> bool:
    return bool(routine.plan.steps) and all(step.change.power is False for step in routine.plan.steps)


def retimed(routine: Routine, about: str, words: str, request: Request, almanac: Almanac) -> Edit:
    if is_about_the_end(routine, about, tidy(request.text), almanac):
        return Edit({"span": _new_end(routine, words, almanac)})
    if words.isdigit() and _is_delay(routine):
        words += " minutes"
    if has("minutes_alone", words) and (at := time_of(routine, almanac)):  # "make that twenty past"
        words += f" {at.hour % 12 or 12}"
    if by := _shift_in(words):
        edit = Edit({"trigger": _shifted(routine.trigger, by, almanac)})
    elif (half := find("other_half", words)) and (at := time_of(routine, almanac)):
        edit = Edit(_at(routine, at.replace(hour=at.hour % 12 + (12 if half.slots["half"] == "pm" else 0)), almanac))
    elif sentence := as_schedule(words):
        edit = _rescheduled(routine, sentence, request, almanac)
    else:
        raise UnusableError("I didn't follow the new time, so I've changed nothing.")
    fields = edit.fields | {"armed_at": almanac.clock.now()}
    if routine.bell and routine.bell.seconds and isinstance(trigger := fields.get("trigger"), Once) and not by:
        seconds = round((trigger.at - almanac.clock.now()).total_seconds())
        fields["bell"] = routine.bell.model_copy(update={"seconds": seconds})
    return Edit(fields, edit.sibling)


def time_of(routine: Routine, almanac: Almanac) -> time | None:
    if isinstance(routine.trigger, Once):
        return almanac.local(routine.trigger.at).time()
    return routine.trigger.at if isinstance(routine.trigger, Daily) else None


def _is_delay(routine: Routine) -> bool:
    return isinstance(routine.trigger, Once) and routine.trigger.is_delay


def _shift_in(words: str) -> timedelta | None:
    shift = find("shift", words)
    sign = -1 if shift and shift.slots["direction"] == "earlier" else 1
    return timedelta(seconds=sign * seconds_in(shift.slots["length"])) if shift else None


def _new_end(routine: Routine, words: str, almanac: Almanac) -> Span:
    span, sentence = routine.span or Span(then_off=True), as_schedule(words)
    clause = sentence.first("sun", "clock", "loose_clock") if sentence and len(sentence.clauses) == 1 else None
    if span.until and (by := _shift_in(words)):
        until = _shifted(span.until, by, almanac)
    elif clause is None:
        raise UnusableError("I didn't follow the new time, so I've changed nothing.")
    elif clause.kind == "sun":
        until = sun_in(clause.slots)
    else:
        old = span.until.at if isinstance(span.until, Daily) else time(22)
        until = Daily(at=_nearest(readings_of(clause.slots["clock"]), old))
    return span.model_copy(update={"until": until, "seconds": None})


def _shifted(trigger: object, by: timedelta, almanac: Almanac) -> Timed:
    match trigger:
        case Once(at=at) if at + by > almanac.clock.now():
            return trigger.model_copy(update={"at": at + by})
        case Daily(at=at_time):
            return Daily(at=(datetime.combine(almanac.local().date(), at_time) + by).time())
        case Sun(event=event, offset_minutes=minutes) if abs(by) < timedelta(hours=12):
            return Sun(event=event, offset_minutes=minutes + round(by.total_seconds() / 60))
    raise UnusableError("I can't move that routine by that much time.")


def _at(routine: Routine, at: time, almanac: Almanac, day: date | None = None) -> Fields:
    if not routine.single and day is None:
        return {"trigger": Daily(at=at)}
    now = almanac.clock.now()
    if day is None and isinstance(routine.trigger, Once) and not routine.trigger.is_delay:
        own_day = almanac.local(routine.trigger.at).date()
        day = own_day if routine.bell or routine.trigger.at - now > timedelta(days=1) else None
    instant = almanac.on(day, Daily(at=at)) if day else None
    instant = instant if instant and instant > now else next(almanac.following(Daily(at=at), now))
    return {"trigger": Once(at=instant), "single": True}


def _rescheduled(routine: Routine, sentence: Sentence, request: Request, almanac: Almanac) -> Edit:
    trigger, timing, _ = schedule_of(sentence, Draft(sentence.text), request, almanac)
    days, at = days_in(sentence.all("days"), almanac.local().date()), time_of(routine, almanac)
    narrowed = {name: value for name, value in timing.conditions if value not in (None, ())}
    narrowed |= {"days": days.weekdays, "on_date": None} if days.repeats else {}
    span = routine.span if sentence.all("period") else timing.span or routine.span
    fields: Fields = {"conditions": routine.conditions.model_copy(update=narrowed), "span": span}
    if clock := sentence.first("clock", "loose_clock"):
        at = _nearest(readings_of(clock.slots["clock"], days.part), at or time(18))
        if isinstance(routine.trigger, Daily | Sun) and (split := _for_some_days(routine, at, days, request, almanac)):
            return split
    elif trigger and (sentence.all(*TIMED, "hours") or sentence.has_trigger):
        single = isinstance(trigger, Once) or timing.single
        return Edit(fields | {"trigger": trigger, "single": single, "holding": starts_held(trigger)})
    elif sentence.all("bound", "darkness") and trigger:
        raise UnusableError("Say the whole routine again with that, and delete this one.")
    if at is None or not (clock or sentence.all("days", "period")):
        return Edit(fields)
    repeats = days.repeats or sentence.all("period")
    return Edit(
        fields | ({"trigger": Daily(at=at), "single": False} if repeats else _at(routine, at, almanac, days.date))
    )


def _for_some_days(routine: Routine, at: time, days: Days, request: Request, almanac: Almanac) -> Edit | None:
    """ "Make it 9 at weekends" leaves the other days as they are, and so does "make it 9 tomorrow"."""
    assert isinstance(routine.trigger, Daily | Sun)
    conditions, fresh = routine.conditions, {"armed_at": almanac.clock.now(), "settled": (), "last_run": None}
    if days.date:
        usual = almanac.on(days.date, routine.trigger) if conditions.allows(days.date) else None
        once = routine.model_copy(update=fresh | _at(routine, at, almanac, days.date))
        once = once.model_copy(update={"conditions": conditions.model_copy(update={"days": ()})})
        return Edit({"settled": (*routine.settled, usual)} if usual else {}, once)
    kept = tuple(day for day in conditions.days or range(7) if day not in days.weekdays)
    if not (days.weekdays and kept) or (has("exclusively", tidy(request.text)) and kept == conditions.days):
        return None
    theirs = conditions.model_copy(update={"days": days.weekdays})
    sibling = routine.model_copy(update=fresh | {"trigger": Daily(at=at), "conditions": theirs})
    return Edit({"conditions": conditions.model_copy(update={"days": kept})}, sibling)


def _nearest(readings: list[time], old: time) -> time:
    """ "Move it to seven" stays in the same half of the day."""
    return min(readings, key=lambda new: min((new.hour - old.hour) % 24, (old.hour - new.hour) % 24))
