"""What routines do that is no single run: an alarm's sunrise, a timer's pulse, evenings away, and daylight."""

from __future__ import annotations

from datetime import timedelta

from lamplighter.home.plan import Change, Plan, Step
from lamplighter.home.showing import Showing
from lamplighter.routines.almanac import DAY
from lamplighter.routines.book import RoutineBook, RoutineError
from lamplighter.routines.model import Away, Daylight, Routine
from lamplighter.routines.run import daylight, evenings, firing
from lamplighter.routines.run.traces import Traces

PULSE_SECONDS = 8
DAYLIGHT_SECONDS = 15  # so that a lamp that is switched on soon has the hour's white


class Tender:
    def __init__(self, book: RoutineBook, traces: Traces) -> None:
        self._book, self._almanac, self._traces = book, book.almanac, traces
        self._next: dict[int | None, float] = {}

    def tend(self, routine_id: int, routine: Routine) -> None:
        now, last_day = self._almanac.clock.now(), routine.conditions.last_day or routine.conditions.on_date
        if last_day and self._almanac.local().date() > last_day + DAY:
            with self._book.store.transaction(essential=True):
                self._book.routines.delete(routine_id)
        elif routine.paused:
            if routine.paused_until and routine.paused_until <= now:
                self._resume(routine_id)
        elif isinstance(routine.trigger, Away):
            self._live_in(routine_id, routine)
        elif isinstance(routine.trigger, Daylight):
            self._follow_the_day(routine_id, routine)
        elif routine.bell and routine.opening:
            self._dawn(routine_id, routine)

    def pulse(self) -> None:
        book = self._book
        rooms = {ring.bell.room for ring in book.rings.sounding().values() if ring.bell.room}
        if rooms and self._is_time(None, PULSE_SECONDS):
            lit = (room.model_copy(update={"only": Showing.ON}) for room in rooms)
            with book.house.changing() as home:
                book.house.apply(Plan(steps=tuple(Step(target=t, change=Change(effect="flash")) for t in lit)), home)

    def _resume(self, routine_id: int) -> None:
        with self._book.store.transaction(essential=True):
            try:
                self._book.resume(routine_id)
            except RoutineError:  # its one run fell in the pause
                self._book.routines.delete(routine_id)

    def _dawn(self, routine_id: int, routine: Routine) -> None:
        book, ring = self._book, self._almanac.next_run(routine)
        lead = timedelta(seconds=routine.plan.steps[0].change.fade_seconds or 0)
        if ring and ring != routine.dawned_for and timedelta() < ring - self._almanac.clock.now() <= lead:
            with book.house.changing() as home:
                if self._is_current(routine_id, routine):
                    book.note(routine_id, dawned_for=ring)
                    self._traces.note(firing.fire(book, routine_id, routine, home)[1], self._almanac.clock.elapsed())

    def _live_in(self, routine_id: int, routine: Routine) -> None:
        book = self._book
        for spell in evenings.begun(routine_id, routine, self._almanac)[:1]:
            with book.house.changing() as home:
                if self._is_current(routine_id, routine):
                    with book.store.transaction(essential=True):
                        book.settle(routine_id, spell.start)
                    if lit := evenings.as_routine(spell, routine, home, self._almanac):
                        self._traces.note(firing.fire(book, routine_id, lit, home)[1], self._almanac.clock.elapsed())

    def _follow_the_day(self, routine_id: int, routine: Routine) -> None:
        if routine.conditions.allows(self._almanac.local().date()) and self._is_time(routine_id, DAYLIGHT_SECONDS):
            with self._book.house.changing() as home:
                if self._is_current(routine_id, routine):
                    daylight.follow(self._book, routine_id, routine, self._book.house.checked(home))

    def _is_current(self, routine_id: int, routine: Routine) -> bool:
        return self._book.routines.all().get(routine_id) == routine

    def _is_time(self, job: int | None, interval: float) -> bool:
        now = self._almanac.clock.elapsed()
        if now < self._next.get(job, now):
            return False
        self._next = {other: at for other, at in self._next.items() if at > now} | {job: now + interval}
        return True
