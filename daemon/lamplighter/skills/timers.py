"""Stops and snoozes what rings, and lets a light follow a timer's end."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta

from lamplighter.dialogue.skill import Answer
from lamplighter.language.english import reply
from lamplighter.routines import wording
from lamplighter.routines.manage import keep, undoably
from lamplighter.routines.model import Once, Routine
from lamplighter.skills.actions import Work
from lamplighter.skills.management import Manage, if_any, put_aside, ringing
from lamplighter.skills.registry import Household, MissingError, answered, refusal, say, skill
from lamplighter.skills.selection import NoMatchError, Selection, chosen
from lamplighter.turn import Outcome
from lamplighter.understanding.parts import Name

SNOOZE = timedelta(minutes=9)


@skill("stop")
@if_any
def stop(request: Manage, household: Household) -> Answer | None:
    """With nothing ringing, a timer is cancelled and a routine paused. An alarm that repeats is not lost unasked."""
    if rings := ringing(request, household):
        household.book.rings.stop(*rings)
        return Answer(Outcome.DONE, say("stopped"))
    if not (request.sort or request.terms or household.situation.context.routines):
        return None
    found = chosen(request, household)
    if any(not routine.bell and not routine.single for routine in found.values()):
        return put_aside(replace(request, kind=f"pause {request.thing}".strip()), household)
    repeating = [routine for routine in found.values() if not routine.single]
    if repeating and not (request.confirmed or request.terms or request.time or request.sweeps):
        question = reply("ask_delete", wording.brief(repeating[0], household.almanac))
        raise MissingError(f"{say('nothing_rings')} {question}", "confirmed")
    return put_aside(replace(request, kind=f"delete {request.thing}".strip()), household)


@skill("snooze")
def snooze(request: Manage, household: Household) -> Answer:
    book, now, when = household.book, household.almanac.clock.now(), request.time or request.lasts
    if not (rings := book.rings.meant_at(household.source.origin)):
        return answered("nothing_rings")
    wait = when.length or (timedelta(minutes=when.number) if when.number else None if when else SNOOZE)
    if wait is None:
        raise refusal("not_followed", when.words)
    again = Once(at=now + wait, is_delay=True)
    with book.store.transaction():
        answer = keep(book, [Routine(trigger=again, bell=r.bell, single=True, armed_at=now) for r in rings.values()])
        book.rings.stop(*rings)
    return replace(answer, reply=say("snoozed", wording.length(wait.total_seconds())))


def follow(name: Name | None, work: Work, household: Household) -> Answer:
    """The plan is the timer's own, so it moves, pauses and goes with it."""
    try:
        ((timer_id, timer),) = chosen(Selection(kind="change timer", name=name), household, several=False).items()
    except (NoMatchError, MissingError):
        raise refusal("which_timer") from None
    if not timer.bell:
        raise refusal("no_timers")
    name_of_it = wording.bell_name(timer.bell)

    def change() -> str:
        household.book.amend(timer_id, **work.fields)
        return say("when_it_ends", name_of_it, work.words)

    return undoably(household.book, [timer_id], change)
