"""The bridge as a hub of the house."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import methodcaller

from lamplighter.config import Config
from lamplighter.home.commands import Command
from lamplighter.home.devices import Device, Home, Sensor
from lamplighter.house import Receipt
from lamplighter.hue.blinking import Blinks
from lamplighter.hue.datastore import Snapshot, parse_datastore
from lamplighter.hue.errors import BridgeError
from lamplighter.hue.fields import resources
from lamplighter.hue.link import Link, access_for
from lamplighter.hue.pacing import RightOfWay
from lamplighter.hue.sending import Allowance, Delivery
from lamplighter.hue.sensors import parse_sensors

log = logging.getLogger(__name__)

BLINK_CHECK_SECONDS = 2
GROUPS_TRUSTED_SECONDS = 20  # a lamp may since have joined a group, and a command to the group would move it
PLACES_TRUSTED_SECONDS = 300
LOWEST_LEVEL = 0.5


class HueHub:
    prefix = "hue"

    def __init__(self, link: Link, clock: Callable[[], float] = time.monotonic) -> None:
        self._link, self._clock = link, clock
        self._allowance, self._right_of_way = Allowance(), RightOfWay()
        self._snapshot, self._read_at = Snapshot(), float("-inf")
        self._levels_before_fading: dict[str, float] = {}
        self._blinks = Blinks(clock)
        self._renewing = threading.Lock()
        self._renewer: threading.Thread | None = None
        self._starting = threading.Lock()
        self._closed = threading.Event()

    def read(self) -> Home:
        blinks = self._blinks.current()
        with self._right_of_way.take():
            snapshot = self._read(background=False)
        devices = dict(snapshot.home.devices)
        for i in self._blinks.blinking(blinks, snapshot) & devices.keys():
            devices[i] = replace(devices[i], state=replace(devices[i].state, blinking=True))
        for i in list(self._levels_before_fading):
            if i in devices:
                devices[i] = self._as_before_fading(devices[i])
        return replace(snapshot.home, devices=devices)

    def read_sensors(self) -> list[Sensor]:
        self._right_of_way.give_way(at_most=1)
        if self._clock() - self._read_at > PLACES_TRUSTED_SECONDS:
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
            receipts = self._deliver(commands, self._closed.wait)
        for command in commands:
            if command.on is False and command.fade_seconds and (level := command.device.state.level):
                self._levels_before_fading[command.device.id] = level
        if any(receipt.after.blinking for receipt in receipts):
            self._blinks.begin(receipts)
            self._start_renewing()
        return receipts

    def renew_blinking(self) -> None:
        """One round of what its thread does every two seconds."""
        if not (blinks := self._blinks.current()):
            return
        self._right_of_way.give_way(at_most=1)
        try:
            snapshot = self._read(background=True)
        except BridgeError as error:
            log.debug("Could not check the blinking lamps: %s", error)
            return
        with self._renewing:
            commands = self._blinks.upkeep(blinks, snapshot)
            receipts = self._deliver(commands, lambda seconds: self._closed.wait(seconds) or self._right_of_way.taken)
            self._blinks.renewed(receipts)

    def close(self) -> None:
        self._closed.set()
        self._link.close()

    def _read(self, *, background: bool) -> Snapshot:
        snapshot = parse_datastore(self._link.call(methodcaller("get_api"), background=background))
        self._snapshot, self._read_at = snapshot, self._clock()
        return snapshot

    def _deliver(self, commands: Sequence[Command], pause: Callable[[float], bool]) -> list[Receipt]:
        fresh = self._clock() - self._read_at < GROUPS_TRUSTED_SECONDS
        snapshot = self._snapshot if fresh else replace(self._snapshot, reach={})
        return Delivery(self._link, self._allowance, snapshot, pause).run(commands)

    def _as_before_fading(self, lamp: Device) -> Device:
        """Some lamps report the minimum after a fade to off, and would come back on at that."""
        if lamp.state.on:
            self._levels_before_fading.pop(lamp.id, None)
        elif (lamp.state.level or 0) < LOWEST_LEVEL and (level := self._levels_before_fading.get(lamp.id)):
            return replace(lamp, state=replace(lamp.state, level=level))
        return lamp

    def _start_renewing(self) -> None:
        with self._starting:
            if self._renewer is None:
                self._renewer = threading.Thread(target=self._keep_renewing, name="hue-blinking", daemon=True)
                self._renewer.start()

    def _keep_renewing(self) -> None:
        while not self._closed.wait(BLINK_CHECK_SECONDS):
            self.renew_blinking()


def open_hue(config: Config, clock: Callable[[], float] = time.monotonic) -> HueHub | None:
    """None where neither the config nor a pairing names a bridge. Touches no network."""
    access = access_for(config.hue, config.state_dir)
    return HueHub(Link(config.hue, config.state_dir, access), clock) if access else None
