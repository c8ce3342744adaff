"""Carries out one run of a routine, or one ending. A `home` comes from `house.changing()`."""

from __future__ import annotations

import logging
import time
from dataclasses import replace
from datetime import timedelta
from typing import Any

from lamplighter.dialogue.replies import report
from lamplighter.errors import LamplighterError, UnavailableError
from lamplighter.home.devices import Device, Home, Kind, State
from lamplighter.home.plan import Plan
from lamplighter.house import Receipt, Result
from lamplighter.routines.arrears import missed_by, still_owed
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import Away, Daily, Daylight, Ending, Routine, Timed
from lamplighter.routines.run.daylight import plan_for
from lamplighter.routines.run.evenings import Spell, as_routine
from lamplighter.routines.run.reverting import owed_offs, restored_lamps, reverting, sparing
from lamplighter.speakers import Announcement
from lamplighter.turn import Outcome, Turn, moves

SAMPLE_SPELL = timedelta(minutes=10)
NOTHING_TO_DO = "Someone had changed it, or there was nothing to change, so I left it alone."

log = logging.getLogger(__name__)


def run_by_hand(book: RoutineBook, routine_id: int) -> tuple[Turn, Result]:
    """Applies the action now, whatever the trigger and conditions. A one-off routine is not used up."""
    try:
        turn, result = run_unrecorded(book, routine_id)
    except UnavailableError as error:
        _record(book, _turn(book, book.describe(book.get(routine_id)), Outcome.FAILED, str(error), tapped=True))
        raise
    return _record(book, turn.model_copy(update={"tapped": True})), result


def run_unrecorded(book: RoutineBook, routine_id: int) -> tuple[Turn, Result]:
    """As `run_by_hand`, within a turn that makes its own entry in the history."""
    routine = book.get(routine_id)
    if routine.bell and not routine.plan.steps:
        words = book.rings.words(book.rings.start(routine.bell, book.almanac.clock.now()))
        book.note_run(routine_id, words)
        return _turn(book, book.describe(routine), Outcome.DONE, words), Result()
    with book.house.changing() as home:
        return fire(book, routine_id, _for_now(book, routine_id, home), home, by_hand=True)


def _for_now(book: RoutineBook, routine_id: int, home: Home) -> Routine:
    """What a routine that has no fixed plan would do at this moment."""
    routine, almanac = book.get(routine_id), book.almanac
    if isinstance(trigger := routine.trigger, Daylight):
        return routine.model_copy(update={"plan": plan_for(trigger.target, trigger.target.select(home), almanac)})
    if isinstance(trigger, Away):
        now = almanac.clock.now()
        return as_routine(Spell(routine.targets[0], now, now + SAMPLE_SPELL, 70), routine, home, almanac) or routine
    return routine


def fire(
    book: RoutineBook, routine_id: int, routine: Routine, home: Home, *, by_hand: bool = False
) -> tuple[Turn, Result]:
    started = time.perf_counter()
    plan = routine.plan if by_hand else sparing(routine.plan, routine.unless_changed, home)
    ending_id = _promise_ending(book, routine_id, routine, home, by_hand)
    opened = _open(book, routine.opening, home) if routine.opening else home
    result = book.house.apply(plan, opened)
    result.receipts = [_since(receipt, home) for receipt in result.receipts] if routine.opening else result.receipts
    turn = _report(book, book.describe(routine), plan, result, home, started)
    if routine.announcement:
        turn = _announce(book, routine.announcement, turn, is_all=not routine.plan.steps)
    if not by_hand:
        _record(book, turn)
    with book.store.transaction(essential=True):
        if ending_id and (ending := book.endings.all().get(ending_id)):
            # A time on the clock is kept whatever happens. A sensor's ending gives way to a person.
            left = left_by(result)
            kept = restored_lamps(ending.plan) if isinstance(routine.trigger, Timed) else left.keys()
            book.endings.put(
                ending_id, ending.model_copy(update={"unless_changed": {i: left[i] for i in left.keys() & kept}})
            )
        book.note_run(routine_id, turn.reply)
    return turn, result


def end(book: RoutineBook, ending_id: int, ending: Ending, home: Home) -> Result | None:
    """None if it must be tried again, because a hub or a plug did not answer."""
    started = time.perf_counter()
    plan = sparing(ending.plan, ending.unless_changed, home)
    devices = [device for step in plan.steps for device in step.target.select(home)]
    if devices and all(device.outage or _is_absent_plug(device) for device in devices):
        return None
    result = book.house.apply(plan, home)
    plugs = {r.before.id for r in result.receipts if r.before.kind is Kind.PLUG} - {r.before.id for r in result.obeyed}
    others = still_owed(plan, missed_by(plan, result.receipts) - plugs, home)
    if (plugs or others.steps) and not result.obeyed:
        return None
    if plan.steps:
        _record(book, _report(book, ending.description, plan, result, home, started))
    rest = Plan(steps=(*others.steps, *owed_offs(still_owed(plan, plugs, home), home).steps))
    with book.store.transaction(essential=True):
        if rest.steps:
            book.endings.put(ending_id, ending.model_copy(update={"plan": rest}))
        else:
            book.endings.delete(ending_id)
    return None if rest.steps else result


def _is_absent_plug(device: Device) -> bool:
    return device.kind is Kind.PLUG and not device.state.reachable


def left_by(result: Result) -> dict[str, State]:
    return {r.before.id: r.after for r in result.obeyed if r.before.kind is Kind.LAMP}


def _promise_ending(book: RoutineBook, routine_id: int, routine: Routine, home: Home, by_hand: bool) -> int | None:
    """Stored first, so that a crash cannot leave a plug on for ever. If it cannot be, no plug is switched on."""
    span, now = routine.span, book.almanac.clock.now()
    if span is None or (by_hand and not (span.seconds or span.until)):
        return None
    due = now + timedelta(seconds=span.seconds) if span.seconds else None
    if span.until:
        due = next(book.almanac.following(span.until, now), now + timedelta(days=1))
    ending = Ending(
        routine_id=routine_id,
        description=f"The end of: {book.describe(routine)}",
        plan=reverting(routine.plan, span, home),
        due=due,
        is_delay=bool(span.seconds),
        is_clock_time=isinstance(span.until, Daily),
    )
    only_lamps = all(device.kind is Kind.LAMP for target in routine.targets for device in target.select(home))
    with book.store.transaction(essential=only_lamps and not by_hand):
        for ending_id, earlier in book.endings.all().items():
            if earlier.routine_id == routine_id and earlier.description == ending.description:
                # Firing again only prolongs it: the state to go back to is still the first one.
                book.endings.put(ending_id, earlier.model_copy(update={"due": due}))
                return ending_id
        return book.endings.add(ending)


def _open(book: RoutineBook, opening: Plan, home: Home) -> Home:
    """Only lamps that are off start from the dim opening: whoever is up already is not plunged into the dark."""
    lit = {device.id: replace(device.state, on=False) for device in home.devices.values() if device.state.on}
    receipts = book.house.apply(sparing(opening, lit, home), home).obeyed
    opened = {r.before.id: replace(r.before, state=r.after) for r in receipts}
    return replace(home, devices={**home.devices, **opened})


def _since(receipt: Receipt, home: Home) -> Receipt:
    return replace(receipt, before=home.devices.get(receipt.before.id, receipt.before))


def _report(book: RoutineBook, text: str, plan: Plan, result: Result, home: Home, started: float) -> Turn:
    outcome, reply = report(result, home) if plan.steps else (Outcome.DONE, NOTHING_TO_DO)
    timings = {"apply": round((time.perf_counter() - started) * 1000, 1)}
    return _turn(book, text, outcome, reply, moved=moves(result), timings=timings)


def _announce(book: RoutineBook, announcement: Announcement, turn: Turn, *, is_all: bool) -> Turn:
    """Makes it, and adds that to the report of the run."""
    try:
        outcome, reply = turn.outcome, book.speakers.announce(announcement).reply
    except LamplighterError as error:
        outcome, reply = Outcome.FAILED, str(error)
    return turn.model_copy(update={"outcome": outcome, "reply": reply if is_all else f"{turn.reply} {reply}"})


def _turn(book: RoutineBook, text: str, outcome: Outcome, reply: str, **more: Any) -> Turn:
    return Turn(text=text, reply=reply, outcome=outcome, origin="routine", at=book.almanac.clock.now(), **more)


def _record(book: RoutineBook, turn: Turn) -> Turn:
    book.history.record(turn)
    log.log(logging.DEBUG if turn.outcome is Outcome.DONE else logging.WARNING, "%s: %s", turn.text, turn.reply)
    return turn
