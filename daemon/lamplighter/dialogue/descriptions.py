"""Plans in words: as an order, for a routine's read-back, and as a result, for a confirmation."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby

from lamplighter.home.colour import shown_kelvin
from lamplighter.home.devices import TIMED_EFFECTS, Device, Home, Kind, State
from lamplighter.home.naming import listed, stated, the
from lamplighter.home.plan import MAX_FADE_SECONDS, Change, Plan, Step
from lamplighter.home.targets import MOST_NAMED, united
from lamplighter.language.english import reply
from lamplighter.understanding.knowledge import look_named
from lamplighter.understanding.looks import library
from lamplighter.understanding.palette import in_words

NEAR = 0.03  # of a white that was asked for


def describe(plan: Plan, home: Home) -> str:
    return listed([_with_its_fade(_order(step, home), step.change) for step in merged(plan.steps)])


def merged(steps: Sequence[Step]) -> list[Step]:
    """Places that get the same change are named together."""
    runs = [list(run) for _, run in groupby(steps, key=lambda step: step.change)]
    return [Step(target=united([step.target for step in run]), change=run[0].change) for run in runs]


def confirmation(step: Step, home: Home, after: Mapping[str, State]) -> str:
    """`after` holds the states that the hubs confirmed, by device."""
    label, change, devices = step.target.label, step.change, step.target.select(home)
    lamps, dial = [device for device in devices if device.id in after], devices[0].abilities.dial if devices else None
    if change.verb or (dial and change.effect == "stop"):
        return reply(f"done_{change.verb or change.effect}", label)
    if dial and (change.step or change.degrees_step) and (value := after.get(devices[0].id, State()).value) is not None:
        return stated(label, reply("done_dial", _state(step, home), reply("amount_of", round(value, 1), dial.unit)))
    if change.look:
        key = _movement(change, lamps, after) or _still(change, devices)
        moving = _some([lamp for lamp in lamps if after[lamp.id].effect == change.animation])
        slots = {"look": change.look, "effect": change.animation, "at": _adapted(change), "colours": in_words(change)}
        said = reply(key, label=label, some=moving, **slots)
        return said + (_remark(change, lamps, after) if key in ("done_look", "done_scene") else "")
    if limit := _limit_reached(change, lamps, after):
        return stated(label, limit)
    state = _state(step, home)
    if change.fade_seconds and change.step is None:
        state = reply("done_fading_off" if change.power is False else "done_fading", wish_in(step, home))
    said = reply("state_will", label=label, state=state) if change.effect == "flash" else stated(label, state)
    return said + _remark(change, lamps, after)


def wish_in(step: Step, home: Home) -> str:
    """Without its place: "blue", "20 percent"."""
    return _state(step, home).removeprefix(reply("state_at", ""))


def duration(seconds: float) -> str:
    count, unit = (seconds / 60, "minute") if seconds >= 60 and seconds % 30 == 0 else (seconds, "second")
    return reply(f"duration_{unit}" if count == 1 else f"duration_{unit}s", count)


def _movement(change: Change, lamps: Sequence[Device], after: Mapping[str, State]) -> str | None:
    """The reply for a look that was to move, which says what does and what does not."""
    if change.scenes and any(after[lamp.id].scene_id for lamp in lamps):
        return "done_scene_playing" if change.dynamic else "done_scene_running"
    if change.dynamic:
        return "done_scene_still"
    moving = [lamp for lamp in lamps if change.animation and after[lamp.id].effect == change.animation]
    by_name = change.look == change.animation
    if moving:
        return "done_partly_moving" if moving != lamps else "done_effect" if by_name else "done_look_moving"
    return "done_no_effect" if by_name and change.look not in library() and _are_tintable(lamps) else None


def _still(change: Change, devices: Sequence[Device]) -> str:
    if change.palette and not _are_tintable(devices):
        return "done_only_level"
    return "done_scene" if change.scenes else "done_look"


def _are_tintable(lamps: Sequence[Device]) -> bool:
    return any(lamp.abilities.gamut or lamp.abilities.kelvin for lamp in lamps)


def _remark(change: Change, lamps: Sequence[Device], after: Mapping[str, State]) -> str:
    if change.blink_seconds and all(after[lamp.id].signalling for lamp in lamps):
        return reply("done_for", duration(change.blink_seconds))
    hasty = [lamp for lamp in lamps if after[lamp.id].effect not in TIMED_EFFECTS and lamp.abilities.level]
    if (change.fade_seconds or 0) > MAX_FADE_SECONDS and hasty:
        return reply("done_hastily", _some(hasty), duration(MAX_FADE_SECONDS))
    spread = [lamp for lamp in lamps if after[lamp.id].gradient] if change.palette else []
    return reply("done_gradient" if spread == lamps else "done_some_gradient", _some(spread)) if spread else ""


def _some(lamps: Sequence[Device]) -> str:
    return listed([the(lamp.name) for lamp in lamps]) if len(lamps) <= MOST_NAMED else reply("some_lamps", len(lamps))


def _limit_reached(change: Change, lamps: Sequence[Device], after: Mapping[str, State]) -> str | None:
    """Where the lamps could not go as far as they were asked to."""
    moves = [(lamp.state, after[lamp.id]) for lamp in lamps if lamp.kind is Kind.LAMP]
    if moves and not change.palette and len(ways := _steps(change, True)) == 1 and all(_same(*m) for m in moves):
        return reply(f"limit_{ways[0]}")
    asked = next((tint.kelvin for tint in change.palette if tint.kelvin and tint.name[0].isdigit()), None)
    shown = [kelvin for _, state in moves if (kelvin := shown_kelvin(state))]
    if asked and shown and abs((nearest := min(shown, key=lambda kelvin: abs(kelvin - asked))) / asked - 1) > NEAR:
        return reply("limit_white", round(nearest, -2))
    return None


def _same(before: State, after: State) -> bool:
    levels, whites = (before.level or 0) - (after.level or 0), (shown_kelvin(before) or 0) - (shown_kelvin(after) or 0)
    return before.on == after.on and abs(levels) < 0.3 and abs(whites) < 10


def _adapted(change: Change) -> str:
    """A level is said only where it is not the look's own."""
    look = None if change.layered or not change.palette else look_named(change.look or "")
    asked = change.level is not None and (change.scenes or (look and change.level not in (look.level, look.level / 2)))
    return f" {reply('state_at', reply('amount_percent', change.level))}" if asked else ""


def _with_its_fade(order: str, change: Change) -> str:
    return reply("order_fade", order, duration(change.fade_seconds)) if change.fade_seconds else order


def _order(step: Step, home: Home) -> str:
    label, change, state = step.target.label, step.change, _state(step, home)
    if change.verb or change.toggle:
        return reply(f"order_{change.verb or 'toggle'}", label)
    if change.dynamic:
        return reply("order_dynamic", change.look, label) + _adapted(change)
    if change.look:
        kind = (
            "scene"
            if change.scenes
            else "look"
            if change.look in library() or change.look != change.animation
            else "effect"
        )
        return reply("order_look", label, change.look, kind) + _adapted(change)
    if state in ("open", "closed"):
        return reply(f"order_{state}", label)
    if state in ("on", "off", "up", "down"):
        return reply("order_turn", label, state)
    if state != (level := wish_in(step, home)):
        return reply("order_level", label, level)
    return reply("order_effect" if change.effect in ("blink", "loop") else "order_make", label, state)


def _state(step: Step, home: Home) -> str:
    change, kinds = step.change, {device.kind for device in step.target.select(home)}
    if change.toggle:
        return reply("state_toggled")
    if change.power is False or (change.level == 0 and kinds <= {Kind.LAMP}):
        return "closed" if kinds == {Kind.COVER} else "off"
    parts = [tint.name for tint in change.palette] + _steps(change, kinds <= {Kind.LAMP})
    parts += [reply(f"state_{change.effect}")] if change.effect else []
    parts += [reply("state_source", change.source)] if change.source else []
    amount = reply("amount_percent", change.level) if change.level is not None else ""
    amount = reply("amount_of", change.degrees, "degrees") if change.degrees is not None else amount
    said = f"{listed(parts)} {amount and reply('state_at', amount)}".strip()
    return said or ("open" if kinds == {Kind.COVER} else "on")


def _steps(change: Change, lamps: bool) -> list[str]:
    parts = []
    if step := change.step or change.degrees_step:
        parts.append(("brighter" if step > 0 else "dimmer") if lamps else "up" if step > 0 else "down")
    if change.warmth:
        parts.append("warmer" if change.warmth > 0 else "cooler")
    return parts
