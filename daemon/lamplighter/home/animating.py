"""What a lamp can do by itself over time or along its length: effects, gradients, sunrises and signals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from lamplighter.home import colour
from lamplighter.home.colour import Colour
from lamplighter.home.commands import Command, Signal
from lamplighter.home.devices import SUNRISE, SUNSET, XY, Device
from lamplighter.home.plan import MAX_FADE_SECONDS, Change

SHORTEST_SUNRISE, SHORTEST_SUNSET = 60, 300  # seconds; anything quicker is a plain fade
STILL_DARK = 2  # percent


def animated(still: Command, change: Change) -> Command:
    """The best that the lamp can do of a change, given the command for an ordinary lamp."""
    lamp, can = still.device, still.device.abilities
    if signal := signal_for(lamp, change):
        return Command(lamp, signal=signal)
    untinted = replace(still, kelvin=None, xy=None)
    if _is_a_sunrise(lamp, change):
        still = replace(untinted, level=None, effect=SUNRISE, fade_seconds=change.fade_seconds)
    elif change.animation in can.effects and change.effect is None:
        still = replace(untinted, effect=change.animation)
    elif len(points := _points(lamp, change.palette)[: can.gradient]) > 1 and _spreads(change):
        still = replace(untinted, gradient=points)
    replaces = still.xy or still.kelvin or still.gradient or still.loop or change.scenes or change.effect == "stop"
    other_effect = still.effect and (still.effect, None) != (lamp.state.effect, lamp.state.scene_id)
    ends_a_fade = lamp.state.effect in (SUNRISE, SUNSET) and change.effect != "flash"  # or it would undo the change
    return replace(still, halt=lamp.state.moving and bool(replaces or other_effect or ends_a_fade))


def as_a_sunset(off: Command, change: Change) -> Command:
    lamp, seconds = off.device, change.fade_seconds or 0
    if lamp.state.on and SUNSET in lamp.abilities.effects and seconds >= SHORTEST_SUNSET:
        return replace(off, on=None, effect=SUNSET, fade_seconds=seconds, halt=lamp.state.moving)
    return off


def signal_for(lamp: Device, change: Change) -> Signal | None:
    most = lamp.abilities.signal
    if change.effect != "blink" or not change.blink_seconds or most is None:
        return None
    colours = _points(lamp, change.palette)
    return Signal(change.blink_seconds, colours[:most]) if most or not colours else None


def _is_a_sunrise(lamp: Device, change: Change) -> bool:
    """It starts from the dark and ends at full, so it is not for a lamp that someone has lit."""
    seconds, dark = change.fade_seconds or 0, not lamp.state.on or (lamp.state.level or 0) <= STILL_DARK
    wakes = change.look == SUNRISE and seconds >= SHORTEST_SUNRISE
    too_long_to_fade = seconds > MAX_FADE_SECONDS and not change.palette
    return SUNRISE in lamp.abilities.effects and dark and change.level == 100 and (wakes or too_long_to_fade)


def _spreads(change: Change) -> bool:
    """Whites alone are better from a lamp's white LEDs."""
    return any(tint.xy for tint in change.palette) and not change.warmth and change.effect != "loop"


def _points(lamp: Device, palette: Sequence[Colour]) -> tuple[XY, ...]:
    gamut = lamp.abilities.gamut
    return tuple(colour.within(gamut, t.xy or colour.kelvin_to_xy(t.kelvin or 2700)) for t in palette) if gamut else ()
