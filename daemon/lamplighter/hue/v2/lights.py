"""What v2 adds to a lamp, and the bodies that only it can carry."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from lamplighter.home.commands import Command, Signal
from lamplighter.home.devices import TIMED_EFFECTS, XY, Abilities, Device, Kind, State
from lamplighter.hue.fields import Json, entries, items, number, point, text, texts
from lamplighter.hue.lights import USUAL_MIREDS, kelvin_range, with_settings

NO_EFFECT, NO_SIGNAL = "no_effect", "no_signal"
SIGNALS = ("on_off", "on_off_color", "alternating")  # by how many colours each takes


class Body(NamedTuple):
    json: Json


def with_twin(device: Device, light: Json, reachable: bool) -> Device:
    can = device.abilities if device.kind is Kind.PLUG else _abilities(device.abilities, light)
    state = with_fields(State(reachable=reachable, looping=device.state.looping), light, can)
    return replace(device, abilities=can, state=state)


def with_fields(state: State, fields: Json, can: Abilities) -> State:
    """`fields` is in v2's terms: a light, its part in a scene, or a command."""
    settings: Json = {"on": entries(fields, "on").get("on")} if "on" in fields else {}
    if (percent := number(entries(fields, "dimming"), "brightness")) is not None:
        settings["bri"] = round(percent * 2.54)
    white = entries(fields, "color_temperature")
    if (mireds := number(white, "mirek")) and white.get("mirek_valid") is not False:
        settings["ct"] = mireds
    elif xy := _xy(entries(fields, "color")):
        settings["xy"] = xy
    if not fields.keys().isdisjoint(("effects", "effects_v2", "timed_effects")):
        state = replace(state, effect=_effect(fields))
    state = with_settings(state, settings, can)
    points = tuple(filter(None, (_xy(entries(p, "color")) for p in items(entries(fields, "gradient"), "points"))))
    if can.gradient and len(set(points)) > 1:
        state = replace(state, gradient=points, xy=points[0], kelvin=None)
    if signaling := entries(fields, "signaling"):
        signalling = text(entries(signaling, "status") or signaling, "signal") in SIGNALS
        state = replace(state, signalling=signalling, blinking=signalling)
    return state


def endings(command: Command, light: Json) -> list[Body]:
    """What must stop before the rest of the command can show."""
    state = command.device.state
    body: Json = {}
    if command.halt and state.effect:
        body |= _effect_field(state.effect, light, ending=True)
    if state.signalling and command.alert:
        body["signaling"] = {"signal": NO_SIGNAL}
    return [Body(body)] if body else []


def is_beyond_v1(command: Command) -> bool:
    unusual = command.kelvin and not USUAL_MIREDS[0] <= round(1e6 / command.kelvin) <= USUAL_MIREDS[1]
    return bool(command.effect or command.gradient or unusual)


def body_for(command: Command, light: Json) -> Body:
    """A lamp that is to go off is left on, for a later body to switch."""
    state = command.device.state
    body: Json = {} if command.on is None else {"on": {"on": True}}
    if command.effect in TIMED_EFFECTS:
        timed = {"effect": command.effect, "duration": round((command.fade_seconds or 0) * 1000)}
        return Body(body | {"timed_effects": timed})
    if level := command.level or (None if state.on else state.level):
        body["dimming"] = {"brightness": round(level, 2)}
    if command.effect:  # with no colour, which would defeat it
        return Body(body | _effect_field(command.effect, light))
    if command.gradient:
        body["gradient"] = {"points": [{"color": _colour(xy)} for xy in command.gradient]}
    elif command.kelvin:
        body["color_temperature"] = {"mirek": round(1e6 / command.kelvin)}
    if command.fade_seconds is not None and command.on is not False:
        body["dynamics"] = {"duration": round(command.fade_seconds * 1000)}
    return Body(body)


def in_place_of(v1: Json) -> Body | None:
    """The same command, if v2 has words for all of it."""
    if not v1.keys() <= {"on", "bri", "ct", "xy", "transitiontime"}:
        return None
    fields = {
        "on": "on" in v1 and {"on": v1["on"]},
        "dimming": "bri" in v1 and {"brightness": round(v1["bri"] / 2.54, 2)},
        "color_temperature": "ct" in v1 and {"mirek": v1["ct"]},
        "color": "xy" in v1 and _colour(v1["xy"]),
        "dynamics": "transitiontime" in v1 and {"duration": v1["transitiontime"] * 100},
    }
    return Body({name: value for name, value in fields.items() if value})


def signalling(signal: Signal) -> Body:
    asked = {"signal": SIGNALS[len(signal.colours)], "duration": max(1, round(signal.seconds)) * 1000}
    return Body({"signaling": asked | ({"colors": list(map(_colour, signal.colours))} if signal.colours else {})})


def _abilities(can: Abilities, light: Json) -> Abilities:
    effects = texts(entries(light, "effects_v2", "action") or entries(light, "effects"), "effect_values")
    effects += texts(entries(light, "timed_effects"), "effect_values")
    span = entries(light, "color_temperature", "mirek_schema")
    if can.kelvin and span:
        can = replace(can, kelvin=kelvin_range(number(span, "mirek_minimum"), number(span, "mirek_maximum")))
    offered = texts(entries(light, "signaling"), "signal_values")
    counts = [n for n in range(len(SIGNALS) if can.gamut else 1) if set(SIGNALS[: n + 1]) <= set(offered)]
    return replace(
        can,
        effects=frozenset(effects) - {NO_EFFECT},
        gradient=int(number(entries(light, "gradient"), "points_capable") or 0) if can.gamut else 0,
        signal=max(counts, default=None),
    )


def _effect(fields: Json) -> str | None:
    """A light tells it as a status, and a command as an action."""
    timed, newer, older = (entries(fields, key) for key in ("timed_effects", "effects_v2", "effects"))
    lasting = text(entries(newer, "status") or entries(newer, "action"), "effect")
    names = (text(timed, "status") or text(timed, "effect"), lasting or text(older, "status") or text(older, "effect"))
    return next((name for name in names if name not in ("", NO_EFFECT)), None)


def _effect_field(effect: str, light: Json, *, ending: bool = False) -> Json:
    asked = {"effect": NO_EFFECT if ending else effect}
    if effect in TIMED_EFFECTS:
        return {"timed_effects": asked}
    return {"effects_v2": {"action": asked}} if "effects_v2" in light else {"effects": asked}


def _xy(colour: Json) -> XY | None:
    xy = entries(colour, "xy")
    return point([xy.get("x"), xy.get("y")])


def _colour(xy: XY) -> Json:
    return {"xy": {"x": round(xy[0], 4), "y": round(xy[1], 4)}}
