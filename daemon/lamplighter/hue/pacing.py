"""Keeps traffic within what a bridge can take, with people's requests first."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

LANDING_SECONDS = 0.5


class TokenBucket:
    """Allows `burst` commands at once, and `rate` a second after that."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._tokens, self._counted_at = burst, time.monotonic()
        self._lock = threading.Lock()

    def delay(self, commands: int = 1) -> float:
        """Seconds until that many more will have been allowed."""
        with self._lock:
            return max(0.0, commands - self._refill()) / self._rate

    def reserve(self) -> float:
        """Takes a turn, and returns the seconds to wait for it."""
        with self._lock:
            self._tokens = self._refill() - 1
            return max(0.0, -self._tokens) / self._rate

    def _refill(self) -> float:
        now = time.monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._counted_at) * self._rate)
        self._counted_at = now
        return self._tokens


class RightOfWay:
    """Lets background work see, and wait for, the calls that a person is waiting on."""

    def __init__(self) -> None:
        self._requests = 0
        self._changed = threading.Condition()

    @property
    def taken(self) -> bool:
        return self._requests > 0

    @contextmanager
    def take(self) -> Iterator[None]:
        with self._changed:
            self._requests += 1
        try:
            yield
        finally:
            with self._changed:
                self._requests -= 1
                self._changed.notify_all()

    def give_way(self, at_most: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self.taken, at_most)


@dataclass(eq=False)
class Batch:
    lost: set[str] = field(default_factory=set)  # devices that a later batch commands
    in_flight: bool = False


class Overtaking:
    """The batches of commands under way. The latest goes first, and has the last word on its devices."""

    def __init__(self) -> None:
        self._batches: list[Batch] = []
        self._changed = threading.Condition()

    @contextmanager
    def batch(self, device_ids: set[str]) -> Iterator[Batch]:
        with self._changed:
            earlier = list(self._batches)
            for other in earlier:
                other.lost |= device_ids
            self._batches.append(batch := Batch())
            # A command on its way must land before ours, but a stalled one is not worth waiting for.
            self._changed.wait_for(lambda: not any(other.in_flight for other in earlier), LANDING_SECONDS)
        try:
            yield batch
        finally:
            with self._changed:
                self._batches.remove(batch)
                self._changed.notify_all()

    @contextmanager
    def turn(self, batch: Batch) -> Iterator[frozenset[str]]:
        """For one request. Gives the devices that are no longer this batch's to move."""
        with self._changed:
            self._changed.wait_for(lambda: self._batches[-1] is batch)
            batch.in_flight, lost = True, frozenset(batch.lost)
        try:
            yield lost
        finally:
            with self._changed:
                batch.in_flight = False
                self._changed.notify_all()
