"""Carries out an order on routines that have been chosen, so that it can be undone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from lamplighter.dialogue.skill import Answer, Request
from lamplighter.home.naming import sentence
from lamplighter.routines import wording
from lamplighter.routines.book import Entry, RoutineBook, RoutineError
from lamplighter.routines.manage import DONE, undoably
from lamplighter.routines.model import Phrase, Routine, Timed
from lamplighter.routines.parse.clauses import cut, cut_times
from lamplighter.routines.parse.dates import period_in
from lamplighter.routines.parse.draft import IncompleteError, UnusableError
from lamplighter.routines.parse.phrases import as_said, rewrite, tidy
from lamplighter.routines.parse.timing import timing_of
from lamplighter.routines.talk import editing
from lamplighter.routines.talk.changing import Edit, is_about_time, retimed
from lamplighter.routines.talk.orders import Order
from lamplighter.routines.talk.telling import hours_in, runs_within

MAX_NAME_WORDS = 5


def carry_out(book: RoutineBook, order: Order, ids: Sequence[int], request: Request) -> Answer:
    """Words are read first, since that can take the model. The change is then made to the rows as they are by then."""
    if order.verb in (*DONE, "skip"):
        return undoably(book, ids, partial(_manage, book, order.verb, ids, tidy(request.text)))
    edit = _edit(book, order, book.get(ids[0]), request)

    def change() -> str:
        routines = [book.amend(ids[0], **edit.fields), *filter(None, [edit.sibling])]
        if edit.sibling:
            book.add(edit.sibling)
        if order.verb == "rename":
            return f"Renamed: {book.describe(routines[0])}."
        return f"Changed: {', and '.join(wording.promise(routine, book.almanac) for routine in routines)}."

    return undoably(book, ids, change)


def _edit(book: RoutineBook, order: Order, routine: Routine, request: Request) -> Edit:
    if not order.new:
        raise IncompleteError("What should I change it to?", lambda draft, _: draft)
    if order.verb == "rename":
        return _renamed(routine, as_said(rewrite("new_name", order.new), request.text))
    if order.verb in ("add", "drop"):
        return (editing.with_more if order.verb == "add" else editing.with_less)(routine, order.new, request)
    if routine.kind != "phrase" and (routine.bell or is_about_time(routine, order.new)):
        return retimed(routine, order.about, order.new, request, book.almanac)
    return editing.with_new_action(routine, order.new, request)


def _renamed(routine: Routine, name: str) -> Edit:
    if not 0 < len(name.split()) <= MAX_NAME_WORDS:
        raise UnusableError(f"A name has 1 to {MAX_NAME_WORDS} words.")
    if routine.bell:
        return Edit({"bell": routine.bell.model_copy(update={"label": name})})
    return Edit({"trigger": Phrase(words=name)} if routine.kind == "phrase" else {"name": name})


def _manage(book: RoutineBook, verb: str, ids: Sequence[int], text: str) -> str:
    if verb == "skip":
        skipped = [_skip(book, routine_id, text) for routine_id in ids]
        return skipped[0] if len(ids) == 1 else f"I'll skip those {len(ids)} routines."
    until = _end_of_pause(book, text) if verb == "pause" else None
    acts: dict[str, Callable[[int], Entry]] = {
        "delete": book.delete,
        "pause": partial(book.pause, until=until),
        "resume": book.resume,
    }
    kinds, names = {book.get(i).kind for i in ids}, []
    for routine_id in ids:
        name = wording.brief(book.get(routine_id), book.almanac)
        with suppress(*([RoutineError] if len(ids) > 1 else [])):  # one that is past resuming holds up no other
            acts[verb](routine_id)
            names.append(name)
    how_long = f" {_until(book, until)}" if until else ""
    if len(names) == 1:
        return sentence(f"{DONE[verb]}{how_long}: {names[0]}")
    return f"{DONE[verb]} {len(names)} {kinds.pop() if len(kinds) == 1 else 'routine'}s{how_long}."


def _end_of_pause(book: RoutineBook, text: str) -> datetime | None:
    almanac = book.almanac
    if (period := period_in(cut_times(text).all("period"), almanac.local().date())) and period.over:
        if period.first and period.first > almanac.local().date():
            raise UnusableError("I can pause from now, until a day that you name, but not from a later day.")
        return almanac.start_of(period.over)
    span = timing_of(cut(text), almanac).span if cut(text).all("duration", "bound") else None
    if span and span.until:
        return next(almanac.following(span.until, almanac.clock.now()), None)
    return almanac.clock.now() + timedelta(seconds=span.seconds) if span and span.seconds else None


def _until(book: RoutineBook, until: datetime) -> str:
    day = book.almanac.local(until).date()
    if until == book.almanac.start_of(day):
        return wording.until(day, book.almanac)
    return f"until {wording.instant(until, book.almanac).removeprefix('at ')}"


def _skip(book: RoutineBook, routine_id: int, text: str) -> str:
    routine, hours = book.get(routine_id), hours_in(book, text)
    if hours and not isinstance(routine.trigger, Timed):
        book.pause(routine_id, hours[1])
        return f"Paused {_until(book, hours[1])}: {book.describe(routine)}."
    run = next(iter(runs_within(book, routine, hours)), None) if hours else book.almanac.next_run(routine)
    if hours and run is None:
        raise UnusableError(f"That {routine.kind} has no run left then.")
    book.skip(routine_id, run)
    which = f"run {wording.instant(run, book.almanac)}" if run else "next run"
    return sentence(f"I'll skip the {which}: {wording.what(routine)}")
