"""Finds bridges by mDNS."""

from __future__ import annotations

import ipaddress
import queue
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from lamplighter.hue.client import full_id

SERVICE = "_hue._tcp.local."


class Found(NamedTuple):
    bridge_id: str
    address: str  # with a port only where it is not a usual one


def interface_for(url: str) -> str | None:
    """A bridge on loopback is looked for there alone."""
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        return "127.0.0.1" if host == "localhost" or ipaddress.ip_address(host).is_loopback else None
    return None


def discover(seconds: float, interface: str | None = None) -> Iterator[Found]:
    """Yields each bridge as it answers. `interface` is one of this machine's addresses; None is all of them."""
    from zeroconf import InterfaceChoice, IPVersion, ServiceBrowser, Zeroconf

    deadline = time.monotonic() + seconds
    names: queue.SimpleQueue[str] = queue.SimpleQueue()
    try:
        zeroconf = Zeroconf([interface] if interface else InterfaceChoice.All, ip_version=IPVersion.V4Only)
    except (OSError, RuntimeError):  # the network is down
        return
    with zeroconf, ServiceBrowser(zeroconf, SERVICE, [lambda name, **_: names.put(name)]), suppress(queue.Empty):
        while (left := deadline - time.monotonic()) > 0:
            name = names.get(timeout=left)
            service = zeroconf.get_service_info(SERVICE, name, int(1000 * min(1, deadline - time.monotonic())))
            if service and (bridge_id := service.decoded_properties.get("bridgeid")):
                for host in service.parsed_addresses(IPVersion.V4Only)[:1]:
                    yield Found(full_id(bridge_id), host if service.port in (80, 443) else f"{host}:{service.port}")
