"""Rings timers, alarms and reminders. It has a thread of its own, so that no stalled bridge can make one late."""

from __future__ import annotations

from datetime import datetime

from lamplighter.routines.almanac import CLOCK_IS_SET
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import Routine
from lamplighter.routines.run.timekeeper import Timekeeper
from lamplighter.turn import Outcome, Turn

LONGEST_PAUSE = 0.5  # seconds, which is how soon another process's change is noticed


class Ringer:
    def __init__(self, book: RoutineBook, timekeeper: Timekeeper) -> None:
        self._book, self._timekeeper = book, timekeeper

    def step(self) -> float:
        """Returns the seconds until it is wanted again."""
        book, almanac = self._book, self._book.almanac
        self._timekeeper.follow_clock()
        bells = {i: routine for i, routine in book.routines.all().items() if routine.bell and not routine.paused}
        for routine_id, routine in bells.items() if almanac.clock.now() > CLOCK_IS_SET else ():
            if due := almanac.due(routine):
                self._ring(routine_id, routine, due)
        book.rings.refresh()
        now = almanac.clock.now()
        waits = [(run - now).total_seconds() for routine in bells.values() if (run := almanac.next_run(routine))]
        return min([LONGEST_PAUSE, *(wait for wait in waits if wait > 0)])

    def _ring(self, routine_id: int, routine: Routine, due: datetime) -> None:
        book = self._book
        assert routine.bell
        with book.store.transaction(essential=True):
            if book.routines.all().get(routine_id) != routine:
                return
            self._timekeeper.use_up(routine_id, routine, due)
            if routine.plan.steps and not routine.opening:  # lights are the scheduler's work, which can stall
                book.routines.add(routine.model_copy(update={"bell": None}))
            ring = book.rings.start(routine.bell, due)
        book.rings.refresh()
        book.note_run(routine_id, book.rings.words(ring))
        outcome, now = Outcome.DONE if ring.was_heard else Outcome.FAILED, book.almanac.clock.now()
        book.history.record(
            Turn(text=book.describe(routine), reply=book.rings.words(ring), outcome=outcome, origin="routine", at=now)
        )
