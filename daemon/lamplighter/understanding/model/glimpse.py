"""How the lights in play look, and what was last done, in the few tokens that the model can afford."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import mean, mode

from lamplighter.home.colour import colour_name
from lamplighter.home.devices import Device, Kind
from lamplighter.home.plan import Change
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.situation import Context, Situation

DIM_BELOW, BRIGHT_ABOVE = 30, 70


def glimpse(mentions: Sequence[Mention], situation: Situation) -> str:
    """ "off", "bright red", "dim warm after dimmer"."""
    lamps = [device for device in _in_play(mentions, situation) if device.kind is Kind.LAMP]
    return _look_of(lamps) + (f" after {_last_deed(situation.context)}" if situation.context.steps else "")


def _in_play(mentions: Sequence[Mention], situation: Situation) -> list[Device]:
    home = situation.home
    if named := next((mention for mention in mentions if mention.is_lights), None):
        return [*named.devices, *(device for group in named.groups for device in home.members(group))]
    if situation.context.target:
        return situation.context.target.select(home)
    return home.members(situation.room) if situation.room else []


def _look_of(lamps: Sequence[Device]) -> str:
    lit = [lamp.state for lamp in lamps if lamp.state.on]
    if not lit:
        return "off"
    level = mean(state.level or 100 for state in lit)
    names = [name for state in lit if (name := colour_name(state))] or ["warm white"]
    tint = mode([name for name in names if not name.endswith(" white")] or names).removesuffix(" white")
    moving = any(state.looping or state.blinking for state in lit)
    return (
        f"{'dim' if level < DIM_BELOW else 'bright' if level > BRIGHT_ABOVE else 'medium'} {'loop' if moving else tint}"
    )


def _last_deed(context: Context) -> str:
    match context.steps[-1].change:
        case Change(look=str()):
            return "look"
        case Change(palette=(_, *_)) | Change(effect=str()):
            return "colour"
        case Change(warmth=float(warmth)):
            return "warmer" if warmth > 0 else "cooler"
        case Change(level=None, step=None, power=power):
            return "off" if power is False else "on"
    return "dimmer" if context.lowered else "brighter"
