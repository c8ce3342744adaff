"""Where the service listens, and who may connect."""

from __future__ import annotations

import socket
from collections.abc import Sequence
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

from lamplighter.errors import LamplighterError


def listening_socket(uri: str) -> socket.socket:
    try:
        parts = urlsplit(uri.strip())
        host, port = parts.hostname, parts.port
        if parts.scheme != "tcp" or not host or port is None:
            raise ValueError
    except ValueError:
        raise LamplighterError(f"wyoming.uri must look like tcp://127.0.0.1:10800, not {uri!r}.") from None
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0]
        raise LamplighterError(f"Wyoming cannot listen on {uri}: {cause}. Change wyoming.uri.") from None


class AllowList:
    """An empty one allows everybody."""

    def __init__(self, entries: Sequence[str]) -> None:
        try:
            self._networks = [ip_network(entry.strip(), strict=False) for entry in entries]
        except ValueError as error:
            raise LamplighterError(
                f"wyoming.allow takes addresses and networks, such as 192.168.1.0/24: {error}."
            ) from None

    def admits(self, address: str) -> bool:
        return not self._networks or any(ip_address(address) in network for network in self._networks)
