"""What a skill gives back for a request."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from lamplighter.house import Result
from lamplighter.turn import NewRoutine, Outcome, Route
from lamplighter.understanding.request import Awaited

# The first of these that either of two answers has is the outcome of both.
OUTCOMES = (Outcome.CLARIFY, Outcome.ROUTINE, Outcome.DONE, Outcome.FAILED, Outcome.ANSWERED, Outcome.DECLINED)


@dataclass(frozen=True)
class Answer:
    outcome: Outcome
    reply: str
    route: Route = "grammar"
    understood: str = ""
    routine: NewRoutine | None = None
    result: Result | None = None  # devices that were moved; undo restores them
    undo: Callable[[], str] | None = None  # takes back anything else, and returns the reply
    routines: tuple[int, ...] = ()  # the ids of those that it speaks of
    subject: str = ""  # the kind of thing that it speaks of, if that is no routine
    undoable: bool = True  # an undo is not itself undone
    awaited: Awaited | None = None  # what its question waits for

    def saying_too(self, more: str) -> Answer:
        return replace(self, reply=f"{self.reply} {more}".strip())

    def joined(self, other: Answer) -> Answer:
        """For two requests in one sentence. A question comes last, and one undo takes both back."""
        first, second = sorted((self, other), key=lambda answer: answer.outcome is Outcome.CLARIFY)
        undos = [answer.undo for answer in (other, self) if answer.undo]
        results = [answer.result for answer in (self, other) if answer.result]
        receipts = {one.before.id: one for result in reversed(results) for one in result.receipts}
        return Answer(
            min(first.outcome, second.outcome, key=OUTCOMES.index),
            " ".join(dict.fromkeys((first.reply, second.reply))),
            route="model" if "model" in (first.route, second.route) else "grammar",
            understood="; ".join(filter(None, (first.understood, second.understood))),
            routine=second.routine or first.routine,
            result=replace(results[0], receipts=list(receipts.values())) if results else None,
            undo=(lambda: " ".join([undo() for undo in undos]).strip()) if undos else None,
            routines=first.routines + second.routines,
            awaited=second.awaited or first.awaited,
        )
