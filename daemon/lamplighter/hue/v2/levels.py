"""The two scales on which v2 gives brightness. A level read on one and sent on the other would drift by a step.

A lamp has 254 steps. Older firmware calls the lowest 0.39%, as we do, and recent firmware calls it 0%.
"""

from __future__ import annotations

from collections.abc import Iterable

from lamplighter.hue.fields import Json, entries, items, number, text

OLDER, RECENT = 0, 1  # the step that counts as 0%
ROUNDING = 0.011  # percentages have two decimals


class Scale:
    """One bridge's. Near the ends the two agree, so it may take a while to show."""

    def __init__(self) -> None:
        self._lowest: int | None = None

    def learn(self, resources: Iterable[Json], v1_lights: Json | None = None) -> None:
        """From the levels that fit only one scale. Without v1's word on them, they count only if nothing else has."""
        if v1_lights is None and self._lowest is not None:
            return
        for light in resources:
            if text(light, "type") == "light" and (percent := _percent_in(light)) is not None:
                bri = number(entries(v1_lights or {}, text(light, "id_v1").rpartition("/")[2], "state"), "bri")
                steps = {lowest: bri or round(_step(percent, lowest)) for lowest in (OLDER, RECENT)}
                fitting = [lowest for lowest, step in steps.items() if abs(_percent(step, lowest) - percent) < ROUNDING]
                self._lowest = fitting[0] if len(fitting) == 1 else self._lowest

    def ours(self, resource: Json) -> Json:
        """A light, a scene or an event about one, with its levels on our scale."""
        if actions := items(resource, "actions"):
            return resource | {"actions": [part | {"action": self.ours(entries(part, "action"))} for part in actions]}
        return _converted(resource, self._zero, OLDER)

    def theirs(self, body: Json) -> Json:
        return _converted(body, OLDER, self._zero)

    @property
    def _zero(self) -> int:
        return RECENT if self._lowest is None else self._lowest


def _converted(fields: Json, old: int, new: int) -> Json:
    if (percent := _percent_in(fields)) is None:
        return fields
    step = min(254, max(1, round(_step(percent, old))))
    return fields | {"dimming": fields["dimming"] | {"brightness": round(_percent(step, new), 2)}}


def _percent_in(fields: Json) -> float | None:
    percent = number(entries(fields, "dimming"), "brightness")
    return None if percent is None else min(100, max(0, percent))


def _step(percent: float, lowest: int) -> float:
    return lowest + percent / 100 * (254 - lowest)


def _percent(step: float, lowest: int) -> float:
    return (step - lowest) / (254 - lowest) * 100
