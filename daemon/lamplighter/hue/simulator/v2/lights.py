"""A light as v2 shows it, and what v2 does with a command to it."""

from __future__ import annotations

from typing import Any

from lamplighter.home import colour
from lamplighter.hue.simulator.datastore import GAMUT_C, MODELS, SIGNIFY, Json, Model
from lamplighter.hue.simulator.lights import Extras, Lights, mireds_of
from lamplighter.hue.simulator.v2.shapes import bri_of, resource, xy

LONGEST_FADE, LONGEST_TIMED, LONGEST_SIGNAL = 6_000_000, 21_600_000, 65_534_000  # milliseconds
SIGNALS = {"no_signal": 0, "on_off": 0, "on_off_color": 1, "alternating": 2}  # and the colours that each takes
TIMED = ["no_effect", "sunrise", "sunset"]
BY_ID = {model.id: model for model in MODELS.values()}


def view(number: str, light: Json, extras: Extras, dimming: Json, *, newer_effects: bool) -> Json:
    state, model = light["state"], BY_ID.get(light.get("modelid", ""), Model("", ""))
    metadata = {"name": light["name"], "archetype": "plug" if "plug" in light["type"] else "classic_bulb"}
    shown = resource("light", number, f"/lights/{number}", metadata=metadata, on={"on": state["on"]}, mode="normal")
    if "bri" in state:
        status = "dynamic_palette" if extras.playing else "none"
        shown["dimming"] = dimming
        shown["dynamics"] = {"status": status, "speed": 0.5, "speed_valid": bool(extras.playing)}
    if "ct" in state:
        whites, valid = mireds_of(light), state["colormode"] == "ct"
        span = {"mirek_minimum": whites[0], "mirek_maximum": whites[-1]}
        shown["color_temperature"] = {
            "mirek": state["ct"] if valid else None,
            "mirek_valid": valid,
            "mirek_schema": span,
        }
    if "xy" in state:
        corners = light.get("capabilities", {}).get("control", {}).get("colorgamut", GAMUT_C["colorgamut"])
        shown["color"] = {
            "xy": xy(_shown_xy(state)),
            "gamut": dict(zip(("red", "green", "blue"), map(xy, corners), strict=True)),
        }
    if model.points:
        shown["gradient"] = {"points": extras.gradient, "points_capable": model.points, "mode": "interpolated_palette"}
    if light.get("manufacturername") == SIGNIFY:
        offered = [signal for signal, colours in SIGNALS.items() if "xy" in state or not colours]
        signal = extras.signal[0]["signal"] if extras.signal else "no_signal"
        shown["signaling"] = {"signal_values": offered, "status": {"signal": signal}}
    return shown | (_effects(model, extras, newer_effects) if model.effects else {})


def _effects(model: Model, extras: Extras, newer: bool) -> Json:
    offered, running = ["no_effect", *model.effects], extras.effect or "no_effect"
    timed = extras.timed[0] if extras.timed else "no_effect"
    shown: Json = {
        "effects": {"status": running, "status_values": offered, "effect_values": offered},
        "timed_effects": {"status": timed, "status_values": TIMED, "effect_values": TIMED},
    }
    if newer:
        shown["effects_v2"] = {
            "action": {"effect_values": offered},
            "status": {"effect": running, "effect_values": offered},
        }
    return shown


def _shown_xy(state: Json) -> tuple[float, float]:
    if state["colormode"] == "ct":
        return colour.kelvin_to_xy(1e6 / state["ct"])
    if state["colormode"] == "hs":
        return colour.from_hue(state["hue"] / 65536, state["sat"] / 254)
    return state["xy"][0], state["xy"][1]


def objections(shown: Json, body: Json) -> list[str]:
    """Why the light as `view` shows it cannot take the body."""
    return [
        f"invalid value for {key}" if key in shown else f"the light does not support {key}"
        for key, value in body.items()
        if key not in shown or not _is_valid(key, value, shown[key])
    ]


def _is_valid(key: str, value: Any, has: Any) -> bool:
    match key, value:
        case "on", {"on": bool()}:
            return True
        case "dimming", {"brightness": int() | float() as level}:
            return 0 <= level <= 100
        case "color", _:
            return _is_a_colour(value)
        case "color_temperature", {"mirek": int() as mireds}:
            return 50 <= mireds <= 1000
        case "dynamics", {"duration": int() as length}:
            return 0 <= length <= LONGEST_FADE
        case "gradient", {"points": list() as points}:
            fits = 2 <= len(points) <= has["points_capable"]
            return bool(fits) and all(isinstance(p, dict) and _is_a_colour(p.get("color")) for p in points)
        case ("effects", {"effect": effect}) | ("effects_v2", {"action": {"effect": effect}}):
            return effect in has.get("action", has)["effect_values"]
        case ("timed_effects", {"effect": "no_effect"}) | ("signaling", {"signal": "no_signal"}):
            return True
        case "timed_effects", {"effect": effect, "duration": int() as length}:
            return effect in TIMED and 0 < length <= LONGEST_TIMED
        case "signaling", {"signal": str() as signal, "duration": int() as length} if signal in has["signal_values"]:
            colours = value.get("colors") or []
            return 0 < length <= LONGEST_SIGNAL and len(colours) == SIGNALS[signal] and all(map(_is_a_colour, colours))
    return False


def _is_a_colour(value: Any) -> bool:
    match value:
        case {"xy": {"x": int() | float() as x, "y": int() | float() as y}}:
            return 0 <= x <= 1 and 0 <= y <= 1
    return False


def obey(lights: Lights, number: str, body: Json, now: float, lowest: int) -> None:
    """`body` has no objections."""
    plain: Json = {"transitiontime": body["dynamics"]["duration"] // 100} if "dynamics" in body else {}
    if "on" in body:
        plain["on"] = body["on"]["on"]
    if "dimming" in body:
        plain["bri"] = bri_of(body["dimming"]["brightness"], lowest)
    if "color_temperature" in body:
        plain["ct"] = body["color_temperature"]["mirek"]
    points = body.get("gradient", {}).get("points", [])
    if tint := body.get("color") or (points and points[0]["color"]):
        plain["xy"] = [tint["xy"]["x"], tint["xy"]["y"]]
    lights.command(number, plain)
    extras = lights.extras[number]
    extras.gradient = points or extras.gradient
    effect = (body.get("effects_v2", {}).get("action") or body.get("effects", {})).get("effect")
    if effect and plain.keys().isdisjoint(("xy", "ct")):  # a colour in the same body defeats it
        extras.effect = None if effect == "no_effect" else effect
        extras.playing = None if extras.effect else extras.playing
    if timed := body.get("timed_effects"):
        runs = timed["effect"] != "no_effect"
        extras.timed = (timed["effect"], now, now + timed["duration"] / 1000) if runs else None
        if timed["effect"] == "sunrise":
            lights.command(number, {"on": True, "bri": 1})
    if signal := body.get("signaling"):
        extras.signal = None if signal["signal"] == "no_signal" else (signal, now + signal["duration"] / 1000)
