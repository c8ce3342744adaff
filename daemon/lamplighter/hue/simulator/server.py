"""Serves HTTP or HTTPS on loopback, and fails on demand."""

from __future__ import annotations

import select
import socket
import ssl
import struct
import threading
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from enum import Enum, auto
from http.server import BaseHTTPRequestHandler
from typing import Any, NamedTuple

LOOPBACK = "127.0.0.1"


class Fault(Enum):
    STALL = auto()  # never answers
    TRICKLE = auto()  # answers a byte at a time, for ever
    RESET = auto()
    LOST_REPLY = auto()  # obeys, then resets
    TOO_MANY = auto()  # 429
    UNAVAILABLE = auto()  # 503
    INTERNAL = auto()  # error 901
    RUBBISH = auto()  # not JSON
    WRONG_SHAPE = auto()  # JSON, but not an answer


class Request(NamedTuple):
    method: str
    path: str
    payload: bytes
    headers: dict[str, str]  # by lower-case name


EventStream = Generator[bytes, None, None]  # yields nothing, now and then, to let the server look round
Response = tuple[int, bytes] | Fault | EventStream

CANNED = {
    Fault.TOO_MANY: (429, b"<html>Too many requests</html>"),
    Fault.UNAVAILABLE: (503, b"<html>Service unavailable</html>"),
    Fault.INTERNAL: (200, b'[{"error": {"type": 901, "address": "/", "description": "Internal error, 404"}}]'),
    Fault.RUBBISH: (200, b"\xff\xfe<html>\x00"),
    Fault.WRONG_SHAPE: (200, b"[]"),
}


class Server:
    def __init__(
        self,
        respond: Callable[[Request], Response],
        port: int,
        tls: ssl.SSLContext | None = None,
        handshake_seconds: float = 0,
    ) -> None:
        self.respond, self._tls, self._handshake_seconds = respond, tls, handshake_seconds
        self._greeting = threading.Lock()
        self.stopped = threading.Event()
        self.accepted = 0
        self._open: set[socket.socket] = set()
        self._listener = socket.create_server((LOOPBACK, port))
        self.port: int = self._listener.getsockname()[1]
        self._acceptor = threading.Thread(target=self._accept, name="simulated-bridge", daemon=True)
        self._acceptor.start()

    def stop(self) -> None:
        self.stopped.set()
        _hang_up(self._listener)
        self._acceptor.join()
        self._listener.close()
        for connection in list(self._open):
            _hang_up(connection)

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                connection, _ = self._listener.accept()
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                if self._tls:
                    try:
                        connection = self._tls.wrap_socket(connection, server_side=True, do_handshake_on_connect=False)
                    except OSError:
                        continue
                self.accepted += 1
                self._open.add(connection)
                threading.Thread(target=self._serve, args=(connection,), name="simulated-bridge", daemon=True).start()

    def _serve(self, connection: socket.socket) -> None:
        with connection, suppress(OSError):
            if self._is_greeted():
                _Handler(connection, (LOOPBACK, 0), self)  # type: ignore[arg-type]
        self._open.discard(connection)

    def _is_greeted(self) -> bool:
        """While it is busy with one handshake, a bridge resets any other."""
        if not self._handshake_seconds:
            return True
        if free := self._greeting.acquire(blocking=False):
            self.stopped.wait(self._handshake_seconds)
            self._greeting.release()
        return free


def _hang_up(connection: socket.socket) -> None:
    with suppress(OSError):
        socket.socket.shutdown(connection, socket.SHUT_RDWR)  # below TLS, whose state belongs to the serving thread


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1
    server: Server  # type: ignore[assignment]

    def answer(self) -> None:
        payload = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        response = self.server.respond(Request(self.command, self.path, payload, headers))
        if isinstance(response, Generator):
            self._stream(response)
            return
        if isinstance(response, Fault) and response not in CANNED:
            self.close_connection = True
            self._misbehave(response)
            return
        status, body = CANNED[response] if isinstance(response, Fault) else response
        self._begin(status, len(body), body)
        self.wfile.write(body)

    do_GET = do_PUT = do_POST = do_DELETE = answer

    def _begin(self, status: int, length: int, body: bytes = b"") -> None:
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if body.startswith(b"<") else "application/json")
        self.send_header("Content-Length", str(length))
        if not self.path.startswith("/clip/"):  # only v2 keeps a connection
            self.send_header("Connection", "close")
        if status == 301:
            self.send_header("Location", f"https://{LOOPBACK}{self.path}")
        self.end_headers()

    def _stream(self, events: EventStream) -> None:
        self.close_connection = True
        with closing(events):
            for number, chunk in enumerate(events):
                if not number:
                    self.send_response(200)
                    self.send_header("Content-Type", "text/event-stream; charset=utf-8")
                    self.send_header("Transfer-Encoding", "chunked")
                    self.end_headers()
                if chunk:
                    self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
                    self.wfile.flush()
                if self.server.stopped.is_set() or select.select([self.connection], [], [], 0)[0]:  # it has hung up
                    return

    def _misbehave(self, fault: Fault) -> None:
        if fault is Fault.STALL:
            self.rfile.read(1)  # until the client gives up
        elif fault is Fault.TRICKLE:
            self._begin(200, 100_000)
            self.wfile.flush()
            while not self.server.stopped.wait(0.1):
                self.connection.sendall(b" ")
        else:
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))

    def log_message(self, format: str, *args: Any) -> None:
        """Paths hold the key."""
