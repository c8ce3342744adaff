"""Gets commands to the lamps by the quickest way that the rate limits allow, and that moves nothing else."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from operator import methodcaller
from urllib.parse import quote

from lamplighter.home.commands import Command
from lamplighter.house import Receipt
from lamplighter.hue.courier import Allowance, Courier
from lamplighter.hue.datastore import SCRATCH_SCENE
from lamplighter.hue.errors import BridgeError, BusyError, GarbledError, RefusedError
from lamplighter.hue.fields import Json, entries, text
from lamplighter.hue.lights import local_id
from lamplighter.hue.orders import Order
from lamplighter.hue.staging import stage
from lamplighter.hue.v2 import lights as v2
from lamplighter.hue.v2.resources import path_of

__all__ = ["Allowance", "deliver"]

OVERTAKEN = "a later request came first"
SCENE_REQUESTS = 3  # to make it, recall it and delete it
LONG_WAIT_SECONDS = 3
FIRST_API_WITH_STATES = [1, 29]
TINTS = frozenset({"xy", "ct", "hue", "sat"})
SCENE_FIELDS = TINTS | {"on", "bri", "effect", "transitiontime"}


def deliver(commands: Sequence[Command], courier: Courier) -> list[Receipt]:
    orders = {command.device.id: Order(command, command.device.state) for command in commands}
    try:
        stage(orders, courier)
        while waiting := {i: order for i, order in orders.items() if order.bodies}:
            _send_next(waiting, courier)
    except BridgeError as error:  # each further try would fail as slowly
        for order in orders.values():
            if order.bodies or not order.staged:
                order.fail(error.cause)
    return [Receipt(c.device, orders[c.device.id].after, orders[c.device.id].error) for c in commands]


def _send_next(orders: dict[str, Order], courier: Courier) -> None:
    """Sends each device its next body."""
    for together in (_by_groups, _by_a_scene):
        plain = {i: body for i, order in orders.items() if isinstance(body := order.bodies[0], dict)}
        for i in together({i: body for i, body in plain.items() if i not in courier.batch.lost}, courier):
            orders.pop(i).confirm()
    for i, order in orders.items():
        if isinstance(body := order.bodies[0], v2.Body):
            request = methodcaller("clip", path_of(courier.snapshot.v2.lights[i]), body.json)
        else:
            request = methodcaller("set_light", int(local_id(i)), body)
        try:
            sent = courier.to_lamp(i, request)
        except RefusedError as refusal:
            order.confirm(refusal)
        else:
            order.confirm() if sent else order.fail(OVERTAKEN)


def _by_groups(bodies: dict[str, Json], courier: Courier) -> Iterator[str]:
    snapshot = courier.snapshot
    for group, members in sorted(snapshot.reach.items(), key=lambda item: -len(item[1])):
        if not (members <= bodies.keys() and courier.is_quicker_together(len(members))):
            continue
        if members != bodies.keys() and courier.allowance.groups.delay(2) and _worth_a_scene(bodies, courier):
            continue  # the last turn is kept for one scene, where each further group would wait a second
        body = max((bodies[i] for i in members), key=len)
        # A group answers success even for the members that ignore it, as those that are off do.
        if "on" not in body and body.keys() != {"alert"} and not all(snapshot.is_lit(i) for i in members):
            continue
        # Only a handshake for each lamp makes it worth relying on members to skip what they lack.
        lenient = courier.link.request_seconds > 0
        fits = all(bodies[i] == body or (lenient and bodies[i] == _taken(body, snapshot.lights[i])) for i in members)
        if fits and courier.is_unchanged(snapshot.v2.groups.get(group), "children"):
            if not courier.to_several(members, methodcaller("set_group", int(group), body)):
                return
            for i in members:
                del bodies[i]
                yield i


def _taken(body: Json, light: Json) -> Json | None:
    """What a lamp takes of its group's command. None if the bridge might turn a colour into a white for it, or back."""
    has = entries(light, "state").keys()
    if (body.keys() & TINTS) - has and has & TINTS:
        return None
    return {key: value for key, value in body.items() if ("bri" if key == "transitiontime" else key) in has}


def _worth_a_scene(bodies: dict[str, Json], courier: Courier) -> dict[str, Json]:
    """Those that a scene can carry, if that is the quicker way."""
    parts = {i: body for i, body in bodies.items() if "on" in body and body.keys() <= SCENE_FIELDS}
    slow = courier.link.request_seconds > 0 or courier.allowance.lights.delay(len(parts)) > LONG_WAIT_SECONDS
    possible = slow and _takes_states(courier.snapshot.config)
    return parts if possible and courier.is_quicker_together(len(parts), SCENE_REQUESTS) else {}


def _by_a_scene(bodies: dict[str, Json], courier: Courier) -> Iterator[str]:
    """A scene made for the purpose gives any number of lamps each its own state, in one broadcast."""
    if not (parts := _worth_a_scene(bodies, courier)):
        return
    states = {local_id(i): part for i, part in parts.items()}
    # With `recycle`, the bridge clears it away even if we never get to.
    scene = {"name": SCRATCH_SCENE, "recycle": True, "lights": list(states), "lightstates": states}
    try:
        made = courier.link.call(methodcaller("post", "scenes", scene))
    except (RefusedError, GarbledError, BusyError):  # it may have no room for another
        return
    if key := text(entries(made[0], "success"), "id"):
        if courier.to_several(parts.keys(), methodcaller("set_group", 0, {"scene": key})):
            yield from parts
        with suppress(BridgeError):
            courier.link.call(methodcaller("delete", f"scenes/{quote(key, safe='')}"))


def _takes_states(config: Json) -> bool:
    """Older firmware makes a scene of the lamps as they are, whatever it is told."""
    version = [int(part) for part in text(config, "apiversion").split(".") if part.isdecimal()]
    return not version or version >= FIRST_API_WITH_STATES
