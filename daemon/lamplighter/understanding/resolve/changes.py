"""Turns a clause's wishes into a Change."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from lamplighter.home import colour
from lamplighter.home.colour import Colour
from lamplighter.home.devices import Verb
from lamplighter.home.fitting import ORDINARY_STEP
from lamplighter.home.plan import Change
from lamplighter.understanding.meaning import ImpossibleError, Reason
from lamplighter.understanding.wishes import (
    DIRECTIONS,
    Amount,
    Effect,
    Level,
    Manner,
    Power,
    Source,
    Tint,
    Warmth,
    Wish,
    each,
    holds,
    size_of,
)

LEVELS = {Level.BRIGHT: 100, Level.LOW: 20, Level.HALF: 50, Level.MINIMUM: 1}
DARK_LEVEL = 30  # a lamp cannot be dark, but it can be dim
WARMTH_STEP = 60  # mireds


def change_for(wishes: Sequence[Wish], base: Change) -> Change:
    """`base` is a look that the other wishes adapt."""
    effects, off = each(Effect, wishes), Power.OFF in wishes
    if (Verb.STOP in wishes and not off) or (effects and off and Power.ON not in wishes):
        rest = [wish for wish in wishes if wish not in (Verb.STOP, Power.OFF, *effects)]
        return change_for(rest, base).model_copy(update={"effect": "stop"})
    if off or (Power.CLOSE in wishes and not holds(wishes, Amount) and Level.HALF not in wishes):
        return Change(power=False)
    fields = _power_and_level(wishes)
    if palette := _palette(wishes):
        fields["palette"] = palette
    if warmth := _warmth(wishes):
        fields["warmth"] = WARMTH_STEP * size_of(wishes) * warmth
    if palette or warmth:  # an effect has its own colours
        fields["animation"] = None
    if effects:
        fields["effect"] = "flash" if effects[0] is Effect.BLINK and Manner.ONCE in wishes else effects[0].value
    if "level" in fields:
        fields |= {"never_brighter": False, "stays_dark": False, "layered": False}
    elif "step" not in fields and any(tint.dark for tint in each(Tint, wishes)):
        fields |= {"level": DARK_LEVEL, "never_brighter": True}
    fields["verb"] = next(iter(each(Verb, wishes)), None)
    fields["source"] = next((source.name for source in each(Source, wishes)), None)
    dynamic = base.dynamic or (Manner.DYNAMIC in wishes and bool(base.scenes))
    return base.model_copy(update=fields | {"toggle": Power.TOGGLE in wishes, "dynamic": dynamic})


def _warmth(wishes: Sequence[Wish]) -> int:
    return (Warmth.WARMER in wishes) - (Warmth.COOLER in wishes)


def _power_and_level(wishes: Sequence[Wish]) -> dict[str, Any]:
    fields: dict[str, Any] = _level(wishes)
    if Power.OPEN not in wishes:
        return fields | ({"power": True} if Power.ON in wishes else {})
    return {"step": ORDINARY_STEP} if Manner.SLIGHTLY in wishes and "level" not in fields else fields or {"power": True}


def _level(wishes: Sequence[Wish]) -> dict[str, float]:
    direction, very = next((DIRECTIONS[wish] for wish in wishes if wish in DIRECTIONS), 0), Manner.VERY in wishes
    if amounts := each(Amount, wishes):
        return _amount(amounts[0], direction or (amounts[0].in_degrees and _warmth(wishes)))
    if level := next(iter(each(Level, wishes)), Level.LOW if direction < 0 and very else None):
        level = Level.MINIMUM if level is Level.BRIGHT and direction < 0 else level  # "dim it all the way"
        return {"level": LEVELS[level] / (2 if level is Level.LOW and very else 1)}
    return {"step": direction * ORDINARY_STEP * size_of(wishes)} if direction else {}


def _amount(amount: Amount, direction: int) -> dict[str, float]:
    if direction and not amount.is_goal:
        return {"degrees_step" if amount.in_degrees else "step": direction * amount.value}
    if not 0 <= amount.value <= 100 and not amount.in_degrees:
        raise ImpossibleError(Reason.LEVEL_RANGE)
    return {"degrees" if amount.in_degrees else "level": amount.value}


def _palette(wishes: Sequence[Wish]) -> tuple[Colour, ...]:
    tints = list(dict.fromkeys(each(Tint, wishes)))
    if whites := [tint.kelvin for tint in tints if tint.kelvin is not None]:
        if not all(1000 <= kelvin <= 20000 for kelvin in whites):
            raise ImpossibleError(Reason.WHITE_RANGE)
        return tuple(map(colour.white, whites))
    plain = [colour.named(tint.name.removesuffix(" white")) for tint in tints]
    shade = next((manner.value for manner in (Manner.PALE, Manner.DEEP) if manner in wishes), None)
    return tuple(colour.shaded(one, shade) if shade else one for one in plain)
