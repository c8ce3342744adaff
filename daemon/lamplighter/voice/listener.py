"""All that the voice loop knows of whoever understands the words."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from lamplighter.voice.grammar import NOWHERE, Place
from lamplighter.voice.heard import Heard


@dataclass(frozen=True)
class Hints:
    """What can be said here, and on which occasion."""

    names: Sequence[str] = ()  # most useful first
    vocabulary: Collection[str] = ()  # every word of a plain command, in lower case
    requests: Place = NOWHERE
    short: Place = NOWHERE  # a word or two
    answers: Place = NOWHERE
    afterthoughts: Place = NOWHERE
    hush: Place = NOWHERE
    ringing: Place = NOWHERE


@dataclass(frozen=True)
class Assessment:
    patience: float  # the seconds of silence after these words that end the request
    wording: str | None = None  # what it takes them for, if not the free transcript
    is_order: bool = True  # they ask for something outright, and are no mere remark
    is_grave: bool = False  # a mistake would cost much
    needs_thought: bool = False  # they are for the language model
    is_unfinished: bool = False
    doubtful: bool = False  # they would get a question


class Kind(Enum):
    DONE = auto()
    ANSWER = auto()
    QUESTION = auto()  # its answer needs no wake word
    NOT_DONE = auto()


@dataclass(frozen=True)
class Response:
    reply: str
    kind: Kind


class Listener(Protocol):
    """Called from several threads. `ask`, `retract` and `settle` come from one, in order."""

    def prefetch(self) -> None:
        """A request is about to come. Returns at once."""

    def hints(self) -> Hints: ...

    def assess(self, heard: Heard) -> Assessment:
        """Quick, and changes nothing."""

    def think_ahead(self, heard: Heard) -> None:
        """These words will probably be asked. Changes nothing, and may take long."""

    def ask(self, heard: Heard, timings: dict[str, float]) -> Response:
        """Either `retract` or `settle` follows, before the next `ask`."""

    def retract(self) -> None:
        """The sentence went on: take the last request back."""

    def settle(self) -> None:
        """The last request stands."""
