"""What the voice loop is doing now, for the web page, the terminal and systemd."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum


class Phase(StrEnum):
    IDLE = "idle"
    LISTENING = "listening"
    THINKING = "thinking"
    SPEAKING = "speaking"
    MUTED = "muted"
    NO_MICROPHONE = "no_microphone"


@dataclass(slots=True)
class Status:
    """Safe to share between threads: each field is one immutable value, set and read whole."""

    phase: Phase = Phase.NO_MICROPHONE
    level: float = 0.0  # of the microphone, from 0 (-70 dBFS or less) to 1 (full scale)
    wake_score: float = 0.0  # 0 to 1
    problem: str | None = None  # with the microphone or the speaker: one line, with its remedy
    ringing: str | None = None  # what to announce, while a timer, an alarm or a reminder is due
