"""Recalls, plays and stops the bridge's scenes. A scene moves all its lamps, so all must have been asked for."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from operator import methodcaller
from urllib.parse import quote

from lamplighter.home.commands import Command
from lamplighter.home.devices import Kind, State
from lamplighter.hue.bodies import as_shown, under_scene
from lamplighter.hue.courier import Courier
from lamplighter.hue.errors import RefusedError
from lamplighter.hue.fields import resources, text, texts
from lamplighter.hue.lights import light_id, local_id, with_settings
from lamplighter.hue.orders import Order, bodies_of
from lamplighter.hue.v2.lights import with_fields
from lamplighter.hue.v2.resources import SceneTwin, path_of

Orders = Mapping[str, Order]
NO_SCENE = "the bridge did not give me that scene"


def stage(orders: Orders, courier: Courier) -> None:
    """Leaves each order with the bodies that its lamp is still to be sent."""
    twins = courier.snapshot.v2.scenes
    for scene_id, own in _by(orders, lambda c: c.device.state.scene_id if c.halt else None).items():
        if scene_id in twins:
            _halt(twins[scene_id], own, courier)
    for scene_id, own in _by(orders, lambda c: c.play).items():
        if scene_id in twins:
            _play(scene_id, twins[scene_id], own, courier)
    for scene_id, own in _by(orders, lambda c: c.scene_id).items():
        if scene_id in twins:
            _show(twins[scene_id], own, courier)
        else:
            _show_by_v1(scene_id, own, courier)
    for order in orders.values():
        if not order.staged:
            _leave(order, order.command, courier)


def _by(orders: Orders, scene_of: Callable[[Command], str | None]) -> dict[str, dict[str, Order]]:
    found: dict[str, dict[str, Order]] = defaultdict(dict)
    for i, order in orders.items():
        if not order.staged and (scene_id := scene_of(order.command)):
            found[scene_id][i] = order
    return found


def _leave(order: Order, rest: Command, courier: Courier) -> None:
    order.bodies, order.staged = bodies_of(rest, courier.snapshot), True


def _recall(twin: SceneTwin, action: str, orders: Orders, courier: Courier) -> bool:
    asked, others = twin.parts.keys() & orders.keys(), twin.parts.keys() - orders.keys()
    # A scene cannot be played in part, so there a plug that is as the scene has it is no obstacle.
    if not asked or not all(action == "dynamic_palette" and _stays(i, twin, courier) for i in others):
        return False
    request = methodcaller("clip", path_of(twin.resource), {"recall": {"action": action}})
    members = "week_timeslots" if twin.smart else "actions"
    if not (courier.is_unchanged(twin.resource, members) and courier.to_several(asked, request)):
        return False
    for i in asked:
        part, still = twin.parts[i], replace(orders[i].after, effect=None, scene_id=None)
        # For a smart scene this is its first part of the day, until events tell which it shows.
        orders[i].after = with_fields(still, part, orders[i].command.device.abilities)
    return True


def _stays(device_id: str, twin: SceneTwin, courier: Courier) -> bool:
    plug = courier.snapshot.home.devices.get(device_id)
    if not (plug and plug.kind is Kind.PLUG and plug.state.reachable):
        return False
    if with_fields(plug.state, twin.parts[device_id], plug.abilities) != plug.state:
        return False
    return replace(courier, is_fresh=False).is_unchanged(courier.snapshot.v2.lights.get(device_id), "on")  # events lag


def _halt(twin: SceneTwin, orders: Orders, courier: Courier) -> None:
    bare = [order for order in orders.values() if not _recolours(order.command)]
    if twin.smart:  # this moves no lamp
        request = methodcaller("clip", path_of(twin.resource), {"recall": {"action": "deactivate"}})
        if not courier.to_several((), request):
            for order in orders.values():
                order.fail("the bridge would not stop the scene")
            return
    elif bare and not _recall(twin, "static", orders, courier):
        for order in bare:  # a colour of its own takes a lamp out of a scene that plays
            state = order.command.device.state
            order.command = replace(order.command, on=True, kelvin=state.kelvin, xy=state.xy)
    for order in orders.values():
        order.after = replace(order.after, scene_id=None)


def _recolours(command: Command) -> bool:
    own = command.xy or command.kelvin or command.gradient or command.effect or command.scene_id or command.loop
    return bool(own) or command.on is False


def _play(scene_id: str, twin: SceneTwin, orders: Orders, courier: Courier) -> None:
    adapted = any(o.command.scene_id and (o.command.xy or o.command.kelvin) for o in orders.values())
    if adapted or not _recall(twin, "activate" if twin.smart else "dynamic_palette", orders, courier):
        return
    for i in twin.parts.keys() & orders.keys():
        order, command = orders[i], orders[i].command
        lit, can = order.after.on, command.device.abilities
        drifts = lit and (twin.smart or bool(can.gamut or can.kelvin))
        order.after = replace(order.after, scene_id=scene_id if drifts else None)
        rest = Command(command.device, level=command.level, loop=command.loop, alert=command.alert)
        _leave(order, rest if lit else Command(command.device), courier)


def _as_it_is(orders: Orders) -> Orders:
    """Those that want nothing but their part in the scene."""
    return {
        i: order
        for i, order in orders.items()
        if replace(order.command, halt=False, play=None, scene_id=None) == Command(order.command.device)
    }


def _show(twin: SceneTwin, orders: Orders, courier: Courier) -> None:
    """A recall brings what cannot be spelt out, so it is used even for one lamp."""
    recalled = not twin.smart and _recall(twin, "active", _as_it_is(orders), courier)
    for i, order in orders.items():
        lamp = order.command.device
        if i not in twin.parts:
            order.fail(NO_SCENE)
        elif recalled:
            order.staged = True
        else:
            wanted = with_fields(State(on=True), twin.parts[i], lamp.abilities)
            _leave(order, under_scene(order.command, wanted), courier)


def _show_by_v1(scene_id: str, orders: Orders, courier: Courier) -> None:
    key = local_id(scene_id)
    try:
        scene = courier.link.call(methodcaller("get", f"scenes/{quote(key, safe='')}"))
    except RefusedError:
        scene = {}
    parts = {light_id(n): part for n, part in resources(scene, "lightstates").items()}
    moved = parts.keys() | map(light_id, texts(scene, "lights"))
    # Old firmware does not tell the parts, and then a recall is the only way, however long the wait.
    worth_it = not parts or bool(courier.snapshot.v2.lights) or courier.is_quicker_together(len(moved))
    recall = bool(moved) and moved <= _as_it_is(orders).keys() and worth_it
    group = text(scene, "group")
    request = methodcaller("set_group", int(group) if group.isdecimal() else 0, {"scene": key})
    recalled = recall and courier.to_several(moved, request)
    for i, order in orders.items():
        can = order.command.device.abilities
        part = as_shown(parts.get(i, {"on": True}), can)
        if recalled and i in moved:
            order.bodies, order.staged, order.after = [part], True, replace(order.after, effect=None)
            order.confirm()
        elif i in parts:
            _leave(order, under_scene(order.command, with_settings(State(on=True), part, can)), courier)
        else:
            order.fail(NO_SCENE)
