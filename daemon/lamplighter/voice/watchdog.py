"""Tells systemd that the service is ready, how it is, and that it is still alive. Silent without systemd."""

from __future__ import annotations

import os
import socket
import time
from contextlib import suppress

FEED_SECONDS = 1.0


class Watchdog:
    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = f"\0{address[1:]}" if address.startswith("@") else address
        self._fed_at = -FEED_SECONDS
        self._status = ""

    def ready(self) -> None:
        self._send("READY=1")

    def status(self, text: str) -> None:
        if text != self._status:
            self._status = text
            self._send(f"STATUS={' '.join(text.split())}")

    def feed(self) -> None:
        """Call it from the thread that does the work, so that a hang there stops it."""
        if time.monotonic() - self._fed_at >= FEED_SECONDS:
            self._fed_at = time.monotonic()
            self._send("WATCHDOG=1")

    def stopping(self) -> None:
        self._send("STOPPING=1")

    def _send(self, message: str) -> None:
        if self._address:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd, suppress(OSError):
                systemd.sendto(message.encode(), socket.MSG_DONTWAIT, self._address)
