"""The record of one request, or of one routine's run."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel, Field

from lamplighter.home.devices import State
from lamplighter.house import Result
from lamplighter.speakers import OWN

MAX_REQUEST_CHARACTERS = 500
SLIDE_SECONDS = 5  # moves of one slider that come closer together than this are one action

Route = Literal["grammar", "model"]


@dataclass(frozen=True)
class Source:
    """Where a request came from."""

    origin: str
    room: str | None = None  # by its name, which the home may not know


OWN_MICROPHONE = Source(OWN)  # in the config's room


class Outcome(StrEnum):
    DONE = "done"
    ANSWERED = "answered"
    ROUTINE = "routine"
    CLARIFY = "clarify"
    DECLINED = "declined"
    FAILED = "failed"


class NewRoutine(BaseModel):
    id: int
    trigger: str
    next_run: str | None


class Moved(BaseModel):
    id: str = ""  # records from the first release have none
    name: str
    kind: str
    before: State
    after: State


def moves(result: Result) -> list[Moved]:
    return [
        Moved(id=r.before.id, name=r.before.name, kind=r.before.kind, before=r.before.state, after=r.after)
        for r in result.obeyed
    ]


class Turn(BaseModel):
    text: str  # for a routine, its description
    reply: str
    outcome: Outcome
    route: Route = "grammar"
    routine: NewRoutine | None = None
    timings: dict[str, float] = {}  # milliseconds for each stage
    understood: str = ""
    moved: list[Moved] = []
    origin: str = "voice"  # "voice", "typed", "web", "routine", or "satellite:<id>"
    tapped: bool = False  # `text` then describes a tap, and is nobody's words
    slider: str | None = None  # the id of the room or device whose slider was moved
    room: str | None = None  # where the speaker was
    at: datetime = Field(default_factory=lambda: datetime.now(UTC))

    @property
    def awaits_an_answer(self) -> bool:
        return self.outcome is Outcome.CLARIFY or (self.outcome is Outcome.ANSWERED and self.reply.endswith("?"))

    def public(self) -> dict[str, Any]:
        """What `--json` prints, and the API answers."""
        offered = {"text", "reply", "outcome", "route", "timings"} | ({"routine"} if self.routine else set())
        return self.model_dump(mode="json", include=offered)
