"""The bridge's server-sent events."""

from __future__ import annotations

import json
import socket
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException, HTTPResponse

from lamplighter.hue.fields import Json

MAX_MESSAGE_BYTES = 4_000_000


class Stream:
    def __init__(self, response: HTTPResponse, sock: socket.socket) -> None:
        self._response, self._sock = response, sock

    def batches(self, silence: float) -> Iterator[list[Json]]:
        """Ends when the stream drops, makes no sense, or says nothing for `silence` seconds: it has no heartbeat."""
        data = b""
        with suppress(OSError, HTTPException, ValueError, RecursionError):
            self._sock.settimeout(silence)
            while len(data) < MAX_MESSAGE_BYTES and (line := self._response.readline(MAX_MESSAGE_BYTES)):
                if line.startswith(b"data:"):
                    data += line.removeprefix(b"data:")
                elif data and not line.strip():
                    events, data = json.loads(data), b""
                    if not isinstance(events, list):
                        return
                    yield [event for event in events if isinstance(event, dict)]

    def hang_up(self) -> None:
        """From any thread."""
        with suppress(OSError):
            socket.socket.shutdown(self._sock, socket.SHUT_RDWR)  # below TLS, whose state belongs to the reader

    def close(self) -> None:
        self._response.close()
        self._sock.close()
