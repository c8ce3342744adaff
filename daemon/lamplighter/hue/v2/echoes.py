"""Stands in for our own changes until their events arrive, which takes up to a second."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from lamplighter.home.devices import Device, State

ECHO_SECONDS = 3
Aspect = tuple[str, ...]
ASPECTS: tuple[Aspect, ...] = (
    ("on",),
    ("level",),
    ("kelvin", "xy", "gradient"),
    ("effect",),
    ("scene_id",),
    ("signalling", "blinking"),
)


@dataclass
class Awaited:
    values: list[tuple[Any, ...]]  # in the order in which they were sent
    since: float


class Echoes:
    def __init__(self) -> None:
        self._awaited: dict[tuple[str, Aspect], Awaited] = {}
        self._untold_since = math.inf

    def await_any(self, now: float) -> None:
        """A read has shown a change that no event has told of yet."""
        self._untold_since = min(self._untold_since, now)

    def note_an_event(self) -> None:
        self._untold_since = math.inf

    def expect(self, lamp: Device, before: State, after: State, now: float) -> None:
        """`lamp` is as the events have it so far."""
        for aspect in ASPECTS:
            sent, earlier = _of(after, aspect), self._awaited.get((lamp.id, aspect))
            if sent != _of(before, aspect) and (earlier or not _close(sent, _of(lamp.state, aspect))):
                self._awaited[lamp.id, aspect] = Awaited([*(earlier.values if earlier else ()), sent], now)

    def hear(self, before: Mapping[str, Device], after: Mapping[str, Device]) -> None:
        """The echo of an earlier command leaves the later ones awaited. Any other change is a person's, and wins."""
        for (i, aspect), awaited in list(self._awaited.items()):
            if i in before and i in after and (told := _of(after[i].state, aspect)) != _of(before[i].state, aspect):
                echoed = next((n for n, sent in enumerate(awaited.values) if _close(sent, told)), len(awaited.values))
                del awaited.values[: echoed + 1]
                if not awaited.values:
                    del self._awaited[i, aspect]

    def forget(self, until: float) -> None:
        self._awaited = {key: awaited for key, awaited in self._awaited.items() if awaited.since > until}

    def are_overdue(self, lamps: Mapping[str, Device], now: float) -> bool:
        """A change that the bridge never told of is the quickest sign of a stream that has died in silence."""
        late = [(i, aspect, a.values[-1]) for (i, aspect), a in self._awaited.items() if now - a.since >= ECHO_SECONDS]
        self.forget(now - ECHO_SECONDS)
        if now - self._untold_since >= ECHO_SECONDS:
            self._untold_since = math.inf
            return True
        return any(i in lamps and not _close(sent, _of(lamps[i].state, aspect)) for i, aspect, sent in late)

    def over(self, lamps: Mapping[str, Device]) -> dict[str, Device]:
        shown = dict(lamps)
        for (i, aspect), awaited in self._awaited.items():
            if i in shown:
                fields = dict(zip(aspect, awaited.values[-1], strict=True))
                shown[i] = replace(shown[i], state=replace(shown[i].state, **fields))
        return shown


def _of(state: State, aspect: Aspect) -> tuple[Any, ...]:
    return tuple(getattr(state, name) for name in aspect)


def _close(sent: object, told: object) -> bool:
    if isinstance(sent, tuple) and isinstance(told, tuple):
        return len(sent) == len(told) and all(map(_close, sent, told))
    if isinstance(sent, float) and isinstance(told, float):
        return math.isclose(sent, told, rel_tol=0.003, abs_tol=0.002)
    return sent == told
