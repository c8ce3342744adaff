"""Gets a key from a bridge whose button has been pressed."""

from __future__ import annotations

import re
import socket
import time
from collections.abc import Callable
from contextlib import closing, suppress
from ipaddress import IPv4Address
from pathlib import Path

from lamplighter.config import values
from lamplighter.errors import LamplighterError
from lamplighter.hue.client import Client
from lamplighter.hue.credentials import FirstSight, Pairing
from lamplighter.hue.discovery import discover
from lamplighter.hue.errors import BridgeError, GarbledError, RefusedError
from lamplighter.hue.fields import entries, text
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
    add: bool = False,
) -> Pairing:
    """Finds the bridge, waits for its button and stores the key. On failure an earlier pairing is left as it was.

    A new bridge joins the first, unless that no longer answers: then it takes its place, if not told to `add`.
    """
    client, bridge_id = _greet(address or _only_bridge(interface, set(_paired(state_dir).values())))
    with closing(client.transport) as transport:
        ask_for_button(transport.url)
        key = _wait_for_key(client, wait_seconds)
    pin, slot = transport.pin, _slot_for(bridge_id, state_dir, add)
    pairing = Pairing(
        url=transport.url, certificate_sha256=pin, certificate=transport.certificate, bridge_id=bridge_id, key=key
    )
    try:
        pairing.save(state_dir, slot)
        if not slot:
            FirstSight.path(state_dir).unlink(missing_ok=True)
    except OSError as error:
        raise LamplighterError(f"Cannot store the key in {state_dir}: {error.strerror}.") from None
    return pairing


def bridge_url(address: str) -> str:
    try:
        return values.bridge_url(address)
    except ValueError:
        raise LamplighterError(f"{address!r} is not a bridge's address. It should look like 192.168.1.20.") from None


def _paired(state_dir: Path) -> dict[str, str]:
    """Bridges' ids by slot. A damaged file counts as none, since pairing again is how it is mended."""
    ids = {}
    for slot in ("", *Pairing.further_slots(state_dir)):
        with suppress(LamplighterError):
            if pairing := Pairing.load(state_dir, slot):
                ids[slot] = pairing.bridge_id
    return ids


def _slot_for(bridge_id: str, state_dir: Path, add: bool) -> str:
    first = _paired(state_dir).get("")
    if bridge_id in Pairing.further_slots(state_dir):
        return bridge_id
    if first == bridge_id or not (add or (first and _first_answers(state_dir))):
        return ""
    if not re.fullmatch("[0-9a-f]{16}", bridge_id):  # it becomes part of a file's name
        raise GarbledError
    return bridge_id


def _first_answers(state_dir: Path) -> bool:
    with suppress(LamplighterError):
        if first := Pairing.load(state_dir):
            client, bridge_id = _greet(first.url)
            client.transport.close()
            return bridge_id == first.bridge_id
    return False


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
