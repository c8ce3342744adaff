"""Fits a plan to what each device can do. The one place where meaning becomes settings."""

from __future__ import annotations

from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto

from lamplighter.home import colour
from lamplighter.home.animating import animated, as_a_sunset
from lamplighter.home.colour import Colour
from lamplighter.home.commands import Command
from lamplighter.home.devices import SUNSET, Device, Home, Kind, Scene, Verb
from lamplighter.home.plan import MAX_FADE_SECONDS, Change, Plan, Step
from lamplighter.home.roles import parts

ORDINARY_STEP = 25
DIMMEST = 1
WAKING_LEVEL = 40  # the least that "brighter" gives a room that was dark
WHITE_RANGE = (2000.0, 6500.0)  # for lamps that mix their whites from colours


class Obstacle(Enum):
    GONE = auto()
    NONE_SO = auto()  # no lamp is in the state that was to choose them
    FORBIDDEN = auto()
    UNABLE = auto()
    OUT_OF_RANGE = auto()
    OFF = auto()
    ONLY_WHOLE = auto()  # a smart scene would move lamps that were not asked for


@dataclass
class Fitting:
    commands: dict[str, Command] = field(default_factory=dict)
    fitted: list[tuple[Step, list[str]]] = field(default_factory=list)  # each step, and the devices that it moves
    blocked: list[tuple[Step, Obstacle]] = field(default_factory=list)


def fit(plan: Plan, home: Home) -> Fitting:
    fitting, switched_on = Fitting(), set()
    for step in plan.steps:
        commands = _fit_step(step, home)
        if isinstance(commands, Obstacle):
            fitting.blocked.append((step, commands))
            continue
        fitting.fitted.append((step, [command.device.id for command in commands]))
        for command in commands:
            fitting.commands[command.device.id] = _over(fitting.commands.get(command.device.id), command)
        switched_on |= {command.device.id for command in commands if command.on is not False and not step.adjusts}
    for i, command in fitting.commands.items():
        if command.on and command.device.state.on and i not in switched_on:
            fitting.commands[i] = replace(command, on=None)  # someone may have switched it off since it was read
    return fitting


def _fit_step(step: Step, home: Home) -> list[Command] | Obstacle:
    selected = step.target.select(home)
    devices = [device for device in selected if not device.protected and device.kind is not Kind.BARRIER]
    if not devices:
        return Obstacle.FORBIDDEN if selected else Obstacle.NONE_SO if step.target.only else Obstacle.GONE
    change = step.change
    if change.toggle:
        change = change.model_copy(update={"power": not any(device.state.on for device in devices)})
    if change.degrees is not None and not all(_in_range(device, change.degrees) for device in devices):
        return Obstacle.OUT_OF_RANGE
    lamps = [device for device in devices if device.kind is Kind.LAMP]
    scenes = [home.scenes[i] for i in change.scenes if i in home.scenes]
    if any(scene.smart and not set(scene.device_ids) <= {lamp.id for lamp in lamps} for scene in scenes):
        return Obstacle.ONLY_WHOLE
    commands = _fit_lamps(lamps, change, home) + [_fit_other(d, change) for d in devices if d.kind is not Kind.LAMP]
    if effective := [c for c in commands if replace(c, fade_seconds=None) != Command(c.device)]:
        return effective
    needs_light = change.is_relative or change.stays_dark
    return Obstacle.OFF if needs_light and not any(d.state.on for d in devices) else Obstacle.UNABLE


def _fit_lamps(lamps: list[Device], change: Change, home: Home) -> list[Command]:
    if change.power is False or change.level == 0:
        return [_off(lamp, change) for lamp in lamps]
    if change == Change(effect="stop", fade_seconds=change.fade_seconds):
        return [_stopping(lamp) for lamp in lamps]
    if change.is_relative:
        lit = [lamp for lamp in lamps if lamp.state.on]
        lamps = lit or (lamps if (change.step or 0) > 0 else [])
    if change.settings:
        return [_saved(lamp, change) for lamp in lamps if lamp.id in change.settings]
    if change.scenes:
        scenes = {i: home.scenes[s] for s in change.scenes if s in home.scenes for i in home.scenes[s].device_ids}
        return [_in_scene(lamp, change, scenes[lamp.id]) for lamp in lamps if lamp.id in scenes]
    commands = [
        _lit(p.lamp, p.change, p.tint) if p.change else _off(p.lamp, change) for p in parts(lamps, change, home)
    ]
    if change.palette and not change.look and (change.level is None or change.never_brighter):
        # A colour is for the lamps that can show it.
        return [c for c in commands if _serves(replace(c, level=c.level if change.step else None), change)]
    return commands if change.look or any(_serves(command, change) for command in commands) else []


def _in_scene(lamp: Device, change: Change, scene: Scene) -> Command:
    play = scene.id if scene.smart or (scene.dynamic and change.dynamic) else None
    return replace(_lit(lamp, change, None), on=None, scene_id=scene.id, play=play)


def _serves(command: Command, change: Change) -> bool:
    """Whether a lamp does some of what was asked, so that switching it on is no surprise."""
    if change.model_copy(update={"power": None, "toggle": False, "fade_seconds": None}) == Change():
        return change.power is True
    settings = (command.level, command.kelvin, command.xy, command.loop or None, command.alert)
    if command.effect or command.gradient or command.signal:
        return True
    brightens = change.power or (change.step or 0) > 0 or change.level == 100
    return bool(brightens) or any(setting is not None for setting in settings)


def _lit(lamp: Device, change: Change, tint: Colour | None) -> Command:
    return animated(_still(lamp, change, tint), change)


def _still(lamp: Device, change: Change, tint: Colour | None) -> Command:
    can, state = lamp.abilities, lamp.state
    command = Command(lamp, on=True, level=_level(lamp, change), fade_seconds=_fade(change))
    if tint and tint.xy and can.gamut:
        command = replace(command, xy=colour.within(can.gamut, tint.xy))
    elif tint and (tint.kelvin or change.look):
        command = _with_white(command, tint.kelvin or _white_like(tint))
    if change.warmth:
        shown = command.kelvin or colour.shown_kelvin(state)
        # A coloured lamp has no warmth to step from, so it starts from an ordinary white.
        mired = 1e6 / (shown or (2700 if change.warmth > 0 else 4000)) + change.warmth
        command = _with_white(replace(command, xy=None), 1e6 / max(mired, 50))
    if change.effect == "loop" and can.loop:
        # The loop turns only the hue, which a white does not have.
        command = replace(command, loop=True, kelvin=None, xy=command.xy if tint and tint.xy else None)
    elif state.looping and (command.xy or command.kelvin or change.scenes or change.effect == "stop"):
        command = replace(command, loop=False)
    if change.effect in ("blink", "flash") and can.blink:
        return replace(command, alert="blink" if change.effect == "blink" else "flash")
    return replace(command, alert="none") if state.blinking else command


def _fade(change: Change) -> float | None:
    return change.fade_seconds and min(change.fade_seconds, MAX_FADE_SECONDS)


def _level(lamp: Device, change: Change) -> float | None:
    state = lamp.state
    if not lamp.abilities.level:
        return None
    level = change.level
    if level is not None and change.never_brighter and state.on and state.level is not None:
        level = min(level, state.level)
    if change.step is not None:
        start = level if level is not None else state.level or 0
        if change.step > 0:
            level = start + change.step if state.on else max(start, WAKING_LEVEL)
        else:
            # Near the bottom a fixed step would jump straight to the minimum.
            level = start + change.step if start + change.step >= 5 else start * 0.4
    return None if level is None else min(100, max(level, min(DIMMEST, state.level or DIMMEST)))


def _white_like(tint: Colour) -> float:
    assert tint.xy is not None
    return 2200 if tint.xy[0] > 0.36 else 5000


def _with_white(command: Command, kelvin: float) -> Command:
    can = command.device.abilities
    warmest, coolest = can.kelvin or WHITE_RANGE
    kelvin = min(coolest, max(warmest, kelvin))
    if can.kelvin:
        return replace(command, kelvin=kelvin)
    return replace(command, xy=colour.within(can.gamut, colour.kelvin_to_xy(kelvin))) if can.gamut else command


def _off(lamp: Device, change: Change) -> Command:
    off = Command(lamp, on=False, fade_seconds=_fade(change), alert="none" if lamp.state.blinking else None)
    return as_a_sunset(off, change)


def _saved(lamp: Device, change: Change) -> Command:
    setting = change.settings[lamp.id]
    if not setting.on:
        return _off(lamp, change)
    tint = Colour(name="saved", kelvin=setting.kelvin, xy=setting.xy) if setting.kelvin or setting.xy else None
    palette = tuple(Colour(name="saved", xy=point) for point in setting.gradient)
    own = {"level": change.level or setting.level, "animation": setting.effect, "palette": palette}
    return _lit(lamp, change.model_copy(update=own), tint)


def _stopping(lamp: Device) -> Command:
    return Command(
        lamp,
        loop=False if lamp.state.looping and lamp.state.on else None,
        alert="none" if lamp.abilities.blink else None,
        halt=lamp.state.moving,
    )


def _in_range(device: Device, degrees: float) -> bool:
    dial = device.abilities.dial
    return dial is None or dial.unit != "degrees" or dial.low <= degrees <= dial.high


def _fit_other(device: Device, change: Change) -> Command:
    can, dial = device.abilities, device.abilities.dial
    value = None
    if dial:
        value = change.degrees if dial.unit == "degrees" else change.level
        step = change.degrees_step if dial.unit == "degrees" else None
        if step is None and change.step is not None:
            step = change.step / ORDINARY_STEP * dial.step
        if value is None and step is not None and device.state.value is not None:
            value = device.state.value + step
        value = None if value is None else min(dial.high, max(dial.low, value))
    verb = Verb.STOP if change.effect == "stop" else change.verb
    if verb is Verb.STOP and verb not in can.verbs:
        verb = Verb.PAUSE
    return Command(
        device,
        on=change.power if can.power and not (device.kind is Kind.SCENE and not change.power) else None,
        value=value,
        verb=verb if verb in can.verbs else None,
        source=change.source if change.source in can.sources else None,
    )


def _over(earlier: Command | None, later: Command) -> Command:
    if earlier is None or later.on is False or later.effect == SUNSET:
        return later
    if earlier.on is False or earlier.effect == SUNSET:
        return later if later.on or later.scene_id else replace(earlier, alert=later.alert or earlier.alert)
    if later.xy or later.kelvin or later.scene_id or later.effect or later.gradient:
        earlier = replace(earlier, xy=None, kelvin=None, loop=None, effect=None, gradient=(), play=None)
    return replace(earlier, **{f.name: v for f in fields(later) if (v := getattr(later, f.name)) != f.default})
