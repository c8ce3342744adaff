"""Reads "to seven", "half an hour later", "only on weekdays" or "blue" as a change to one routine."""

from __future__ import annotations

from datetime import date, datetime, time, timedelta
from typing import Any

from lamplighter.dialogue.skill import Request
from lamplighter.dialogue.wording import describe
from lamplighter.home.plan import Plan, Step
from lamplighter.routines.almanac import Almanac
from lamplighter.routines.model import Daily, Once, Routine, Sun
from lamplighter.routines.parse.action import action_of, plain
from lamplighter.routines.parse.clauses import TIMED, Sentence, cut
from lamplighter.routines.parse.draft import Draft, UnusableError
from lamplighter.routines.parse.drafting import schedule_of, starts_held
from lamplighter.routines.parse.phrases import find, has, rewrite
from lamplighter.routines.parse.times import days_in, readings_of, seconds_in


def as_schedule(words: str) -> Sentence | None:
    """The words as a time, days or a trigger, if that is all they are."""
    words = rewrite("new_time", words)
    for said in (words, f"at {words}", f"in {words}"):
        sentence = cut(said)
        if sentence.clauses and not plain(sentence.rest):
            return sentence
    return None


def is_about_time(routine: Routine, words: str) -> bool:
    if words.isdigit():  # "make it seven", but "make it twenty" is a level unless the routine is a delay
        return _is_delay(routine) or (isinstance(routine.trigger, Once | Daily) and 1 <= int(words) <= 12)
    return has("shift", words) or has("other_half", words) or as_schedule(words) is not None


def changed(routine: Routine, words: str, request: Request, almanac: Almanac) -> Routine:
    if words.isdigit() and _is_delay(routine):
        words += " minutes"
    if shift := find("shift", words):
        seconds = seconds_in(shift.slots["length"]) * (-1 if shift.slots["direction"] == "earlier" else 1)
        fields = _shifted(routine, timedelta(seconds=seconds), almanac)
    elif (half := find("other_half", words)) and (at := _time_of(routine, almanac)):
        fields = _at(routine, at.replace(hour=at.hour % 12 + (12 if half.slots["half"] == "pm" else 0)), almanac)
    elif sentence := as_schedule(words):
        fields = _rescheduled(routine, sentence, request, almanac)
    else:
        return routine.model_copy(update=_new_action(routine, words, request))
    return routine.model_copy(update=fields | {"armed_at": almanac.clock.now()})


def _is_delay(routine: Routine) -> bool:
    return isinstance(routine.trigger, Once) and routine.trigger.is_delay


def _time_of(routine: Routine, almanac: Almanac) -> time | None:
    if isinstance(routine.trigger, Once):
        return almanac.local(routine.trigger.at).time()
    return routine.trigger.at if isinstance(routine.trigger, Daily) else None


def _shifted(routine: Routine, by: timedelta, almanac: Almanac) -> dict[str, Any]:
    match routine.trigger:
        case Once(at=at) if at + by > almanac.clock.now():
            return {"trigger": routine.trigger.model_copy(update={"at": at + by})}
        case Daily(at=at_time):
            return {"trigger": Daily(at=(datetime.combine(almanac.local().date(), at_time) + by).time())}
        case Sun(event=event, offset_minutes=minutes) if abs(by) < timedelta(hours=12):
            return {"trigger": Sun(event=event, offset_minutes=minutes + round(by.total_seconds() / 60))}
    raise UnusableError("I can't move that routine by that much time.")


def _at(routine: Routine, at: time, almanac: Almanac, day: date | None = None) -> dict[str, Any]:
    if not routine.single and day is None:
        return {"trigger": Daily(at=at)}
    now = almanac.clock.now()
    if day is None and isinstance(routine.trigger, Once) and routine.trigger.at - now > timedelta(days=1):
        day = almanac.local(routine.trigger.at).date()
    instant = almanac.on(day, Daily(at=at)) if day else None
    instant = instant if instant and instant > now else next(almanac.following(Daily(at=at), now))
    return {"trigger": Once(at=instant), "single": True}


def _rescheduled(routine: Routine, sentence: Sentence, request: Request, almanac: Almanac) -> dict[str, Any]:
    trigger, timing, _ = schedule_of(sentence, Draft(sentence.text), request, almanac)
    days, old = days_in(sentence.all("days"), almanac.local().date()), _time_of(routine, almanac)
    narrowed = {name: value for name, value in timing.conditions if value not in (None, ())}
    narrowed |= {"days": days.weekdays, "on_date": None} if days.repeats else {}
    fields: dict[str, Any] = {
        "conditions": routine.conditions.model_copy(update=narrowed),
        "span": timing.span or routine.span,
    }
    at = old
    if clock := sentence.first("clock", "loose_clock"):
        # "Move it to seven" stays in the same half of the day.
        at = min(readings_of(clock.slots["clock"], days.part), key=lambda t: _hours_apart(t, old or time(18)))
    elif trigger and (sentence.all(*TIMED, "hours") or sentence.has_trigger):
        return fields | {
            "trigger": trigger,
            "single": isinstance(trigger, Once) or timing.single,
            "holding": starts_held(trigger),
        }
    elif sentence.all("bound", "darkness") and trigger:
        raise UnusableError("Say the whole routine again with that, and delete this one.")
    if at is None or not (clock or sentence.all("days")):
        return fields
    return fields | (
        {"trigger": Daily(at=at), "single": False} if days.repeats else _at(routine, at, almanac, days.date)
    )


def _hours_apart(one: time, other: time) -> int:
    return min((one.hour - other.hour) % 24, (other.hour - one.hour) % 24)


def _new_action(routine: Routine, words: str, request: Request) -> dict[str, Any]:
    """Words that name no place keep the routine's own targets, and a place alone keeps what it does."""
    targets = list(dict.fromkeys(step.target for step in routine.plan.steps))
    words = plain(rewrite("new_action", words))
    if place := request.find_target(words):
        plan = Plan(steps=tuple(Step(target=place, change=step.change) for step in routine.plan.steps))
        opening = routine.opening and Plan(
            steps=tuple(Step(target=place, change=s.change) for s in routine.opening.steps)
        )
        said = routine.action.replace(targets[0].label, place.label) if opening else describe(plan, request.home)
        return {"plan": plan, "opening": opening, "action": said, "unless_changed": {}}
    room = request.home.groups.get(next(iter(targets[0].groups), ""))
    action = action_of(
        words if has("commanding", words) else f"make it {words}", request, Draft(words), room, targets[0]
    )
    return {"plan": action.plan, "opening": action.opening, "action": action.words, "unless_changed": {}}
