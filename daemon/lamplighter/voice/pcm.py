"""Sound as the loop handles it: mono float32 at 16 kHz, in frames of 32 ms."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np
import soxr
from numpy.typing import NDArray

from lamplighter.voice.channels import Downmix

Samples = NDArray[np.float32]

RATE = 16_000
FRAME = 512
FRAME_SECONDS = FRAME / RATE
SILENT_DB = -120.0


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


def silence(seconds: float, rate: int = RATE) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def decibels(samples: Samples) -> float:
    """The level in dBFS, without the constant offset that cheap microphones add."""
    varying = samples - samples.sum() / len(samples)
    return 10 * math.log10(float(varying @ varying) / len(samples) + 10 ** (SILENT_DB / 10))


def resample(samples: Samples, rate: int, new_rate: int) -> Samples:
    return samples if rate == new_rate else soxr.resample(samples, rate, new_rate)


class Framer:
    """Turns blocks of any size, rate and number of channels into frames."""

    def __init__(self, rate: float) -> None:
        # The higher qualities hold back more sound, and speech gains nothing from them.
        self._resampler = soxr.ResampleStream(rate, RATE, 1, quality="LQ") if rate != RATE else None
        self._downmix = Downmix()
        self._left_over = silence(0)

    def split(self, block: Samples) -> Iterator[Samples]:
        """`block` has one column for each channel."""
        mono = self._downmix.mono(block)
        if self._resampler:
            mono = self._resampler.resample_chunk(np.ascontiguousarray(mono))
        samples = np.concatenate([self._left_over, mono])
        whole = len(samples) - len(samples) % FRAME
        self._left_over = samples[whole:]
        return iter(samples[:whole].reshape(-1, FRAME))
