"""Fires routines. `with Scheduler(book):` does so on threads; `step()` does one round."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import Self

from lamplighter.errors import LamplighterError
from lamplighter.home.devices import Home, Kind
from lamplighter.home.naming import listed
from lamplighter.routines.almanac import CLOCK_IS_SET
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import DeviceState, Ending, Motion, Routine, Timed, Watched, needs_forecast
from lamplighter.routines.run import firing
from lamplighter.routines.run.polling import Poller
from lamplighter.routines.run.readings import Readings
from lamplighter.routines.run.reverting import owed_offs
from lamplighter.routines.run.ringer import Ringer
from lamplighter.routines.run.tending import Tender
from lamplighter.routines.run.timekeeper import Timekeeper
from lamplighter.routines.run.traces import Traces
from lamplighter.routines.run.watching import Pace, Phase, Watch, is_lasting
from lamplighter.store import StoreError

log = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, book: RoutineBook, pace: Pace | None = None) -> None:
        self._book, self._pace, self._clock = book, pace or Pace(), book.almanac.clock
        self._poller = Poller(book, self._pace)
        self._timekeeper = Timekeeper(book)
        self._traces = Traces()
        self._tender, self.ringer = Tender(book, self._traces), Ringer(book, self._timekeeper)
        self._routines: dict[int, Routine] = {}
        self._endings: dict[int, Ending] = {}
        self._watches: dict[int, Watch] = {}
        self._retry_at: dict[int, float] = {}
        self._loaded_at: float | None = None
        self._catch_up_at = float("-inf")
        self._stop = threading.Event()
        jobs = {"routines": (self.step, self._poller.wait), "bells": (self.ringer.step, self._stop.wait)}
        self._threads = [threading.Thread(target=self._run, args=jobs[name], name=name, daemon=True) for name in jobs]

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stop.set()
        self._book.house.news.tell()  # which ends the poller's wait
        for thread in self._threads:
            thread.join(timeout=0.5)  # it may be waiting for a stalled bridge, and is safe to abandon

    def step(self) -> float:
        """Returns the seconds until the next round."""
        now = self._clock.elapsed()
        reloaded = self._loaded_at is None or now - self._loaded_at >= self._pace.store
        if reloaded:
            self._load()
        self._poll()
        for routine_id in list(self._watches):
            with self._alone(routine_id):
                self._follow(routine_id)
        if reloaded and self._clock.now() > CLOCK_IS_SET:
            self._keep_time()
            self._tend()
        return self._pace.tick if self._watches else self._pace.store

    def _run(self, step: Callable[[], float], wait: Callable[[float], object]) -> None:
        while not self._stop.is_set():
            try:
                pause = step()
                if not self._stop.is_set():
                    wait(pause)
            except Exception:
                if not self._stop.is_set():
                    log.exception("Routines failed, and will be tried again")
                self._stop.wait(self._pace.retry)

    def _load(self) -> None:
        self._timekeeper.follow_clock()
        self._routines, self._endings = self._book.routines.all(), self._book.endings.all()
        self._loaded_at = self._clock.elapsed()
        if self._loaded_at >= self._catch_up_at:
            self._catch_up_at = self._loaded_at + self._pace.retry
            self._book.store.catch_up()
        self._retry_at = {i: at for i, at in self._retry_at.items() if at > self._loaded_at}
        earlier, self._watches = self._watches, {}
        for routine_id, routine in self._routines.items():
            if not routine.paused and isinstance(routine.trigger, Watched):
                same = routine_id in earlier and earlier[routine_id].trigger == routine.trigger
                self._watches[routine_id] = earlier[routine_id] if same else Watch(routine.trigger, self._pace)

    def _poll(self) -> None:
        before = self._poller.readings.home
        conditions = [given for r in self._routines.values() if not r.paused for given in r.conditions.given]
        triggers = [watch.trigger for watch in self._watches.values()]
        self._poller.poll(triggers, conditions)
        if not self._poller.awaits_weather:
            wanted = any(needs_forecast(one) for one in (*triggers, *conditions))
            self._book.weather_is_down = wanted and self._poller.readings.forecast is None
        if (home := self._poller.readings.home) and home is not before:
            self._traces.see(home, self._clock.elapsed())

    @contextmanager
    def _alone(self, record_id: int) -> Iterator[None]:
        """One routine's trouble does not hold up the others."""
        try:
            yield
        except LamplighterError as error:
            log.log(logging.WARNING if isinstance(error, StoreError) else logging.DEBUG, "A routine waits: %s", error)
            self._retry_at[record_id] = self._clock.elapsed() + self._pace.retry

    def _keep_time(self) -> None:
        """In the order in which things fell due, so that catching up leaves what the later one wanted."""
        now, almanac = self._clock.now(), self._book.almanac
        timed = {i: r for i, r in self._routines.items() if isinstance(r.trigger, Timed) and not (r.paused or r.bell)}
        work = [(due, True, i) for i, routine in timed.items() if (due := almanac.due(routine))]
        for ending_id, ending in self._endings.items():
            # With its routine paused or deleted, nothing would ever tell an open ending to happen.
            due = ending.due or (None if ending.routine_id in self._watches else now)
            work += [(due, False, ending_id)] if due and due <= now else []
        for due, is_routine, record_id in sorted(work):
            if record_id not in self._retry_at:
                with self._alone(record_id), self._book.house.lock:
                    self._run_timed(record_id, due) if is_routine else self._end(record_id)

    def _tend(self) -> None:
        for routine_id, routine in self._routines.items():
            if routine_id not in self._retry_at:
                with self._alone(routine_id):
                    self._tender.tend(routine_id, routine)
        with suppress(LamplighterError):  # the sound matters more
            self._tender.pulse()

    def _run_timed(self, routine_id: int, due: datetime) -> None:
        book, routine = self._book, self._routines[routine_id]
        if self._poller.awaits_weather and any(map(needs_forecast, routine.conditions.given)):
            return
        only_speaks = routine.announcement and not (routine.plan.steps or routine.conditions.given)
        home = Home() if only_speaks else book.house.checked(book.house.read())  # which needs no bridge
        if home.outages and routine.targets and not any(target.select(home.heard) for target in routine.targets):
            raise LamplighterError(" ".join(home.outages))
        allowed = book.almanac.within_hours(routine.conditions, due) and self._given(routine, home)
        with book.store.transaction(essential=True):
            if book.routines.all().get(routine_id) != routine:
                return
            owed = self._timekeeper.claim(routine_id, routine, due, home, allowed=allowed)
        if allowed and self._clock.now() <= self._timekeeper.deadline(routine, due):
            _, result = firing.fire(book, routine_id, routine, home)
            self._traces.note(result, self._clock.elapsed())
            self._timekeeper.owe(routine_id, routine, due, result, home)
            if owed and all(r in result.obeyed for r in result.receipts if r.before.kind is Kind.PLUG):
                self._drop(owed)
        elif owed:
            self._end(owed)
        elif allowed:
            self._timekeeper.record_miss(book.describe(routine), due)

    def _end(self, ending_id: int) -> None:
        house = self._book.house
        with house.lock:
            ending = self._book.endings.all().get(ending_id)
            if ending and ending.due and ending.expires and self._clock.now() > ending.expires:
                self._drop(ending_id)
                missed = listed([step.target.label for step in ending.plan.steps])
                self._timekeeper.record_miss(ending.description, ending.due, missed)
            elif ending:
                home = house.checked(house.read())
                is_in_sight = not home.outages or all(step.target.select(home) for step in ending.plan.steps)
                if ending.due is None and ending.routine_id not in self._watches and is_in_sight:
                    # Its routine is gone, which is no reason to change the light that someone is sitting in.
                    ending = ending.model_copy(update={"plan": owed_offs(ending.plan, home)})
                result = firing.end(self._book, ending_id, ending, home)
                if result is None:
                    raise LamplighterError("A device did not answer.")
                self._traces.note(result, self._clock.elapsed())
        self._endings.pop(ending_id, None)

    def _drop(self, ending_id: int) -> None:
        with self._book.store.transaction(essential=True):
            self._book.endings.delete(ending_id)

    def _follow(self, routine_id: int) -> None:
        routine, watch = self._routines[routine_id], self._watches[routine_id]
        phase = watch.observe(self._poller.readings, self._clock.elapsed(), routine.holding)
        if routine_id in self._retry_at:
            return
        if phase is Phase.ENDED:
            for ending_id in [i for i, e in self._endings.items() if e.routine_id == routine_id and e.due is None]:
                self._end(ending_id)
            if routine.holding:
                self._book.note(routine_id, holding=False)
                self._routines[routine_id] = routine.model_copy(update={"holding": False})
        elif is_lasting(watch.trigger):
            if phase is not Phase.UNSURE and not routine.holding:
                self._run_watched(routine_id, routine, watch)
        elif phase is Phase.BEGUN and not self._set_off_by_a_routine(watch):
            self._run_watched(routine_id, routine, watch)

    def _run_watched(self, routine_id: int, routine: Routine, watch: Watch) -> None:
        book, now, lasting = self._book, self._clock.now(), is_lasting(watch.trigger)
        if not (
            book.almanac.within_hours(routine.conditions, now) and book.almanac.within_days(routine.conditions, now)
        ):
            return
        with book.house.changing() as home:
            if not self._given(routine, home):
                if lasting:
                    self._retry_at[routine_id] = self._clock.elapsed() + self._pace.retry
                return
            same_visit = isinstance(watch.trigger, Motion) and not lasting and watch.gap < self._pace.visit
            if (same_visit and self._traces.person_has_lit(routine.plan, home)) or not watch.may_run(
                self._clock.elapsed()
            ):
                return
            if self._claim_watched(routine_id, routine, lasting):
                self._traces.note(firing.fire(book, routine_id, routine, home)[1], self._clock.elapsed())
        self._loaded_at = float("-inf")

    def _claim_watched(self, routine_id: int, routine: Routine, lasting: bool) -> bool:
        book = self._book
        stored = book.routines.all().get(routine_id)
        if stored is None or stored.paused or (stored.plan, stored.trigger) != (routine.plan, routine.trigger):
            return False
        if not (stored.single or lasting or stored.skip_next):
            return True
        with book.store.transaction(essential=True):
            if book.routines.all().get(routine_id) != stored:
                return False
            if stored.single and not stored.skip_next:
                book.routines.delete(routine_id)
            else:
                book.amend(routine_id, holding=lasting, skip_next=False)
        return not stored.skip_next

    def _given(self, routine: Routine, home: Home) -> bool:
        readings = Readings(home.sensors, home, self._poller.readings.forecast)
        return all(readings.holds(given) for given in routine.conditions.given)

    def _set_off_by_a_routine(self, watch: Watch) -> bool:
        home = self._poller.readings.home
        if not isinstance(watch.trigger, DeviceState) or home is None:
            return False
        return self._traces.just_moved({device.id for device in watch.trigger.target.select(home)})
