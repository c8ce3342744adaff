"""How each of a lamp's effects looks from moment to moment. An impression, for the drawing."""

from __future__ import annotations

import math
import zlib

from lamplighter.home import colour
from lamplighter.home.devices import XY, State
from lamplighter.understanding.looks import effect_looks

LOOP_SECONDS = 6
DRIFT_SECONDS = 1.5  # on each colour
FLICKERING = ("candle", "fire", "sparkle", "glisten")


def cell(state: State, place: float, name: str, now: float) -> tuple[XY | None, float]:
    """The colour and the share of its level at a place, from 0 to 1, along a lamp."""
    phase = now + place + zlib.crc32(name.encode()) % 100 / 10  # so that no two lamps are in step
    if state.looping:
        return colour.from_hue(now / LOOP_SECONDS % 1, 1), 1
    if look := effect_looks().get(state.effect or ""):
        tint = colour.named(look.colours[int(phase / DRIFT_SECONDS) % len(look.colours)])
        wave = math.sin(phase * 11) * math.sin(phase * 4.3) if state.effect in FLICKERING else math.sin(phase * 2)
        return tint.xy or colour.kelvin_to_xy(tint.kelvin or 2700), 0.7 + 0.3 * wave
    xy = state.gradient[round(place * (len(state.gradient) - 1))] if state.gradient else state.xy
    return xy, 0.8 + 0.2 * math.sin(phase) if state.moving else 1
