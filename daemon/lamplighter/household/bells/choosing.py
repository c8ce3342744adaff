"""Finds the timers, alarms or reminders that some words mean, and says how they stand."""

from __future__ import annotations

from dataclasses import replace

from lamplighter.dialogue.listing import read_out
from lamplighter.dialogue.skill import Answer
from lamplighter.home.naming import sentence
from lamplighter.language.english import reply
from lamplighter.routines import wording
from lamplighter.routines.almanac import DAY, Almanac
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import Once, Routine
from lamplighter.routines.parse.clauses import Sentence
from lamplighter.routines.parse.dates import period_in
from lamplighter.routines.parse.phrases import tidy
from lamplighter.routines.parse.times import PART_HOURS, days_in, readings_of, seconds_in
from lamplighter.routines.talk.changing import time_of
from lamplighter.routines.talk.finding import fits, search_words
from lamplighter.routines.talk.telling import runs_within

Bells = dict[int, Routine]


def of_kind(book: RoutineBook, kind: str) -> Bells:
    """Soonest first. A sunrise that wakes someone counts as an alarm."""
    found = {i: r for i, r in book.routines.all().items() if r.kind == kind or (kind == "alarm" and r.opening)}
    far = book.almanac.clock.now().replace(year=9000)
    return dict(sorted(found.items(), key=lambda item: book.almanac.next_run(item[1]) or far))


def by_label(bells: Bells, words: str) -> Bells:
    said = search_words(words)
    labels = {i: search_words(tidy(routine.bell.label)) for i, routine in bells.items() if routine.bell}
    hits = {i: sum(any(fits(word, own) for word in said) for own in label) for i, label in labels.items()}
    return {i: bells[i] for i, count in hits.items() if count == max(hits.values()) > 0}


def by_time(book: RoutineBook, bells: Bells, times: Sentence) -> Bells:
    almanac, today = book.almanac, book.almanac.local().date()
    days, period = days_in(times.all("days"), today), period_in(times.all("period"), today)
    first, last = (period.first or today, period.last) if period else (days.date, days.date)

    def fits_times(routine: Routine) -> bool:
        run = almanac.next_run(routine.model_copy(update={"paused": False}))
        at = time_of(routine, almanac) or (almanac.local(run).time() if run else None)
        if (length := times.first("delay")) and routine.bell and routine.bell.seconds:
            return routine.bell.seconds == seconds_in(length.slots["length"])
        if clocks := times.all("clock", "loose_clock"):
            if not any(at in readings_of(clock.slots["clock"], days.part) for clock in clocks):
                return False
        elif days.part and at and (days.part == "morning") != (at.hour < PART_HOURS["morning"][1]):
            return False
        if first and last:
            return bool(runs_within(book, routine, (almanac.start_of(first), almanac.start_of(last + DAY))))
        own = {almanac.local(run).weekday()} if routine.single and run else {*(routine.conditions.days or range(7))}
        return bool(own & {*(days.weekdays or range(7))})

    return {i: routine for i, routine in bells.items() if fits_times(routine)}


def standing(bells: Bells, kind: str, almanac: Almanac, *, how_long: bool = False) -> Answer:
    said = [sentence(_one(routine, almanac, how_long)) for routine in bells.values()]
    opening = "" if kind == "timer" else reply("you_have", len(bells), kind + "s" * (len(bells) > 1))
    return replace(read_out(opening, said), routines=tuple(bells))


def time_left(routine: Routine, almanac: Almanac) -> str:
    trigger, now = routine.trigger, routine.paused_at or almanac.clock.now()
    end = trigger.at if isinstance(trigger, Once) else almanac.next_run(routine) or now
    seconds = max(0.0, (end - now).total_seconds())
    return wording.length(seconds if seconds < 120 else round(seconds / 60) * 60)


def _one(routine: Routine, almanac: Almanac, how_long: bool) -> str:
    bell, paused = routine.bell, reply("is_paused") if routine.paused else ""
    if bell and bell.kind == "timer":
        return reply("timer_left", wording.bell_name(bell), time_left(routine, almanac)) + paused
    when = wording.when(routine, almanac) + (f", in {time_left(routine, almanac)}" if how_long and not paused else "")
    return when + (f": {bell.label}" if bell and bell.label else "") + paused
