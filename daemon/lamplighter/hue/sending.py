"""Gets commands to the lamps by the quickest way that the rate limits allow, and that moves nothing else."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import methodcaller
from urllib.parse import quote

from lamplighter.home.commands import Command
from lamplighter.home.devices import State
from lamplighter.house import Receipt
from lamplighter.hue.bodies import as_shown, bodies_for, under_scene
from lamplighter.hue.datastore import Snapshot
from lamplighter.hue.errors import BridgeError, BusyError, RefusedError
from lamplighter.hue.fields import Json, resources, text, texts
from lamplighter.hue.lights import light_id, local_id, with_settings
from lamplighter.hue.link import Link
from lamplighter.hue.pacing import TokenBucket


@dataclass(frozen=True)
class Allowance:
    """A bridge takes about ten light commands a second, and one group command."""

    lights: TokenBucket = field(default_factory=lambda: TokenBucket(rate=10, burst=12))
    groups: TokenBucket = field(default_factory=lambda: TokenBucket(rate=1, burst=2))


class AbandonedError(BridgeError):
    cause = "I was interrupted"


@dataclass
class Order:
    """One device's command on its way."""

    command: Command
    after: State
    bodies: list[Json] = field(default_factory=list)  # still to send
    error: str | None = None

    def confirm(self, refusal: RefusedError | None = None) -> None:
        body = self.bodies.pop(0)
        if refusal:
            self.error = refusal.cause
            partly = refusal.kinds.keys() <= body.keys()
            body = {key: value for key, value in body.items() if partly and key not in refusal.kinds}
        self.after = with_settings(self.after, body, self.command.device.abilities)
        if "alert" in body or not self.after.on:
            self.after = replace(self.after, blinking=body.get("alert") == "lselect")


class Delivery:
    """One batch of commands. `pause` waits for some seconds, and returns True if the rest is to be abandoned."""

    def __init__(self, link: Link, allowance: Allowance, snapshot: Snapshot, pause: Callable[[float], bool]) -> None:
        self._link, self._allowance, self._snapshot, self._pause = link, allowance, snapshot, pause

    def run(self, commands: Sequence[Command]) -> list[Receipt]:
        orders = {c.device.id: Order(c, c.device.state, [{}] if c.scene_id else self._bodies(c)) for c in commands}
        try:
            for scene_id in dict.fromkeys(command.scene_id for command in commands if command.scene_id):
                self._stage(scene_id, {i: order for i, order in orders.items() if order.command.scene_id == scene_id})
            while waiting := {i: order for i, order in orders.items() if order.bodies}:
                self._send_next(waiting)
        except BridgeError as error:  # each further try would fail as slowly
            for order in orders.values():
                order.error = error.cause if order.bodies else order.error
        return [Receipt(c.device, orders[c.device.id].after, orders[c.device.id].error) for c in commands]

    def _bodies(self, command: Command) -> list[Json]:
        return bodies_for(command, self._snapshot.lights.get(command.device.id, {}))

    def _stage(self, scene_id: str, orders: Mapping[str, Order]) -> None:
        """Recalls the scene if all of it is wanted as it is. Otherwise each lamp is to be sent its own part."""
        key = local_id(scene_id)
        try:
            scene = self._link.call(methodcaller("get", f"scenes/{quote(key, safe='')}"))
        except RefusedError:
            scene = {}
        parts = {light_id(n): part for n, part in resources(scene, "lightstates").items()}
        moved = parts.keys() | map(light_id, texts(scene, "lights"))
        as_it_is = {
            i for i, order in orders.items() if order.command == Command(order.command.device, scene_id=scene_id)
        }
        # Old firmware does not tell the parts, and then a recall is the only way, however long the wait.
        recall = bool(moved) and moved <= as_it_is and (not parts or self._is_quicker_together(len(moved)))
        group = text(scene, "group")
        recalled = recall and self._broadcast(group if group.isdecimal() else "0", {"scene": key})
        for i, order in orders.items():
            part = as_shown(parts.get(i, {"on": True}), order.command.device.abilities)
            order.bodies = self._bodies(under_scene(order.command, part)) if i in parts else []
            if recalled and i in moved:
                order.bodies = [part]
                order.confirm()
            elif i not in parts:
                order.error = "the bridge did not give me that scene"

    def _send_next(self, orders: dict[str, Order]) -> None:
        """Sends each device its next body."""
        alike: dict[str, set[str]] = defaultdict(set)
        for i, order in orders.items():
            # A group answers success even for the members that ignore it, as those that are off do.
            if "on" in order.bodies[0] or order.bodies[0].keys() == {"alert"}:
                alike[json.dumps(order.bodies[0], sort_keys=True)].add(i)
        for group, members in sorted(self._snapshot.reach.items(), key=lambda item: -len(item[1])):
            fits = members <= orders.keys() and any(members <= ids for ids in alike.values())
            if fits and self._is_quicker_together(len(members)):
                if not self._broadcast(group, orders[next(iter(members))].bodies[0]):
                    break
                for i in members:
                    orders.pop(i).confirm()
        for i, order in orders.items():
            self._wait_for(self._allowance.lights)
            try:
                self._link.call(methodcaller("set_light", int(local_id(i)), order.bodies[0]))
            except RefusedError as refusal:
                order.confirm(refusal)
            else:
                order.confirm()

    def _is_quicker_together(self, lamps: int) -> bool:
        return lamps > 1 and self._allowance.groups.delay() <= self._allowance.lights.delay(lamps)

    def _broadcast(self, group: str, body: Json) -> bool:
        self._wait_for(self._allowance.groups)
        try:
            self._link.call(methodcaller("set_group", int(group), body))
        except (BusyError, RefusedError):
            return False
        return True

    def _wait_for(self, bucket: TokenBucket) -> None:
        if self._pause(bucket.reserve()):
            raise AbandonedError
