"""A tap is a turn with no sentence: the page knows already what is to be done, and to what."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from lamplighter.dialogue.skill import Answer
from lamplighter.understanding.meaning import Meaning
from lamplighter.understanding.situation import Situation


@dataclass(frozen=True)
class Means:
    """What a tap has to work with."""

    situation: Situation
    ask: Callable[[str], Answer]  # answers words as if they had been said here
    # What words would mean here. It changes nothing, and may refuse. None is a request for a skill, such as a timer.
    preview: Callable[[str], Meaning | None]


Tap = Callable[[Means], Answer | Meaning]  # it does the thing itself, or says what is to be done
