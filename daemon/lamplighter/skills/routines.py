"""Makes a routine: something for the lights to do at a time, for a while, or when something happens."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta

from lamplighter.dialogue.descriptions import describe
from lamplighter.dialogue.replies import report
from lamplighter.dialogue.skill import Answer
from lamplighter.home.devices import Home
from lamplighter.home.fitting import fit
from lamplighter.home.naming import listed
from lamplighter.language.english import reply
from lamplighter.language.text import normalise
from lamplighter.routines.almanac import Almanac
from lamplighter.routines.manage import keep
from lamplighter.routines.model import (
    DeviceState,
    Once,
    Routine,
    Span,
)
from lamplighter.routines.run.firing import left_by
from lamplighter.routines.run.readings import Readings
from lamplighter.routines.run.reverting import restored_lamps, reverting
from lamplighter.skills import actions, timers
from lamplighter.skills.drafts import Draft, SetRoutine, drafts_of
from lamplighter.skills.registry import Household, answered, skill
from lamplighter.turn import Outcome
from lamplighter.understanding.parts import PARTS, Action


@skill("set routine", "set sunrise")
def set_routine(request: SetRoutine, household: Household) -> Answer | None:
    today = household.almanac.local().date()
    is_for_now = request.time.says_only("part", "on") and request.time.on in (None, today)
    if is_for_now and request.thing == "routine" and not (request.events or request.lasts or request.noun.thing):
        return None
    if (number := request.time.number) and (action := request.action) and _is_a_level(number, action, household):
        return None  # "the lamp at ten" names a level, where "the lamp on at ten" names a time
    if [event.kind for event in request.events] == ["ends"]:
        return timers.follow(request.name, actions.work_of(request.action, household), household)
    drafts = drafts_of(request, household)
    first = drafts[0]
    if len(drafts) == 1 and (answer := _at_once(first, request, household)):
        return answer
    if first.trigger:
        answer = keep(household.book, [draft.routine(household.almanac) for draft in drafts])
    else:
        answer = _begin(drafts, household)
    notes = " ".join(note for draft in drafts for note in draft.work.notes)
    return replace(answer, route=first.work.route).saying_too(notes)


def _is_a_level(number: float, action: Action, household: Household) -> bool:
    is_round = number > 12 and not number % 5 and not PARTS.off.occur_in(normalise(action.words))
    return is_round or bool(actions.place_in(action, household))


def _at_once(draft: Draft, request: SetRoutine, household: Household) -> Answer | None:
    """Blinking that the bridge times needs no routine, and "if the hall light is on, turn it off" asks about now."""
    trigger, home, house = draft.trigger, household.home, household.book.house
    commands = fit(draft.work.plan, home).commands
    if isinstance(trigger, DeviceState) and not (request.time or trigger.seconds or request.events[1:]):
        moved = {device.id for step in draft.work.plan.steps for device in step.target.select(home)}
        if not (
            request.events[0].only_if
            and request.events[0].already
            and moved <= {d.id for d in trigger.target.select(home)}
        ):
            return None
        if not Readings(home=house.checked(home).heard).holds(trigger):
            return answered("is_not_so", trigger.state)
    elif trigger or not commands or not all(command.signal for command in commands.values()):
        return None
    with house.changing() as home:
        result = house.apply(draft.work.plan, home)
    return Answer(*report(result, home), understood=draft.work.words, result=result)


def _begin(drafts: list[Draft], household: Household) -> Answer:
    """Does the part that is for now. Its end is stored first, and goes back to how things are at this moment."""
    book, almanac = household.book, household.almanac
    with book.house.changing() as home:
        kept = keep(book, [one.routine(almanac) if one.trigger else _ending(one, home, almanac) for one in drafts])
        result = book.house.apply(drafts[0].work.plan, home)
        outcome, done = report(result, home)
        if outcome is not Outcome.DONE and not result.receipts and kept.undo:
            kept.undo()
            return Answer(outcome, done, result=result)
        if outcome is not Outcome.DONE:  # the command may have arrived all the same, so its end stays
            return Answer(outcome, f"{done} {kept.reply}", result=result, undo=kept.undo)
        left, restored = left_by(result), restored_lamps(book.get(kept.routines[0]).plan)
        book.amend(kept.routines[0], unless_changed={i: left[i] for i in restored & left.keys()})
    return replace(kept, reply=f"{done} {kept.reply}", result=result)


def _ending(draft: Draft, home: Home, almanac: Almanac) -> Routine:
    span, now = draft.timing.span or Span(), almanac.clock.now()
    at = now + timedelta(seconds=span.seconds or 0)
    if span.until:
        at = next(almanac.following(span.until, now), now + timedelta(days=1))
    plan = reverting(draft.work.plan, span, home)
    labels = listed(list(dict.fromkeys(step.target.label for step in draft.work.plan.steps)))
    words = reply("put_back_as_before", labels) if restored_lamps(plan) or not plan.steps else describe(plan, home)
    is_delay = not (span.until or draft.timing.conditions.last_day)
    return Routine(trigger=Once(at=at, is_delay=is_delay), plan=plan, action=words, single=True, armed_at=now)
