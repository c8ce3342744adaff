"""What the voice loop is doing now, for the web page, the terminal and systemd."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple


class Phase(StrEnum):
    IDLE = "idle"
    LISTENING = "listening"
    THINKING = "thinking"
    SPEAKING = "speaking"
    MUTED = "muted"
    NO_MICROPHONE = "no_microphone"


class WakeScore(NamedTuple):
    phrase: str
    score: float  # 0 to 1


class NearMiss(NamedTuple):
    """A word scored, but not enough for the chime."""

    phrase: str
    score: float
    at: float  # by the monotonic clock


@dataclass(slots=True)
class Status:
    """Safe to share between threads: each field is a queue, or one immutable value that is set and read whole."""

    phase: Phase = Phase.NO_MICROPHONE
    level: float = 0.0  # of the microphone, from 0 (-70 dBFS or less) to 1 (full scale)
    wake_scores: tuple[WakeScore, ...] = ()
    near_misses: tuple[NearMiss, ...] = ()  # the latest first
    problem: str | None = None  # with the microphone or the speaker: one line, with its remedy
    ringing: str | None = None  # what to announce, while a timer, an alarm or a reminder is due
    announcements: deque[str] = field(default_factory=deque)  # that are still to be spoken
    can_speak: bool = False  # there is a speaker, and as far as is known it works

    @property
    def wake_score(self) -> float:
        return max((reading.score for reading in self.wake_scores), default=0.0)
