"""Where the service listens, and who may connect. The config has checked the form of both."""

from __future__ import annotations

import socket
from collections.abc import Sequence
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

from lamplighter.errors import LamplighterError


def listening_socket(uri: str) -> socket.socket:
    parts = urlsplit(uri)
    family = socket.AF_INET6 if "[" in parts.netloc else socket.AF_INET
    try:
        return socket.create_server((parts.hostname, parts.port), family=family)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0]
        raise LamplighterError(f"Wyoming cannot listen on {uri}: {cause}. Change wyoming.uri.") from None


def is_allowed(address: str, allowed: Sequence[str]) -> bool:
    """An empty list allows everybody."""
    return not allowed or any(ip_address(address) in ip_network(entry, strict=False) for entry in allowed)
