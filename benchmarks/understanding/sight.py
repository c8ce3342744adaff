"""A light as a person in the room would see it."""

from __future__ import annotations

import math
from dataclasses import dataclass

from lamplighter.home.colour import hue_of, kelvin_to_xy, nearest_kelvin
from lamplighter.home.devices import XY
from lamplighter.hue.simulator import SimulatedBridge

# The ranges overlap, because people differ on where one colour ends. They are not the product's own names.
HUES = {
    "red": (340, 20), "orange": (12, 48), "yellow": (38, 78), "green": (70, 172),
    "cyan": (155, 205), "blue": (190, 265), "purple": (256, 305), "pink": (290, 355),
}  # fmt: skip
WHITES = {"warm white": (0, 3500), "neutral white": (3200, 5100), "cool white": (4500, math.inf), "orange": (0, 2250)}
NEARLY_WHITE = 0.02  # in xy, from the black-body curve
WASHED_OUT = 0.25  # a saturation below which a tint also passes for white
PALE = 0.7  # and below which a red is also pink
SAME_LEVEL, SAME_COLOUR = 0.5, 0.002  # what rounding may cost


@dataclass(frozen=True)
class Light:
    on: bool
    level: float | None = None  # None where it cannot dim
    xy: XY | None = None  # None where its colour is fixed
    has_colour: bool = False
    looping: bool = False
    blinking: bool = False
    reachable: bool = True

    @property
    def output(self) -> float:
        return (self.level or 100) if self.on else 0

    @property
    def kelvin(self) -> float | None:
        """None where it shows no white."""
        if self.xy is None or not self.on or self.looping:
            return None
        kelvin = nearest_kelvin(self.xy)
        return kelvin if math.dist(kelvin_to_xy(kelvin), self.xy) < NEARLY_WHITE else None

    @property
    def colours(self) -> set[str]:
        """Every name that would be fair."""
        if not self.on:
            return set()
        if self.looping:
            return {"loop"}
        if self.xy is None:
            return {"warm white"}
        if self.kelvin:
            return _whites(self.kelvin)
        turn, saturation = hue_of(self.xy)
        names = {name for name, (low, high) in HUES.items() if (turn * 360 - low) % 360 <= (high - low) % 360}
        if "red" in names and saturation < PALE:
            names.add("pink")
        return names | (_whites(nearest_kelvin(self.xy)) if saturation < WASHED_OUT else set())

    def differs_from(self, other: Light) -> bool:
        return (
            (self.on, self.looping, self.blinking) != (other.on, other.looping, other.blinking)
            or abs(self.output - other.output) > SAME_LEVEL
            or (self.on and math.dist(self.xy or (0, 0), other.xy or (0, 0)) > SAME_COLOUR)
        )

    def __str__(self) -> str:
        colour = f"{self.kelvin:.0f} K" if self.kelvin else "/".join(sorted(self.colours)) if self.xy else ""
        words = [f"{self.output:.0f}%" if self.on else "off", colour, "blinking" if self.blinking else ""]
        return " ".join(filter(None, words))


def look_at(bridge: SimulatedBridge) -> dict[str, Light]:
    lights = {}
    for name, state in bridge.states().items():
        xy = kelvin_to_xy(1e6 / state["ct"]) if state.get("colormode") == "ct" else state.get("xy")
        lights[name] = Light(
            on=state["on"],
            level=state["bri"] / 2.54 if "bri" in state else None,
            xy=(xy[0], xy[1]) if xy else None,
            has_colour="xy" in state,
            looping=state.get("effect") == "colorloop",
            blinking=state["alert"] != "none",
            reachable=state["reachable"],
        )
    return lights


def _whites(kelvin: float) -> set[str]:
    return {name for name, (low, high) in WHITES.items() if low <= kelvin <= high}
