"""The bridge as a hub of the house."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import methodcaller

from lamplighter.config import Config, Hue
from lamplighter.home.commands import Command
from lamplighter.home.devices import Home, Sensor
from lamplighter.house import Receipt, Territory
from lamplighter.hue.blinking import Blinks
from lamplighter.hue.bridges import Bridges
from lamplighter.hue.client import full_id
from lamplighter.hue.courier import Allowance, Courier
from lamplighter.hue.credentials import Pairing
from lamplighter.hue.datastore import Snapshot, parse_datastore
from lamplighter.hue.errors import BridgeError, NoAnswerError
from lamplighter.hue.fading import FadedLevels
from lamplighter.hue.feed import Feed
from lamplighter.hue.fields import resources, text
from lamplighter.hue.link import Link, access_for
from lamplighter.hue.pacing import Overtaking, RightOfWay
from lamplighter.hue.sending import deliver
from lamplighter.hue.sensors import parse_sensors
from lamplighter.news import News

log = logging.getLogger(__name__)

BLINK_CHECK_SECONDS = 2
GROUPS_TRUSTED_SECONDS = 20  # a lamp may since have joined a group, and a command to the group would move it
PLACES_TRUSTED_SECONDS = 300


class HueHub:
    prefix = "hue"

    def __init__(self, link: Link, faded: FadedLevels, clock: Callable[[], float] = time.monotonic) -> None:
        self._link, self._faded, self._clock = link, faded, clock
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
        self._feed.news = news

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
        return replace(snapshot.home, devices=devices | self._faded.restored(devices))

    def read_sensors(self) -> list[Sensor]:
        if snapshot := self._feed.current():
            self._link.get_ready()
            return list(snapshot.home.sensors.values())
        self._right_of_way.give_way(at_most=1)
        if self._snapshot.v2.lights or self._clock() - self._read_at > PLACES_TRUSTED_SECONDS:
            return list(self._read(background=True).home.sensors.values())
        answer = self._link.call(methodcaller("get", "sensors"), background=True)
        return parse_sensors(resources({"sensors": answer}, "sensors"), self._snapshot.placement)

    def send(self, commands: Sequence[Command]) -> list[Receipt]:
        with self._right_of_way.take():
            # A renewal on its way must land before a "stop" does, but a stalled one is not worth waiting for.
            settled = self._renewing.acquire(timeout=0.5)
            self._blinks.forget(command.device.id for command in commands)
            if settled:
                self._renewing.release()
            receipts = self._deliver(commands, self._closed.wait, self._queue)
        self._faded.note(commands)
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


def open_hue(config: Config, clock: Callable[[], float] = time.monotonic) -> HueHub | Bridges | None:
    """None where neither the config nor a pairing names a bridge. Touches no network."""
    folder = config.state_dir
    hubs: dict[str, HueHub] = {}
    for slot in ("", *Pairing.further_slots(folder)):
        settings = Hue() if slot else config.hue
        access = access_for(settings, folder, slot)
        if access and all(hub.url != access.url for hub in hubs.values()):
            hubs[slot] = HueHub(Link(settings, folder, access, slot), FadedLevels(folder, slot), clock)
    return Bridges(hubs) if any(hubs) else hubs.get("")
