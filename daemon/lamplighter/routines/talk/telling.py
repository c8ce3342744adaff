"""Says which routines there are, and what is going to happen."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime
from itertools import takewhile

from lamplighter.dialogue.listing import read_out
from lamplighter.dialogue.skill import Answer
from lamplighter.home.naming import sentence
from lamplighter.routines import wording
from lamplighter.routines.almanac import DAY
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import Routine
from lamplighter.routines.parse.clauses import cut_times
from lamplighter.routines.parse.phrases import rewrite
from lamplighter.routines.parse.times import days_in, hours_of
from lamplighter.routines.run.evenings import is_an_evening_away
from lamplighter.turn import Outcome


def listing(book: RoutineBook, routines: dict[int, Routine], opening: str = "") -> Answer:
    said = [sentence(book.describe(routine) + _pause(book, routine)) for routine in routines.values()]
    return replace(read_out(opening, said), routines=tuple(routines))


def hours_in(book: RoutineBook, text: str) -> tuple[datetime, datetime] | None:
    """What is left of the day, or the part of one, that the words name."""
    days = days_in(cut_times(rewrite("possessive_days", text)).all("days"), book.almanac.local().date())
    if not (days.date or days.part) or days.repeats:
        return None
    start, end = hours_of(days, book.almanac)
    return max(start, book.almanac.clock.now()), end


def runs_within(book: RoutineBook, routine: Routine, hours: tuple[datetime, datetime]) -> list[datetime]:
    runs = takewhile(lambda run: run < hours[1], book.almanac.runs(routine))
    return [run for run in runs if run >= hours[0]]


def agenda(book: RoutineBook, text: str) -> Answer:
    almanac, routines = book.almanac, book.routines.all()
    hours = hours_in(book, text) or (almanac.clock.now(), almanac.clock.now() + 7 * DAY)
    runs = sorted((run, i) for i, routine in routines.items() for run in runs_within(book, routine, hours))
    said = [sentence(f"{wording.instant(run, almanac)}, I'll {wording.what(routines[i])}") for run, i in runs]
    away = [i for i, r in routines.items() if not r.paused and is_an_evening_away(r, almanac.local(hours[0]).date())]
    said += [sentence(f"I'll {routines[i].action}") for i in away]
    if not said:
        return Answer(Outcome.ANSWERED, "Nothing is set to happen then.")
    return replace(read_out("", said), routines=tuple(dict.fromkeys([*(i for _, i in runs), *away])))


def _pause(book: RoutineBook, routine: Routine) -> str:
    if routine.paused_until:
        return f" (paused {wording.until(book.almanac.local(routine.paused_until).date(), book.almanac)})"
    return " (paused)" if routine.paused else ""
