"""Reads one sentence as one routine. It stores nothing and changes nothing."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

from lamplighter.dialogue.descriptions import describe
from lamplighter.dialogue.skill import Request
from lamplighter.home.devices import Group, Kind
from lamplighter.home.plan import MAX_FADE_SECONDS, Change, Plan, Step, Target
from lamplighter.routines.almanac import Almanac
from lamplighter.routines.model import (
    Button,
    Conditions,
    Contact,
    Daily,
    Motion,
    Routine,
    Span,
    Sun,
    Temperature,
    Trigger,
    Weather,
    needs_forecast,
)
from lamplighter.routines.parse.action import Action, NotUnderstoodError, action_of, plain
from lamplighter.routines.parse.clauses import SENSED, Clause, Sentence, cut
from lamplighter.routines.parse.draft import Draft, IncompleteError, UnusableError
from lamplighter.routines.parse.phrases import has, rewrite, tidy
from lamplighter.routines.parse.sensing import BEYOND, Sensed, Senses
from lamplighter.routines.parse.timing import Timing, minutes_between, timing_of
from lamplighter.routines.run.reverting import plugs_off, self_timed

DIM_LEVEL = 15
NO_RUN = "That leaves no day for it to run on."
LOOSE_LENGTH = "I didn't follow the timing, so I've done nothing. Try 'in ten minutes', or 'for ten minutes'."
NO_LOCATION = (
    "I need to know where this home is for that. "
    "Set location.latitude and location.longitude in config.yaml, or run lamplighter setup."
)


@dataclass(frozen=True)
class Reading:
    """With no trigger, the action is for now, and the span says when it ends."""

    trigger: Trigger | None
    timing: Timing
    action: Action
    room: Group | None = None

    def routine(self, almanac: Almanac) -> Routine:
        assert self.trigger is not None
        return Routine(
            trigger=self.trigger,
            conditions=self.timing.conditions,
            plan=self.action.plan,
            action=self.action.words,
            opening=self.action.opening,
            span=self.timing.span,
            single=self.timing.single,
            armed_at=almanac.clock.now(),
            holding=starts_held(self.trigger),
        )


def starts_held(trigger: Trigger) -> bool:
    """ "When it stops raining" waits for rain first."""
    return isinstance(trigger, Weather) and not trigger.present


def read(draft: Draft, request: Request, almanac: Almanac, after: Reading | None = None) -> Reading:
    """`after` is the earlier half of a sentence that asks for two routines."""
    sentence = cut(draft.text)
    it = after.action.plan.steps[0].target if after else None
    trigger, timing, sensed = schedule_of(sentence, draft, request, almanac, it)
    rest = rewrite("told", sentence.rest) if has("then", sentence.text) else sentence.rest
    words = plain(f"{' '.join(s.spare for s in sensed)} {rest}")
    if any("sleep" in clause.slots for clause in sentence.all("delay")) and (not words or request.find_target(words)):
        words = f"turn off {words or 'the lights'}"
    lead = sensed[0] if sensed else None
    if after and (
        other := request.find_target(rewrite("likewise", words))
    ):  # "the kitchen at ten and the hall at eleven"
        steps = (Step(target=other, change=step.change) for step in after.action.plan.steps)
        draft = replace(draft, plan=Plan(steps=tuple(steps)))
    room = after.room if after else None
    try:
        action = _action(words, request, draft, lead, it, room)
    except IncompleteError:
        if not (has("needs_on", words) and any(has("opens_with_on", clause.words) for clause in sentence.clauses)):
            raise
        action = _action(f"{words} on", request, draft, lead, it, room)  # "turn the study on weekdays at nine"
    if isinstance(trigger, Motion) and trigger.present:
        action = _dimly_lit(action, request)
    if isinstance(trigger, Daily) and timing.span and isinstance(timing.span.until, Daily) and has("gradual", words):
        action, timing = _spread(action, trigger, timing.span.until, request), replace(timing, span=None)
    if trigger is None and not _is_for_now(sentence, timing):
        raise IncompleteError(
            "At what time?" if sentence.all("days") or action.opening else "When should I do that?", _with_time
        )
    if _needs_an_end(trigger, timing, sentence) and plugs_off(action.plan, request.home).steps:
        timing = replace(timing, span=Span(plugs_only=True))
    action = replace(action, plan=self_timed(action.plan, timing.span))
    return Reading(trigger, timing, action, lead.room if lead else None)


def schedule_of(
    sentence: Sentence, draft: Draft, request: Request, almanac: Almanac, it: Target | None = None
) -> tuple[Trigger | None, Timing, list[Sensed]]:
    if sentence.all("arriving") or sentence.unknown_trigger:
        timed = has("beyond", sentence.rest)
        raise UnusableError(
            "I can't keep that schedule. Give me one time of day, and the days of the week." if timed else BEYOND
        )
    if sentence.has_loose_length:
        raise UnusableError(LOOSE_LENGTH)
    if almanac.observer is None and _mentions_the_sky(sentence):
        raise UnusableError(NO_LOCATION)

    @cache
    def acted_on() -> Target | None:
        with suppress(UnusableError, IncompleteError):
            return it or action_of(plain(sentence.rest), request, draft).plan.steps[0].target
        return None

    senses = Senses(request, draft, acted_on)
    sensed = [senses.read(clause) for clause in sorted(sentence.all(*SENSED), key=lambda c: _rank(c, sentence))]
    timing = timing_of(sentence, almanac)
    trigger: Trigger | None = timing.trigger or (sensed[0].trigger if sensed else None)
    given = [s.trigger for s in sensed if s.trigger is not trigger]
    if any(isinstance(condition, Button) for condition in given):
        raise UnusableError("A routine can follow only one button.")
    if almanac.observer is None and any(needs_forecast(s.trigger) for s in sensed):
        raise UnusableError(NO_LOCATION)
    # A condition is looked at once, so it has no "for how long".
    given = [g.model_copy(update={"seconds": 0}) if isinstance(g, Motion | Contact) else g for g in given]
    conditions: Conditions = timing.conditions.model_copy(update={"given": tuple(given)})
    if isinstance(trigger, Sun | Daily) and not any(almanac.following(trigger, almanac.clock.now(), conditions)):
        raise UnusableError(f"There is no {trigger.event} here on that day." if isinstance(trigger, Sun) else NO_RUN)
    return trigger, replace(timing, conditions=conditions), sensed


def _mentions_the_sky(sentence: Sentence) -> bool:
    edges = [words for clause in sentence.all("hours", "bound", "ending") for words in clause.slots.values()]
    return bool(sentence.all("sun", "darkness")) or any(has("sun_word", words) for words in edges)


def _rank(clause: Clause, sentence: Sentence) -> tuple[int, bool, int]:
    """The trigger is what happens in an instant. What merely lasts narrows it."""
    order = {"button": 0, "motion": 1}.get(clause.kind, 2)
    return order, not has("happening", clause.words), sentence.text.find(clause.words.lstrip("~ "))


def _action(
    words: str, request: Request, draft: Draft, lead: Sensed | None, it: Target | None, room: Group | None
) -> Action:
    if lead is None:
        return action_of(words, request, draft, room, it)
    there = has("there", words)
    words = rewrite("there", words)
    if isinstance(lead.trigger, Motion | Button | Contact) or there:
        return action_of(words, request, draft, lead.room, it or lead.it)
    try:
        return action_of(words, request, draft, None, it or lead.it)
    except (NotUnderstoodError, IncompleteError):
        if not (isinstance(lead.trigger, Temperature) and lead.room):
            raise
        return action_of(words, request, draft, lead.room, it or lead.it)


def _dimly_lit(action: Action, request: Request) -> Action:
    """For someone who walks in, "dim" is a level. A step down would leave a dark room dark."""
    steps = [
        Step(target=step.target, change=step.change.model_copy(update={"step": None, "level": DIM_LEVEL}))
        if (step.change.step or 0) < 0 and all(d.kind is Kind.LAMP for d in step.target.select(request.home))
        else step
        for step in action.plan.steps
    ]
    plan = Plan(steps=tuple(steps))
    return action if plan == action.plan else replace(action, plan=plan, words=describe(plan, request.home))


def _spread(action: Action, start: Daily, end: Daily, request: Request) -> Action:
    """ "Slowly, from six to half past" is one long fade, and nothing is put back at its end."""
    seconds = min(minutes_between(start.at, end.at) * 60, MAX_FADE_SECONDS)
    steps = [
        Step(target=s.target, change=s.change.model_copy(update={"fade_seconds": seconds})) for s in action.plan.steps
    ]
    plan = Plan(steps=tuple(steps))
    return replace(action, plan=plan, words=describe(plan, request.home))


def _is_for_now(sentence: Sentence, timing: Timing) -> bool:
    if not all(has("for_now", clause.words) for clause in sentence.all("days")) or has("waking", sentence.rest):
        return False
    return bool(timing.span and (timing.span.seconds or timing.span.until)) or has("now", sentence.rest)


def _needs_an_end(trigger: Trigger | None, timing: Timing, sentence: Sentence) -> bool:
    if timing.span or timing.single or trigger is None or starts_held(trigger) or isinstance(trigger, Button):
        return False
    return isinstance(trigger, Weather | Temperature) or any(has("while_so", c.words) for c in sentence.all("state"))


def is_only_a_name(action: Action, words: str) -> bool:
    """ "The lamp at ten" names a level, where "the lamp on at ten" names a time."""
    return all(step.change == Change(power=True) for step in action.plan.steps) and not has("explicitly_on", words)


def _with_time(draft: Draft, answer: Request) -> Draft | None:
    words = tidy(answer.text)
    for said in (words, f"at {rewrite('answer', words)}"):
        sentence = cut(said)
        if sentence.clauses and not plain(sentence.rest):
            return replace(draft, text=f"{draft.text} , {said}")
    return None
