"""Plans in words: as an order, for a routine's read-back, and as a result, for a confirmation."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby

from lamplighter.home.colour import shown_kelvin
from lamplighter.home.devices import TIMED_EFFECTS, Device, Home, Kind, State, Verb
from lamplighter.home.naming import be, listed, the
from lamplighter.home.plan import MAX_FADE_SECONDS, Change, Plan, Step
from lamplighter.home.targets import MOST_NAMED, united
from lamplighter.understanding.looks import effect_looks, library

VERBS = {
    Verb.PLAY: ("resume {}", "{} is playing"),
    Verb.PAUSE: ("pause {}", "{} is paused"),
    Verb.NEXT: ("skip forward on {}", "skipped forward on {}"),
    Verb.PREVIOUS: ("skip back on {}", "skipped back on {}"),
    Verb.MUTE: ("mute {}", "{} is muted"),
    Verb.UNMUTE: ("unmute {}", "{} is unmuted"),
    Verb.STOP: ("stop {}", "{} stopped"),
}
NEAR = 0.03  # of a white that was asked for
EFFECTS = {"blink": "blinking", "flash": "flash once", "loop": "cycling through colours", "stop": "steady"}


def describe(plan: Plan, home: Home) -> str:
    return listed([_order(step, home) for step in merged(plan.steps)])


def merged(steps: Sequence[Step]) -> list[Step]:
    """Places that get the same change are named together."""
    runs = [list(run) for _, run in groupby(steps, key=lambda step: step.change)]
    return [Step(target=united([step.target for step in run]), change=run[0].change) for run in runs]


def confirmation(step: Step, home: Home, after: Mapping[str, State]) -> str:
    """`after` holds the states that the hubs confirmed, by device."""
    label, change, devices = step.target.label, step.change, step.target.select(home)
    dial = devices[0].abilities.dial if devices else None
    if dial and change.effect == "stop":
        return VERBS[Verb.STOP][1].format(label)
    if dial and (change.step or change.degrees_step) and (value := after.get(devices[0].id, State()).value) is not None:
        return f"{label} {be(label)} {_state(step, home)} to {round(value, 1):g} {dial.unit}"
    if change.verb:
        return VERBS[change.verb][1].format(label)
    if change.look:
        shows = not change.palette or any(d.abilities.gamut or d.abilities.kelvin for d in devices)
        look = f"{change.look} {'scene' if change.scenes else 'look'} for {label}{_adapted(change)}"
        if movement := _movement(step, devices, after):
            return movement
        return (
            look + _remark(change, devices, after)
            if shows
            else f"{label} can't change colour, so I set only the brightness of the {change.look} look"
        )
    if limit := _limit_reached(change, devices, after):
        return f"{label} {be(label)} {limit}"
    verb = "will" if change.effect == "flash" else be(label)
    going = "fading " + ("" if change.power is False else "to ") if change.fade_seconds and change.step is None else ""
    state = _state(step, home)
    return f"{label} {verb} {going}{state.removeprefix('at ') if going else state}{_remark(change, devices, after)}"


def _movement(step: Step, devices: Sequence[Device], after: Mapping[str, State]) -> str | None:
    """For a look that was to move, what does and what does not."""
    label, change = step.target.label, step.change
    lamps = [device for device in devices if device.id in after]
    if change.scenes and any(after[lamp.id].scene_id for lamp in lamps):
        return f"the {change.look} scene is {'playing' if change.dynamic else 'running'} in {label}{_adapted(change)}"
    if change.dynamic:
        return f"{change.look} scene for {label}{_adapted(change)}, kept still, as it can't be played there"
    moving = [lamp for lamp in lamps if change.animation and after[lamp.id].effect == change.animation]
    effect, by_name = f"the {change.animation} effect", change.look == change.animation
    if len(moving) == len(lamps):
        whole = f"{effect} for {label}" if by_name else f"{change.look} look for {label}, with {effect}"
        return whole + _adapted(change)
    if moving:
        look = f"{change.look} look for {label}{_adapted(change)}"
        return f"{look}, with {effect} on {_some(moving)}, and still light on the rest"
    if (
        by_name
        and change.look not in library()
        and any(lamp.abilities.gamut or lamp.abilities.kelvin for lamp in lamps)
    ):
        return f"{label} can't run {effect}, so I set a still look like it"
    return None


def _remark(change: Change, devices: Sequence[Device], after: Mapping[str, State]) -> str:
    lamps = [device for device in devices if device.id in after]
    if change.blink_seconds and all(after[lamp.id].signalling for lamp in lamps):
        return f" for {duration(change.blink_seconds)}"
    hasty = [lamp for lamp in lamps if after[lamp.id].effect not in TIMED_EFFECTS and lamp.abilities.level]
    if (change.fade_seconds or 0) > MAX_FADE_SECONDS and hasty:
        return f", though {_some(hasty)} can take only {duration(MAX_FADE_SECONDS)} over it"
    spread = [lamp for lamp in lamps if after[lamp.id].gradient] if change.palette else []
    return "" if not spread else ", as a gradient" if spread == lamps else f", with a gradient along {_some(spread)}"


def _some(lamps: Sequence[Device]) -> str:
    return listed([the(lamp.name) for lamp in lamps]) if len(lamps) <= MOST_NAMED else f"{len(lamps)} lamps"


def _limit_reached(change: Change, devices: Sequence[Device], after: Mapping[str, State]) -> str | None:
    """Where the lamps could not go as far as they were asked to."""
    moves = [(device.state, after[device.id]) for device in devices if device.id in after and device.kind is Kind.LAMP]
    if moves and not change.palette and bool(change.step) != bool(change.warmth) and all(_same(*m) for m in moves):
        way = (
            ("bright" if change.step > 0 else "dim") if change.step else "warm" if (change.warmth or 0) > 0 else "cool"
        )
        return f"already as {way} as can be"
    asked = next((tint.kelvin for tint in change.palette if tint.kelvin and tint.name[0].isdigit()), None)
    shown = [kelvin for _, state in moves if (kelvin := shown_kelvin(state))]
    if asked and shown and abs((nearest := min(shown, key=lambda kelvin: abs(kelvin - asked))) / asked - 1) > NEAR:
        return f"at {round(nearest, -2):.0f} kelvin, which is as near as can be"
    return None


def _same(before: State, after: State) -> bool:
    levels, whites = (before.level or 0) - (after.level or 0), (shown_kelvin(before) or 0) - (shown_kelvin(after) or 0)
    return before.on == after.on and abs(levels) < 0.3 and abs(whites) < 10


def wish_in(step: Step, home: Home) -> str:
    """Without its place: "blue", "20 percent"."""
    return _state(step, home).removeprefix("at ")


def _adapted(change: Change) -> str:
    """A level is said only where it is not the look's own."""
    look = library().get(change.look or "") or effect_looks().get(change.look or "")
    asked = change.level is not None and (change.scenes or (look and change.level not in (look.level, look.level / 2)))
    return f" at {change.level:.0f} percent" if asked else ""


def _order(step: Step, home: Home) -> str:
    label, change = step.target.label, step.change
    fade = f" over {duration(change.fade_seconds)}" if change.fade_seconds else ""
    if change.verb:
        return VERBS[change.verb][0].format(label)
    if change.dynamic:
        return f"play the {change.look} scene in {label}{_adapted(change)}"
    if change.look:
        kind = "scene" if change.scenes else "look" if change.look in library() or not change.animation else "effect"
        return f"give {label} the {change.look} {kind}{_adapted(change)}{fade}"
    state = _state(step, home)
    if state in ("open", "closed"):
        return f"{'open' if state == 'open' else 'close'} {label}"
    if state in ("on", "off", "up", "down"):
        return f"turn {label} {state}{fade}"
    if state.startswith("at "):
        return f"set {label} to {state[3:]}{fade}"
    return (
        f"toggle {label}"
        if change.toggle
        else f"{'set' if change.effect in ('blink', 'loop') else 'make'} {label} {state}{fade}"
    )


def _state(step: Step, home: Home) -> str:
    change, kinds = step.change, {device.kind for device in step.target.select(home)}
    if change.toggle:
        return "switched over"
    if change.power is False or (change.level == 0 and kinds <= {Kind.LAMP}):
        return "closed" if kinds == {Kind.COVER} else "off"
    parts = [tint.name for tint in change.palette] + _steps(change, kinds <= {Kind.LAMP})
    parts += [EFFECTS[change.effect]] if change.effect else []
    parts += [f"on {change.source}"] if change.source else []
    amount = f"at {change.level:.0f} percent" if change.level is not None else ""
    amount = f"at {change.degrees:g} degrees" if change.degrees is not None else amount
    return f"{listed(parts)} {amount}".strip() or ("open" if kinds == {Kind.COVER} else "on")


def _steps(change: Change, lamps: bool) -> list[str]:
    parts = []
    if step := change.step or change.degrees_step:
        parts.append(("brighter" if step > 0 else "dimmer") if lamps else "up" if step > 0 else "down")
    if change.warmth:
        parts.append("warmer" if change.warmth > 0 else "cooler")
    return parts


def duration(seconds: float) -> str:
    count, unit = (seconds / 60, "minute") if seconds >= 60 and seconds % 30 == 0 else (seconds, "second")
    return f"{count:g} {unit}{'' if count == 1 else 's'}"
