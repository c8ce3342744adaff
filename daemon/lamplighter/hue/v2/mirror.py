"""Our copy of a bridge: one full read, kept current by its events and by our own commands."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from lamplighter.home.devices import Sensor
from lamplighter.house import Receipt
from lamplighter.hue.datastore import Snapshot, parse_datastore
from lamplighter.hue.fields import Json, entries, items, resources, text
from lamplighter.hue.v2 import sensors
from lamplighter.hue.v2.echoes import Echoes
from lamplighter.hue.v2.levels import Scale
from lamplighter.hue.v2.overlay import GROUP_TYPES, overlaid
from lamplighter.hue.v2.resources import Resources, owner_of

SHOWN_TYPES = ("light", "scene", "smart_scene", "zigbee_connectivity")
USED_TYPES = (*SHOWN_TYPES, *sensors.TYPES, *GROUP_TYPES, *sensors.OWNERS, "behavior_instance")
LAYOUT_FIELDS = ("metadata", "children", "services", "actions", "week_timeslots", "configuration", "name", "group")

_stamps = itertools.count()


@dataclass
class Memory:
    """What outlasts a full read."""

    scale: Scale = field(default_factory=Scale)
    echoes: Echoes = field(default_factory=Echoes)
    presses: dict[str, Json] = field(default_factory=dict)  # by control: the latest report that is no longer news


class Mirror:
    """Not safe to share between threads."""

    def __init__(self, store: Json, listed: list[Json], memory: Memory) -> None:
        self._v1, self._v1_sensors = parse_datastore(store), resources(store, "sensors")
        self._scale, self._echoes, self._presses = memory.scale, memory.echoes, memory.presses
        self._scale.learn(listed, entries(store, "lights"))
        self._resources = Resources(map(self._scale.ours, listed))
        for control in (control for kind in sensors.CONTROLS for control in self._resources.all(kind)):
            self._presses.setdefault(text(control, "id"), sensors.report_in(control))
        self._told = overlaid(self._v1, self._resources, self._scale)
        self._sensors = sensors.sensors_of(self._resources, self._v1.home, self._v1_sensors)
        self.outdated = False  # its names or its layout have changed, which takes a full read

    def snapshot(self) -> Snapshot:
        home = self._told.home
        every_sensor = {**home.sensors, **{sensor.id: sensor for sensor in self._sensors.values()}}
        return replace(self._told, home=replace(home, devices=self._echoes.over(home.devices), sensors=every_sensor))

    def has_missed_events(self, now: float) -> bool:
        return self._echoes.are_overdue(self._told.home.devices, now)

    def apply(self, events: list[Json]) -> list[Sensor]:
        """Returns each sensor's report, in order."""
        reports, lamps_changed = [], False
        self._echoes.note_an_event()
        updates = [(text(event, "type"), update) for event in events for update in items(event, "data")]
        self._scale.learn(update for _, update in updates)
        for kind, update in updates:
            before, of_type = self._resources.known(update), text(update, "type")
            if of_type not in USED_TYPES:
                continue
            if kind != "update" or not before:
                self.outdated |= bool(before) or kind == "add"
                continue
            self._resources.patch(self._scale.ours(update))
            after = self._resources.known(update)
            self.outdated |= any(before.get(key) != after.get(key) for key in LAYOUT_FIELDS)
            lamps_changed |= of_type in SHOWN_TYPES
            if (sensor_id := text(before, "id") if of_type == sensors.AREA else owner_of(before)) in self._sensors:
                reports += self._report(sensor_id, update, before)
        if lamps_changed:
            earlier, self._told = self._told, overlaid(self._v1, self._resources, self._scale)
            self._echoes.hear(earlier.home.devices, self._told.home.devices)
        return reports

    def correct(self, lights: list[Json], asked_at: float) -> None:
        """Takes in a read of all the lamps, which is ahead of the events and of our own earlier commands."""
        known = {text(light, "id") for light in self._resources.all("light")}
        self.outdated |= known != {text(light, "id") for light in lights}
        self._scale.learn(lights)
        for light in lights:
            self._resources.put(self._scale.ours(light))
        earlier, self._told = self._told, overlaid(self._v1, self._resources, self._scale)
        self._echoes.forget(asked_at)
        before, after = ([(d.state.on, d.state.level) for d in s.home.devices.values()] for s in (earlier, self._told))
        if before != after:
            self._echoes.await_any(asked_at)

    def expect(self, receipts: Iterable[Receipt], now: float) -> None:
        """The colour loop and v1's blinking make no events, so for those our word stands."""
        lamps, lights, told = dict(self._v1.home.devices), dict(self._v1.lights), dict(self._told.home.devices)
        for receipt in receipts:
            i, before, after = receipt.before.id, receipt.before.state, receipt.after
            if receipt.error or i not in told:
                continue
            if before.reachable:
                was, is_now = (replace(state, blinking=state.signalling) for state in (before, after))
                self._echoes.expect(told[i], was, is_now, now)
            alert = "lselect" if after.blinking and not after.signalling else "none"
            lights[i] = lights[i] | {"state": entries(lights[i], "state") | {"alert": alert}}
            for devices in (lamps, told):
                devices[i] = replace(devices[i], state=replace(devices[i].state, looping=after.looping))
        self._v1 = replace(self._v1, lights=lights, home=replace(self._v1.home, devices=lamps))
        self._told = replace(self._told, lights=lights, home=replace(self._told.home, devices=told))

    def _report(self, device_id: str, update: Json, before: Json) -> list[Sensor]:
        earlier = self._sensors[device_id]
        if text(before, "type") in sensors.CONTROLS:
            if (report := sensors.report_in(update)) and report == self._presses.get(text(before, "id")):
                return []
            self._presses[text(before, "id")] = report
            press = sensors.press_in(update, before, f"event {next(_stamps)}")
            return [replace(earlier, last_button=press)] if press else []
        self._sensors = sensors.sensors_of(self._resources, self._v1.home, self._v1_sensors)
        return [sensor] if (sensor := self._sensors.get(device_id, earlier)) != earlier else []
