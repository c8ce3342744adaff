"""Makes one batch's requests, each in its turn and within the rate limits."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from operator import methodcaller

from lamplighter.hue.client import Client
from lamplighter.hue.datastore import Snapshot
from lamplighter.hue.errors import BridgeError, BusyError, RefusedError, UnconfirmedError
from lamplighter.hue.fields import Json
from lamplighter.hue.link import Link
from lamplighter.hue.pacing import Batch, Overtaking, TokenBucket
from lamplighter.hue.v2.resources import path_of


@dataclass(frozen=True)
class Allowance:
    """A bridge takes about ten light commands a second, and one group command."""

    lights: TokenBucket = field(default_factory=lambda: TokenBucket(rate=10, burst=12))
    groups: TokenBucket = field(default_factory=lambda: TokenBucket(rate=1, burst=2))


class AbandonedError(BridgeError):
    cause = "I was interrupted"


@dataclass(frozen=True)
class Courier:
    link: Link
    allowance: Allowance
    snapshot: Snapshot
    is_fresh: bool  # or else a lamp may since have joined a group or a scene, and a command to that would move it
    pause: Callable[[float], bool]  # waits for some seconds, and returns True if the rest is to be abandoned
    queue: Overtaking
    batch: Batch

    def to_lamp(self, device_id: str, request: Callable[[Client], object]) -> bool:
        """False if a later request has taken the lamp over. Raises `BridgeError`."""
        return self._send(self.allowance.lights, [device_id], request)

    def to_several(self, device_ids: Collection[str], request: Callable[[Client], object]) -> bool:
        """False if they must be reached one by one after all."""
        try:
            return self._send(self.allowance.groups, device_ids, request)
        except UnconfirmedError:  # as when one of them is out of reach
            return True
        except (BusyError, RefusedError):
            return False

    def is_quicker_together(self, lamps: int) -> bool:
        cost, allowance = 0 if self.snapshot.v2.lights else self.link.request_seconds, self.allowance
        return lamps > 1 and allowance.groups.delay() + cost <= max(allowance.lights.delay(lamps), lamps * cost)

    def is_unchanged(self, twin: Json | None, key: str) -> bool:
        """Whether a field of a resource, such as a group's members, is still as the snapshot has it."""
        if self.is_fresh or twin is None:
            return self.is_fresh
        try:
            found = self.link.call(methodcaller("clip", path_of(twin)))
        except RefusedError:
            return False
        return [resource.get(key) for resource in found] == [twin.get(key)]

    def _send(self, bucket: TokenBucket, device_ids: Collection[str], request: Callable[[Client], object]) -> bool:
        if not self.batch.lost.isdisjoint(device_ids):
            return False
        if self.pause(bucket.reserve()):
            raise AbandonedError
        with self.queue.turn(self.batch) as lost:
            if ours := lost.isdisjoint(device_ids):
                self.link.call(request)
        return ours
