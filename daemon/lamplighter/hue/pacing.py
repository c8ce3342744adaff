"""Keeps traffic within what a bridge can take, with people's requests first."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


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
