"""Colours by name, and their conversion to what a lamp takes."""

from __future__ import annotations

import colorsys
import math

import webcolors

from lamplighter.home.devices import XY, Gamut, State
from lamplighter.home.frozen import Frozen

WHITES = {"candle": 2000, "warm": 2700, "white": 4000, "neutral": 4000, "cool": 5500, "daylight": 6500}
SPOKEN_WHITES = {"candle": "candlelight", "warm": "warm white", "neutral": "neutral white", "cool": "cool white"}
# As light, not as paint: a lamp cannot be dark, so "navy" is a hue.
TINTS = {
    "red": "#ff0000", "crimson": "#ff0a2a", "coral": "#ff6448", "orange": "#ff7000", "amber": "#ff8200",
    "gold": "#ffc400", "yellow": "#ffe600", "lime": "#80ff00", "green": "#00ff00", "emerald": "#00ff60",
    "mint": "#70ffa8", "teal": "#00ffd8", "turquoise": "#20ffe8", "cyan": "#00f0ff", "sky": "#40b4ff",
    "blue": "#0020ff", "navy": "#0000ff", "indigo": "#4800ff", "violet": "#8c20ff", "purple": "#a000ff",
    "lavender": "#b080ff", "magenta": "#ff00f0", "pink": "#ff50a8", "rose": "#ff4078", "peach": "#ff8058",
}  # fmt: skip
SHADES = {
    "deep red": "#ff0000", "scarlet": "#ff2000", "deep green": "#00ff28", "ice blue": "#90d8ff", "deep blue": "#0000ff",
}  # fmt: skip
ON_THE_EDGE = 5e-5  # a point on a gamut's edge, rounded to four places, still counts as within it
HUE_NAMES = ((14, "red"), (42, "orange"), (70, "yellow"), (160, "green"), (195, "cyan"), (256, "blue"), (296, "purple"),
             (345, "pink"), (360, "red"))  # fmt: skip

BLUEST_HUE = 265  # a lamp's blue LED lies beyond a screen's, on the side of violet


class Colour(Frozen):
    """A white has `kelvin`; any other colour has `xy`."""

    name: str
    kelvin: float | None = None
    xy: XY | None = None


def named(name: str) -> Colour:
    """One of ours, or any CSS colour."""
    if white := next((key for key in WHITES if name in (key, SPOKEN_WHITES.get(key))), None):
        return Colour(name=SPOKEN_WHITES.get(white, white), kelvin=WHITES[white])
    return from_hex(name, TINTS.get(name) or SHADES.get(name) or webcolors.name_to_hex(name.replace(" ", "")))


def from_hex(name: str, code: str) -> Colour:
    x, y = _xy(*(channel / 255 for channel in webcolors.hex_to_rgb(code)))
    return Colour(name=name, xy=(round(x, 4), round(y, 4)))


def from_hue(hue: float, saturation: float) -> XY:
    """Both run from 0 to 1. Not rounded, so that `hue_of` gives them back."""
    return _xy(*colorsys.hsv_to_rgb(hue, saturation, 1))


def hue_of(xy: XY) -> tuple[float, float]:
    """Hue and saturation."""
    return colorsys.rgb_to_hsv(*_rgb(xy))[:2]


def _xy(*rgb: float) -> XY:
    r, g, b = (channel**2.2 for channel in rgb) if any(rgb) else (1, 1, 1)  # black has no colour of its own
    x, y, z = (
        0.4124 * r + 0.3576 * g + 0.1805 * b,
        0.2126 * r + 0.7152 * g + 0.0722 * b,
        0.0193 * r + 0.1192 * g + 0.9505 * b,
    )
    return x / (x + y + z), y / (x + y + z)


SCREEN_GAMUT: Gamut = (_xy(1, 0, 0), _xy(0, 1, 0), _xy(0, 0, 1))


def white(kelvin: float) -> Colour:
    return Colour(name=f"{kelvin:.0f} kelvin", kelvin=kelvin)


def shaded(colour: Colour, shade: str) -> Colour:
    """A "pale" or a "deep" version of a colour."""
    if colour.xy is None:
        return colour
    hue, saturation = hue_of(colour.xy)
    return from_hex(
        f"{shade} {colour.name}", _hex(colorsys.hsv_to_rgb(hue, saturation * 0.62 if shade == "pale" else 1, 1))
    )


def kelvin_to_xy(kelvin: float) -> XY:
    """Krystek's approximation of the black-body curve."""
    t = kelvin
    u = (0.860117757 + 1.54118254e-4 * t + 1.28641212e-7 * t * t) / (1 + 8.42420235e-4 * t + 7.08145163e-7 * t * t)
    v = (0.317398726 + 4.22806245e-5 * t + 4.20481691e-8 * t * t) / (1 - 2.89741816e-5 * t + 1.61456053e-7 * t * t)
    return round(3 * u / (2 * u - 8 * v + 4), 4), round(2 * v / (2 * u - 8 * v + 4), 4)


_WHITE_CURVE = {1e6 / mired: kelvin_to_xy(1e6 / mired) for mired in range(130, 502, 2)}


def nearest_kelvin(xy: XY) -> float:
    return min(_WHITE_CURVE, key=lambda kelvin: math.dist(_WHITE_CURVE[kelvin], xy))


def shown_kelvin(state: State) -> float | None:
    """The white that a lamp shows, or None where it shows a colour."""
    if state.xy is None:
        return state.kelvin
    kelvin = nearest_kelvin(state.xy)
    return kelvin if math.dist(_WHITE_CURVE[kelvin], state.xy) < 0.01 else None


def within(gamut: Gamut, xy: XY) -> XY:
    """The nearest colour that a lamp can make."""
    edges = [(gamut[i], gamut[(i + 1) % 3]) for i in range(3)]
    sides = [(b[0] - a[0]) * (xy[1] - a[1]) - (b[1] - a[1]) * (xy[0] - a[0]) for a, b in edges]
    if min(sides) >= -ON_THE_EDGE or max(sides) <= ON_THE_EDGE:
        return xy

    def foot(a: XY, b: XY) -> XY:
        dx, dy = b[0] - a[0], b[1] - a[1]
        along = min(1, max(0, ((xy[0] - a[0]) * dx + (xy[1] - a[1]) * dy) / (dx * dx + dy * dy)))
        return round(a[0] + along * dx, 4), round(a[1] + along * dy, 4)

    return min((foot(a, b) for a, b in edges), key=lambda point: math.dist(point, xy))


def colour_name(state: State) -> str | None:
    """As it is said after "the lamp is"."""
    if state.effect:
        return f"showing the {state.effect} effect"
    if (kelvin := shown_kelvin(state)) is not None:
        return "warm white" if kelvin < 3300 else "neutral white" if kelvin < 4700 else "cool white"
    if state.xy is None:
        return None
    hue, saturation = hue_of(state.xy)
    name = next(name for limit, name in HUE_NAMES if hue * 360 <= limit)
    if name == "purple" and hue * 360 < BLUEST_HUE and saturation > 0.8:
        return "blue"
    return "pink" if name == "red" and saturation < 0.6 else name


def family(colour: Colour) -> str:
    """One of the eight plain colours, or "white"."""
    return "white" if colour.xy is None else next(n for limit, n in HUE_NAMES if hue_of(colour.xy)[0] * 360 <= limit)


def swatch(kelvin: float | None, xy: XY | None) -> str:
    """A screen's nearest colour, as #rrggbb. A lamp with neither is taken to be warm white."""
    return _hex(_rgb(xy or kelvin_to_xy(kelvin or WHITES["warm"])))


def _rgb(xy: XY) -> tuple[float, float, float]:
    x, y = xy
    z = 1 - x - y
    linear = (
        3.240625477320 * x - 1.537207972210 * y - 0.498628598698 * z,
        -0.968930714729 * x + 1.875756060885 * y + 0.041517523843 * z,
        0.055710120446 * x - 0.204021050598 * y + 1.056995942254 * z,
    )
    r, g, b = ((max(channel, 0) / max(linear)) ** (1 / 2.2) for channel in linear)
    return r, g, b


def _hex(rgb: tuple[float, float, float]) -> str:
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in rgb)
