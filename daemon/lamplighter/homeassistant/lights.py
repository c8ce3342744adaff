"""Other makers' lights: what they can do, and the calls that do it."""

from __future__ import annotations

from lamplighter.home.commands import Command
from lamplighter.home.devices import Abilities, Gamut, State
from lamplighter.homeassistant.connection import Json
from lamplighter.homeassistant.entity import Call, Entity

FLASH, TRANSITION = 8, 32
COLOUR_MODES = frozenset({"hs", "xy", "rgb", "rgbw", "rgbww"})
# Home Assistant does not tell a lamp's gamut. These are the primaries that it converts through.
GAMUT: Gamut = ((0.701, 0.299), (0.172, 0.747), (0.136, 0.04))
LOOP_EFFECTS = ("colorloop", "color loop", "color_loop")
NO_EFFECT = ("stop_colorloop", "off", "none")


def read(light: Entity) -> tuple[Abilities, State]:
    modes = set(light.texts("supported_color_modes"))
    whites = light.number("min_color_temp_kelvin") or 2000, light.number("max_color_temp_kelvin") or 6500
    loop = _effect(light, LOOP_EFFECTS)
    abilities = Abilities(
        level=bool(modes - {"onoff", "unknown"}),
        kelvin=whites if "color_temp" in modes else None,
        gamut=GAMUT if modes & COLOUR_MODES else None,
        loop=bool(loop and _effect(light, NO_EFFECT)),
        blink=light.supports(FLASH),
    )
    mode, brightness, xy = (
        light.attributes.get("color_mode"),
        light.number("brightness"),
        light.attributes.get("xy_color"),
    )
    return abilities, State(
        on=light.state == "on",
        level=None if brightness is None else brightness / 2.55,
        kelvin=light.number("color_temp_kelvin") if mode == "color_temp" else None,
        xy=(xy[0], xy[1]) if xy and mode in COLOUR_MODES else None,
        looping=abilities.loop and light.attributes.get("effect") == loop,
    )


def calls(light: Entity, command: Command) -> list[Call]:
    fade = (
        {"transition": command.fade_seconds} if command.fade_seconds is not None and light.supports(TRANSITION) else {}
    )
    if command.on is False:
        return [Call("turn_off", fade)]
    data: Json = {}
    if command.level is not None:
        data["brightness"] = max(1, round(command.level * 2.55))
    if command.xy:
        data["xy_color"] = command.xy
    elif command.kelvin:
        data["color_temp_kelvin"] = round(command.kelvin)
    if command.loop is not None and (effect := _effect(light, LOOP_EFFECTS if command.loop else NO_EFFECT)):
        data["effect"] = effect
    if command.alert in ("blink", "flash"):
        data["flash"] = "long" if command.alert == "blink" else "short"
    # Every setting goes through `turn_on`, which must not wake a lamp that was to stay off.
    return [Call("turn_on", data | fade)] if command.on or (data and light.state == "on") else []


def _effect(light: Entity, spellings: tuple[str, ...]) -> str | None:
    offered = {effect.casefold(): effect for effect in light.texts("effect_list")}
    return next((offered[spelling] for spelling in spellings if spelling in offered), None)
