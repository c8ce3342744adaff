"""Where the service listens, and who may connect. The config has checked the form of both."""

from __future__ import annotations

import asyncio
import socket
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

from lamplighter.background import begun
from lamplighter.errors import LamplighterError

LOOPBACK = ("127.0.0.0/8", "::1")
KEPT_SECONDS = 5


def listening_socket(uri: str) -> socket.socket:
    parts = urlsplit(uri)
    family = socket.AF_INET6 if "[" in parts.netloc else socket.AF_INET
    try:
        return socket.create_server((parts.hostname, parts.port), family=family)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0]
        raise LamplighterError(f"Wyoming cannot listen on {uri}: {cause}. Change wyoming.uri.") from None


def is_listed(address: str, allowed: Sequence[str]) -> bool:
    return any(ip_address(address) in ip_network(entry, strict=False) for entry in allowed)


class Gate:
    """With no `wyoming.allow`, only this machine and the configured Home Assistant may connect."""

    def __init__(self, allowed: Sequence[str], home_assistant_url: str | None) -> None:
        self._allowed = allowed or LOOPBACK
        self._host = None if allowed else urlsplit(home_assistant_url or "").hostname
        self._addresses: asyncio.Future[set[str]] | None = None
        self._looked_up_at = float("-inf")

    async def admits(self, address: str) -> bool:
        if is_listed(address, self._allowed) or not self._host:
            return is_listed(address, self._allowed)
        # Its address may change. However many knock, one look-up is under way at a time.
        if self._addresses is None or (self._addresses.done() and time.monotonic() - self._looked_up_at > KEPT_SECONDS):
            self._looked_up_at = time.monotonic()
            self._addresses = asyncio.wrap_future(begun(partial(_addresses_of, self._host)))
        return address.partition("%")[0] in await asyncio.shield(self._addresses)


def _addresses_of(host: str) -> set[str]:
    with suppress(OSError, UnicodeError):
        return {str(found[4][0]).partition("%")[0] for found in socket.getaddrinfo(host, None)}
    return set()
