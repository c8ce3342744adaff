"""Takes the assistant's own voice out of what the microphone hears, with WebRTC's echo canceller (AEC3)."""

from __future__ import annotations

from functools import cached_property

import numpy as np
import soxr
from pywebrtc_audio import EchoCanceller

from lamplighter.voice.pcm import FRAME, RATE, Samples, frames_in, silence
from lamplighter.voice.playback import Played

BLOCK = RATE // 100  # all that the canceller takes at once
ECHO_LASTS = frames_in(0.6)  # a wireless speaker's delay, and the room's


class Echo:
    """The canceller runs only during replies, and keeps what it has learnt of the room: a new one lets echo through."""

    def __init__(self) -> None:
        self._cancelling: _Cancelling | None = None

    @cached_property
    def _canceller(self) -> EchoCanceller:
        return EchoCanceller(RATE)

    def without(self, frame: Samples, played: Played | None) -> Samples:
        """`played` is None while there can be no echo."""
        if played is None:
            self._cancelling = None
            return frame
        self._cancelling = self._cancelling or _Cancelling(self._canceller, played.rate)
        return self._cancelling.clean(frame, played.samples)


class _Cancelling:
    """Keeps the two streams in step, although they come in blocks of other sizes than the canceller's."""

    def __init__(self, canceller: EchoCanceller, played_rate: int) -> None:
        self._canceller = canceller
        self._resampler = soxr.ResampleStream(played_rate, RATE, 1, quality="LQ")
        self._heard = self._played = silence(0)
        self._cleaned = silence(BLOCK / RATE)

    def clean(self, frame: Samples, played: Samples) -> Samples:
        heard = np.concatenate([self._heard, frame])
        played = np.concatenate([self._played, self._resampler.resample_chunk(played)])
        count = len(heard) - len(heard) % BLOCK
        played = np.pad(played, (max(0, count - len(played)), 0))  # a late block puts all later ones back as far
        cleaned = np.concatenate([self._cleaned, self._canceller.process(heard[:count], played[:count])])
        self._heard, self._played, self._cleaned = heard[count:], played[count:], cleaned[FRAME:]
        return cleaned[:FRAME]
