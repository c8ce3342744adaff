"""Keeps hold of the bridge: follows it to a new address, and takes up a new pairing without a restart."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from lamplighter.config import Hue
from lamplighter.errors import LamplighterError
from lamplighter.hue import errors
from lamplighter.hue.client import Client
from lamplighter.hue.credentials import FirstSight, Pairing, Pin
from lamplighter.hue.discovery import discover, interface_for
from lamplighter.hue.fields import Json
from lamplighter.hue.transport import Transport

log = logging.getLogger(__name__)

T = TypeVar("T")

GIVE_UP_SECONDS = 3.8
SEARCH_SECONDS = 1.5
BACKGROUND_SEARCH_INTERVAL = 60


class Access(NamedTuple):
    url: str
    key: str
    pin: str | None
    bridge_id: str | None  # known only from a pairing
    certificate: bytes = b""

    def is_to_the_bridge_of(self, other: Access) -> bool:
        """A new bridge often gets the address of the one before it."""
        return self.bridge_id == other.bridge_id if self.bridge_id and other.bridge_id else self.url == other.url

    def __repr__(self) -> str:
        return f"Access({self.url})"


def access_for(settings: Hue, state_dir: Path, slot: str = "") -> Access | None:
    """The config's keys win over the pairing's."""
    url, key = settings.url, settings.key.get_secret_value().strip() if settings.key else None
    if url and key:
        if url.startswith("http://"):
            return Access(url, key, None, None)
        pin = _pin_for(url, state_dir)
        return Access(url, key, pin.certificate_sha256, None, pin.certificate) if pin else Access(url, key, None, None)
    if known := Pairing.load(state_dir, slot):
        return Access(url or known.url, key or known.key, known.certificate_sha256, known.bridge_id, known.certificate)
    if url:
        raise LamplighterError("The config has hue.url, but there is no key for that bridge. Run lamplighter pair.")
    return None


def _pin_for(url: str, state_dir: Path) -> Pin | None:
    records = (kind.load(state_dir) for kind in (Pairing, FirstSight))
    return next((record for record in records if record and record.url == url), None)


class Link:
    def __init__(self, settings: Hue, state_dir: Path, access: Access, slot: str = "") -> None:
        self._settings, self._state_dir, self._slot = settings, state_dir, slot
        self._stored = access
        self._searched_at = float("-inf")
        self._recovering = threading.Lock()
        self._access, self._client = access, _client_for(access)

    @property
    def url(self) -> str:
        return self._access.url

    @property
    def request_seconds(self) -> float:
        """What each v1 request costs at the least, since a bridge hangs up after it. 0 without HTTPS."""
        return self._client.transport.handshake_seconds

    def call(self, action: Callable[[Client], T], *, background: bool = False) -> T:
        """Raises `BridgeError`. `action` may run twice."""
        deadline, client = time.monotonic() + GIVE_UP_SECONDS, self._client
        try:
            result = action(client)
        except (errors.NoAnswerError, errors.NewCertificateError, errors.UnknownKeyError) as error:
            if isinstance(error, errors.UnknownKeyError) and self._settings.key:
                raise errors.UnknownConfigKeyError from None
            if self._recovering.acquire(timeout=max(0, deadline - time.monotonic())):
                try:
                    if self._client is client:
                        self._recover(error, deadline, background)
                finally:
                    self._recovering.release()
            if self._client is client:
                raise
            return action(Client(self._client.transport, self._access.key, max(0.5, deadline - time.monotonic())))
        if client is self._client and client.transport.certificate not in (b"", self._access.certificate):
            self._keep_certificate(client.transport)
        return result

    def read_v2(self, resource: str, seconds: float) -> list[Json]:
        """With its own patience. A failure says nothing of where the bridge is, since v1 may be answering."""
        return Client(self._client.transport, self._access.key, seconds).clip(resource)

    def get_ready(self) -> None:
        self._client.transport.get_ready()

    def close(self) -> None:
        self._client.transport.close()

    def _keep_certificate(self, transport: Transport) -> None:
        """It is the first that was seen, or a renewal that passed."""
        earlier = self._access
        self._access = earlier._replace(pin=transport.pin, certificate=transport.certificate)
        if earlier.pin not in (None, transport.pin):
            log.info("The bridge has a new certificate from the same signer, which is now the one trusted.")
        with suppress(LamplighterError):
            folder, first = self._state_dir, FirstSight(url=earlier.url, certificate_sha256=None)
            record = Pairing.load(folder, self._slot) if earlier.bridge_id else _pin_for(earlier.url, folder) or first
            if record and record.certificate_sha256 == earlier.pin:  # or else someone has just paired again
                seen = {"certificate_sha256": transport.pin, "certificate": transport.certificate}
                self._keep(record.model_copy(update=seen))

    def _recover(self, error: errors.BridgeError, deadline: float, background: bool) -> None:
        with suppress(LamplighterError):
            if (stored := access_for(self._settings, self._state_dir, self._slot)) and stored != self._stored:
                self._stored = stored
                self._switch(stored)
                return
        rested = not background or time.monotonic() - self._searched_at > BACKGROUND_SEARCH_INTERVAL
        if isinstance(error, errors.NoAnswerError) and self._access.bridge_id and rested:
            self._searched_at = time.monotonic()
            self._search(deadline)

    def _search(self, deadline: float) -> None:
        old = self._access
        scheme = old.url.partition("://")[0]
        for found in discover(min(SEARCH_SECONDS, deadline - time.monotonic() - 0.3), interface_for(old.url)):
            moved = old._replace(url=f"{scheme}://{found.address}")
            if found.bridge_id == old.bridge_id and moved != old and _is_there(moved, deadline):
                log.info("The bridge has moved to %s.", moved.url)
                self._switch(moved)
                with suppress(LamplighterError):
                    if pairing := Pairing.load(self._state_dir, self._slot):
                        self._keep(pairing.model_copy(update={"url": moved.url}))
                return

    def _switch(self, access: Access) -> None:
        self.close()
        self._access, self._client = access, _client_for(access)

    def _keep(self, record: Pin) -> None:
        try:
            record.save(self._state_dir, self._slot)
            self._stored = access_for(self._settings, self._state_dir, self._slot) or self._stored
        except (OSError, LamplighterError) as error:
            log.warning("Could not store the bridge's details: %s", error)


def _client_for(access: Access) -> Client:
    return Client(Transport(access.url, access.pin, access.bridge_id, access.certificate), access.key)


def _is_there(access: Access, deadline: float) -> bool:
    """Anyone can answer mDNS, so the address must show the pinned certificate and the id before it gets the key."""
    with closing(_client_for(access).transport) as transport:
        try:
            return Client(transport, seconds=deadline - time.monotonic()).bridge_id() == access.bridge_id
        except errors.NewCertificateError:
            raise
        except errors.BridgeError:
            return False
