"""The format of a case, and of the home that it is set in."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from lamplighter.errors import LamplighterError
from lamplighter.turn import Outcome

CASES = Path(__file__).parents[1] / "cases"
KINDS = ("real", "direct", "compound", "mood", "followup", "question", "misheard", "decline", "reports", "routine")

Range = tuple[float, float]
ColourName = Literal[
    "red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink",
    "warm white", "neutral white", "cool white", "loop",
]  # fmt: skip


class Strict(BaseModel):
    """A misspelt check would otherwise always pass. Errors quote nothing, because some cases are blind."""

    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)


class Mood(Strict):
    level: Range | None = None  # the mean of the lit colour lamps
    within: set[ColourName] | None = None  # each shows one of these
    some: set[ColourName] | None = None  # at least one does


class Checks(Strict):
    on: bool | None = None
    changed: bool | None = None
    loop: bool | None = None
    blink: bool | None = None
    level: Range | None = None  # percent
    kelvin: Range | None = None
    brighter: Literal[True] | None = None
    dimmer: Literal[True] | None = None
    warmer: Literal[True] | None = None
    cooler: Literal[True] | None = None
    color: set[ColourName] | None = None  # each colour lamp shows one of these
    shows: set[ColourName] | None = None  # each of these is on some lamp
    mood: Mood | None = None
    any_of: list[Checks] | None = None


class ExpectedRoutine(Strict):
    """Apart from the trigger, these describe its next run."""

    trigger: list[str]
    at: str | None = None  # "21:30"
    minutes: float | None = None  # from now
    days: list[int] | None = None  # 1 is Monday


class Dialogue(Strict):
    """One conversation, judged after its last request. What is in neither `expect` nor `may` must not change."""

    id: str
    kind: str = "all"
    source: str | None = None
    say: list[str] = Field(min_length=1)
    may: list[str] = []
    stores: bool = False  # it may make a routine; otherwise one that was not asked for is stray
    outcome: list[Outcome] = []
    reply: list[re.Pattern[str]] = []
    reply_not: list[re.Pattern[str]] = []


class Case(Dialogue):
    """A name is a light, a room, a zone or `all`; the last three leave plugs out."""

    given: dict[str, dict[str, Any]] = {}  # v1 states, over lamps that are on at 50% and 2700 K, and plugs that are off
    expect: dict[str, Checks] = {}  # a later name takes its lights away from an earlier one
    routine: ExpectedRoutine | None = None  # with one, `expect` is checked after it has been run
    now: dict[str, Checks] = {}  # and this before


AnyCase = TypeVar("AnyCase", bound=Dialogue)


def read_cases(path: Path, shape: type[AnyCase]) -> list[AnyCase]:
    if not path.is_file():
        raise LamplighterError(f"There are no cases at {path}.")
    cases = []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            cases += [shape.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            raise LamplighterError(f"{path}, line {number}: {error}") from error
    return cases


def load_cases(home: str, kinds: Sequence[str] = (), every: int = 1) -> list[Case]:
    """`every` counts within each kind, so that a short run keeps them all."""
    present = {path.stem for path in (CASES / home).glob("*.jsonl")}
    wanted = kinds or [*(kind for kind in KINDS if kind in present), *sorted(present - set(KINDS))]
    return [case for kind in wanted for case in read_cases(CASES / home / f"{kind}.jsonl", Case)[::every]]


def load_home(name: str) -> dict[str, Any]:
    """As the simulated bridge takes it, with the speaker's room under `here`."""
    homes = {path.parent.name: path for path in sorted(CASES.glob("*/home.json"))}
    if name not in homes:
        raise LamplighterError(f"There is no home named {name}. Choose from: {', '.join(homes)}.")
    home: dict[str, Any] = json.loads(homes[name].read_bytes())
    rooms = {
        room: {light: kind.replace("color", "colour") for light, kind in lights.items()}
        for room, lights in home["rooms"].items()
    }
    return home | {"rooms": rooms, "motion_sensors": dict.fromkeys(home.get("motion_sensors", []))}
