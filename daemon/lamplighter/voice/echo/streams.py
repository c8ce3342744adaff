"""The latest of what was heard and played. They are kept in step by counting, since a speaker works in bursts."""

from __future__ import annotations

import numpy as np
import soxr

from lamplighter.voice.echo.delay import LONGEST, SHORTEST
from lamplighter.voice.pcm import FRAME, RATE, Samples, frames_in

MOST_LATE = RATE // 5  # a speaker that falls further behind has stalled
REMEMBERED = FRAME * frames_in(0.6)


class Streams:
    def __init__(self, played_rate: int) -> None:
        self._resampler = soxr.ResampleStream(played_rate, RATE, 1, quality="LQ")
        self.heard = self.played = self._received = np.zeros(LONGEST + REMEMBERED, np.float32)
        self._ahead = 0  # samples that were received, beyond those heard
        self._energies = np.zeros(2)

    @property
    def gain(self) -> float | None:
        """The energy of all that was heard, for each unit that was played."""
        heard, played = self._energies
        return heard / played if played else None

    @property
    def loudest_played(self) -> float:
        """The power of that frame."""
        return float(np.square(self.played[len(self.played) % FRAME :]).reshape(-1, FRAME).mean(axis=1).max())

    def add(self, frame: Samples, played: Samples) -> None:
        fresh, length = self._resampler.resample_chunk(played), len(self.heard)
        self._ahead = max(self._ahead + len(fresh) - FRAME, -MOST_LATE)
        self._received = np.concatenate([self._received, fresh])[-(length + max(0, self._ahead)) :]
        late = max(0, -self._ahead)
        self.played = np.pad(self._received, (0, late))[late : late + length]
        self.heard = np.concatenate([self.heard[FRAME:], frame])
        self._energies += frame @ frame, fresh @ fresh

    def aligned(self, delay: int) -> Samples:
        """Heard and played, with the echo the shortest delay behind."""
        end = len(self.played) - (delay - SHORTEST)
        return np.stack([self.heard[-REMEMBERED:], self.played[end - REMEMBERED : end]])
