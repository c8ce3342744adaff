"""Makes one channel of several, by the same rule for a microphone and a file."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

CANCELLING = 4  # times the power that the pair would have with one channel turned over


class Downmix:
    """Takes a pair's average, and an array's first channel. A channel that has given only zeros is left out.

    An array's first channel is its processed sound. The rest are raw microphones, and what its speaker plays.
    """

    def __init__(self) -> None:
        self._sounding: list[int] = []
        self._is_array = False
        self._inverted = False

    def mono(self, block: NDArray[np.float32]) -> NDArray[np.float32]:
        """`block` has one column for each channel."""
        if block.shape[1] == 1 or not len(block):
            return block[:, 0]
        if block.shape[1] > 2 and not self._is_array:
            # The count does not tell: ALSA pads a pair with zeros, and a sound server pads it with copies.
            self._is_array = bool(block[:, 2].any() and (block[:, 2] != block[:, 0]).any())
        wanted = [0] if self._is_array else [0, 1]
        if self._sounding[: len(wanted)] != wanted:
            self._note_sounding(block)
        if not self._is_array and self._sounding[:2] == [0, 1]:
            return self._average(block[:, 0], block[:, 1])
        return block[:, min(self._sounding, default=0)]

    def _note_sounding(self, block: NDArray[np.float32]) -> None:
        # Once one of the first two has sounded, no later one can be chosen.
        count = 2 if self._sounding and self._sounding[0] < 2 else block.shape[1]
        self._sounding = [each for each in range(count) if each in self._sounding or block[:, each].any()]

    def _average(self, left: NDArray[np.float32], right: NDArray[np.float32]) -> NDArray[np.float32]:
        mix, other = (left - right, left + right) if self._inverted else (left + right, left - right)
        if _power(other) > CANCELLING * _power(mix):  # by a margin, so that unrelated channels never flip it
            self._inverted, mix = not self._inverted, other
        return mix / 2


def _power(samples: NDArray[np.float32]) -> float:
    """Without the constant offset that cheap microphones add."""
    varying = samples - samples.sum() / len(samples)
    return float(varying @ varying)
