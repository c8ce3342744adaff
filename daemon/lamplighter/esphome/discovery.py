"""Finds ESPHome devices by mDNS, which does not tell a satellite from a plug or a sensor."""

from __future__ import annotations

from dataclasses import dataclass

from lamplighter.legible import legible_name
from lamplighter.mdns import browse

SERVICE = "_esphomelib._tcp.local."
SECONDS = 2.5


@dataclass(frozen=True)
class Found:
    """`satellites find --json` prints these fields."""

    name: str
    title: str  # as its owner or maker named it
    host: str
    port: int
    has_key: bool

    @property
    def address(self) -> str:
        return f"{self.host}:{self.port}"


def discover(interface: str | None = None, seconds: float = SECONDS) -> list[Found]:
    found = {}
    for name, host, port, facts in browse(SERVICE, seconds, interface):
        title = legible_name(facts.get("friendly_name") or name)
        found[name] = Found(legible_name(name), title, host, port, "api_encryption" in facts)
    return [found[name] for name in sorted(found)]
