"""The bridge as a hub of the house."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from operator import methodcaller
from pathlib import Path

from lamplighter.config import Config, Hue
from lamplighter.home.commands import Command
from lamplighter.home.devices import Home, Sensor
from lamplighter.house import Receipt, Territory
from lamplighter.hue.blinking import Blinks
from lamplighter.hue.bridges import Bridges
from lamplighter.hue.client import full_id
from lamplighter.hue.courier import Allowance, Courier
from lamplighter.hue.credentials import Pairing, last_seen_of
from lamplighter.hue.datastore import Snapshot, parse_datastore
from lamplighter.hue.errors import GONE, BridgeError, NoAnswerError
from lamplighter.hue.fading import Fades
from lamplighter.hue.feed import Feed
from lamplighter.hue.fields import resources, text
from lamplighter.hue.identities import Ids, Register
from lamplighter.hue.link import Access, Link, access_for
from lamplighter.hue.pacing import Overtaking, RightOfWay
from lamplighter.hue.sending import deliver
from lamplighter.hue.sensors import parse_sensors
from lamplighter.news import News

log = logging.getLogger(__name__)

BLINK_CHECK_SECONDS = 2
GROUPS_TRUSTED_SECONDS = 20  # a lamp may since have joined a group, and a command to the group would move it
PLACES_TRUSTED_SECONDS = 300


class HueHub:
    """Outside it, every id is a lasting one. Inside, each is the bridge's own number."""

    prefix = "hue"

    def __init__(self, link: Link, state_dir: Path, slot: str, register: Register, clock: Callable[[], float]) -> None:
        self._link, self._slot, self._register, self._clock = link, slot, register, clock
        self._fades = Fades(state_dir, slot, clock)
        self._last_seen = last_seen_of(state_dir, slot, read_only=register.read_only)
        self._ids, self._hardware = Ids(), _hardware_of(())
        self._feed = Feed(link, clock)
        self._allowance, self._right_of_way, self._queue = Allowance(), RightOfWay(), Overtaking()
        self._snapshot, self._read_at = Snapshot(), float("-inf")
        self._blinks = Blinks(clock)
        self._renewing = threading.Lock()
        self._renewer: threading.Thread | None = None
        self._starting = threading.Lock()
        self._closed = threading.Event()

    @property
    def url(self) -> str:
        return self._link.url

    @property
    def is_live(self) -> bool:
        return self._feed.is_live

    def report_to(self, news: News) -> None:
        self._feed.news = _Relay(news, self._reported)

    def territory(self) -> Territory | None:
        """None until the bridge has been read."""
        if not (bridge_id := text(self._snapshot.config, "bridgeid")):
            return None
        sensors = (sensor.hardware_id for sensor in self._snapshot.home.sensors.values())
        return Territory(frozenset({full_id(bridge_id)}), frozenset(filter(None, sensors)))

    def read(self) -> Home:
        blinks = self._blinks.current()
        with self._right_of_way.take():
            snapshot = self._read(background=False)
        devices = dict(snapshot.home.devices)
        for i in self._blinks.blinking(blinks, snapshot) & devices.keys():
            devices[i] = replace(devices[i], state=replace(devices[i].state, blinking=True))
        home, ids = replace(snapshot.home, devices=devices | self._fades.corrected(devices)), self._ids_in(snapshot)
        self._last_seen.note(home := home if ids.are_plain else ids.outward.home(home))
        return home

    def check(self) -> bool:
        with self._right_of_way.take():
            return self._feed.check()

    def recall(self) -> Home:
        return self._last_seen.recall()

    def has(self, device_id: str) -> bool:
        return device_id in self._ids.numbers

    def read_sensors(self) -> list[Sensor]:
        if snapshot := self._feed.current():
            self._link.get_ready()
        else:
            self._right_of_way.give_way(at_most=1)
            if (polled := self._polled()) is not None:
                return list(map(self._ids.outward.sensor, polled))
            snapshot = self._read(background=True)
        return list(map(self._ids_in(snapshot).outward.sensor, snapshot.home.sensors.values()))

    def send(self, commands: Sequence[Command]) -> list[Receipt]:
        ids = self._ids_in(snapshot) if (snapshot := self._feed.current()) else self._ids
        known = [command for command in commands if command.device.id in ids.numbers]
        answers = {
            command.device.id: replace(receipt, before=command.device, after=ids.outward.state(receipt.after))
            for command, receipt in zip(known, self._send(list(map(ids.inward.command, known))), strict=True)
        }
        return [answers.get(c.device.id) or Receipt(c.device, c.device.state, GONE) for c in commands]

    def _send(self, commands: Sequence[Command]) -> list[Receipt]:
        with self._right_of_way.take():
            # A renewal on its way must land before a "stop" does, but a stalled one is not worth waiting for.
            settled = self._renewing.acquire(timeout=0.5)
            self._blinks.forget(command.device.id for command in commands)
            if settled:
                self._renewing.release()
            receipts = self._deliver(commands, self._closed.wait, self._queue)
        self._fades.note(commands)
        if any(receipt.after.blinking and not receipt.after.signalling for receipt in receipts):
            self._blinks.begin(receipts)
            self._start_renewing()
        return receipts

    def renew_blinking(self) -> None:
        """One round of what its thread does every two seconds."""
        if not (blinks := self._blinks.current()):
            return
        self._right_of_way.give_way(at_most=1)
        try:
            # No event tells that another app has ended the blinking, so v1 is asked before each renewal.
            asks = self.is_live and self._blinks.any_due(blinks)
            snapshot = self._read_v1() if asks else self._read(background=True)
        except BridgeError as error:
            log.debug("Could not check the blinking lamps: %s", error)
            return
        with self._renewing:
            commands = self._blinks.upkeep(blinks, snapshot)
            self._blinks.renewed(self._deliver(commands, self._pause_in_the_background, Overtaking()))

    def close(self) -> None:
        self._closed.set()
        self._feed.close()
        self._link.close()
        self._register.close()

    def _ids_in(self, snapshot: Snapshot) -> Ids:
        self._ids = ids = self._register.ids(self._slot, snapshot)
        self._hardware = _hardware_of(snapshot.home.sensors.values())
        return ids

    def _polled(self) -> list[Sensor] | None:
        """None if it takes a full read."""
        if self._snapshot.v2.lights or self._clock() - self._read_at > PLACES_TRUSTED_SECONDS:
            return None
        answer = self._link.call(methodcaller("get", "sensors"), background=True)
        sensors = parse_sensors(resources({"sensors": answer}, "sensors"), self._snapshot.placement)
        return sensors if _hardware_of(sensors) == self._hardware else None

    def _reported(self, sensor: Sensor) -> Sensor | None:
        """None for one that no read has shown yet, whose number may have been another's."""
        return self._ids.outward.sensor(sensor) if (sensor.id, sensor.hardware_id) in self._hardware else None

    def _read(self, *, background: bool) -> Snapshot:
        snapshot = self._feed.read(background=background)
        self._snapshot, self._read_at = snapshot, self._clock()
        if self.is_live:  # the read cost nothing, and a command may follow
            self._link.get_ready()
        return snapshot

    def _read_v1(self) -> Snapshot:
        return parse_datastore(self._link.call(methodcaller("get_api"), background=True))

    def _pause_in_the_background(self, seconds: float) -> bool:
        return self._closed.wait(seconds) or self._right_of_way.taken

    def _deliver(self, commands: Sequence[Command], pause: Callable[[float], bool], queue: Overtaking) -> list[Receipt]:
        snapshot = self._feed.current() or self._snapshot
        fresh = self._clock() - self._feed.heard_at < GROUPS_TRUSTED_SECONDS
        with queue.batch({command.device.id for command in commands}) as batch:
            receipts = deliver(commands, Courier(self._link, self._allowance, snapshot, fresh, pause, queue, batch))
        self._feed.expect(receipts)
        if any(receipt.error == NoAnswerError.cause for receipt in receipts):
            self._feed.doubt()
        return receipts

    def _start_renewing(self) -> None:
        with self._starting:
            if self._renewer is None:
                self._renewer = threading.Thread(target=self._keep_renewing, name="hue-blinking", daemon=True)
                self._renewer.start()

    def _keep_renewing(self) -> None:
        while not self._closed.wait(BLINK_CHECK_SECONDS):
            self.renew_blinking()


class _Relay(News):
    def __init__(self, news: News, renamed: Callable[[Sensor], Sensor | None]) -> None:
        super().__init__()
        self._news, self._renamed = news, renamed

    def tell(self, sensor: Sensor | None = None) -> None:
        self._news.tell(sensor and self._renamed(sensor))


def _hardware_of(sensors: Iterable[Sensor]) -> set[tuple[str, str | None]]:
    return {(sensor.id, sensor.hardware_id) for sensor in sensors}


def open_hue(
    config: Config, clock: Callable[[], float] = time.monotonic, *, read_only: bool = False
) -> HueHub | Bridges | None:
    """None where neither the config nor a pairing names a bridge. Touches no network.

    If it is `read_only`, what it learns of the home is not stored.
    """
    folder = config.state_dir
    hubs: dict[str, HueHub] = {}
    register = Register(folder, hubs.keys(), read_only=read_only)
    accesses: list[Access] = []
    for slot in ("", *Pairing.further_slots(folder)):
        settings = Hue() if slot else config.hue
        access = access_for(settings, folder, slot)
        if access and not any(access.is_to_the_bridge_of(other) for other in accesses):
            hubs[slot] = HueHub(Link(settings, folder, access, slot), folder, slot, register, clock)
            accesses.append(access)
    return Bridges(hubs) if any(hubs) else hubs.get("")
