"""A skill answers one family of requests, such as routines, before they are read as orders for devices."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from lamplighter.home.devices import Group, Home
from lamplighter.home.plan import Target
from lamplighter.house import Result
from lamplighter.language.phrases import SKILLS
from lamplighter.language.text import normalise
from lamplighter.turn import OWN_MICROPHONE, NewRoutine, Outcome, Route, Source
from lamplighter.understanding.meaning import Reading
from lamplighter.understanding.parsed import Parsed, find_target
from lamplighter.understanding.situation import Context


class Interpret(Protocol):
    def __call__(self, text: str, *, room: Group | None = None, it: Target | None = None) -> Reading:
        """Reads words as a request, and changes nothing.

        `room` replaces the speaker's room as the place meant when none is named. `it` is what "it" refers to.
        """


@dataclass(frozen=True)
class Request:
    parsed: Parsed
    interpret: Interpret
    ask: Callable[[str], Answer]  # answers other words as if they had been said here
    source: Source = OWN_MICROPHONE

    @property
    def text(self) -> str:
        return self.parsed.text

    @property
    def home(self) -> Home:
        return self.parsed.situation.home

    @property
    def context(self) -> Context:
        return self.parsed.situation.context

    @property
    def room(self) -> Group | None:
        """The speaker's."""
        return self.parsed.situation.room

    def find_target(self, words: str) -> Target | None:
        """For words that are only a name: "the hall", "in here", "the tv"."""
        return find_target(words, self.parsed.situation)


@dataclass(frozen=True)
class Answer:
    outcome: Outcome
    reply: str
    route: Route = "grammar"
    understood: str = ""
    routine: NewRoutine | None = None
    result: Result | None = None  # devices that were moved; undo restores them
    undo: Callable[[], str] | None = None  # takes back anything else, and returns the reply, or "" for the usual one
    routines: tuple[int, ...] = ()  # the ids of those that it speaks of
    undoable: bool = True  # an undo is not itself undone
    # Is offered the next request of this conversation first, and returns None if that is about something else.
    resume: Callable[[Request], Answer | None] | None = None


class Skill(Protocol):
    def claims(self, parsed: Parsed) -> bool:
        """Whether the words look like this skill's. Quick, and changes nothing."""

    def answer(self, request: Request) -> Answer | None:
        """Called for claimed words. None passes them on."""


@runtime_checkable
class Teller(Protocol):
    """A skill that can still tell something useful when nothing has understood a request."""

    def tell(self, request: Request) -> Answer | None:
        """Goes by the subject alone, and so must change nothing."""


def readings(kinds: Sequence[str], parsed: Parsed) -> list[tuple[str, dict[str, str]]]:
    """Each way in which the whole request is one of these kinds of language/en/skills.yaml, with its slots."""
    said = normalise(parsed.text)
    return SKILLS.readings(kinds, SKILLS.rewrite("politeness", said) or said)
