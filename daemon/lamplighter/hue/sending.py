"""Gets commands to the lamps by the quickest way that the rate limits allow, and that moves nothing else."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import methodcaller

from lamplighter.home.commands import Command
from lamplighter.house import Receipt
from lamplighter.hue.courier import Allowance, Courier
from lamplighter.hue.errors import BridgeError, RefusedError
from lamplighter.hue.fields import Json, entries
from lamplighter.hue.lights import local_id
from lamplighter.hue.orders import Order
from lamplighter.hue.staging import stage
from lamplighter.hue.v2 import lights as v2
from lamplighter.hue.v2.resources import path_of

__all__ = ["Allowance", "deliver"]

OVERTAKEN = "a later request came first"
TINTS = frozenset({"xy", "ct", "hue", "sat"})


def deliver(commands: Sequence[Command], courier: Courier) -> list[Receipt]:
    orders = {command.device.id: Order(command, command.device.state) for command in commands}
    try:
        stage(orders, courier)
        by_v2 = False
        while waiting := {i: order for i, order in orders.items() if order.bodies}:
            _send_to_groups(waiting, courier)
            # Each v1 request after the first takes a handshake, while v2 keeps its connection.
            by_v2 |= sum(len(order.bodies) for order in waiting.values()) > 1
            _send_to_each(waiting, courier, by_v2=by_v2)
        _end_unseen_loops(orders, courier)
    except BridgeError as error:  # each further try would fail as slowly
        for order in orders.values():
            if order.bodies or not order.staged:
                order.fail(error.cause, unheard=True)
    return [orders[command.device.id].receipt(command.device) for command in commands]


def _send_to_groups(orders: dict[str, Order], courier: Courier) -> None:
    """Takes out the orders whose next body a group's command has carried."""
    plain = {i: body for i, order in orders.items() if isinstance(body := order.bodies[0], dict)}
    for i in _by_groups({i: body for i, body in plain.items() if i not in courier.batch.lost}, courier):
        orders.pop(i).confirm()


def _send_to_each(orders: dict[str, Order], courier: Courier, *, by_v2: bool) -> None:
    twins = courier.snapshot.v2
    for i, order in orders.items():
        if by_v2:
            _by_v2(order, courier)
        if isinstance(body := order.bodies[0], v2.Body):
            request = methodcaller("clip", path_of(twins.lights[i]), twins.scale.theirs(body.json))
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


def _by_v2(order: Order, courier: Courier) -> None:
    """Puts the order's next body into v2's words, where it has them."""
    lamp, body = order.command.device, order.bodies[0]
    if not isinstance(body, dict) or lamp.id not in courier.snapshot.v2.lights:
        return
    # Only v1 can end a colour loop. Where that was just a precaution, one read afterwards finds any that is running.
    is_precaution = body.get("effect") == "none" and not lamp.state.looping
    if other := v2.in_place_of({key: value for key, value in body.items() if key != "effect" or not is_precaution}):
        order.bodies[0], order.if_looping = other, body if is_precaution else order.if_looping


def _end_unseen_loops(orders: dict[str, Order], courier: Courier) -> None:
    if unsure := {i: order.if_looping for i, order in orders.items() if order.if_looping and order.after.on}:
        lights = courier.link.call(methodcaller("get", "lights"))
        for i, body in unsure.items():
            if entries(lights, local_id(i), "state").get("effect") == "colorloop":
                courier.to_lamp(i, methodcaller("set_light", int(local_id(i)), body))
