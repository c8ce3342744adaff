"""Whether the devices did what a case expects, and nothing else."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field

from benchmarks.understanding.cases import Dialogue, Range, Strict
from benchmarks.understanding.verdict import Fault, Finding

LIGHTS = "lights"  # stands for every lamp of the speaker's room
ROUNDING = 0.25  # less than half a degree, and more than a lamp's steps cost a percentage


class Checks(Strict):
    on: bool | None = None  # of a cover, open
    value: Range | None = None  # a volume, a speed, a position, a target temperature, or a lamp's level
    up: Literal[True] | None = None
    down: Literal[True] | None = None
    playing: bool | None = None
    muted: bool | None = None
    source: str | None = None
    changed: bool | None = None


class Case(Dialogue):
    expect: dict[str, Checks] = Field(default_factory=dict)


@dataclass(frozen=True)
class Reading:
    on: bool
    value: float | None = None
    playing: bool = False
    muted: bool = False
    source: str | None = None
    detail: str = ""  # what else counts as a change: a mode, a track, a colour


def judge_devices(case: Case, before: Mapping[str, Reading], after: Mapping[str, Reading]) -> Iterator[Finding]:
    """A lamp's reading is under "lights/<its name>"."""
    moves: dict[str, list[tuple[Reading, Reading]]] = {}
    for key in before:
        moves.setdefault(key.partition("/")[0], []).append((before[key], after[key]))
    for name, own in moves.items():
        checks = case.expect.get(name)
        seen = ", ".join(dict.fromkeys(str(new) for _, new in own))
        held = checks.changed is False if checks else name not in case.may
        if held and any(old != new for old, new in own):
            yield Fault.STRAY, f"{name} became {seen}"
        elif checks and (failed := _unmet(checks, own)):
            yield Fault.WRONG, f"{name} is not {checks.model_dump_json(include=failed)}: {seen}"


def _unmet(checks: Checks, moves: list[tuple[Reading, Reading]]) -> set[str]:
    now = [new for _, new in moves]
    rises = [0 if old.value is None or new.value is None else new.value - old.value for old, new in moves]
    tests: dict[str, Callable[[Any], bool]] = {
        "on": lambda on: all(r.on == on for r in now),
        "value": lambda span: all(
            r.value is not None and span[0] - ROUNDING <= r.value <= span[1] + ROUNDING for r in now
        ),
        "up": lambda _: min(rises) > 0,
        "down": lambda _: max(rises) < 0,
        "playing": lambda playing: all(r.playing == playing for r in now),
        "muted": lambda muted: all(r.muted == muted for r in now),
        "source": lambda source: all(r.source == source for r in now),
        "changed": lambda changed: any(old != new for old, new in moves) == changed,
    }
    return {name for name, wanted in checks if wanted is not None and not tests[name](wanted)}
