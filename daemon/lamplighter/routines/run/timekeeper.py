"""Runs timed routines at most once, through power cuts and a clock that jumps."""

from __future__ import annotations

from datetime import datetime, timedelta

from lamplighter.home.devices import Home
from lamplighter.house import Result
from lamplighter.routines import wording
from lamplighter.routines.arrears import missed_by, still_owed
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import Ending, Once, Routine
from lamplighter.routines.run.reverting import ends_with_off, only_switches_off, owed_offs
from lamplighter.turn import Outcome, Turn

GRACE = timedelta(minutes=10)
LIGHTS_OFF_GRACE = timedelta(hours=3)  # Hue bulbs come on when the power returns, perhaps in the night


class Timekeeper:
    def __init__(self, book: RoutineBook) -> None:
        self._book = book
        book.clock_watch.start_afresh()

    def follow_clock(self) -> None:
        for records in (self._book.routines, self._book.endings, self._book.rings):
            records.save_corrections()

    def deadline(self, routine: Routine, due: datetime) -> datetime:
        """Until when a run that is late is still wanted."""
        if routine.span and routine.span.until:
            return next(self._book.almanac.following(routine.span.until, due), due) - timedelta(seconds=1)
        return due + (LIGHTS_OFF_GRACE if only_switches_off(routine.plan) else GRACE)

    def owe(self, routine_id: int, routine: Routine, due: datetime, result: Result, home: Home) -> None:
        """Keeps the part of a run that a silent hub missed, unless its end would need to know how things were."""
        book, span = self._book, routine.span
        rest = still_owed(routine.plan, missed_by(routine.plan, result.receipts), home)
        if not rest.steps or (span and not ends_with_off(rest, span)):
            return
        expires = self.deadline(routine, due)
        if span and span.seconds:
            expires = min(expires, due + timedelta(seconds=span.seconds))
        late = Ending(
            routine_id=routine_id,
            description=book.describe(routine),
            plan=rest,
            due=due,
            expires=expires,
            unless_changed=routine.unless_changed,
        )
        with book.store.transaction(essential=True):
            book.endings.add(late)

    def claim(self, routine_id: int, routine: Routine, due: datetime, home: Home, *, allowed: bool) -> int | None:
        """Marks the run as made before it is, so that a crash cannot repeat it. A plug's "off" is owed from then on."""
        book = self._book
        self.use_up(routine_id, routine, due)
        owed = owed_offs(routine.plan, home)
        if not (allowed and owed.steps):
            return None
        return book.endings.add(Ending(routine_id=routine_id, description=book.describe(routine), plan=owed, due=due))

    def use_up(self, routine_id: int, routine: Routine, due: datetime) -> None:
        if isinstance(routine.trigger, Once) or routine.single:
            self._book.routines.delete(routine_id)
        else:
            self._book.settle(routine_id, due)

    def record_miss(self, description: str, due: datetime, of: str = "") -> None:
        book, now = self._book, self._book.almanac.clock.now()
        run = wording.instant(due, book.almanac) + (of and f" for {of}")
        reply = f"I missed the run {run}, and it's too late for it now."
        book.history.record(Turn(text=description, reply=reply, outcome=Outcome.FAILED, origin="routine", at=now))
