"""What a request can turn out to mean."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto

from lamplighter.home.devices import Home
from lamplighter.home.naming import listed
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.language.english import reply
from lamplighter.turn import Route
from lamplighter.understanding.limits import Limits

MOST_CHOICES_READ_OUT = 4


class Reason(StrEnum):
    """Why nothing is done. language/en/replies.yaml has the words for each."""

    NOT_CAUGHT, LEFT_ALONE, NEVER_MIND, UNSURE, THE_REST = auto(), auto(), auto(), auto(), auto()
    TOO_MUCH, CANNOT_TELL_WHEN = auto(), auto()
    BROKEN = auto()  # our fault, not the request's
    NO_SUCH_ROOM, NO_SUCH_THING, NO_SUCH_PLACE, NO_SUCH_KIND = auto(), auto(), auto(), auto()
    NO_SUCH_SCENE, NONE_THERE, APPLIANCE, BARRIER = auto(), auto(), auto(), auto()
    LEVEL_RANGE, WHITE_RANGE, SOURCE_OFF, NOT_FOLLOWED = auto(), auto(), auto(), auto()
    NO_REFERENT, WHICH_OTHER, WHICH_MEANT, NOTHING_TO_STOP, WHAT_TO_OPEN = auto(), auto(), auto(), auto(), auto()
    CHAT, DEVICE, NEGATED, UNFINISHED, ROOM, LATER = auto(), auto(), auto(), auto(), auto(), auto()  # the model's


@dataclass(frozen=True)
class Refusal:
    reason: Reason
    about: tuple[str, ...] = ()
    wanted: Change | None = None  # of a place that we do not know, in case the speaker names another
    rule: str = field(default="", compare=False)  # the guard's, if one of those said no

    @property
    def reply(self) -> str:
        return reply(self.reason, *self.about)

    @property
    def failed(self) -> bool:
        return self.reason is Reason.BROKEN


@dataclass(frozen=True)
class Act:
    plan: Plan
    left_out: tuple[Refusal, ...] = ()  # for each part that cannot be done
    alternatives: tuple[str, ...] = ()  # other looks that would have fitted
    reverts_last: bool = False  # "no, the other one"
    learnt: Step | None = None  # a look that we were told, and are to remember

    def moved_in(self, home: Home) -> set[str]:
        return {device.id for step in self.plan.steps for device in step.target.select(home)}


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
    limits: Limits = field(default_factory=Limits)
    offers_all: bool = False  # a yes means every choice
    missed: bool = False  # one answer to it has gone astray already
    unknown_look: Change | None = None  # it has a name, and lacks its colours
    rule: str = field(default="", compare=False)

    @classmethod
    def between(cls, choices: Sequence[Target], change: Change | None = None) -> Unclear:
        labels = listed([choice.label for choice in choices], "or")
        question = reply("ask_meant", labels) if len(choices) <= MOST_CHOICES_READ_OUT else reply("ask_which")
        return cls(question, change=change, choices=tuple(choices))


@dataclass(frozen=True)
class Undo:
    turns: int | None = 1  # None is all of this conversation


Meaning = Act | Question | Unclear | Refusal | Undo


@dataclass(frozen=True)
class Reading:
    meaning: Meaning
    route: Route = "grammar"


class ImpossibleError(Exception):
    def __init__(self, reason: Reason, *about: str) -> None:
        self.refusal = Refusal(reason, about)


class AmbiguousError(Exception):
    def __init__(self, unclear: Unclear) -> None:
        self.unclear = unclear
