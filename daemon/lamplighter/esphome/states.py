"""How each satellite stands. The service writes that down, since a second connection could take a satellite from it."""

from __future__ import annotations

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from lamplighter.esphome.registry import Registry, Satellite
from lamplighter.private_files import write_private

CONNECTING = "It is not connected yet. Wait a moment."
NOT_DRIVEN = "The service is not running. Start it to use this satellite."


class SatelliteState(BaseModel):
    """`satellites list --json` prints these fields."""

    name: str
    room: str
    address: str
    model: str
    encrypted: bool
    connected: bool = False
    problem: str | None = NOT_DRIVEN  # its cause, and then its remedy
    wake_word: str | None = None
    muted: bool | None = None  # None if it is not known
    volume: int | None = None

    @classmethod
    def of(cls, satellite: Satellite) -> SatelliteState:
        name, room, address, model = satellite.name, satellite.room, satellite.address, satellite.model
        return cls(name=name, room=room, address=address, model=model, encrypted=satellite.key is not None)

    @property
    def summary(self) -> str:
        facts = [
            "encrypted" if self.encrypted else "no encryption",
            *([f'wakes on "{self.wake_word}"'] if self.wake_word else []),
            *([] if self.volume is None else [f"volume {self.volume}"]),
            *(["muted"] if self.muted else []),
        ]
        return f"{self.name} in {self.room}, at {self.address}: {', '.join(facts)}."


STATES = TypeAdapter(list[SatelliteState])


def write_states(registry: Registry, states: list[SatelliteState]) -> None:
    with suppress(OSError):  # a full disk must not silence a room
        write_private(_path(registry), STATES.dump_json(states).decode())


def read_states(registry: Registry) -> list[SatelliteState]:
    """For other processes than the service."""
    written: dict[str, SatelliteState] = {}
    if is_driven(registry):
        with suppress(OSError, ValidationError):
            written = {state.name: state for state in STATES.validate_json(_path(registry).read_bytes())}
    return [written.get(name) or SatelliteState.of(satellite) for name, satellite in registry.all().items()]


@contextmanager
def driving(registry: Registry) -> Iterator[None]:
    """The service holds a lock on the folder, which the system lets go however the service ends."""
    with _locked(registry, fcntl.LOCK_SH):
        yield


def is_driven(registry: Registry) -> bool:
    try:
        with _locked(registry, fcntl.LOCK_EX | fcntl.LOCK_NB):
            return False
    except OSError as error:
        return isinstance(error, BlockingIOError)


@contextmanager
def _locked(registry: Registry, how: int) -> Iterator[None]:
    folder = os.open(registry.folder, os.O_RDONLY)
    try:
        fcntl.flock(folder, how)
        yield
    finally:
        os.close(folder)


def _path(registry: Registry) -> Path:
    return registry.folder / "states"
