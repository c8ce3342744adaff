"""Runs timed routines at most once, through power cuts and a clock that jumps."""

from __future__ import annotations

import threading
from datetime import UTC, datetime, timedelta

from lamplighter.home.devices import Home
from lamplighter.routines import wording
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import Ending, Once, Routine
from lamplighter.routines.run.reverting import owed_offs
from lamplighter.turn import Outcome, Turn

GRACE = timedelta(minutes=10)
LIGHTS_OFF_GRACE = timedelta(hours=3)  # Hue bulbs come on when the power returns, perhaps in the night
JUMP = timedelta(seconds=30)
CLOCK_IS_SET = datetime(2025, 1, 1, tzinfo=UTC)  # a clock that reads earlier has not been set


class Timekeeper:
    def __init__(self, book: RoutineBook) -> None:
        self._book = book
        self._last: tuple[datetime, float] | None = None
        self._inherited: set[int] = set()
        self._known: set[int] = set()
        self._lock = threading.Lock()

    def follow_clock(self) -> None:
        """When the clock is corrected, "in ten minutes" still takes ten minutes."""
        with self._lock:  # the scheduler and the ringer both ask, and neither may go on before the shift is made
            self._follow_clock()

    def _follow_clock(self) -> None:
        book, clock = self._book, self._book.almanac.clock
        last, self._last = self._last, (clock.now(), clock.elapsed())
        jump = self._last[0] - last[0] - timedelta(seconds=self._last[1] - last[1]) if last else timedelta()
        if abs(jump) < JUMP:
            return
        # Delays from before this start were set by an earlier, correct clock.
        shifted = self._known - self._inherited
        with book.store.transaction():
            for record_id, routine in book.routines.all().items():
                if record_id in shifted and isinstance(routine.trigger, Once) and routine.trigger.is_delay:
                    book.amend(record_id, trigger=Once(at=routine.trigger.at + jump, is_delay=True))
            for record_id, ending in book.endings.all().items():
                if record_id in shifted and ending.due and ending.is_delay:
                    book.endings.put(record_id, ending.model_copy(update={"due": ending.due + jump}))

    def know(self, record_ids: set[int], *, first: bool) -> None:
        self._known = record_ids
        if first:
            self._inherited = record_ids

    def is_still_wanted(self, routine: Routine, due: datetime) -> bool:
        almanac, span = self._book.almanac, routine.span
        now = almanac.clock.now()
        if span and span.until:
            return now < next(almanac.following(span.until, due), due)
        only_off = all(step.change.power is False for step in routine.plan.steps)
        return now - due <= (LIGHTS_OFF_GRACE if only_off else GRACE)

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

    def record_miss(self, routine: Routine, due: datetime) -> None:
        book = self._book
        reply = f"I missed the run {wording.instant(due, book.almanac)}, and it's too late for it now."
        now = book.almanac.clock.now()
        book.history.record(
            Turn(text=book.describe(routine), reply=reply, outcome=Outcome.FAILED, origin="routine", at=now)
        )
