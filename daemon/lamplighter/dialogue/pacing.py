"""How long a silence must be before a sentence is taken to have ended."""

from __future__ import annotations

from lamplighter.home.devices import Home, Kind
from lamplighter.understanding.language import load
from lamplighter.understanding.meaning import Act, Meaning, Refusal, Unclear
from lamplighter.understanding.resolving import NOT_CAUGHT
from lamplighter.understanding.text import words_of

COMPLETE = 0.3
UNSURE = 0.6
WIDE = 1.0  # "…except the bedroom" may follow
UNFINISHED = 1.8
DANGLING = frozenset({*load("lexicon.yaml")["dangling"], "then", "when", "whenever", "if", "every", "like", "is"})


def patience(text: str, meaning: Meaning | None, home: Home) -> float:
    """`meaning` is the phrase grammar's reading, if it has one."""
    words = words_of(text)
    lacks_wish = isinstance(meaning, Unclear) and meaning.change is None
    if not words or words[-1] in DANGLING or lacks_wish or meaning == Refusal(NOT_CAUGHT):
        return UNFINISHED
    if meaning is None:
        return WIDE if {"all", "everything", "everywhere", "house"} & set(words) else UNSURE
    if not isinstance(meaning, Act):
        return COMPLETE
    devices = [device for step in meaning.plan.steps for device in step.target.select(home)]
    several_rooms = len({home.room_of(device.id) for device in devices}) > 1
    return WIDE if several_rooms or any(device.kind is not Kind.LAMP for device in devices) else COMPLETE
