"""A bridge's lights as devices. Abilities come from the keys in a light's state, since all else may be missing."""

from __future__ import annotations

import re
from dataclasses import replace
from enum import Flag, auto

from lamplighter.home import colour
from lamplighter.home.devices import XY, Abilities, Device, Gamut, Kind, State
from lamplighter.hue.fields import Json, entries, number, point, text

USUAL_MIREDS, WIDEST_MIREDS = (153, 500), (50, 1000)
GAMUTS: dict[str, Gamut] = {
    "A": ((0.704, 0.296), (0.2151, 0.7106), (0.138, 0.08)),
    "B": ((0.675, 0.322), (0.409, 0.518), (0.167, 0.04)),
    "C": ((0.6915, 0.3083), (0.17, 0.7), (0.1532, 0.0475)),
}
OLD_MODELS = {"A": re.compile(r"LST001|LLC0(0\d|1[0-4])"), "B": re.compile(r"LCT00[1237]|LLM001")}
NOT_LIGHTS = re.compile(r"configuration tool|range extender|window covering", re.IGNORECASE)
PLUG_WORDS = re.compile(r"\b(plug|socket|outlet)\b", re.IGNORECASE)
ZIGBEE_ADDRESS = re.compile(r"(?:[0-9a-f]{2}:){7}[0-9a-f]{2}")


class Quirk(Flag):
    NONE = 0
    ONE_FADE_AT_A_TIME = auto()  # of a level and a colour that fade together, it applies only one
    HUE_NOT_XY = auto()
    NO_ALERT_NONE = auto()


def light_id(light_number: str) -> str:
    return f"hue:light:{light_number}"


def local_id(resource_id: str) -> str:
    return resource_id.split(":", 2)[2]


def quirks_of(light: Json) -> Quirk:
    maker = text(light, "manufacturername").lower()
    if maker.startswith("ikea"):
        return Quirk.ONE_FADE_AT_A_TIME
    if maker.startswith("osram"):
        return Quirk.HUE_NOT_XY | (Quirk.ONE_FADE_AT_A_TIME if text(light, "swversion") == "V1.03.07" else Quirk.NONE)
    return Quirk.NO_ALERT_NONE if maker.startswith(("innr", "ewelink", "tuya", "_tz")) else Quirk.NONE


def parse_light(light_number: str, light: Json) -> Device | None:
    raw, light_type = entries(light, "state"), text(light, "type")
    if "on" not in raw or not light_number.isdecimal() or NOT_LIGHTS.search(light_type):
        return None
    labels = f"{light_type} {text(light, 'productname')} {text(entries(light, 'config'), 'archetype')}"
    # A switch of an unknown type may have anything behind it, so it too moves only when named.
    is_plug = bool(PLUG_WORDS.search(labels)) or ("bri" not in raw and "light" not in light_type.lower())
    abilities = Abilities() if is_plug else _abilities(light, raw)
    shown = {"xy": ("xy",), "ct": ("ct",), "hs": ("hue", "sat")}.get(text(raw, "colormode"), ("ct", "xy", "hue", "sat"))
    settings = {key: raw[key] for key in ("on", "bri", "effect", *shown) if key in raw}
    address = ZIGBEE_ADDRESS.match(text(light, "uniqueid").lower())
    return Device(
        light_id(light_number),
        text(light, "name") or f"Light {light_number}",
        Kind.PLUG if is_plug else Kind.LAMP,
        abilities,
        with_settings(State(reachable=raw.get("reachable") is not False), settings, abilities),
        hardware_id=address[0] if address else None,
        archetype=text(entries(light, "config"), "archetype"),
    )


def with_settings(state: State, settings: Json, can: Abilities) -> State:
    """`settings` is in the bridge's terms: a light's state, its part in a scene, or a command."""
    on, level, kelvin, xy, looping = state.on, state.level, state.kelvin, state.xy, state.looping
    if "on" in settings:
        on = settings["on"] is True
    if can.level and (bri := number(settings, "bri")) is not None:
        level = min(254, max(1, bri)) / 254 * 100
        state = replace(state, fading_to=None) if state.fading_to else state
    hue, saturation = number(settings, "hue"), number(settings, "sat")
    if can.gamut and (given := point(settings.get("xy"))):
        kelvin, xy = None, given
    elif can.kelvin and (mireds := number(settings, "ct")):
        kelvin, xy = min(can.kelvin[1], max(can.kelvin[0], 1e6 / mireds)), None
    elif can.gamut and hue is not None and saturation is not None:
        kelvin, xy = None, colour.within(can.gamut, colour.from_hue(hue / 65536 % 1, min(1, max(0, saturation / 254))))
    if can.loop and "effect" in settings:
        looping = settings["effect"] == "colorloop"
    state = replace(state, on=on, level=level, kelvin=kelvin, xy=xy, looping=looping)
    if state.gradient and not settings.keys().isdisjoint(("xy", "ct", "hue")):
        state = replace(state, gradient=())
    return state if on or not (state.effect or state.scene_id) else replace(state, effect=None, scene_id=None)


def _abilities(light: Json, raw: Json) -> Abilities:
    control, by_hue = entries(light, "capabilities", "control"), Quirk.HUE_NOT_XY in quirks_of(light)
    gamut, span = None, entries(control, "ct")
    if "xy" in raw or "hue" in raw:
        gamut = colour.SCREEN_GAMUT if by_hue or "xy" not in raw else _gamut(light, control)
    return Abilities(
        level="bri" in raw,
        kelvin=kelvin_range(number(span, "min"), number(span, "max")) if "ct" in raw else None,
        gamut=gamut,
        loop=gamut is not None and "effect" in raw and not by_hue,
        blink="alert" in raw,
    )


def kelvin_range(least: float | None, most: float | None) -> tuple[float, float]:
    """From the mireds that a lamp states. Some makers' lamps state 0 to 65535."""
    low, high = WIDEST_MIREDS
    least = least if least and low <= least <= high else USUAL_MIREDS[0]
    most = most if most and low <= most <= high else USUAL_MIREDS[1]
    least, most = (least, most) if least <= most else USUAL_MIREDS
    return 1e6 / most, 1e6 / least


def _gamut(light: Json, control: Json) -> Gamut:
    corners = control.get("colorgamut")
    match [point(corner) for corner in corners] if isinstance(corners, list) else None:
        case [tuple() as red, tuple() as green, tuple() as blue] if _area(red, green, blue) > 0.01:
            return red, green, blue
    by_model = next((name for name, models in OLD_MODELS.items() if models.match(text(light, "modelid"))), "C")
    return GAMUTS.get(text(control, "colorgamuttype"), GAMUTS[by_model])


def _area(a: XY, b: XY, c: XY) -> float:
    return abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2
