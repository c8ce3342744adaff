"""What a request can turn out to mean."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.turn import Route


@dataclass(frozen=True)
class Act:
    plan: Plan
    left_out: tuple[str, ...] = ()  # a sentence for each part that cannot be done
    alternatives: tuple[str, ...] = ()  # other looks that would have fitted
    reverts_last: bool = False  # "no, the other one"


class Topic(StrEnum):
    POWER = "on"
    LEVEL = "level"
    COLOUR = "colour"
    TEMPERATURE = "temperature"
    MOTION = "motion"
    REACHABLE = "reachable"
    SCENES = "scenes"
    LAMPS = "lamps"
    ABILITIES = "abilities"
    WHERE = "where"
    READING = "reading"  # of the sensor that the target names
    STATE = "state"
    HELP = "help"
    WHY = "why"


@dataclass(frozen=True)
class Question:
    topic: Topic
    target: Target
    about_off: bool = False  # "is it off?", where yes and no swap
    about_all: bool = False  # "are they all on?"
    counting: bool = False  # "how many are on?"
    polar: bool = True  # wants a yes or a no
    colour: str | None = None  # "is it blue?"


@dataclass(frozen=True)
class Unclear:
    """Something is missing. What is known is kept for the answer."""

    question: str
    target: Target | None = None
    change: Change | None = None
    choices: tuple[Target, ...] = ()
    settled: tuple[Step, ...] = ()  # the clear parts of the request, which wait for the answer too


@dataclass(frozen=True)
class Refusal:
    reply: str
    failed: bool = False  # our fault, not the request's
    wanted: Change | None = None  # of a place that we do not know, in case the speaker names another


@dataclass(frozen=True)
class Undo:
    pass


Meaning = Act | Question | Unclear | Refusal | Undo


@dataclass(frozen=True)
class Reading:
    meaning: Meaning
    route: Route = "grammar"
