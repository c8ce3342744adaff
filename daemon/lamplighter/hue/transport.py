"""Kept-alive HTTP or HTTPS to one address. A bridge's certificate never names its address, so it is pinned instead."""

from __future__ import annotations

import hashlib
import re
import socket
import ssl
import time
from collections import deque
from contextlib import suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from lamplighter.errors import LamplighterError
from lamplighter.hue.errors import GarbledError, NewCertificateError, NoAnswerError

CONNECT_SECONDS = 1.5
MAX_ANSWER_BYTES = 16_000_000
PLAIN_HOST = re.compile(r"[\w.:%\[\]-]+")


def bridge_url(address: str) -> str:
    """`scheme://host[:port]` from an address as people type it. HTTPS unless it says otherwise."""
    address = address.strip()
    with suppress(ValueError):
        parts = urlsplit(address if "://" in address else f"https://{address}")
        host = (parts.hostname or "").encode("idna")
        if parts.scheme in ("http", "https") and host and parts.port != 0 and PLAIN_HOST.fullmatch(parts.netloc):
            return f"{parts.scheme}://{parts.netloc.lower()}"
    raise LamplighterError(f"{address!r} is not a bridge's address. It should look like 192.168.1.20.")


class Transport:
    """Safe to share between threads: each call has a connection to itself. Given no pin, it keeps the first it sees."""

    def __init__(self, url: str, pin: str | None, bridge_id: str | None = None) -> None:
        self.url, self.pin, self._bridge_id = url, pin, bridge_id
        self._idle: deque[HTTPConnection] = deque()

    def exchange(self, method: str, path: str, body: bytes | None, deadline: float) -> tuple[int, bytes]:
        """The status and the body. Raises `ConnectionResetError` where trying again may help."""
        with suppress(IndexError, ConnectionResetError):  # none is idle, or the bridge has since hung up on it
            return self._exchange(self._idle.pop(), method, path, body, deadline)
        return self._exchange(self._connect(deadline), method, path, body, deadline)

    def close(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().close()

    def _exchange(
        self, connection: HTTPConnection, method: str, path: str, body: bytes | None, deadline: float
    ) -> tuple[int, bytes]:
        sock, reusable = connection.sock, False
        try:
            sock.settimeout(_left(deadline))
            connection.request(method, path, body, {"Content-Type": "application/json"} if body else {})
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
        except (ConnectionError, ssl.SSLError):
            raise ConnectionResetError from None
        except OSError:
            raise NoAnswerError from None
        except HTTPException:  # not chained, since its text may hold the path, and so the key
            raise GarbledError from None
        finally:
            if reusable:
                self._idle.append(connection)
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
            connection.timeout = min(CONNECT_SECONDS, _left(deadline))
            connection.connect()
            self._check_pin(connection.sock)
        except (OSError, NewCertificateError, NoAnswerError) as error:
            connection.close()
            raise (NoAnswerError() if isinstance(error, OSError) else error) from None
        return connection

    def _check_pin(self, sock: socket.socket) -> None:
        if not isinstance(sock, ssl.SSLSocket):
            return
        certificate = sock.getpeercert(binary_form=True) or b""
        fingerprint = hashlib.sha256(certificate).hexdigest()
        self.pin = self.pin or fingerprint
        if fingerprint != self.pin:
            # A bridge's certificate carries its id. Without ours, another device has taken the address.
            ours = self._bridge_id is None or self._bridge_id.encode() in certificate.lower()
            raise NewCertificateError if ours else NoAnswerError


def _left(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return left
