"""The stored routines, and everything that an owner can do to one."""

from __future__ import annotations

from datetime import datetime, timedelta
from typing import Any

from pydantic import BaseModel

from lamplighter.config import Config
from lamplighter.errors import LamplighterError
from lamplighter.history import History
from lamplighter.house import House
from lamplighter.routines import wording
from lamplighter.routines.almanac import Almanac, Clock, SystemClock
from lamplighter.routines.model import MAX_ROUTINES, Ending, Once, Routine, Timed
from lamplighter.store import Store
from lamplighter.turn import Turn

REMEMBERED_TIMES = 16


class RoutineError(LamplighterError):
    """The message is fit to be spoken."""


class NoSuchRoutineError(RoutineError):
    def __init__(self, routine_id: int) -> None:
        super().__init__(f"There is no routine {routine_id}. `lamplighter routines list` shows them.")


class Entry(BaseModel):
    """A routine as its owner sees it. `routines list --json` prints these fields. Times are local ISO 8601."""

    id: int
    description: str
    trigger: str
    paused: bool
    next_run: str | None
    last_run: str | None
    last_reply: str | None


class RoutineBook:
    """Holds nothing in memory, so the service and the command line can use one store at once."""

    def __init__(self, store: Store, house: House, history: History, config: Config, clock: Clock | None = None):
        self.store, self.house, self.history, self.config = store, house, history, config
        self.almanac = Almanac(clock or SystemClock(), config.location)
        self.routines = store.table("routine", Routine)
        self.endings = store.table("routine_ending", Ending)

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

    def pause(self, routine_id: int) -> Entry:
        return self._entry(routine_id, self.amend(routine_id, paused=True))

    def resume(self, routine_id: int) -> Entry:
        """What fell due during the pause is not made up for."""
        with self.store.transaction():
            if self.get(routine_id).paused:
                self.amend(routine_id, paused=False, armed_at=self.almanac.clock.now())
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

    def describe(self, routine: Routine) -> str:
        return wording.describe(routine, self.almanac)

    def explain_last_change(self) -> str:
        """Answers "why did the lights change?"."""
        causes = [(turn.at, _cause(turn)) for turn in self.history.recent() if turn.moved]
        if not self.history.enabled:
            ran = self.routines.all().values()
            causes = [(r.last_run, f"a routine ran: {self.describe(r)}") for r in ran if r.last_run]
        if not causes:
            return "I have no record of changing anything. It may have been a switch or another app."
        at, cause = max(causes)
        ago = self.almanac.clock.now() - at
        if ago < timedelta(minutes=1):
            return f"Just now, {cause}."
        if ago < timedelta(minutes=10):
            return f"{wording.length(ago // timedelta(minutes=1) * 60)} ago, {cause}."
        since = "Anything since then was a switch or another app."
        return f"My last change was {wording.instant(at, self.almanac)}, when {cause}. {since}"

    def _entry(self, routine_id: int, routine: Routine) -> Entry:
        def local(instant: datetime | None) -> str | None:
            return self.almanac.local(instant).isoformat(timespec="seconds") if instant else None

        return Entry(
            id=routine_id,
            description=self.describe(routine),
            trigger=routine.trigger_name,
            paused=routine.paused,
            next_run=None if routine.paused else local(self.almanac.next_run(routine)),
            last_run=local(routine.last_run),
            last_reply=routine.last_reply,
        )


def _cause(turn: Turn) -> str:
    text = turn.text.rstrip(".!?")
    return f"a routine ran: {text}" if turn.origin == "routine" else f'I was asked "{text}"'
