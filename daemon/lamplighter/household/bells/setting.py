"""Sets a timer, an alarm or a reminder."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from lamplighter.dialogue.skill import Answer, Request
from lamplighter.home.naming import group_label, sentence
from lamplighter.home.targets import of_groups
from lamplighter.household.bells.reading import Wanted, times_in
from lamplighter.language.english import reply
from lamplighter.routines import wording
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.manage import keep
from lamplighter.routines.model import Bell, Once, Routine, Sun
from lamplighter.routines.parse.action import Action, own_bedroom, plain, sunrise
from lamplighter.routines.parse.clauses import TIMED, Clause
from lamplighter.routines.parse.draft import UnusableError
from lamplighter.routines.parse.drafting import NO_LOCATION, NO_RUN
from lamplighter.routines.parse.phrases import as_said, has, tidy
from lamplighter.routines.parse.timing import timing_of
from lamplighter.speakers import OWN, Rooms
from lamplighter.turn import Outcome


def set_bell(book: RoutineBook, wanted: Wanted, request: Request) -> Answer:
    """`request` is the one that asked for it, which may be older than the answer that gave its time."""
    timed = wanted.times.all(*TIMED)
    if has("beyond", wanted.times.rest) or (wanted.times.unknown_trigger and not timed):
        raise UnusableError(reply("bell_beyond"))
    if not timed:
        question = reply("ask_length" if wanted.kind == "timer" else "ask_time")
        return Answer(Outcome.CLARIFY, question, resume=partial(_with_time, book, wanted, request))
    several = timed if wanted.kind == "alarm" and not wanted.times.all("delay") else timed[:1]
    routines = [_routine(book, wanted, clause, request) for clause in several]
    answer = keep(book, sorted(routines, key=lambda routine: book.almanac.next_run(routine) or routine.armed_at))
    if (bell := routines[0].bell) and bell.kind == "timer":
        name = f"{bell.label} timer".strip()
        answer = replace(answer, reply=sentence(reply("timer_set", name, wording.length(bell.seconds))))
    return replace(answer, reply=f"{answer.reply} {_where(book, request)}".strip())


def _with_time(book: RoutineBook, wanted: Wanted, asked: Request, answer: Request) -> Answer | None:
    text = tidy(answer.text)
    if has("dropping_it", text):
        return Answer(Outcome.ANSWERED, reply("no_bell", wanted.kind))
    times = times_in(text, wanted.kind if wanted.kind == "timer" else "alarm")
    if not times.all(*TIMED) or not has("only_a_time", plain(times.rest) or "at"):
        return None
    clauses = (*times.clauses, *wanted.times.clauses)
    return set_bell(book, replace(wanted, times=replace(wanted.times, clauses=clauses)), asked)


def _routine(book: RoutineBook, wanted: Wanted, when: Clause, request: Request) -> Routine:
    almanac, times = book.almanac, wanted.times
    one = replace(times, clauses=(when, *times.all("days", "period")))
    timing = timing_of(one, almanac, "alarm" if wanted.kind == "alarm" else "reminder")
    assert timing.trigger is not None
    if isinstance(timing.trigger, Sun) and almanac.observer is None:
        raise UnusableError(NO_LOCATION)
    now, trigger, is_a_timer = almanac.clock.now(), timing.trigger, wanted.kind == "timer"
    seconds = round((trigger.at - now).total_seconds()) if is_a_timer and isinstance(trigger, Once) else 0
    room = of_groups([request.room]) if is_a_timer and request.room else None
    bell = Bell.model_validate(
        {
            "kind": wanted.kind,
            "label": as_said(wanted.label, request.text),
            "seconds": seconds,
            "room": room,
            "rings_in": _rooms(book, request),
        }
    )
    routine = Routine(trigger=trigger, conditions=timing.conditions, bell=bell, single=timing.single, armed_at=now)
    if almanac.next_run(routine) is None:
        raise UnusableError(NO_RUN)
    if wanted.kind == "alarm" and has("with_light", tidy(request.text)):
        dawn = _sunrise(request)
        action = reply("after_a_sunrise", dawn.plan.steps[0].target.label)
        return routine.model_copy(update={"plan": dawn.plan, "opening": dawn.opening, "action": action})
    return routine


def _sunrise(request: Request) -> Action:
    rooms = (mention.groups[0] for mention in request.parsed.firm_mentions if mention.groups)
    if (room := next(rooms, None) or own_bedroom(request)) is None:
        raise UnusableError(reply("which_bedroom"))
    return sunrise(of_groups([room]))


def _rooms(book: RoutineBook, request: Request) -> Rooms:
    """Where it was set, if there is a speaker there."""
    here = Rooms.of(request.source.room)
    return here if request.source.origin != OWN and any(s.is_in(here) for s in book.speakers.all()) else Rooms()


def _where(book: RoutineBook, request: Request) -> str:
    """Whoever sets it from a room with no speaker must be told where it rings."""
    own = request.home.group_named(book.config.room or "")
    if request.source.origin == OWN or _rooms(book, request).names or (own and own == request.room):
        return ""
    return reply("rings_in", group_label(own)) if own else reply("rings_here")
