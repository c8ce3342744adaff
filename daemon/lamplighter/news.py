"""Tells whoever waits that the home has changed."""

from __future__ import annotations

import threading
import time
from collections import deque
from typing import NamedTuple

from lamplighter.home.devices import Sensor

MOST_KEPT = 256


class Report(NamedTuple):
    number: int
    at: float  # by the monotonic clock
    sensor: Sensor


class News:
    """Take `number` before a read. `wait` with it then misses no change that the read did not show."""

    def __init__(self) -> None:
        self.number = 0
        self._reports: deque[Report] = deque(maxlen=MOST_KEPT)
        self._changed = threading.Condition()

    def tell(self, sensor: Sensor | None = None) -> None:
        """A sensor's reports are kept, since a press, or a door that opens and shuts, leaves no trace in a read."""
        with self._changed:
            self.number += 1
            if sensor:
                self._reports.append(Report(self.number, time.monotonic(), sensor))
            self._changed.notify_all()

    def wait(self, since: int, seconds: float) -> int:
        """Returns the present number, as soon as it is not `since`, or else after `seconds`."""
        with self._changed:
            self._changed.wait_for(lambda: self.number != since, seconds)
            return self.number

    def reports(self, since: int) -> list[Report]:
        with self._changed:
            return [report for report in self._reports if report.number > since]
