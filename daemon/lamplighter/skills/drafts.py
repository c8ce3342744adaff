"""Works out the routines that a request asks for: their triggers, conditions and plans. It stores nothing."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from lamplighter.errors import RefusalError
from lamplighter.home.devices import Home, Kind
from lamplighter.home.plan import MAX_FADE_SECONDS, Change, Step, Target
from lamplighter.language.english import reply
from lamplighter.language.text import normalise
from lamplighter.routines.almanac import Almanac
from lamplighter.routines.model import (
    Button,
    Contact,
    Daily,
    DeviceState,
    Motion,
    Routine,
    Sky,
    Span,
    Temperature,
    Trigger,
    Weather,
    needs_forecast,
)
from lamplighter.routines.run.reverting import plugs_off, self_timed
from lamplighter.skills import actions
from lamplighter.skills.actions import Work
from lamplighter.skills.registry import Household, MissingError, refusal
from lamplighter.skills.schedule import Habit, Timing, minutes_between, timings
from lamplighter.skills.sensors import Sensed, Sensors
from lamplighter.understanding.events import Event
from lamplighter.understanding.parts import PARTS, Action, Name, Noun
from lamplighter.understanding.request import ChangeLights, Request, read_by
from lamplighter.understanding.time.when import NO_TIME, When

DIM_LEVEL = 15


@dataclass(frozen=True, kw_only=True)
class Triggered(Request):
    time: When = NO_TIME
    lasts: When = NO_TIME
    events: tuple[Event, ...] = ()
    sensor: Name | None = None  # the answer to "which sensor?"


@dataclass(frozen=True, kw_only=True)
class SetRoutine(Triggered):
    action: Action | None = None
    noun: Noun = read_by(Noun.of, Noun())
    name: Name | None = None  # of the timer whose end it follows
    place: Name | None = None  # for a sunrise
    who: Name | None = None
    more: tuple[SetRoutine, ...] = ()  # the rest of the sentence: "and off at eleven"

    @property
    def is_complete(self) -> bool:
        return bool(self.time or self.lasts or self.events) and bool(self.action or self.thing == "sunrise")

    def joined(self, following: Request) -> Self | None:
        """An order that follows a routine is part of it, unless it says "now"."""
        if (
            isinstance(following, ChangeLights)
            and self.action
            and not (self.more or PARTS.now.occur_in(following.parsed.words))
        ):
            return replace(self, action=Action(f"{self.action.words} {following.words}"))
        if not isinstance(following, SetRoutine):
            return None
        return replace(self, more=(*self.more, following), words=f"{self.words} {following.words}")


@dataclass(frozen=True)
class Draft:
    """With no trigger, the work is for now, and the span says when it ends."""

    trigger: Trigger | None
    timing: Timing
    work: Work

    def routine(self, almanac: Almanac) -> Routine:
        timing, waits_for_it = self.timing, isinstance(self.trigger, Weather) and not self.trigger.present
        when = {"trigger": self.trigger, "conditions": timing.conditions, "span": timing.span, "single": timing.single}
        return Routine.model_validate(
            when | self.work.fields | {"armed_at": almanac.clock.now(), "holding": waits_for_it}
        )


def drafts_of(request: SetRoutine, household: Household) -> list[Draft]:
    head = _sharing_days(request, request.more)
    drafts = _drafts(head, household)
    for later in request.more:
        try:
            drafts = _with_next(drafts, head, later, household)
        except MissingError:
            raise refusal("not_followed", later.words) from None
    return drafts


def triggers(
    request: Triggered, sensed: list[Sensed], habit: Habit, almanac: Almanac
) -> Iterator[tuple[Trigger | None, Timing]]:
    """What happens in an instant is the trigger, and what merely lasts narrows it."""
    when = request.time
    if sensed and request.events[0].part and not when.part:
        when = replace(when, part=request.events[0].part)
    if almanac.observer is None and any(needs_forecast(one.trigger) for one in sensed):
        raise refusal("no_location")
    is_delay = bool(when.length and not when.lasting)
    if sensed and is_delay and not request.events[0].only_if:
        raise refusal("cannot_wait_after")
    for timing in timings(when, almanac, habit, request.lasts, sensed=bool(sensed) and not is_delay):
        trigger = timing.trigger or (sensed[0].trigger if sensed else None)
        given = [one.trigger for one in sensed if one.trigger is not trigger]
        if any(isinstance(condition, Button) for condition in given):
            raise refusal("one_button")
        if trigger is None and not timing.span:
            raise MissingError(reply("ask_time" if when or habit is Habit.WAKING else "ask_when"), "time")
        # A condition is looked at once, so it has no "for how long".
        given = [g.model_copy(update={"seconds": 0}) if isinstance(g, Motion | Contact) else g for g in given]
        timing = replace(timing, conditions=timing.conditions.model_copy(update={"given": tuple(given)}))
        if sensed and timing.trigger is None:
            lead = request.events[0]
            timing = replace(timing, single=lead.next_time, span=timing.span or (Span() if lead.lasting else None))
        yield trigger, timing


def _sharing_days(request: SetRoutine, others: tuple[SetRoutine, ...]) -> SetRoutine:
    """Days that are said once hold for each time, unless they only give the same action another hour."""
    when = request.time
    for other in (
        other for other in others if when.instants and when.says_only("instants", "number", "part", "repeats")
    ):
        if other.action is None and other.time.weekdays:
            when = replace(when, spared=other.time.weekdays)
        elif other.time.instants:
            when = when.merged(_days_of(other.time)) or when
    return replace(request, time=when)


def _days_of(when: When) -> When:
    return replace(when, instants=(), number=None, part=None)


def _with_next(drafts: list[Draft], head: SetRoutine, request: SetRoutine, household: Household) -> list[Draft]:
    """An "off" for the same lamps is the first one's end. Anything else is a routine of its own."""
    first, when = drafts[0], _sharing_days(request, (head,)).time
    has_its_days = len(when.instants) == 1 and _days_of(when) in (NO_TIME, _days_of(head.time))
    if has_its_days and first.trigger and not first.timing.single:
        when = replace(when, repeats=True)
    made = _drafts(replace(request, time=when), household, first)
    has_same_lamps = [s.target for s in made[0].work.plan.steps] == [s.target for s in first.work.plan.steps]
    if len(drafts) > 1 or first.timing.span or _is_off(first.work) or not (has_same_lamps and _is_off(made[0].work)):
        return drafts + made
    if isinstance(end := made[0].trigger, Weather) and isinstance(first.trigger, Weather) and not end.present:
        return [replace(first, timing=replace(first.timing, span=Span(then_off=True)))]
    if request.events or not (has_its_days or when.says_only("length", "direction")):
        return drafts + made
    (ended,) = _drafts(replace(head, lasts=When(instants=when.times, length=when.length)), household)
    span = (ended.timing.span or Span()).model_copy(update={"then_off": True})
    return [replace(ended, timing=replace(ended.timing, span=span))]


def _drafts(request: SetRoutine, household: Household, after: Draft | None = None) -> list[Draft]:
    """`after` is the first routine of a sentence that asks for several."""
    it, home = after.work.plan.steps[0].target if after else None, household.home

    @cache
    def acted_on() -> Target | None:
        with suppress(RefusalError, MissingError):
            return it or actions.work_of(request.action, household).plan.steps[0].target
        return None

    request = _with_its_wait(request)
    sensors = Sensors(household, request.sensor, acted_on)
    sensed = [sensors.sensed(event) for event in request.events]
    work, drafts = _work(request, sensed[0] if sensed else None, after, household), []
    if request.thing == "sunrise":
        request = replace(request, lasts=NO_TIME)
    for trigger, timing in triggers(request, sensed, _habit(work), household.almanac):
        done, span = _dimly_lit(work, home) if isinstance(trigger, Motion) and trigger.present else work, timing.span
        if (
            isinstance(trigger, Daily)
            and span
            and isinstance(span.until, Daily)
            and work.plan.steps[0].change.fade_seconds
        ):
            done, span = _spread(work, minutes_between(trigger.at, span.until.at) * 60, home), None
        if not (span or timing.single) and _may_last(trigger, request) and plugs_off(done.plan, home).steps:
            span = Span(plugs_only=True)
        drafts.append(Draft(trigger, replace(timing, span=span), replace(done, plan=self_timed(done.plan, span))))
    if isinstance(weather := drafts[0].trigger, Weather):  # "when it rains or snows"
        drafts += [
            replace(drafts[0], trigger=Weather(sky=Sky(sky), present=weather.present))
            for sky in request.events[0].skies[1:]
        ]
    return drafts


def _with_its_wait(request: SetRoutine) -> SetRoutine:
    """In "when the lamp goes off, do it after five minutes", the delay counts from the event and not from now."""
    when, lead = request.time, next(iter(request.events), None)
    if (
        not (lead and when.length and not when.lasting and lead.kind in ("state", "still"))
        or lead.seconds
        or lead.already
    ):
        return request
    events = (replace(lead, seconds=when.length.total_seconds()), *request.events[1:])
    return replace(request, time=replace(when, length=None, direction=0), events=events)


def _work(request: SetRoutine, lead: Sensed | None, after: Draft | None, household: Household) -> Work:
    action, home = request.action, household.home
    if request.thing == "sunrise":
        target = actions.sleepers_room(request.place, request.who, household)
        seconds = request.lasts.length.total_seconds() if request.lasts.length else actions.SUNRISE_SECONDS
        if action is None:
            return actions.sunrise(target, min(seconds, MAX_FADE_SECONDS))
        return actions.work_of(action, household, home.groups.get(next(iter(target.groups), "")), target)
    if after and ((place := actions.place_in(action, household)) or action is None):
        steps = [Step(target=place or step.target, change=step.change) for step in after.work.plan.steps]
        return after.work.with_steps(steps, home)
    it = after.work.plan.steps[0].target if after else lead.it if lead else None
    is_there = lead and (isinstance(lead.trigger, Motion | Button | Contact) or (action and action.says_there))
    room = lead.room if lead and is_there else None
    try:
        return actions.work_of(action, household, room, it)
    except MissingError as missing:
        if not (action and missing.unclear and not missing.unclear.change and request.time.words.startswith("on ")):
            raise
        return actions.work_of(Action(f"{action.words} on"), household, room, it)  # "turn the study on weekdays"


def _is_off(work: Work) -> bool:
    return all(step.change.power is False for step in work.plan.steps)


def _habit(work: Work) -> Habit:
    if work.opening or _is_off(work):
        return Habit.WAKING if work.opening else Habit.OFF
    words = normalise(work.words)
    return (
        Habit.MORNING
        if PARTS.morning.occur_in(words)
        else Habit.EVENING
        if PARTS.evening.occur_in(words)
        else Habit.OTHER
    )


def _dimly_lit(work: Work, home: Home) -> Work:
    """For someone who walks in, "dim" is a level. A step down would leave a dark room dark."""

    def lit(step: Step) -> Change:
        dims = (step.change.step or 0) < 0 and all(device.kind is Kind.LAMP for device in step.target.select(home))
        return step.change.model_copy(update={"step": None, "level": DIM_LEVEL}) if dims else step.change

    return work.with_steps([Step(target=step.target, change=lit(step)) for step in work.plan.steps], home)


def _spread(work: Work, seconds: float, home: Home) -> Work:
    """ "Slowly, from six to half past" is one long fade, and nothing is put back at its end."""
    fade = {"fade_seconds": min(seconds, MAX_FADE_SECONDS)}
    return work.with_steps(
        [Step(target=s.target, change=s.change.model_copy(update=fade)) for s in work.plan.steps], home
    )


def _may_last(trigger: Trigger | None, request: SetRoutine) -> bool:
    if isinstance(trigger, Weather):
        return trigger.present
    return isinstance(trigger, Temperature) or (isinstance(trigger, DeviceState) and request.events[0].throughout)
