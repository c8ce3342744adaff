"""Reads and changes the home, through whichever hubs the owner has."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent import futures
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

from lamplighter.background import begun
from lamplighter.config import Devices
from lamplighter.errors import UnavailableError
from lamplighter.home.commands import Command, restoring
from lamplighter.home.devices import Device, Home, Kind, Sensor, State, name_key
from lamplighter.home.fitting import Fitting, fit
from lamplighter.home.merging import merged
from lamplighter.home.plan import Plan, Step
from lamplighter.last_seen import silenced
from lamplighter.news import News

log = logging.getLogger(__name__)

UNDISTURBED_SECONDS = 1  # a write that takes longer lets other requests pass


@dataclass(frozen=True, slots=True)
class Receipt:
    """What a hub answered to one command."""

    before: Device
    after: State  # as the hub confirmed it
    error: str | None = None  # speakable, without a full stop: "the bridge is not answering"
    unheard: bool = False  # the hub did not take it, so it is worth sending again later


@dataclass(frozen=True)
class Territory:
    """What of Hue we reach ourselves, and so need no other hub for."""

    bridge_ids: frozenset[str]
    sensor_addresses: frozenset[str]


class Hub(Protocol):
    """Safe to call from any thread. Reads raise `UnavailableError`; nothing takes more than about 4 seconds to fail."""

    prefix: str  # of its ids, before the colon

    @property
    def is_live(self) -> bool:
        """Whether changes are being pushed to it, so that a read costs nothing."""

    def report_to(self, news: News) -> None: ...

    def read(self) -> Home: ...

    def check(self) -> bool:
        """Makes sure of the states that were pushed to it, if those can lag. Returns whether to read again."""

    def recall(self) -> Home:
        """What it last showed, perhaps to an earlier process. Only its names can be relied on."""

    def read_sensors(self) -> list[Sensor]:
        """For polling: cheap, and it gives way to other calls."""

    def send(self, commands: Sequence[Command]) -> list[Receipt]:
        """One receipt for each command. Never raises. A later call goes first, and has the last word on a device."""

    def close(self) -> None: ...


@dataclass
class Result:
    fitting: Fitting = field(default_factory=Fitting)
    receipts: list[Receipt] = field(default_factory=list)
    bystanders: list[Device] = field(default_factory=list)  # the other lamps of a smart scene that it broke into

    @property
    def obeyed(self) -> list[Receipt]:
        return [r for r in self.receipts if r.error is None and r.before.state.reachable]


def require_hubs(home: Home) -> None:
    if home.outages and not home.devices:
        raise UnavailableError(" ".join(home.outages))


def _silent(step: Step, home: Home) -> list[Device]:
    """The devices that it may be meant for, though their hub cannot tell how they are."""
    selected = step.target.model_copy(update={"only": None}).select(home) if home.outages else []
    return [device for device in selected if device.outage and not device.protected and device.kind is not Kind.BARRIER]


class House:
    def __init__(self, hubs: Sequence[Hub], rules: Devices) -> None:
        self.hubs = hubs
        self.observers: list[Callable[[list[Receipt]], None]] = []
        # Held from a read to the write that is based on it, so that two requests cannot interleave.
        self.lock = threading.Condition(threading.RLock())
        self.news = News()
        self.version = 0  # rises with every write, which outdates earlier reads
        self.latest: Home | None = None  # as last read, for what must not wait for a hub
        self._lamps = {name_key(name) for name in rules.lamps}
        self._never_touch = {name_key(name): name for name in rules.never_touch}
        self._warned_of: list[str] = []
        for hub in hubs:
            hub.report_to(self.news)

    @property
    def is_live(self) -> bool:
        """If not, some changes make no news, and only a read finds them."""
        return all(hub.is_live for hub in self.hubs)

    def read(self) -> Home:
        """Fresh state. A silent hub's devices are there too, with an `outage`. Raises `UnavailableError` if all are."""
        homes, outages = [], []
        for hub in self.hubs:
            try:
                homes.append(hub.read())
            except UnavailableError as error:
                outages.append(str(error))
                homes.append(silenced(hub.recall(), str(error)))
        if len(outages) == len(homes):
            raise UnavailableError(" ".join(outages))
        home = merged(homes)
        if self._lamps or self._never_touch:
            home = replace(home, devices={i: self._ruled(device) for i, device in home.devices.items()})
        if self._never_touch and not home.outages:
            self._warn_of(self.unprotected(homes))
        self.latest = home
        return home

    def checked(self, home: Home) -> Home:
        """`home`, which was just read, or a newer one if a hub's pushed states may lag. It costs a request."""
        try:
            return self.read() if sum(hub.check() for hub in self.hubs) else home
        except UnavailableError as error:
            return silenced(home, str(error))

    def unprotected(self, homes: Sequence[Home]) -> list[str]:
        """The entries of `never_touch` that match no device, given each hub's whole home."""
        known = {name for home in homes for name in (*home.spared, *(name_key(d.name) for d in home.devices.values()))}
        return [name for key, name in self._never_touch.items() if key not in known]

    @contextmanager
    def changing(self) -> Iterator[Home]:
        """The home as it is now, which no other request can change meanwhile."""
        with self.lock:
            yield self.read()

    def apply(self, plan: Plan, home: Home) -> Result:
        if any(step.depends_on_state for step in plan.steps):
            home = self.checked(home)
        fitting = fit(plan, home.heard)
        fitting.blocked = [(step, obstacle) for step, obstacle in fitting.blocked if not _silent(step, home)]
        unheard = {device.id: Command(device) for step in plan.steps for device in _silent(step, home)}
        playing = {command.device.state.scene_id for command in fitting.commands.values()}
        smart = {scene.id for scene in home.scenes.values() if scene.smart and scene.id in playing}
        bystanders = [d for d in home.devices.values() if d.state.scene_id in smart and d.id not in fitting.commands]
        return Result(fitting, self._send([*fitting.commands.values(), *unheard.values()]), bystanders)

    def restore(self, earlier: Iterable[Device], home: Home) -> Result:
        commands = [restoring(before, home.devices[before.id]) for before in earlier if before.id in home.devices]
        return Result(receipts=self._send([c for c in commands if c.device.outage or c != Command(c.device)]))

    def close(self) -> None:
        for hub in self.hubs:
            hub.close()

    def _send(self, commands: list[Command]) -> list[Receipt]:
        heard = [command for command in commands if not command.device.outage]
        shares = [(hub, [c for c in heard if c.device.id.startswith(f"{hub.prefix}:")]) for hub in self.hubs]
        sends = [begun(partial(hub.send, own)) for hub, own in shares if own]
        self._await(sends)
        receipts = [receipt for send in sends for receipt in send.result()]
        silent = (command.device for command in commands if command.device.outage)
        receipts += [Receipt(device, device.state, device.outage, unheard=True) for device in silent]
        self.version += 1
        self.news.tell()
        for observer in self.observers:
            observer(receipts)
        return receipts

    def _await(self, sends: list[futures.Future[list[Receipt]]]) -> None:
        def wake(_: object) -> None:
            with self.lock:
                self.lock.notify_all()

        if slow := futures.wait(sends, UNDISTURBED_SECONDS).not_done:
            with self.lock:
                self.version += 1
                for send in slow:
                    send.add_done_callback(wake)
                self.lock.wait_for(lambda: all(send.done() for send in slow))  # which lets go of the lock meanwhile

    def _warn_of(self, names: list[str]) -> None:
        """At the first read, and again if a device is renamed."""
        earlier, self._warned_of = self._warned_of, names
        for name in names:
            if name not in earlier:
                log.warning("devices.never_touch lists %s, but no device has that name, so it protects nothing.", name)

    def _ruled(self, device: Device) -> Device:
        name = name_key(device.name)
        if name in self._never_touch:
            return replace(device, protected=True)
        return replace(device, kind=Kind.LAMP) if device.kind is Kind.PLUG and name in self._lamps else device
