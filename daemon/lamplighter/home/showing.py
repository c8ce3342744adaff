"""Chooses lamps by how they look at the moment. Routines store these names."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Literal

from lamplighter.home.colour import colour_name
from lamplighter.home.devices import Device
from lamplighter.home.frozen import Frozen

SAME_LEVEL = 2  # percent


class Showing(StrEnum):
    ON, OFF, LOOPING = auto(), auto(), auto()
    DIM, BRIGHT, DIMMEST, BRIGHTEST = auto(), auto(), auto(), auto()  # beside the other lamps that are lit
    COLOURED, WHITE = auto(), auto()
    WARM, NEUTRAL, COOL = "warm white", "neutral white", "cool white"
    RED, ORANGE, YELLOW, GREEN = auto(), auto(), auto(), auto()
    CYAN, BLUE, PURPLE, PINK = auto(), auto(), auto(), auto()

    def among(self, devices: Sequence[Device]) -> list[Device]:
        lit = [device for device in devices if device.state.on]
        if self in (Showing.ON, Showing.OFF):
            return [device for device in devices if device.state.on == (self is Showing.ON)]
        if self is Showing.LOOPING:
            return [device for device in lit if device.state.looping]
        levels = [device.state.level or 100 for device in lit]
        low, high = min(levels, default=0), max(levels, default=0)
        middle = (low + high) / 2
        spans = {Showing.DIM: (low, middle), Showing.BRIGHT: (middle, high)}
        if span := (spans | {Showing.DIMMEST: (low, low), Showing.BRIGHTEST: (high, high)}).get(self):
            return [
                d for d, level in zip(lit, levels, strict=True) if span[0] - SAME_LEVEL < level < span[1] + SAME_LEVEL
            ]
        return [device for device in lit if self._names(colour_name(device.state) or Showing.WARM)]

    def _names(self, colour: str) -> bool:
        return not colour.endswith(Showing.WHITE) if self is Showing.COLOURED else colour.endswith(self)


class Unlike(Frozen):
    unlike: Showing

    def among(self, devices: Sequence[Device]) -> list[Device]:
        alike = {device.id for device in self.unlike.among(devices)}
        return [device for device in devices if device.id not in alike]

    def __str__(self) -> str:
        return f"not {self.unlike}"


class ByLevel(Frozen):
    way: Literal["above", "below", "at"]
    percent: float

    def among(self, devices: Sequence[Device]) -> list[Device]:
        def way_of(device: Device) -> str:
            more = round(device.state.level or 100) - self.percent
            return "at" if abs(more) < 1 else "above" if more > 0 else "below"

        return [device for device in devices if device.state.on and way_of(device) == self.way]

    def __str__(self) -> str:
        return f"{self.way} {self.percent:g} percent"


Selection = Showing | Unlike | ByLevel
