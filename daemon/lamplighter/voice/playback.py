"""Sound on its way to the speaker, or to a file."""

from __future__ import annotations

import threading
from collections import deque

import numpy as np

from lamplighter.voice.pcm import RATE, Samples, resample, silence

REMEMBERED_SECONDS = 4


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
            self._played: deque[Samples] = deque()
            self._played_length = 0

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
            self._played_length += count
            while self._played_length > REMEMBERED_SECONDS * self.rate:
                self._played_length -= len(self._played.popleft())
        return block

    def just_played(self) -> Samples:
        """The last few seconds, at the microphone's working rate."""
        with self._lock:
            blocks, rate = list(self._played), self.rate
        return resample(np.concatenate([silence(0.01), *blocks]), rate, RATE)
