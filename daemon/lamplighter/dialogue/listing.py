"""Reads a list aloud a few items at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from lamplighter.dialogue.skill import Answer, Request, readings
from lamplighter.language.english import reply
from lamplighter.turn import Outcome

AT_A_TIME = 3


def read_out(
    opening: str, items: Sequence[str], size: int = AT_A_TIME, join: Callable[[Sequence[str]], str] = " ".join
) -> Answer:
    """One item more than `size` is quicker said than offered."""
    now, later = (items, items[:0]) if len(items) <= size + 1 else (items[:size], items[size:])
    answer = Answer(Outcome.ANSWERED, f"{opening} {join(now)}".strip())

    def go_on(request: Request) -> Answer | None:
        match readings(("go_on", "enough"), request.parsed):
            case [("go_on", _), *_]:
                return read_out("", later, size, join)
            case [_, *_]:
                return Answer(Outcome.ANSWERED, reply("okay"))
        return None

    return (
        replace(answer, reply=f"{answer.reply} {reply('ask_more', str(len(later)))}", resume=go_on) if later else answer
    )
