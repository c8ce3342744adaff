"""The stored routines, and what an owner can do to one. Each change is one transaction on the current row."""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any

from pydantic import BaseModel

from lamplighter.config import Config
from lamplighter.errors import RefusalError, UnavailableError
from lamplighter.history import History
from lamplighter.home.devices import Home
from lamplighter.house import House
from lamplighter.routines import wording
from lamplighter.routines.almanac import Almanac, Clock, SystemClock
from lamplighter.routines.arrears import give_way
from lamplighter.routines.clock_changes import ClockedTable, ClockWatch, correct_ending, correct_routine
from lamplighter.routines.missing import needs_the_home, what_it_lacks
from lamplighter.routines.model import MAX_ROUTINES, Ending, Once, Phrase, Routine, Sun, Timed, needs_forecast
from lamplighter.routines.renaming import with_current_names
from lamplighter.routines.rings import Rings
from lamplighter.speakers import Speakers
from lamplighter.store import Store

REMEMBERED_TIMES = 16
NO_LOCATION = "It cannot fire until location.latitude and location.longitude are set in config.yaml."
NO_WEATHER = "It cannot fire, because the weather service gives no usable answer. Check weather.url and the internet."
NO_SUN = "It cannot fire, because the sun does not do that here on any of its days."


class RoutineError(RefusalError):
    """The message is fit to be spoken."""


class NoSuchRoutineError(RoutineError):
    def __init__(self, routine_id: int) -> None:
        super().__init__(f"There is no routine {routine_id}. It may have run, or been deleted.")


class Entry(BaseModel):
    """A routine as its owner sees it. `routines list --json` prints these fields. Times are local ISO 8601."""

    id: int
    description: str
    trigger: str
    kind: str
    paused: bool
    paused_until: str | None
    next_run: str | None
    last_run: str | None
    last_reply: str | None
    problem: str | None


class RoutineBook:
    """Holds no routine in memory, so the service and the command line can use one store at once."""

    def __init__(self, store: Store, house: House, history: History, config: Config, clock: Clock | None = None):
        self.store, self.house, self.history, self.config = store, house, history, config
        self.almanac = Almanac(clock or SystemClock(), config.location)
        self.clock_watch = watch = ClockWatch(self.almanac)
        self.routines = ClockedTable(store, "routine", Routine, watch, correct_routine)
        self.endings = ClockedTable(store, "routine_ending", Ending, watch, correct_ending)
        self.speakers = Speakers()
        self.rings = Rings(store, self.almanac, watch, self.speakers)
        self.weather_is_down = False  # as the scheduler of this process last found it
        house.observers.append(partial(give_way, store, self.endings))

    def list(self) -> list[Entry]:
        return [self._entry(routine_id, routine) for routine_id, routine in self.routines.all().items()]

    def show(self, routine_id: int) -> Entry:
        return self._entry(routine_id, self.get(routine_id))

    def get(self, routine_id: int) -> Routine:
        if routine := self.routines.all().get(routine_id):
            return routine
        raise NoSuchRoutineError(routine_id)

    def add(self, routine: Routine) -> int:
        with self.store.transaction():
            if len(self.routines.all()) >= MAX_ROUTINES:
                raise RoutineError(f"I can keep {MAX_ROUTINES} routines at most. Delete one first.")
            return self.routines.add(routine)

    def amend(self, routine_id: int, **fields: Any) -> Routine:
        with self.store.transaction():
            routine = self.get(routine_id).model_copy(update=fields)
            self.routines.put(routine_id, routine)
        return routine

    def note_run(self, routine_id: int, reply: str) -> None:
        self.note(routine_id, last_run=self.almanac.clock.now(), last_reply=reply)

    def note(self, routine_id: int, **progress: Any) -> None:
        """As `amend`, for how its runs stand. A one-off is gone by now, and no fault of the disk may stop a run."""
        with self.store.transaction(essential=True), suppress(NoSuchRoutineError):
            self.amend(routine_id, **progress)

    def depends_on_the_home(self) -> bool:
        return any(map(needs_the_home, self.routines.all().values()))

    def look_at_the_home(self) -> None:
        """So that each entry's `problem` is up to date. Otherwise it goes by the latest read, if there was one."""
        if self.depends_on_the_home():
            with suppress(UnavailableError):
                self.house.read()

    def has_lapsed(self, routine: Routine) -> bool:
        """Whether it is a one-off whose time passed while it was paused. A paused timer stands still."""
        if not (routine.paused and isinstance(routine.trigger, Once)) or routine.kind == "timer":
            return False
        now = self.almanac.clock.now()
        return routine.trigger.at < min(now, routine.paused_until or now)

    def pause(self, routine_id: int, until: datetime | None = None) -> Entry:
        with self.store.transaction():
            since = self.get(routine_id).paused_at or self.almanac.clock.now()
            return self._entry(routine_id, self.amend(routine_id, paused=True, paused_at=since, paused_until=until))

    def resume(self, routine_id: int) -> Entry:
        """What fell due during the pause is not made up for. A timer goes on from where it stood."""
        with self.store.transaction():
            routine, now = self.get(routine_id), self.almanac.clock.now()
            if not routine.paused:
                return self.show(routine_id)
            trigger, since = routine.trigger, min(now, routine.paused_until or now)
            if isinstance(trigger, Once) and routine.kind == "timer":
                trigger = Once(at=trigger.at + (since - (routine.paused_at or since)), is_delay=True)
            if self.has_lapsed(routine):
                raise RoutineError("Its time passed while it was paused, so it won't run. Delete it, or ask again.")
            self.amend(routine_id, trigger=trigger, paused=False, paused_at=None, paused_until=None, armed_at=since)
            return self.show(routine_id)

    def delete(self, routine_id: int) -> Entry:
        with self.store.transaction():
            entry = self.show(routine_id)
            self.routines.delete(routine_id)
        return entry

    def skip(self, routine_id: int, run: datetime | None = None) -> Entry:
        """Leaves out one run, by default the next. A routine that has only one is deleted."""
        with self.store.transaction():
            routine = self.get(routine_id)
            if isinstance(routine.trigger, Once) or (routine.single and isinstance(routine.trigger, Timed)):
                return self.delete(routine_id)
            if run := run or self.almanac.next_run(routine):
                self.settle(routine_id, run)
            else:
                self.amend(routine_id, skip_next=True)
            return self.show(routine_id)

    def settle(self, routine_id: int, run: datetime) -> None:
        with self.store.transaction():
            self.amend(routine_id, settled=(*self.get(routine_id).settled, run)[-REMEMBERED_TIMES:])

    def follow_names(self, home: Home) -> None:
        """A room or a lamp that was renamed is spoken of, and found, by its new name."""
        for routine_id, routine in self.routines.all().items():
            if with_current_names(routine, home) != routine:
                with self.store.transaction():
                    if current := self.routines.all().get(routine_id):
                        self.routines.put(routine_id, with_current_names(current, home))

    def phrases(self) -> dict[int, str]:
        return {i: r.trigger.words for i, r in self.routines.all().items() if isinstance(r.trigger, Phrase)}

    def describe(self, routine: Routine) -> str:
        return wording.describe(routine, self.almanac)

    def _problem(self, routine: Routine) -> str | None:
        if self.house.latest and (lack := what_it_lacks(routine, self.house.latest)):
            return lack
        conditions, forecast = routine.conditions, any(map(needs_forecast, routine.watched))
        moments = (routine.trigger, conditions.after, conditions.before)
        solar = conditions.dark is not None or any(isinstance(moment, Sun) for moment in moments)
        if self.almanac.observer is None:
            return NO_LOCATION if forecast or solar else None
        if isinstance(routine.trigger, Sun) and not (routine.paused or routine.single or conditions.last_day):
            return None if self.almanac.next_run(routine) else NO_SUN
        return NO_WEATHER if forecast and self.weather_is_down else None

    def _entry(self, routine_id: int, routine: Routine) -> Entry:
        def local(instant: datetime | None) -> str | None:
            return self.almanac.local(instant).isoformat(timespec="seconds") if instant else None

        return Entry(
            id=routine_id,
            description=self.describe(routine),
            trigger=routine.trigger_name,
            kind=routine.kind,
            paused=routine.paused,
            paused_until=local(routine.paused_until),
            next_run=local(self.almanac.next_run(routine)),
            last_run=local(routine.last_run),
            last_reply=routine.last_reply,
            problem=self._problem(routine),
        )
