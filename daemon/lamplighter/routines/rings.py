"""The bells that sound now, and those that were missed. They are stored, so that a restart loses neither."""

from __future__ import annotations

from datetime import datetime, timedelta

from lamplighter.home.naming import listed, sentence
from lamplighter.routines import wording
from lamplighter.routines.almanac import Almanac
from lamplighter.routines.clock_changes import ClockedTable, ClockWatch, correct_ring
from lamplighter.routines.model import Bell, Ring
from lamplighter.speakers import Speakers
from lamplighter.store import Store

RINGS_FOR = timedelta(minutes=10)
MOST_KEPT = 20
MOST_TOLD = 3


class Rings:
    def __init__(self, store: Store, almanac: Almanac, watch: ClockWatch, speakers: Speakers) -> None:
        self._store, self._table, self._almanac = store, ClockedTable(store, "ring", Ring, watch, correct_ring), almanac
        self._speakers = speakers

    def start(self, bell: Bell, due: datetime) -> Ring:
        now = self._almanac.clock.now()
        in_time = now - due < RINGS_FOR
        ring = Ring(bell=bell, due=due, until=now + RINGS_FOR * in_time, was_heard=in_time)
        with self._store.transaction(essential=True):
            self._table.add(ring, keep_last=MOST_KEPT)
        return ring

    def sounding(self) -> dict[int, Ring]:
        now = self._almanac.clock.now()
        return {i: ring for i, ring in self._table.all().items() if ring.until - RINGS_FOR <= now < ring.until}

    def meant_at(self, origin: str) -> dict[int, Ring]:
        """Those that sound on this speaker, or else all: "stop" in the kitchen spares an alarm upstairs."""
        sounding, speakers_for = self.sounding(), self._speakers.for_a_bell
        here = {i: r for i, r in sounding.items() if any(s.origin == origin for s in speakers_for(r.bell.rings_in))}
        return here or sounding

    def missed(self) -> dict[int, Ring]:
        sounding = self.sounding()
        return {i: ring for i, ring in self._table.all().items() if i not in sounding}

    def stop(self, *ring_ids: int) -> None:
        """With no ids, all that sound."""
        with self._store.transaction(essential=True):
            for ring_id in ring_ids or self.sounding():
                self._table.delete(ring_id)
        self.refresh()

    def refresh(self) -> None:
        """Notices a ring that has run out, or that another process has stopped, or whose satellite has gone."""
        self._speakers.ring((ring.bell.rings_in, self.words(ring)) for ring in self.sounding().values())

    def words(self, ring: Ring) -> str:
        bell = ring.bell
        if not ring.was_heard or self._almanac.clock.now() >= ring.until:
            why = "nobody stopped it" if ring.was_heard else "I wasn't running"
            return sentence(f"{wording.bell_name(bell)} {wording.instant(ring.due, self._almanac)} was missed: {why}")
        if bell.kind == "timer":
            return sentence(f"{wording.bell_name(bell)} is done")
        return sentence(f"{bell.kind}: {bell.label or wording.clock(self._almanac.local(ring.due).time())}")

    def take_news(self) -> str:
        """Each miss is told once."""
        if not (missed := self.missed()):
            return ""
        self.stop(*missed)
        told = [self.words(ring) for ring in list(missed.values())[-MOST_TOLD:]]
        rest = [wording.bell_name(ring.bell) for ring in list(missed.values())[:-MOST_TOLD]]
        return " ".join([*told, *([sentence(f"so were {listed(list(dict.fromkeys(rest)))}")] if rest else [])])

    def save_corrections(self) -> None:
        self._table.save_corrections()
