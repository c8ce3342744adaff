"""Reads and changes the home, through whichever hubs the owner has."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Protocol

from lamplighter.config import Devices
from lamplighter.errors import UnavailableError
from lamplighter.home.commands import Command, restoring
from lamplighter.home.devices import Device, Home, Kind, Sensor, State, name_key
from lamplighter.home.fitting import Fitting, fit
from lamplighter.home.merging import merged
from lamplighter.home.plan import Plan


@dataclass(frozen=True, slots=True)
class Receipt:
    """What a hub answered to one command."""

    before: Device
    after: State  # as the hub confirmed it
    error: str | None = None  # speakable, without a full stop: "the bridge is not answering"


class Hub(Protocol):
    """Safe to call from any thread. Reads raise `UnavailableError`; nothing takes more than about 4 seconds to fail."""

    prefix: str  # of its ids, before the colon

    def read(self) -> Home: ...

    def read_sensors(self) -> list[Sensor]:
        """For polling: cheap, and it gives way to other calls."""

    def send(self, commands: Sequence[Command]) -> list[Receipt]:
        """One receipt for each command. Never raises."""

    def close(self) -> None: ...


@dataclass
class Result:
    fitting: Fitting = field(default_factory=Fitting)
    receipts: list[Receipt] = field(default_factory=list)

    @property
    def obeyed(self) -> list[Receipt]:
        return [r for r in self.receipts if r.error is None and r.before.state.reachable]


class House:
    def __init__(self, hubs: Sequence[Hub], rules: Devices) -> None:
        self.hubs = hubs
        self.observers: list[Callable[[list[Receipt]], None]] = []
        # Held from a read to the write that is based on it, so that two requests cannot interleave.
        self.lock = threading.RLock()
        self.version = 0  # rises with every write, which outdates earlier reads
        self._lamps = {name_key(name) for name in rules.lamps}
        self._never_touch = {name_key(name) for name in rules.never_touch}

    def read(self) -> Home:
        """Fresh state. Raises `UnavailableError` only if no hub answers."""
        homes, outages = [], []
        for hub in self.hubs:
            try:
                homes.append(hub.read())
            except UnavailableError as error:
                outages.append(str(error))
        if not homes:
            raise UnavailableError(" ".join(outages))
        home = merged(homes)
        if self._lamps or self._never_touch:
            home = replace(home, devices={i: self._ruled(device) for i, device in home.devices.items()})
        return replace(home, outages=tuple(outages))

    @contextmanager
    def changing(self) -> Iterator[Home]:
        """The home as it is now, which no other request can change meanwhile."""
        with self.lock:
            yield self.read()

    def apply(self, plan: Plan, home: Home) -> Result:
        fitting = fit(plan, home)
        return Result(fitting, self._send(list(fitting.commands.values())))

    def restore(self, earlier: Iterable[Device], home: Home) -> Result:
        commands = [restoring(before, home.devices[before.id]) for before in earlier if before.id in home.devices]
        return Result(receipts=self._send([command for command in commands if command != Command(command.device)]))

    def close(self) -> None:
        for hub in self.hubs:
            hub.close()

    def _send(self, commands: list[Command]) -> list[Receipt]:
        receipts = []
        for hub in self.hubs:
            if own := [command for command in commands if command.device.id.startswith(f"{hub.prefix}:")]:
                receipts += hub.send(own)
        self.version += 1
        for observer in self.observers:
            observer(receipts)
        return receipts

    def _ruled(self, device: Device) -> Device:
        name = name_key(device.name)
        if name in self._never_touch:
            return replace(device, protected=True)
        return replace(device, kind=Kind.LAMP) if device.kind is Kind.PLUG and name in self._lamps else device
