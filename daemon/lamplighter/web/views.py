"""The home, the history and the lessons as the page shows them: swatches, and the same in words."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from lamplighter.dialogue.lessons import Lessons
from lamplighter.home.colour import colour_name, swatch
from lamplighter.home.devices import Device, Home, Kind, State
from lamplighter.home.plan import Plan
from lamplighter.turn import Turn

Json = dict[str, Any]

UNSHOWN = (Kind.SCENE, Kind.BARRIER)  # they have no state worth a swatch


def home(snapshot: Home, own_room: str | None) -> Json:
    here = snapshot.group_named(own_room) if own_room else None
    rooms = sorted(snapshot.rooms, key=lambda room: room != here)
    placed = {device_id for room in rooms for device_id in room.device_ids}
    places = [(room.id, room.name, snapshot.members(room)) for room in rooms]
    places.append(("", "In no room", [device for device in snapshot.devices.values() if device.id not in placed]))
    return {
        "here": here.name if here else None,
        "room_names": [room.name for room in rooms],
        "outages": snapshot.outages,
        "rooms": [
            {"id": room_id, "name": name, "devices": shown}
            for room_id, name, devices in places
            if (shown := [_device(device) for device in devices if device.kind not in UNSHOWN])
        ],
    }


def turn(taken: Turn) -> Json:
    """Devices that made the same change share a line."""
    changes: dict[tuple[str, State, State], list[str]] = {}
    for move in taken.moved:
        changes.setdefault((move.kind, move.before, move.after), []).append(move.name)
    return taken.model_dump(mode="json", exclude={"moved", "routine"}) | {
        "changes": [
            {"names": names, "before": appearance(kind, before), "after": appearance(kind, after)}
            for (kind, before, after), names in changes.items()
        ]
    }


def lessons(taught: Lessons) -> Json:
    return {
        "looks": [{"id": i, "name": look.name, **_look(look.plan)} for i, look in taught.looks.all().items()],
        "names": [{"id": i, "name": name.name, "means": name.target.label} for i, name in taught.names.all().items()],
    }


@lru_cache(maxsize=2048)  # naming a colour is a search, and an open page asks about the same ones again and again
def appearance(kind: str, state: State) -> Json:
    """`colour` is None for whatever gives no light. `glow` runs from 0 to 1."""
    on = state.on and state.reachable
    lit = on and kind == Kind.LAMP
    return {
        "on": on,
        "reachable": state.reachable,
        "colour": swatch(state.kelvin, state.xy) if lit else None,
        "glow": round((100 if state.level is None else state.level) / 100, 2) if lit else 0,
        "words": ", ".join(_words(kind, state)),
    }


def _words(kind: str, state: State) -> list[str]:
    if not state.reachable:
        return ["unreachable"]
    if not state.on:
        return ["closed" if kind == Kind.COVER else "off"]
    if kind == Kind.LAMP:
        tint = "colour loop" if state.looping else colour_name(state)
        level = None if state.level is None else f"{max(1, round(state.level))}%"
        return [word for word in (tint, level, "blinking" if state.blinking else None) if word] or ["on"]
    doing = "open" if kind == Kind.COVER else "playing" if state.playing else "on"
    dial = None if state.value is None else f"{state.value:g}°" if kind == Kind.THERMOSTAT else f"{state.value:.0f}%"
    return [word for word in (doing, dial, state.source, "muted" if state.muted else None) if word]


def _device(device: Device) -> Json:
    return {"id": device.id, "name": device.name, "kind": device.kind, **appearance(device.kind, device.state)}


def _look(plan: Plan) -> Json:
    states = [State(on=True, kelvin=c.kelvin, xy=c.xy) for step in plan.steps for c in step.change.palette]
    states += [State(**setting.model_dump()) for step in plan.steps for setting in step.change.settings.values()]
    return {
        "where": ", ".join(dict.fromkeys(step.target.label for step in plan.steps)),
        "swatches": [appearance(Kind.LAMP, state) for state in states],
    }
