"""What a mistake costs, counted in questions. It acts when acting is expected to cost less than asking."""

from __future__ import annotations

from enum import IntEnum

from lamplighter.home.devices import Home, Kind
from lamplighter.home.plan import Change
from lamplighter.understanding.meaning import Act, Meaning


class Stakes(IntEnum):
    SLIGHT = 2  # an answer, a mood, an undo, or a step brighter or warmer
    PLAIN = 5  # lamps, a timer or an alarm
    GRAVE = 20  # the whole home, a plug or a deletion


def stakes_of(meaning: Meaning | None, home: Home) -> Stakes:
    if not isinstance(meaning, Act):
        return Stakes.SLIGHT
    steps = meaning.plan.steps
    devices = (device for step in steps for device in step.target.select(home))
    if any(step.target.everywhere for step in steps) or any(device.kind is not Kind.LAMP for device in devices):
        return Stakes.GRAVE
    return Stakes.SLIGHT if all(_is_slight(step.change) for step in steps) else Stakes.PLAIN


def _is_slight(change: Change) -> bool:
    return bool(change.look) or not (change.power is not None or change.toggle or change.level or change.palette)
