"""Reads the home while the person is still talking."""

from __future__ import annotations

import time
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread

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
        future: Future[Home] = Future()
        self._early = time.monotonic(), self._house.version, future
        Thread(target=self._fill, args=(future,), name="glance", daemon=True).start()

    def take(self) -> Home:
        """The early read, once, if it is recent and nothing was moved since. Otherwise a new one."""
        early, self._early = self._early, None
        if early and time.monotonic() - early[0] < FRESH_SECONDS and early[1] == self._house.version:
            return early[2].result()
        self._latest = self._house.read()
        return self._latest

    def latest(self) -> Home:
        """Good enough for names. Waits only the first time."""
        if self._latest is None:
            self._latest = Home()
            with suppress(UnavailableError):
                self._latest = self._house.read()
        return self._latest

    def _fill(self, future: Future[Home]) -> None:
        try:
            self._latest = self._house.read()
            future.set_result(self._latest)
        except Exception as error:  # raised again in the turn that wants it
            future.set_exception(error)
