"""Finds services on the local network."""

from __future__ import annotations

import ipaddress
import queue
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple


class Service(NamedTuple):
    name: str  # without its kind
    host: str
    port: int
    facts: dict[str, str | None]


def interface_near(host: str) -> str | None:
    """What is on loopback is looked for there alone."""
    with suppress(ValueError):
        return "127.0.0.1" if host == "localhost" or ipaddress.ip_address(host).is_loopback else None
    return None


def browse(kind: str, seconds: float, interface: str | None = None) -> Iterator[Service]:
    """Yields each as it answers. `interface` is one of this machine's addresses; None is all of them."""
    from zeroconf import InterfaceChoice, IPVersion, ServiceBrowser, Zeroconf

    deadline = time.monotonic() + seconds
    names: queue.SimpleQueue[str] = queue.SimpleQueue()
    try:
        zeroconf = Zeroconf([interface] if interface else InterfaceChoice.All, ip_version=IPVersion.V4Only)
    except (OSError, RuntimeError):  # the network is down
        return
    with zeroconf, ServiceBrowser(zeroconf, kind, [lambda name, **_: names.put(name)]), suppress(queue.Empty):
        while (left := deadline - time.monotonic()) > 0:
            name = names.get(timeout=left)
            if found := zeroconf.get_service_info(kind, name, int(1000 * min(1, deadline - time.monotonic()))):
                for host in found.parsed_addresses(IPVersion.V4Only)[:1]:
                    yield Service(name.removesuffix(f".{kind}"), host, found.port or 0, found.decoded_properties)
