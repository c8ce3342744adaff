"""How often one address may ask."""

from __future__ import annotations

import time
from collections.abc import Callable

REMEMBERED_ADDRESSES = 1024


class RateLimit:
    """A bucket for each address. A refused request costs nothing, so the limit lifts as soon as a flood ends."""

    def __init__(self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._buckets: dict[str | None, tuple[float, float]] = {}  # what is left and when, least recent first

    def allows(self, address: str | None) -> bool:
        now = self._clock()
        left, then = self._buckets.pop(address, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        self._buckets[address] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > REMEMBERED_ADDRESSES:
            del self._buckets[next(iter(self._buckets))]
        return left >= 1
