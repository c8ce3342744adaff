"""All that the voice loop knows of whoever understands the words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol


@dataclass(frozen=True)
class Hints:
    """What Whisper is shown first, so that it expects such words."""

    names: Sequence[str] = ()  # most useful first
    examples: str = ""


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
    def prefetch(self) -> None:
        """A request is about to come. Returns at once."""

    def hints(self) -> Hints: ...

    def patience(self, text: str) -> float:
        """The seconds of silence after these words that end the request."""

    def is_order(self, text: str) -> bool:
        """Whether these words ask for something outright, and are no mere remark."""

    def think_ahead(self, text: str) -> None:
        """These words will probably be asked. Changes nothing."""

    def ask(self, text: str, timings: dict[str, float]) -> Response:
        """Either `retract` or `settle` follows, before the next `ask`."""

    def retract(self) -> None:
        """The sentence went on: take the last request back."""

    def settle(self) -> None:
        """The last request stands."""
