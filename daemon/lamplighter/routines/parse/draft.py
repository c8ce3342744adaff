"""A routine that is still being asked for, and the two ways in which reading it can stop short."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from lamplighter.dialogue.skill import Request
from lamplighter.errors import RefusalError
from lamplighter.home.plan import Plan, Target


@dataclass(frozen=True)
class Draft:
    """The tidied sentence, and the answers to what was asked back."""

    text: str
    sensor_place: str | None = None
    target: Target | None = None
    plan: Plan | None = None


class UnusableError(RefusalError):
    """What was asked for cannot be a routine. The message says why, and is fit to be spoken."""


class IncompleteError(Exception):
    """The message is a question. `complete` reads the answer, or returns None if it is about something else."""

    def __init__(self, question: str, complete: Callable[[Draft, Request], Draft | None]) -> None:
        super().__init__(question)
        self.complete = complete
