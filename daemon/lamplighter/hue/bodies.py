"""A command as the request bodies that this lamp, with its quirks, will obey."""

from __future__ import annotations

from dataclasses import replace

from lamplighter.home import colour
from lamplighter.home.commands import Command
from lamplighter.home.devices import Abilities, State
from lamplighter.hue.fields import Json, entries, point
from lamplighter.hue.lights import Quirk, quirks_of

ALERTS = {"blink": "lselect", "flash": "select", "none": "none"}
USUAL_FADE_SECONDS = 0.4
SATURATED = 0.7


def as_shown(part: Json, can: Abilities) -> Json:
    """A scene may hold a colour beyond a lamp's gamut, and the lamp then shows the nearest."""
    xy = point(part.get("xy"))
    by_xy = can.gamut != colour.SCREEN_GAMUT  # of a lamp that is driven by hue, the true gamut is unknown
    return part | {"xy": colour.within(can.gamut, xy)} if xy and can.gamut and by_xy else part


def under_scene(command: Command, wanted: State) -> Command:
    """Spells out a lamp's part in a scene, under whatever else the command sets."""
    if not (wanted.on if command.on is None else command.on):
        return Command(command.device, on=False, alert=command.alert, fade_seconds=command.fade_seconds)
    command = replace(command, on=True, level=command.level or wanted.level, loop=wanted.looping or command.loop)
    if command.kelvin or command.xy or command.gradient or command.effect:
        return command
    if wanted.effect or wanted.gradient:
        return replace(command, effect=wanted.effect, gradient=wanted.gradient)
    return replace(command, kelvin=wanted.kelvin, xy=wanted.xy)


def bodies_for(command: Command, light: Json) -> list[Json]:
    """To be sent in this order. `light` is the resource as last read."""
    quirks, state = quirks_of(light), command.device.state
    tint, alert = _tint(command, light, quirks), _alert(command, light, quirks)
    effect = {} if command.loop is None else {"effect": "colorloop" if command.loop else "none"}
    # A lamp that was faded off, by any app, comes back at the minimum unless it is told its level.
    level = command.level if command.level is not None else state.level if command.on and not state.on else None
    bri = {} if level is None else {"bri": min(254, max(1, round(level * 2.54)))}
    fade = {} if command.fade_seconds is None else {"transitiontime": round(command.fade_seconds * 10)}
    if not command.device.abilities.level:
        fade = {}

    if command.on is False:
        stored = [{"on": True, **effect, **bri, **tint, "transitiontime": 0}] if effect or bri or tint else []
        slowly = state.on and (command.fade_seconds or 0) > USUAL_FADE_SECONDS
        return [*stored, {"on": False, **alert, **(fade if slowly else {})}]
    on = {"on": True} if command.on else {}
    if bri and tint and Quirk.ONE_FADE_AT_A_TIME in quirks:
        if fade:
            return [on | effect | tint | {"transitiontime": 0}, on | bri | alert | fade]
        fade = {"transitiontime": 0}
    body = on | effect | bri | tint | alert
    return [body | fade] if body else []


def _tint(command: Command, light: Json, quirks: Quirk) -> Json:
    if command.kelvin:
        return {"ct": round(1e6 / command.kelvin)}
    raw = entries(light, "state")
    if command.xy and (Quirk.HUE_NOT_XY in quirks or ("hue" in raw and "xy" not in raw)):
        hue, saturation = colour.hue_of(command.xy)
        return {"hue": round(hue * 65536) % 65536, "sat": round(saturation * 254)}
    xy, shown = command.xy, command.device.state.xy
    # The loop turns only the hue, so from a white it would show nothing.
    if command.loop and not xy and (gamut := command.device.abilities.gamut):
        vivid = shown and colour.hue_of(shown)[1] >= SATURATED and not colour.shown_kelvin(command.device.state)
        xy = None if vivid else gamut[0]
    return {"xy": [round(xy[0], 4), round(xy[1], 4)]} if xy else {}


def _alert(command: Command, light: Json, quirks: Quirk) -> Json:
    if command.alert == "none" and Quirk.NO_ALERT_NONE in quirks:
        # One last pulse takes the place of the blinking.
        blinking = command.device.state.blinking or entries(light, "state").get("alert") == "lselect"
        return {"alert": "select"} if blinking else {}
    return {"alert": ALERTS[command.alert]} if command.alert else {}
