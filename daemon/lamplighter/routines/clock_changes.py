"""Keeps stored times true when the clock jumps or the time zone changes.

"In ten minutes" keeps its length, and "at 7" keeps its hour. Each record is marked with the clock that it was
written by, and is corrected as it is read, so it does not matter how soon after the writing the clock changed.
"""

from __future__ import annotations

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from lamplighter.routines.almanac import CLOCK_IS_SET, Almanac
from lamplighter.routines.model import Clocked, ClockMark, Daily, Ending, Once, Ring, Routine
from lamplighter.store import Store, Table

JUMP_SECONDS = 30

Record = TypeVar("Record", bound=Clocked)
Fields = dict[str, Any]


@dataclass(frozen=True)
class ClockChange:
    now: datetime
    jump: timedelta
    zones: tuple[tzinfo, tzinfo] | None  # the old and the new

    def same_hour(self, instant: datetime) -> datetime:
        old, new = self.zones or (UTC, UTC)
        return instant.astimezone(old).replace(tzinfo=new).astimezone(UTC)


class ClockWatch:
    """Only a jump that this process sees counts. Any other gap may be a power cut, through which time did pass."""

    def __init__(self, almanac: Almanac) -> None:
        self._almanac = almanac
        self._epochs: list[float] = []
        self._first_zone = ""  # taken for that of a record from before there were marks
        self._lock = threading.Lock()

    def start_afresh(self) -> None:
        with self._lock:
            self._epochs, self._first_zone = [], ""

    def mark(self) -> ClockMark:
        clock = self._almanac.clock
        with self._lock:
            epoch = clock.now().timestamp() - clock.elapsed()
            if not self._epochs or abs(epoch - self._epochs[-1]) >= JUMP_SECONDS:
                self._epochs.append(epoch)
            mark = ClockMark(self._epochs[-1], str(clock.zone))
            self._first_zone = self._first_zone or mark.zone
            return mark

    def has_seen(self, mark: ClockMark) -> bool:
        return mark.epoch is not None and any(abs(mark.epoch - epoch) < JUMP_SECONDS for epoch in self._epochs)

    def change(self, then: ClockMark, now: ClockMark) -> ClockChange | None:
        jump = (now.epoch or 0) - (then.epoch or 0) if self.has_seen(then) else 0
        jump, zones = jump if abs(jump) >= JUMP_SECONDS else 0, None
        if (zone := then.zone or self._first_zone) != now.zone:
            with suppress(LookupError, ValueError, OSError):  # a zone file with no name
                zones = ZoneInfo(zone), self._almanac.clock.zone
        return ClockChange(self._almanac.clock.now(), timedelta(seconds=jump), zones) if jump or zones else None


class ClockedTable(Table[Record]):
    def __init__(
        self,
        store: Store,
        kind: str,
        model: type[Record],
        watch: ClockWatch,
        correct: Callable[[Record, ClockChange], Fields],
    ) -> None:
        super().__init__(store, kind, model)
        self._watch, self._correct = watch, correct

    def all(self) -> dict[int, Record]:
        mark = self._watch.mark()
        return {i: self._corrected(record, mark) for i, record in super().all().items()}

    def put(self, record_id: int, record: Record) -> None:
        mark = self._watch.mark()
        super().put(record_id, self._corrected(record, mark).model_copy(update={"clock": mark}))

    def save_corrections(self) -> None:
        """So that they outlast this process."""
        if self._outdated():
            with self._store.transaction(essential=True):
                for record_id, record in self._outdated().items():
                    super().put(record_id, record)

    def _outdated(self) -> dict[int, Record]:
        mark = self._watch.mark()
        return {
            i: self._marked(self._corrected(record, mark), mark)
            for i, record in super().all().items()
            if self._watch.change(record.clock, mark)
        }

    def _corrected(self, record: Record, mark: ClockMark) -> Record:
        change = self._watch.change(record.clock, mark)
        return self._marked(record.model_copy(update=self._correct(record, change)), mark) if change else record

    def _marked(self, record: Record, mark: ClockMark) -> Record:
        """One from before a power cut keeps its epoch: it was set by a correct clock, and this one may not be yet."""
        own = mark if self._watch.has_seen(record.clock) else replace(mark, epoch=record.clock.epoch)
        return record.model_copy(update={"clock": own})

    def _encoded(self, record: Record) -> str:
        return json.dumps(record.model_dump(mode="json") | {"clock": asdict(record.clock)}, separators=(",", ":"))


def correct_routine(routine: Routine, change: ClockChange) -> Fields:
    trigger, now = routine.trigger, change.now
    fields: Fields = {
        "paused_at": routine.paused_at and routine.paused_at + change.jump,
        "paused_until": routine.paused_until and change.same_hour(routine.paused_until),
    }
    if isinstance(trigger, Once):
        at = trigger.at + change.jump if trigger.is_delay else change.same_hour(trigger.at)
        fields["trigger"] = trigger.model_copy(update={"at": at})
    elif isinstance(trigger, Daily) and change.zones:
        # Its earlier times have all moved, and none of those was missed. A time that is to be skipped moves too.
        skipped = [change.same_hour(run) for run in routine.settled if run > now]
        fields |= {"armed_at": now, "settled": (*(run for run in routine.settled if run <= now), *skipped)}
    elif CLOCK_IS_SET < now < routine.armed_at:
        fields["armed_at"] = now
    return fields


def correct_ending(ending: Ending, change: ClockChange) -> Fields:
    if ending.due and ending.is_delay:
        return {"due": ending.due + change.jump}
    if ending.due and ending.expires:  # it is overdue, whatever the clock now says
        return {"due": ending.due + change.jump, "expires": ending.expires + change.jump}
    return {"due": change.same_hour(ending.due)} if ending.due and ending.is_clock_time else {}


def correct_ring(ring: Ring, change: ClockChange) -> Fields:
    return {"until": ring.until + change.jump, "due": ring.due + change.jump * (ring.bell.kind == "timer")}
