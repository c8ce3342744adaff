"""The home and what is stored, as the page shows them: swatches, and the same in words."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from lamplighter.dialogue.acting import STOPPED_BY
from lamplighter.dialogue.descriptions import describe
from lamplighter.dialogue.lessons import Lessons, SavedLook
from lamplighter.home.colour import colour_name, swatch
from lamplighter.home.devices import TIMED_EFFECTS, Device, Home, Kind, State
from lamplighter.language.text import normalise
from lamplighter.routines import wording
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.manage import users_of_look
from lamplighter.routines.model import Once
from lamplighter.turn import Turn

Json = dict[str, Any]

UNSHOWN = (Kind.SCENE, Kind.BARRIER)  # they have no state worth a swatch
UNSURE = "not well enough to act on it"  # the rule that said so is named by `lamplighter history --json`
FLICKERING = ("candle", "fire", "sparkle", "glisten")


def home(snapshot: Home, own_room: str | None) -> Json:
    here = snapshot.group_named(own_room) if own_room else None
    rooms = sorted(snapshot.rooms, key=lambda room: room != here)
    placed = {device_id for room in rooms for device_id in room.device_ids}
    places = [(room.id, room.name, snapshot.members(room)) for room in rooms]
    places.append(("", "In no room", [device for device in snapshot.devices.values() if device.id not in placed]))
    return {
        "here": here.name if here else None,
        "room_names": [room.name for room in rooms],
        "zones": [{"id": group.id, "name": group.name} for group in snapshot.groups.values() if group.is_zone],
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
    return taken.model_dump(mode="json", exclude={"moved"}) | {
        "understood": UNSURE if taken.understood.startswith(STOPPED_BY) else taken.understood,
        "at": taken.at.astimezone().isoformat(),
        "changes": [
            {"names": names, "before": appearance(kind, before), "after": appearance(kind, after)}
            for (kind, before, after), names in changes.items()
        ],
    }


def routines(book: RoutineBook, snapshot: Home) -> Json:
    lapsed = {i for i, routine in book.routines.all().items() if book.has_lapsed(routine)}
    return {
        "entries": [entry.model_dump() | {"lapsed": entry.id in lapsed} for entry in book.list()],
        "endings": [
            {
                "id": i,
                "action": describe(ending.plan, snapshot),
                "due": ending.due and book.almanac.local(ending.due).isoformat(),
                "description": ending.description,
            }
            for i, ending in book.endings.all().items()
            if ending.plan.steps
        ],
    }


def lessons(taught: Lessons, book: RoutineBook) -> Json:
    def used_by(name: str) -> list[str]:
        return [book.describe(routine) for routine in users_of_look(book, name).values()]

    return {
        "looks": [
            {"id": i, "name": look.name, "used_by": used_by(normalise(look.name)), **_look(look)}
            for i, look in taught.looks.all().items()
        ],
        "names": [{"id": i, "name": name.name, "means": name.means} for i, name in taught.names.all().items()],
        "now": book.almanac.local().isoformat(),
        "zone": str(book.almanac.clock.zone),
    }


def bells(book: RoutineBook) -> Json:
    rings, now = book.rings, book.almanac.clock.now()
    timers = [
        {
            "id": i,
            "name": wording.bell_name(timer.bell).removeprefix("the "),
            "paused": timer.paused,
            "seconds_left": max(0, (timer.trigger.at - (timer.paused_at or now)).total_seconds()),
        }
        for i, timer in book.routines.all().items()
        if timer.bell and timer.kind == "timer" and isinstance(timer.trigger, Once)
    ]
    return {
        "ringing": [{"id": i, "words": rings.words(ring)} for i, ring in rings.sounding().items()],
        "missed": [{"id": i, "words": rings.words(ring)} for i, ring in rings.missed().items()],
        "timers": timers,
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
        "gradient": [swatch(None, point) for point in state.gradient if lit],
        "moves": _movement(state) if lit else None,
        "words": ", ".join(_words(kind, state)),
    }


def _movement(state: State) -> str | None:
    if state.effect in FLICKERING or state.blinking:
        return "flicker"
    return "drift" if (state.moving or state.looping) and state.effect not in TIMED_EFFECTS else None


def _words(kind: str, state: State) -> list[str]:
    if not state.reachable:
        return ["unreachable"]
    if not state.on:
        return ["closed" if kind == Kind.COVER else "off"]
    if kind == Kind.LAMP:
        tint = _tint(state)
        level = None if state.level is None else f"{max(1, round(state.level))}%"
        return [word for word in (tint, level, "blinking" if state.blinking else None) if word] or ["on"]
    doing = "open" if kind == Kind.COVER else "playing" if state.playing else "on"
    dial = None if state.value is None else f"{state.value:g}°" if kind == Kind.THERMOSTAT else f"{state.value:.0f}%"
    return [word for word in (doing, dial, state.source, "muted" if state.muted else None) if word]


def _tint(state: State) -> str | None:
    if state.effect:
        return f"{state.effect} effect"
    if state.looping or state.scene_id:
        return "colour loop" if state.looping else "scene playing"
    return "gradient" if state.gradient else colour_name(state)


def _device(device: Device) -> Json:
    return {
        "id": device.id,
        "name": device.name,
        "kind": device.kind,
        "protected": device.protected,
        "switches": device.abilities.power and not device.protected,
        "slider": None if device.protected else _slider(device),
        **appearance(device.kind, device.state),
    }


def _slider(device: Device) -> Json | None:
    """`sets` is the field of a pick that it changes."""
    state, dial = device.state, device.abilities.dial
    if device.abilities.level:
        return {"sets": "level", "min": 0, "max": 100, "step": 1, "value": max(1, round(state.level or 0)) * state.on}
    if dial is None:
        return None
    sets, step = ("degrees", 0.5) if dial.unit == "degrees" else ("level", 1)
    return {"sets": sets, "min": dial.low, "max": dial.high, "step": step, "value": state.value or dial.low}


def _look(look: SavedLook) -> Json:
    changes = [step.change for step in look.plan.steps]
    states = [State(on=True, kelvin=c.kelvin, xy=c.xy) for change in changes for c in change.palette]
    states += [State(**setting.model_dump()) for change in changes for setting in change.settings.values()]
    return {"where": look.means, "swatches": [appearance(Kind.LAMP, state) for state in states]}
