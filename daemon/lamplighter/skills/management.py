"""Deletes, pauses, resumes, skips and runs stored things, and says which they were."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import wraps
from typing import TypeVar

from lamplighter.dialogue.skill import Answer
from lamplighter.home.naming import listed
from lamplighter.language.english import counted, reply
from lamplighter.routines import wording
from lamplighter.routines.book import RoutineError
from lamplighter.routines.manage import run_now, undoably
from lamplighter.routines.model import Ring, Routine, Timed
from lamplighter.skills.listing import nothing_like
from lamplighter.skills.registry import Household, MissingError, answered, refusal, say, skill
from lamplighter.skills.schedule import first_after, hours_of
from lamplighter.skills.selection import NoMatchError, Selection, Stored, chosen, leaves_a_plug_on, runs_within
from lamplighter.skills.teaching import forget
from lamplighter.turn import Outcome
from lamplighter.understanding.parts import terms_of
from lamplighter.understanding.time.when import DAY, NO_TIME, When

MOST_NAMED = 4

Chooser = TypeVar("Chooser", bound=Selection)


@dataclass(frozen=True, kw_only=True)
class Manage(Selection):
    lasts: When = NO_TIME

    excuses = ("negation",)  # "no alarm tomorrow"


def if_any(function: Callable[[Chooser, Household], Answer | None]) -> Callable[[Chooser, Household], Answer | None]:
    """Where nothing fits, it says so."""

    @wraps(function)
    def guarded(request: Chooser, household: Household) -> Answer | None:
        try:
            return function(request, household)
        except NoMatchError as none:
            return Answer(
                Outcome.ANSWERED if request.sort in ("timer", "alarm", "reminder") else Outcome.DECLINED,
                nothing_like(request, none),
            )

    return guarded


@skill("delete", "skip", "pause")
@if_any
def put_aside(request: Manage, household: Household) -> Answer | None:
    if request.verb == "delete" and not request.sweeps and (rings := ringing(request, household)):
        household.book.rings.stop(*rings)  # its other days stay
        return Answer(Outcome.DONE, say("stopped"))
    if request.verb == "delete" and (forgotten := forget(request, household)):
        return forgotten
    if request.verb == "pause" and request.sweeps and not request.sort:  # someone is counting on the alarms
        request = replace(request, kind="pause routine")
    if not (found := chosen(request, household)):
        return answered("nothing_but_those")
    _confirm(request, found, household)
    book, almanac, when = household.book, household.almanac, request.time
    hours, until = hours_of(when, almanac, next(iter(found.values()))), _end_of_pause(request.lasts, household)
    if hours and not when.period(almanac.local().date()) and request.verb != "skip":
        hours = None  # "my morning alarm" only says which

    def change() -> str:
        done: dict[str, list[str]] = {}
        for routine_id, routine in found.items():
            key, name = _put_aside(routine_id, routine, request, hours, until, household)
            done.setdefault(key, []).append(name)
        return " ".join(
            say(key, _all_of(names, found), _until(until or (hours and hours[1]), household))
            for key, names in done.items()
        )

    return undoably(book, list(found), change)


def ringing(request: Selection, household: Household) -> dict[int, Ring]:
    """Those that sound now, and that the words could mean."""
    rings = {} if request.time or request.spared else household.book.rings.meant_at(household.source.origin)
    named = {i: ring for i, ring in rings.items() if set(request.terms) & set(terms_of(ring.bell.label))}
    of_its_kind = {i: ring for i, ring in rings.items() if request.noun.thing in ("", ring.bell.kind)}
    return (
        named if request.terms else of_its_kind or (rings if request.verb == "stop" and request.sort == "alarm" else {})
    )


def _put_aside(
    routine_id: int,
    routine: Routine,
    request: Manage,
    hours: tuple[datetime, datetime] | None,
    until: datetime | None,
    household: Household,
) -> tuple[str, str]:
    """Returns the key of the reply, and what it names. "No alarm tomorrow" leaves an alarm its other days."""
    book, almanac, verb = household.book, household.almanac, request.verb
    name, days = wording.brief(routine, almanac), set(routine.conditions.days or range(7))
    repeats = not routine.single and not (len(days) == 1 and request.time.weekdays and verb == "delete")
    if until or (hours and not isinstance(routine.trigger, Timed)):
        book.pause(routine_id, until or (hours and hours[1]))
        return "paused_for_now", name
    if repeats and request.time.repeats and verb != "pause" and (kept := days - request.time.days):
        conditions = routine.conditions.model_copy(update={"days": tuple(sorted(kept))})
        return "changed", wording.promise(book.amend(routine_id, conditions=conditions), almanac)
    if repeats and (hours or verb == "skip"):
        runs = runs_within(routine, hours, almanac) if hours else [almanac.next_run(routine)]
        for run in runs:
            book.skip(routine_id, run)
        at = wording.instant(runs[0], almanac) if len(runs) == 1 and runs[0] else counted(len(runs), "time")
        skipped = wording.bell_name(routine.bell) if routine.bell else reply("the_run", wording.what(routine))
        return "skipped", reply("run_of", skipped, at) if runs and runs[0] else name
    book.pause(routine_id) if verb == "pause" else book.delete(routine_id)
    return "paused" if verb == "pause" else "cancelled" if routine.bell or routine.single else "deleted", name


@skill("resume")
@if_any
def resume(request: Manage, household: Household) -> Answer | None:
    book, found = household.book, chosen(request, household)

    def change() -> str:
        said = []
        for routine_id, routine in found.items():
            with suppress(*([RoutineError] if len(found) > 1 else [])):  # one that is past resuming holds up no other
                if routine.paused or not request.time:
                    book.resume(routine_id)
                else:  # "wake me tomorrow after all"
                    book.amend(
                        routine_id, settled=tuple(run for run in routine.settled if run < household.almanac.clock.now())
                    )
                said.append(wording.brief(book.get(routine_id), household.almanac))
        return say("resumed", _all_of(said, found))

    return undoably(book, list(found), change)


@skill("run")
def run(request: Manage, household: Household) -> Answer | None:
    with suppress(NoMatchError):  # "start my bedtime routine" may be a look
        (routine_id,) = chosen(request, household, several=False)
        return run_now(household.book, routine_id, household.ask)
    return None


def _confirm(request: Manage, found: Stored, household: Household) -> None:
    if request.confirmed or (request.choice and not request.sweeps):
        return
    names = [wording.brief(routine, household.almanac) for routine in found.values()]
    if request.verb == "delete" and (
        request.is_doubtful("delete", "stop", "skip", sweeps=len(found) > 1)
        or len({routine.kind for routine in found.values()}) > 1
    ):
        raise MissingError(reply("ask_delete", _all_of(names, found)), "confirmed")
    if offs := [routine for routine in found.values() if leaves_a_plug_on(request, routine, household.home)]:
        raise MissingError(reply("ask_leave_on", offs[0].targets[0].label), "confirmed")


def _all_of(names: list[str], found: Stored) -> str:
    if len(names) <= MOST_NAMED:
        return listed(names)
    kinds = [routine.kind for routine in found.values()]
    return listed([counted(kinds.count(kind), kind) for kind in dict.fromkeys(kinds)])


def _end_of_pause(lasts: When, household: Household) -> datetime | None:
    almanac, today = household.almanac, household.almanac.local().date()
    if end := lasts.until or next(iter(lasts.times), None):
        return next(almanac.following(first_after(almanac.local().time(), end), almanac.clock.now()), None)
    if lasts.length and lasts.length % DAY:
        return almanac.clock.now() + lasts.length
    if period := replace(lasts, lasting=True).period(today):
        if period[0] > today + DAY:
            raise refusal("pause_from_now")
        return almanac.start_of(period[1] + DAY * (not lasts.until_last))
    if lasts and not (hours := hours_of(lasts, almanac)):
        raise refusal("not_followed", lasts.words)
    return hours[1] if lasts and hours else None


def _until(until: datetime | None, household: Household) -> str:
    almanac = household.almanac
    if until is None or until == almanac.start_of(day := almanac.local(until).date()):
        return wording.until(day, almanac) if until else ""
    return reply("until", wording.instant(until, almanac).removeprefix("at "))
