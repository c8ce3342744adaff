"""A satellite takes each sound whole, and has a chime and a volume of its own."""

from __future__ import annotations

import math

from lamplighter.voice.mouth import Mouth
from lamplighter.voice.pcm import Samples
from lamplighter.voice.quiet_hours import QuietHours
from lamplighter.voice.speech import Voice

RATE = 48_000


class FullVolume:
    """The satellite turns itself down, and sends nothing while it is muted."""

    volume, muted = 100, False

    def set_volume(self, volume: int) -> bool:
        return False

    def set_muted(self, muted: bool) -> bool:
        return False


class SatelliteMouth(Mouth):
    seconds_ahead = math.inf

    def __init__(self, voice: Voice | None, quiet_hours: QuietHours | None) -> None:
        super().__init__(voice, FullVolume(), quiet_hours)
        self.playback.restart(RATE)
        self.is_playing = False  # the satellite is
        self.announcement: str | None = None  # if that is what is being made

    @property
    def busy(self) -> bool:
        return self.is_playing or super().busy

    @property
    def is_ready(self) -> bool:
        return self._clauses is None and self.playback.waiting_seconds > 0

    def chime(self) -> None:
        self.hush()

    def announce(self, words: str) -> None:
        super().announce(words)
        self.announcement = words

    def hush(self) -> None:
        super().hush()
        self.announcement = None

    def take(self) -> Samples:
        self.playback.paused = False
        samples = self.playback.pull(round(self.playback.waiting_seconds * RATE))
        self.playback.restart(RATE)
        return samples
