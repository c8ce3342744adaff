"""Sound on its way to the speaker, or to a file."""

from __future__ import annotations

import threading
from collections import deque
from dataclasses import dataclass

import numpy as np

from lamplighter.voice.pcm import RATE, Samples, resample, silence

BLOCKS_REMEMBERED = 50  # nothing asks for them while the microphone is off


@dataclass(frozen=True)
class Played:
    samples: Samples
    rate: int


class Playback:
    """The loop adds sound at any time, and whatever plays it pulls at a steady pace, from any thread."""

    def __init__(self) -> None:
        self.paused = False
        self._lock = threading.Lock()
        self.restart(RATE)

    def restart(self, rate: int) -> None:
        with self._lock:
            self.rate = rate
            self._waiting = silence(0)
            self._played: deque[Samples] = deque(maxlen=BLOCKS_REMEMBERED)

    @property
    def waiting_seconds(self) -> float:
        return len(self._waiting) / self.rate

    def add(self, samples: Samples, rate: int) -> None:
        samples = resample(samples, rate, self.rate).clip(-1, 1)
        with self._lock:
            self._waiting = np.concatenate([self._waiting, samples])

    def clear(self) -> None:
        with self._lock:
            self._waiting = silence(0)
            self.paused = False

    def pull(self, count: int) -> Samples:
        """Exactly `count` samples: zeros when there is nothing to play."""
        block = np.zeros(count, np.float32)
        with self._lock:
            if len(self._waiting) and not self.paused:
                taken, self._waiting = self._waiting[:count], self._waiting[count:]
                block[: len(taken)] = taken
            self._played.append(block)
        return block

    def take_played(self) -> Played:
        """All that was pulled since the last call, for the echo canceller."""
        with self._lock:
            played = Played(np.concatenate([silence(0), *self._played]), self.rate)
            self._played.clear()
        return played
