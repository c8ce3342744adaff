"""Absolute settings for single devices, which are safe to send twice."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from lamplighter.home.devices import TIMED_EFFECTS, XY, Device, Kind, State, Verb


@dataclass(frozen=True, slots=True)
class Signal:
    """Blinking that ends by itself, and leaves the lamp as it was."""

    seconds: float
    colours: tuple[XY, ...] = ()


@dataclass(frozen=True, slots=True)
class Command:
    """Holds only what the device can do, within its range. None leaves that part alone.

    `on=False` with a level or colour means: store those, then go off. Undo needs that.
    """

    device: Device  # as it was just read
    on: bool | None = None
    level: float | None = None
    kelvin: float | None = None
    xy: XY | None = None
    loop: bool | None = None
    alert: Literal["blink", "flash", "none"] | None = None
    fade_seconds: float | None = None
    scene_id: str | None = None  # this device's part of that scene, under any other field that is set
    value: float | None = None
    verb: Verb | None = None
    source: str | None = None
    halt: bool = False  # first end the effect or the scene that is running on it
    effect: str | None = None  # a timed one lasts for `fade_seconds`
    gradient: tuple[XY, ...] = ()
    signal: Signal | None = None
    play: str | None = None  # a scene to set going, if all its lamps are told so. Otherwise the other fields count


def restoring(before: Device, now: Device) -> Command:
    """The command that brings a device back to an earlier state."""
    was, can = before.state, now.abilities
    if now.kind is not Kind.LAMP:
        verbs = {Verb.PLAY: was.playing, Verb.PAUSE: was.playing is False} if was.playing != now.state.playing else {}
        if was.muted != now.state.muted:
            verbs |= {Verb.MUTE: was.muted, Verb.UNMUTE: was.muted is False}
        return Command(
            now,
            on=was.on if can.power and was.on != now.state.on else None,
            value=was.value if was.on and can.dial and was.value != now.state.value else None,
            verb=next((verb for verb, wanted in verbs.items() if wanted and was.on and verb in can.verbs), None),
            source=was.source if was.on and was.source != now.state.source and was.source in can.sources else None,
        )
    # A lamp that was off and still is stays as it is: it cannot take a colour without lighting up.
    differs = was.on or (now.state.on and _look(was) != _look(now.state))
    effect = was.effect if was.on and was.effect not in TIMED_EFFECTS and was.effect in can.effects else None
    # Under an effect, a lamp keeps the colour that it will go back to.
    tinted = differs and not (effect and (was.kelvin, was.xy) == (now.state.kelvin, now.state.xy))
    gradient = was.gradient if tinted and can.gradient and not effect else ()
    return Command(
        now,
        on=was.on,
        level=was.level if differs else None,
        kelvin=was.kelvin if tinted and not gradient else None,
        xy=was.xy if tinted and not gradient else None,
        gradient=gradient,
        effect=effect,
        play=was.scene_id if was.on else None,
        halt=now.state.moving and (effect, was.scene_id) != (now.state.effect, now.state.scene_id),
        loop=was.looping if differs and was.looping != now.state.looping else None,
        alert="blink" if was.blinking and was.on and not was.signalling else "none" if now.state.blinking else None,
    )


def _look(state: State) -> tuple[object, ...]:
    return state.level, state.kelvin, state.xy, state.looping, state.gradient
