"""What the page offers for a lamp or a room, and the plan that each choice stands for."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from lamplighter.errors import RefusalError
from lamplighter.home import colour
from lamplighter.home.commands import Command
from lamplighter.home.devices import Home, Kind, State
from lamplighter.home.fitting import fit
from lamplighter.home.plan import Change, Percent, Plan, Step, Target
from lamplighter.home.targets import of_devices, of_groups
from lamplighter.house import require_hubs
from lamplighter.language.text import normalise
from lamplighter.routines.run.reverting import alike
from lamplighter.understanding.looks import effect_looks, library
from lamplighter.understanding.palette import look_change
from lamplighter.understanding.resolve.looks import look_steps
from lamplighter.understanding.situation import Situation
from lamplighter.web.bodies import Speaker, Words
from lamplighter.web.views import Json, appearance

WHITES = ("candle", "warm", "neutral", "cool", "daylight")
COLOURS = ("red", "orange", "yellow", "green", "teal", "sky", "blue", "purple", "magenta", "pink")
LOOKS = ("cozy", "relax", "reading", "focus", "dinner", "movie night", "party", "sunset", "night light")
STEADY = "steady"
GONE = "That is no longer there."


class Pick(Speaker):
    """One thing to be done to a device or a room. Values are absolute, so that a repeat changes nothing."""

    target: Words  # an id
    power: bool | None = None
    level: Percent | None = None
    degrees: Annotated[float, Field(ge=-100, le=200)] | None = None
    kind: Literal["colour", "effect", "scene", "look"] | None = None
    choice: Words = ""  # the `id` of one of that kind's `choices`

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if [self.power, self.level, self.degrees, self.kind].count(None) != 3:
            raise ValueError("give one of power, level, degrees and kind")
        return self

    def in_words(self, home: Home) -> str:
        thing, scene = home.groups.get(self.target) or home.devices.get(self.target), home.scenes.get(self.choice)
        wish = scene.name if scene else self.choice
        if self.power is not None:
            wish = "on" if self.power else "off"
        elif self.kind is None:
            wish = f"{self.level:.0f}%" if self.degrees is None else f"{self.degrees:g}°"
        return f"{thing.name}: {wish}" if thing else wish

    def plan(self, situation: Situation) -> Plan:
        target = target_of(self.target, situation.home)
        if self.kind == "look" and self.choice in situation.saved_looks:
            return Plan(steps=tuple(look_steps(self.choice, target, situation, place_named=True)))
        return Plan(steps=(Step(target=target, change=self._change(situation)),))

    def _change(self, situation: Situation) -> Change:
        match self.kind, self.choice:
            case None, _:
                return Change(power=self.power, level=self.level, degrees=self.degrees)
            case "colour", name if name in (*WHITES, *COLOURS):
                return Change(palette=(colour.named(name),))
            case "effect", name if name == STEADY:
                return Change(effect="stop")
            case "effect", name if name in effect_looks():
                return look_change(name, effect_looks()[name], situation.late)
            case "look", name if name in LOOKS:
                return look_change(name, library()[name], situation.late)
            case "scene", scene_id if scene := situation.home.scenes.get(scene_id):
                return Change(look=normalise(scene.name), scenes=(scene_id,))
        raise RefusalError(GONE)


def target_of(thing_id: str, home: Home) -> Target:
    """A room is its lamps, as it is in speech."""
    require_hubs(home)
    if group := home.groups.get(thing_id):
        return of_groups([group])
    if device := home.devices.get(thing_id):
        return of_devices([device])
    raise RefusalError(GONE)


def choices(target: Target, home: Home, saved: Iterable[str]) -> list[Json]:
    """Those that at least one of the lamps can show."""
    lamps = [device for device in target.select(home) if device.kind is Kind.LAMP]
    tinted = any(lamp.abilities.gamut for lamp in lamps)
    whites = tinted or any(lamp.abilities.kelvin for lamp in lamps)
    effects = [name for name in effect_looks() if any(name in lamp.abilities.effects for lamp in lamps)]
    scenes = [scene for scene in home.scenes.values() if scene.group_id in target.groups]
    running = {lamp.state.effect for lamp in lamps if lamp.state.on}
    sets: list[tuple[str, str, list[Json]]] = [
        ("Whites", "colour", [_tint(name, target, home) for name in WHITES if whites]),
        ("Colours", "colour", [_tint(name, target, home) for name in COLOURS if tinted]),
        ("Effects", "effect", [{"id": e, "name": e, "current": e in running} for e in (*effects, STEADY) if effects]),
        ("Scenes", "scene", [{"id": scene.id, "name": scene.name, "current": scene.active} for scene in scenes]),
        ("Looks", "look", [{"id": name, "name": name} for name in dict.fromkeys((*saved, *LOOKS)) if whites]),
    ]
    return [{"title": title, "kind": kind, "options": options} for title, kind, options in sets if options]


def _tint(name: str, target: Target, home: Home) -> Json:
    """It is current if every lit lamp that it would colour has that colour already."""
    tint = colour.named(name)
    commands = fit(Plan(steps=(Step(target=target, change=Change(palette=(tint,))),)), home).commands.values()
    lit = [command for command in commands if command.device.state.on and (command.kelvin or command.xy)]
    swatch = appearance(Kind.LAMP, State(True, kelvin=tint.kelvin, xy=tint.xy))
    return {"id": name, "name": tint.name, "swatch": swatch, "current": bool(lit) and all(map(_is_shown, lit))}


def _is_shown(command: Command) -> bool:
    now = command.device.state
    wanted = replace(now, kelvin=command.kelvin, xy=command.xy)
    is_still = not (now.moving or now.looping or len(set(now.gradient)) > 1)
    return is_still and alike(wanted, now) and alike(now, wanted)
