"""Finds bridges by mDNS."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import urlsplit

from lamplighter.hue.client import full_id
from lamplighter.mdns import browse, interface_near

SERVICE = "_hue._tcp.local."


class Found(NamedTuple):
    bridge_id: str
    address: str  # with a port only where it is not a usual one


def interface_for(url: str) -> str | None:
    """A bridge on loopback is looked for there alone."""
    return interface_near(urlsplit(url).hostname or "")


def discover(seconds: float, interface: str | None = None) -> Iterator[Found]:
    """Yields each bridge as it answers. `interface` is one of this machine's addresses; None is all of them."""
    for _, host, port, facts in browse(SERVICE, seconds, interface):
        if bridge_id := facts.get("bridgeid"):
            yield Found(full_id(bridge_id), host if port in (80, 443) else f"{host}:{port}")
