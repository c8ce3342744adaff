"""Kept-alive HTTP or HTTPS to one address. A bridge's certificate never names its address, so it is pinned instead."""

from __future__ import annotations

import hashlib
import socket
import ssl
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from typing import cast
from urllib.parse import urlsplit

from lamplighter.hue.errors import GarbledError, NewCertificateError, NoAnswerError
from lamplighter.hue.spares import Spares

CONNECT_SECONDS = 1.5
MAX_ANSWER_BYTES = 16_000_000
KEEPALIVE = {"TCP_KEEPIDLE": 10, "TCP_KEEPINTVL": 3, "TCP_KEEPCNT": 3}  # finds a vanished bridge in about 20 s


class Transport:
    """Safe to share between threads: each call has a connection to itself. Given no pin, it keeps the first it sees."""

    def __init__(self, url: str, pin: str | None, bridge_id: str | None = None, certificate: bytes = b"") -> None:
        self.url, self.pin, self.certificate, self._bridge_id = url, pin, certificate, bridge_id
        self.handshake_seconds = 0.0  # the latest took this long; 0 without HTTPS
        self._spares = Spares()
        self._greeting = threading.Lock()  # a bridge resets handshakes that come in parallel

    def exchange(
        self, method: str, path: str, body: bytes | None, deadline: float, headers: Mapping[str, str] | None = None
    ) -> tuple[int, bytes]:
        """The status and the body. Raises `ConnectionResetError` where trying again may help."""
        headers = {**(headers or {}), **({"Content-Type": "application/json"} if body else {})}
        if spare := self._spares.take(min(CONNECT_SECONDS, deadline - time.monotonic())):
            with suppress(ConnectionResetError):  # the bridge has since hung up on it
                return self._exchange(spare, method, path, body, headers, deadline)
        return self._exchange(self._connect(deadline), method, path, body, headers, deadline)

    def get_ready(self) -> None:
        """Shakes hands in the background, so that the next request need not."""
        self._spares.replenish(lambda: self._connect(time.monotonic() + CONNECT_SECONDS))

    def open(self, path: str, headers: Mapping[str, str], deadline: float) -> tuple[HTTPResponse, socket.socket]:
        """For an answer that never ends, on a connection of its own. The caller closes both."""
        connection = self._connect(deadline)
        sock = connection.sock
        try:
            with _as_our_errors():
                sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
                for option in filter(lambda name: hasattr(socket, name), KEEPALIVE):
                    sock.setsockopt(socket.IPPROTO_TCP, getattr(socket, option), KEEPALIVE[option])
                sock.settimeout(_left(deadline))
                connection.request("GET", path, headers=headers)
                response = HTTPResponse(sock, method="GET")  # `getresponse` may close the socket under it
                response.begin()
                return response, sock
        except BaseException:
            connection.close()
            raise

    def close(self) -> None:
        self._spares.close()

    def _exchange(
        self,
        connection: HTTPConnection,
        method: str,
        path: str,
        body: bytes | None,
        headers: Mapping[str, str],
        deadline: float,
    ) -> tuple[int, bytes]:
        sock, reusable = connection.sock, False
        try:
            with _as_our_errors():
                sock.settimeout(_left(deadline))
                connection.request(method, path, body, headers)
                with connection.getresponse() as response:
                    answer = bytearray()
                    while chunk := response.read1(65536):
                        answer += chunk
                        if len(answer) > MAX_ANSWER_BYTES:
                            raise GarbledError
                        if not response.isclosed():
                            sock.settimeout(_left(deadline))
                    reusable = not response.will_close
                    return response.status, bytes(answer)
        finally:
            if reusable:
                self._spares.keep(connection)
            else:
                connection.close()

    def _connect(self, deadline: float) -> HTTPConnection:
        parts = urlsplit(self.url)
        connection = HTTPConnection(parts.netloc)
        if parts.scheme == "https":
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
            connection = HTTPSConnection(parts.netloc, context=context)
        try:
            if parts.scheme == "https":
                self._greet(connection, deadline)
            else:
                connection.timeout = min(CONNECT_SECONDS, _left(deadline))
                connection.connect()
        except (ConnectionResetError, BrokenPipeError, ssl.SSLEOFError):  # it is shaking hands with another program
            connection.close()
            raise ConnectionResetError from None
        except (OSError, NewCertificateError, NoAnswerError) as error:
            connection.close()
            raise (NoAnswerError() if isinstance(error, OSError) else error) from None
        return connection

    def _greet(self, connection: HTTPConnection, deadline: float) -> None:
        if not self._greeting.acquire(timeout=_left(deadline)):
            raise TimeoutError
        try:
            began, connection.timeout = time.monotonic(), min(CONNECT_SECONDS, _left(deadline))
            connection.connect()
            self.handshake_seconds = time.monotonic() - began
            self._check_pin(cast(ssl.SSLSocket, connection.sock).getpeercert(binary_form=True) or b"")
        finally:
            self._greeting.release()

    def _check_pin(self, certificate: bytes) -> None:
        fingerprint = hashlib.sha256(certificate).hexdigest()
        if self.pin not in (None, fingerprint) and not _is_renewal(self.certificate, certificate):
            # A bridge's certificate carries its id. Without ours, another device has taken the address.
            ours = self._bridge_id is None or self._bridge_id.encode() in certificate.lower()
            raise NewCertificateError if ours else NoAnswerError
        self.pin, self.certificate = fingerprint, certificate


def _is_renewal(trusted: bytes, offered: bytes) -> bool:
    from lamplighter.hue.trust import is_renewal  # slow to import, and needed about once a year

    return is_renewal(trusted, offered)


@contextmanager
def _as_our_errors() -> Iterator[None]:
    try:
        yield
    except (ConnectionError, ssl.SSLError):
        raise ConnectionResetError from None
    except OSError:
        raise NoAnswerError from None
    except HTTPException:  # not chained, since its text may hold the path, and so the key
        raise GarbledError from None


def _left(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return left
