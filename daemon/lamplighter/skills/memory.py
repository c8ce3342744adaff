"""Answers from the history: why something changed, since when it has been on, and how it was earlier."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from lamplighter.dialogue.replies import report
from lamplighter.dialogue.skill import Answer
from lamplighter.home.devices import Device, Kind, State
from lamplighter.home.naming import be
from lamplighter.home.plan import Change, Plan, Setting, Step, Target
from lamplighter.language.english import reply
from lamplighter.routines import wording
from lamplighter.routines.book import RoutineBook
from lamplighter.skills.clock import Ask
from lamplighter.skills.registry import Household, answered, refusal, say, skill
from lamplighter.skills.schedule import moments_of
from lamplighter.turn import Moved, Outcome, Turn
from lamplighter.understanding.parsed import find_target
from lamplighter.understanding.time.when import DAY, When

RECENT = timedelta(minutes=10)
PAST_HOURS = {"morning": (5, 12), "afternoon": (12, 18), "evening": (17, 22), "night": (17, 22), "day": (7, 19)}


@skill("ask why")
def why(request: Ask, household: Household) -> Answer:
    place = request.place
    devices = place.target.select(household.home) if place and place.target and place.mentions else []
    return Answer(Outcome.ANSWERED, explain(household.book, devices))


def explain(book: RoutineBook, devices: Sequence[Device]) -> str:
    """What last changed one of these devices, or any if none is given."""
    causes = [(turn.at, _cause(turn)) for turn in book.history.recent() if _moves(turn, devices)]
    if not book.history.enabled:
        causes = [
            (r.last_run, reply("routine_ran", book.describe(r)))
            for r in book.routines.all().values()
            if r.last_run and r.targets
        ]
    if not causes:
        return reply("no_record")
    at, cause = max(causes)
    if (ago := book.almanac.clock.now() - at) < timedelta(minutes=1):
        return reply("just_now", cause)
    if ago < RECENT:
        return reply("minutes_ago", wording.length(ago // timedelta(minutes=1) * 60), cause)
    return reply("last_change", wording.instant(at, book.almanac), cause)


@skill("ask since")
def since(request: Ask, household: Household) -> Answer:
    """Only our own changes are on record, so a lamp that someone switched by hand has no known time."""
    target, almanac = _target(request, household), household.almanac
    devices = target.select(household.book.house.checked(household.home).heard)
    is_on = any(device.state.on for device in devices)
    state, verb, times = "on" if is_on else "off", be(target.label), []
    for device in (device for device in devices if device.state.on == is_on):
        switches = [(at, move) for at, move in _record_of(device, household.book) if move.before.on != move.after.on]
        times += [switches[-1][0]] if switches and switches[-1][1].after.on == is_on else []
    if not times:
        return answered("not_by_me", target.label, verb, state)
    at = min(times) if is_on else max(times)
    length = wording.length(max(60, round((almanac.clock.now() - at).total_seconds() / 60) * 60))
    return answered("since", target.label, verb, state, wording.instant(at, almanac), length)


@dataclass(frozen=True, kw_only=True)
class Restore(Ask):
    excuses = ("condition",)  # "as it was before"


@skill("restore lights")
def restore(request: Restore, household: Household) -> Answer:
    book, target = household.book, _target(request, household)
    with book.house.changing() as home:
        lamps = [device for device in target.select(home) if device.kind is Kind.LAMP]
        start, end = _hours(request.time, book) if request.time else _before(lamps, book)
        if not (states := {lamp.id: state for lamp in lamps if (state := _state_within(lamp, start, end, book))}):
            raise refusal("no_record_of", target.label)
        change = Change(look=reply("earlier_look"), settings={i: Setting.of(state) for i, state in states.items()})
        result = book.house.apply(Plan(steps=(Step(target=target, change=change),)), home)
    outcome, said = report(result, home)
    if outcome is Outcome.DONE and len(result.obeyed) == len(result.receipts):
        said = say("put_back", target.label, request.time.words or reply("before"))
    return Answer(outcome, said, understood=said, result=result)


def _target(request: Ask, household: Household) -> Target:
    if target := request.place.known_target() if request.place else find_target("it", household.situation):
        return target
    raise refusal("which_meant")


def _before(lamps: Sequence[Device], book: RoutineBook) -> tuple[datetime, datetime]:
    """The moment before any of them was last changed, unless that is too long ago to be meant."""
    times = [turn.at for turn in book.history.recent() if _moves(turn, lamps)]
    return (max([*times, book.almanac.clock.now() - RECENT]) - timedelta(microseconds=1),) * 2


def _hours(when: When, book: RoutineBook) -> tuple[datetime, datetime]:
    almanac, now, today = book.almanac, book.almanac.clock.now(), book.almanac.local().date()
    if when.length:
        return (now - when.length,) * 2
    day = when.day(today) or today
    day -= 7 * DAY * (day > today)  # "on Monday" looks back
    if when.times:
        instants = (almanac.on(on, moment) for on in (day, day - DAY) for moment in moments_of(when.times[0]))
        return (max((instant for instant in instants if instant and instant < now), default=now),) * 2
    hours = PAST_HOURS[when.part or ("evening" if day < today else "morning")]
    start, end = (almanac.start_of(day) + timedelta(hours=hour) for hour in hours)
    return (start, end) if end < now - RECENT else (min(start, now - RECENT), now - RECENT)


def _state_within(lamp: Device, start: datetime, end: datetime, book: RoutineBook) -> State | None:
    """How it was last lit in those hours, or else how it stood when it was next changed."""
    record = _record_of(lamp, book)
    lit = [move.after for at, move in record if start <= at <= end and move.after.on]
    return lit[-1] if lit else next((move.before for at, move in record if at > end), None)


def _record_of(device: Device, book: RoutineBook) -> list[tuple[datetime, Moved]]:
    """Oldest first."""
    return [(turn.at, move) for turn in reversed(book.history.recent()) for move in _moves(turn, [device])]


def _moves(turn: Turn, devices: Sequence[Device]) -> list[Moved]:
    known = {key for device in devices for key in (device.id, device.name)}
    return [move for move in turn.moved if not devices or (move.id or move.name) in known]


def _cause(turn: Turn) -> str:
    return reply("routine_ran" if turn.origin == "routine" else "was_asked", turn.text.rstrip(".!?"))
