"""All that the voice loop knows of whoever understands the words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from lamplighter.voice.heard import Heard


@dataclass(frozen=True)
class Hints:
    """What can be said here. Whisper is shown the names and the examples first, so that it expects such words."""

    names: Sequence[str] = ()  # most useful first
    examples: str = ""
    short_examples: str = ""  # for speech of a word or two
    vocabulary: Sequence[str] = ()  # every word of a plain command, in lower case and sorted
    bell_examples: str = ""  # for a word or two while a bell rings


@dataclass(frozen=True)
class Assessment:
    patience: float  # the seconds of silence after these words that end the request
    is_order: bool = True  # they ask for something outright, and are no mere remark
    needs_thought: bool = False  # they are for the language model
    trimmed: bool = False  # some of them were another voice's
    doubtful: bool = False  # they are worth hearing again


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

    def hints(self, wake_phrase: str) -> Hints: ...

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
