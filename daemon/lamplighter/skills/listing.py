"""Says what is stored and what is going to happen, a few items at a time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from lamplighter.dialogue.skill import Answer
from lamplighter.home.naming import sentence
from lamplighter.language.english import counted, reply
from lamplighter.routines import wording
from lamplighter.routines.almanac import Almanac
from lamplighter.routines.model import Routine
from lamplighter.routines.run.evenings import is_an_evening_away
from lamplighter.skills.registry import Household, answered, say, skill
from lamplighter.skills.schedule import hours_of
from lamplighter.skills.selection import NoMatchError, Selection, Stored, candidates, runs_within
from lamplighter.turn import Outcome
from lamplighter.understanding.request import Awaited, Request

AT_A_TIME = 3
AGENDA = timedelta(days=7)


@dataclass(frozen=True, kw_only=True)
class ReadOn(Request):
    kind: str = "read on"
    items: Sequence[str]
    size: int


def read_out(opening: str, items: Sequence[str], size: int = AT_A_TIME) -> Answer:
    """One item more than `size` is quicker said than offered."""
    now, later = (items, items[:0]) if len(items) <= size + 1 else (items[:size], items[size:])
    answer = Answer(Outcome.ANSWERED, " ".join([opening, *map(sentence, now)]).strip())
    if not later:
        return answer
    awaited = Awaited(ReadOn(items=later, size=size), "confirmed")
    return replace(answer.saying_too(reply("ask_more", len(later))), awaited=awaited)


@skill("read on")
def read_on(request: ReadOn, household: Household) -> Answer:
    return read_out("", request.items, request.size)


@skill("show")
def show(request: Selection, household: Household) -> Answer:
    if not (request.sort or request.terms or request.time or household.situation.context.routines or request.sweeps):
        request = replace(request, kind="show timer")  # "how long is left?"
    try:
        found = candidates(request, household)
    except NoMatchError as none:
        said = nothing_like(request, none)
        others = none.near or (none.every if request.sort in ("timer", "alarm") else {})
        return (
            describe(others, household.almanac, f"{said} {reply('the_nearest' if none.near else 'there_is_only')}")
            if others
            else Answer(Outcome.ANSWERED, said)
        )
    kinds, is_narrowed = (
        {routine.kind for routine in found.values()},
        request.terms or (request.which and not request.sweeps),
    )
    counts = len(kinds) == 1 and kinds != {"timer"} and not is_narrowed and (request.noun.thing or len(found) > 1)
    return describe(found, household.almanac, say("you_have", counted(len(found), kinds.pop())) if counts else "")


@skill("show agenda")
def show_agenda(request: Selection, household: Household) -> Answer:
    almanac, routines = household.almanac, household.book.routines.all()
    active = {i: routine for i, routine in routines.items() if not routine.paused}
    hours = hours_of(request.time, almanac) or (almanac.clock.now(), almanac.clock.now() + AGENDA)
    runs = sorted((run, i) for i, routine in active.items() for run in runs_within(routine, hours, almanac))
    away = [i for i, routine in active.items() if is_an_evening_away(routine, almanac.local(hours[0]).date())]
    said = [reply("promise", wording.instant(run, almanac), wording.what(routines[i])) for run, i in runs]
    said += [reply("i_will", routines[i].action) for i in away]
    if not said:
        return answered("nothing_then")
    return replace(read_out("", said), routines=tuple(dict.fromkeys([*(i for _, i in runs), *away])))


def describe(routines: Stored, almanac: Almanac, opening: str = "") -> Answer:
    return replace(read_out(opening, [standing(one, almanac) for one in routines.values()]), routines=tuple(routines))


def standing(routine: Routine, almanac: Almanac) -> str:
    bell, until = routine.bell, routine.paused_until
    paused = reply("paused_until", wording.until(almanac.local(until).date(), almanac)) if until else reply("is_paused")
    if bell is None:
        said = wording.describe(routine, almanac)
    elif bell.kind == "timer":
        said = reply("timer_left", wording.bell_name(bell), wording.time_left(routine, almanac))
    else:
        said = wording.when(routine, almanac) + (f": {bell.label}" if bell.label else "")
    if any(run > almanac.clock.now() for run in routine.settled) and (upcoming := almanac.next_run(routine)):
        said += reply("after_a_skip", wording.instant(upcoming, almanac).removeprefix("at "))
    return said + paused * routine.paused


def nothing_like(request: Selection, none: NoMatchError) -> str:
    sort = request.sort or reply("thing")
    if not none.every and request.sort:
        return say("no_timers") if sort == "timer" else say("none_set", sort)
    return say("none_called", sort, request.name.label) if request.name and request.terms else say("none_then", sort)
