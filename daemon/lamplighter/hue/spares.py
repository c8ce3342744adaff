"""Idle connections. A bridge hangs up after each v1 request, and its handshake takes a quarter of a second."""

from __future__ import annotations

import select
import threading
import time
from collections.abc import Callable
from concurrent import futures
from http.client import HTTPConnection

from lamplighter.background import begun

REST_SECONDS = 1  # between two that are opened ahead of need


class Spares:
    """Safe to share between threads."""

    def __init__(self) -> None:
        self._idle: list[HTTPConnection] = []
        self._lock = threading.Lock()
        self._opening: futures.Future[None] | None = None
        self._opened_at = float("-inf")
        self._is_closed = False

    def take(self, patience: float) -> HTTPConnection | None:
        """Waits for one that is being opened, since a second handshake would have to wait for that too."""
        if self._opening and not self._idle:
            futures.wait([self._opening], patience)
        with self._lock:
            return self._idle.pop() if self._idle else None

    def keep(self, connection: HTTPConnection) -> None:
        with self._lock:
            if self._is_closed:
                connection.close()
            else:
                self._idle.append(connection)

    def replenish(self, connect: Callable[[], HTTPConnection]) -> None:
        """Returns at once. A failure is left for the next request to find."""
        with self._lock:
            for connection in list(filter(_was_hung_up_on, self._idle)):
                self._idle.remove(connection)
                connection.close()
            is_busy = (self._opening and not self._opening.done()) or time.monotonic() - self._opened_at < REST_SECONDS
            if not (self._idle or is_busy or self._is_closed):
                self._opening, self._opened_at = begun(lambda: self.keep(connect())), time.monotonic()

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            while self._idle:
                self._idle.pop().close()


def _was_hung_up_on(connection: HTTPConnection) -> bool:
    poll = select.poll()
    poll.register(connection.sock, select.POLLRDHUP)
    return bool(poll.poll(0))
