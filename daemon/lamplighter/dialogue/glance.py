"""Reads the home while the person is still talking."""

from __future__ import annotations

import time
from concurrent.futures import Future
from contextlib import suppress

from lamplighter.background import begun
from lamplighter.errors import UnavailableError
from lamplighter.home.devices import Home
from lamplighter.house import House

FRESH_SECONDS = 5


class Glance:
    def __init__(self, house: House) -> None:
        self._house = house
        self._latest: Home | None = None
        self._early: tuple[float, int, Future[Home]] | None = None

    def refresh(self) -> None:
        self._early = time.monotonic(), self._house.version, begun(self._read)

    def take(self) -> Home:
        """The early read, once, if it is recent and nothing was moved since, unless a new one costs nothing."""
        early, self._early = self._early, None
        recent = early and time.monotonic() - early[0] < FRESH_SECONDS and early[1] == self._house.version
        return early[2].result() if early and recent and not self._house.is_live else self._read()

    def latest(self) -> Home:
        """Good enough for names. Waits only the first time."""
        if self._latest is None:
            self._latest = Home()
            with suppress(UnavailableError):
                self._latest = self._house.read()
        return self._latest

    def _read(self) -> Home:
        self._latest = home = self._house.read()
        return home
