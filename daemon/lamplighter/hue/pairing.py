"""Gets a key from a bridge whose button has been pressed."""

from __future__ import annotations

import re
import socket
import time
from collections.abc import Callable
from contextlib import closing, suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import Literal

from lamplighter.config import values
from lamplighter.errors import LamplighterError
from lamplighter.hue.client import Client, full_id
from lamplighter.hue.credentials import FirstSight, Pairing, last_seen_of
from lamplighter.hue.discovery import discover
from lamplighter.hue.errors import BridgeError, GarbledError, RefusedError
from lamplighter.hue.fields import entries, text
from lamplighter.hue.identities import Register
from lamplighter.hue.transport import Transport

SEARCH_SECONDS = 3
POLL_SECONDS = 0.5
BUTTON_NOT_PRESSED = 101


def pair(
    state_dir: Path,
    address: str | None = None,
    *,
    wait_seconds: float = 60,
    interface: str | None = None,
    ask_for_button: Callable[[str], None] = lambda url: None,
    place: Literal["first", "further"] | None = None,
) -> Pairing:
    """Finds the bridge, waits for its button and stores the key. No other bridge's pairing is lost.

    The config's `hue` keys apply to the first bridge. By default, a new one is the first only if there is none.
    """
    paired = pairings(state_dir)
    client, bridge_id = _greet(address or _only_bridge(interface, {one.bridge_id for one in paired.values()}))
    with closing(client.transport) as transport:
        if not re.fullmatch("[0-9a-f]{16}", bridge_id):  # it may become part of a file's name
            raise GarbledError
        ask_for_button(transport.url)
        key = _wait_for_key(client, wait_seconds)
    pin, first = transport.pin, paired.get("")
    pairing = Pairing(
        url=transport.url, certificate_sha256=pin, certificate=transport.certificate, bridge_id=bridge_id, key=key
    )
    was_first, was_further = first and first.bridge_id == bridge_id, bridge_id in Pairing.further_slots(state_dir)
    try:
        if was_first or place == "first" or not (first or was_further or place):
            if first and not was_first:
                _vacate_first_place(state_dir, first)
                first.save(state_dir, first.bridge_id)
            pairing.save(state_dir)
            for stale in (Pairing.path(state_dir, bridge_id), FirstSight.path(state_dir)):
                stale.unlink(missing_ok=True)
        else:
            pairing.save(state_dir, bridge_id)
    except OSError as error:
        raise LamplighterError(f"Cannot store the key in {state_dir}: {error.strerror}.") from None
    return pairing


def forget(state_dir: Path, bridge_id: str) -> None:
    """Its routines stay, and move nothing until their lamps appear on a bridge."""
    paired = pairings(state_dir)
    slot = next((slot for slot, one in paired.items() if one.bridge_id == full_id(bridge_id.strip())), None)
    if slot is None:
        known = ", ".join(f"{one.bridge_id} at {one.url}" for one in paired.values()) or "none"
        raise LamplighterError(f"No bridge {bridge_id} is paired. The paired ones are: {known}.")
    try:
        if not slot:
            _vacate_first_place(state_dir, paired[slot])
        for path in (Pairing.path(state_dir, slot), last_seen_of(state_dir, slot).path):
            path.unlink(missing_ok=True)
    except OSError as error:
        raise LamplighterError(f"Cannot change {state_dir}: {error.strerror}.") from None


def pairings(state_dir: Path) -> dict[str, Pairing]:
    """By slot. A damaged file counts as none, since pairing again is how it is mended."""
    found = {}
    for slot in ("", *Pairing.further_slots(state_dir)):
        with suppress(LamplighterError):
            if pairing := Pairing.load(state_dir, slot):
                found[slot] = pairing
    return found


def answers(pairing: Pairing) -> bool:
    with suppress(LamplighterError):
        client, bridge_id = _greet(pairing.url)
        client.transport.close()
        return bridge_id == pairing.bridge_id
    return False


def bridge_url(address: str) -> str:
    try:
        return values.bridge_url(address)
    except ValueError:
        raise LamplighterError(f"{address!r} is not a bridge's address. It should look like 192.168.1.20.") from None


def _vacate_first_place(state_dir: Path, first: Pairing) -> None:
    with closing(Register(state_dir)) as register:
        register.reserve_plain_ids(first.bridge_id)
    last_seen_of(state_dir, "").path.unlink(missing_ok=True)


def _only_bridge(interface: str | None, paired: set[str]) -> str:
    """Of several, the one that is not paired yet."""
    try:
        interface = interface and str(IPv4Address(interface))
    except ValueError:
        raise LamplighterError(f"{interface!r} is not an address of this machine, such as 192.168.1.5.") from None
    found = dict(discover(SEARCH_SECONDS, interface))
    addresses = sorted([found[i] for i in found.keys() - paired] or found.values())
    if not addresses:
        raise LamplighterError(
            "No bridge found. Look up its address in the Hue app's bridge settings, and run: lamplighter pair ADDRESS"
        )
    if len(addresses) > 1:
        raise LamplighterError(f"Several bridges found: {', '.join(addresses)}. Run: lamplighter pair ADDRESS")
    return addresses[0]


def _greet(address: str) -> tuple[Client, str]:
    """HTTPS first; only the round bridge lacks it."""
    url = bridge_url(address)
    for candidate in [url] if "://" in address else [url, url.replace("https", "http", 1)]:
        client = Client(Transport(candidate, pin=None))
        with suppress(BridgeError):
            return client, client.bridge_id()
        client.transport.close()
    raise LamplighterError(f"No Hue bridge answers at {address}. Check the address, and that the bridge has power.")


def _wait_for_key(client: Client, seconds: float) -> str:
    deadline = time.monotonic() + seconds
    while True:
        try:
            answer = client.request("POST", "/api", {"devicetype": f"lamplighter#{socket.gethostname()[:19]}"})
        except RefusedError as refusal:
            if BUTTON_NOT_PRESSED not in refusal.kinds.values():
                raise
            if time.monotonic() >= deadline:
                raise LamplighterError("The bridge's button was not pressed. Run lamplighter pair again.") from None
            time.sleep(POLL_SECONDS)
            continue
        if key := text(entries(answer[0], "success"), "username"):
            return key
        raise GarbledError
