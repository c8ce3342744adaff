"""Which lamps we have set blinking. A bridge stops after 15 seconds, so it must be asked again and again."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from lamplighter.home.commands import Command
from lamplighter.home.devices import State
from lamplighter.house import Receipt
from lamplighter.hue.datastore import Snapshot
from lamplighter.hue.fields import entries

BRIDGE_BLINKS_FOR = 15
RENEW_AFTER = 10
LONGEST = 3600
LONGEST_GAP = 60  # after an outage longer than this, blinking that came back would be a surprise


@dataclass
class Blink:
    state: State
    began: float
    renewed: float


class Blinks:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._blinks: dict[str, Blink] = {}
        self._lock = threading.Lock()

    def current(self) -> dict[str, Blink]:
        """Take this before a read, to judge by that read only what it can know about."""
        with self._lock:
            now = self._clock()
            self._blinks = {i: blink for i, blink in self._blinks.items() if now - blink.renewed < LONGEST_GAP}
            return dict(self._blinks)

    def forget(self, device_ids: Iterable[str]) -> None:
        with self._lock:
            for device_id in device_ids:
                self._blinks.pop(device_id, None)

    def begin(self, receipts: Iterable[Receipt]) -> None:
        with self._lock:
            now = self._clock()
            self._blinks |= {
                r.before.id: Blink(r.after, now, now)
                for r in receipts
                if r.after.blinking and not (r.error or r.after.signalling)
            }

    def any_due(self, blinks: Mapping[str, Blink]) -> bool:
        return any(self._clock() - blink.renewed >= RENEW_AFTER for blink in blinks.values())

    def blinking(self, blinks: Mapping[str, Blink], snapshot: Snapshot) -> set[str]:
        """A read shows only the last alert sent, however long ago, so it cannot tell by itself."""
        now = self._clock()
        return {i for i, blink in blinks.items() if _was_asked(i, snapshot) and now - blink.renewed < BRIDGE_BLINKS_FOR}

    def upkeep(self, blinks: Mapping[str, Blink], snapshot: Snapshot) -> list[Command]:
        """Renews what is due, and ends what someone has changed or what has gone on for long enough."""
        commands = []
        with self._lock:
            now = self._clock()
            for i, blink in blinks.items():
                if self._blinks.get(i) is not blink:
                    continue
                lamp = snapshot.home.devices.get(i)
                if lamp is None or not _was_asked(i, snapshot):
                    del self._blinks[i]
                elif _differs(blink.state, lamp.state) or now - blink.began >= LONGEST:
                    del self._blinks[i]
                    commands.append(Command(lamp, alert="none"))
                elif now - blink.renewed >= RENEW_AFTER:
                    commands.append(Command(lamp, alert="blink"))
        return commands

    def renewed(self, receipts: Iterable[Receipt]) -> None:
        with self._lock:
            for receipt in receipts:
                if not receipt.error and (blink := self._blinks.get(receipt.before.id)):
                    blink.renewed = self._clock()


def _was_asked(device_id: str, snapshot: Snapshot) -> bool:
    return entries(snapshot.lights.get(device_id, {}), "state").get("alert") == "lselect"


def _differs(left: State, found: State) -> bool:
    """Lamps report back values a little off those that they were sent."""
    if (left.on, left.looping) != (found.on, found.looping) or (left.reachable and not found.reachable):
        return True
    if abs((left.level or 0) - (found.level or 0)) > 1:
        return True
    recoloured = math.dist(left.xy or (0, 0), found.xy or (0, 0)) > 0.01
    return not left.looping and (recoloured or not math.isclose(left.kelvin or 0, found.kelvin or 0, rel_tol=0.015))
