"""Subtracts an echo and suppresses nothing, so that a voice under the echo comes through whole.

Each band of the spectrum has a Kalman filter of its own. That learns a room within a second, and slows its learning by
itself while somebody talks.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from lamplighter.voice.pcm import Samples

SIZE, HOP = 768, 256
LATENCY = SIZE - HOP
WINDOW = np.hanning(SIZE + 1)[:-1].astype(np.float32)
OVERLAP_GAIN = float(np.square(WINDOW).sum()) / HOP
TAPS = 20  # a third of a second: the early reflections, and any delay that is not yet known
FIRST_DOUBT = 1.0  # the variance of each tap, before anything is known
DRIFT = 1e-4  # of a tap's power, at each hop
MOVED = 4  # and between two replies: how strong each tap is carries over, but its phase may not
LEAST_DRIFT = 1e-14  # far above rounding, which a pure tone would otherwise turn into a negative variance
SMOOTHING = 0.6
BAND_LEAK, ECHO_FADES = 0.01, 0.8  # the share of a band's echo that is left at best, and how that falls at each hop


class EchoFilter:
    def __init__(self) -> None:
        self.unexplained = 0.0  # the share of what is left that is too loud to be more of the echo
        bands = SIZE // 2 + 1
        self._response, self._played = np.zeros((2, bands, TAPS), np.complex128)
        self._doubt = np.tile(FIRST_DOUBT * np.eye(TAPS, dtype=np.complex128), (bands, 1, 1))
        self._other_sound, self._echo = np.zeros((2, bands), np.float32)
        self._latest, self._output = np.zeros((2, SIZE), np.float32), np.zeros(SIZE, np.float32)

    def subtract(self, heard: Samples, played: Samples) -> Samples:
        """Takes whole hops, and gives what is left of them LATENCY samples later."""
        return np.concatenate([self._hop(hop) for hop in _hops(heard, played)])

    def gain_in(self, heard: Samples, played: Samples) -> float:
        """How strong the echo is in this sound, against what was learnt. A voice does not bear on that."""
        found = expected = 1e-9
        for hop in _hops(heard, played):
            spectrum = self._take_in(hop)
            echo = (self._response * self._played).sum(axis=1)
            found, expected = found + np.vdot(echo, spectrum).real, expected + np.vdot(echo, echo).real
        return float(found / expected)

    def resume(self, heard: Samples, played: Samples, gain: float) -> None:
        """After a break, in which the room and the volume may have changed. This sound comes just before the next."""
        for hop in _hops(heard, played):
            self._take_in(hop)
        self._other_sound[:] = self._echo[:] = self._output[:] = 0
        self._doubt_more(MOVED * max(1, gain**2))
        self._response *= gain

    def _take_in(self, fresh: Samples) -> NDArray[np.complex64]:
        """Returns the spectrum of what is heard."""
        self._latest = np.concatenate([self._latest[:, HOP:], fresh], axis=1)
        heard, played = np.fft.rfft(self._latest * WINDOW)
        self._played = np.concatenate([played[:, None], self._played[:, :-1]], axis=1)
        return np.asarray(heard)

    def _doubt_more(self, share: float) -> None:
        self._doubt.reshape(len(self._doubt), -1)[:, :: TAPS + 1] += share * np.abs(self._response) ** 2 + LEAST_DRIFT

    def _hop(self, fresh: Samples) -> Samples:
        heard = self._take_in(fresh)
        left = heard - (self._response * self._played).sum(axis=1)
        self._other_sound += SMOOTHING * (np.abs(left) ** 2 - self._other_sound)
        spread = (self._doubt @ self._played.conj()[:, :, None])[:, :, 0]
        unknown = np.abs((self._played * spread).sum(axis=1))
        total = unknown + self._other_sound + 1e-9
        self._echo = np.maximum(np.abs(heard - left) ** 2, ECHO_FADES * self._echo)
        own = self._other_sound / (total + BAND_LEAK * self._echo)
        self.unexplained = float(np.average(own, weights=np.abs(left) ** 2 + 1e-12))
        gain = spread / total[:, None]
        self._response += gain * left[:, None]
        self._doubt -= gain[:, :, None] * spread.conj()[:, None, :]
        self._doubt_more(DRIFT)
        self._output = np.pad(self._output[HOP:], (0, HOP))
        self._output += np.fft.irfft(left) * WINDOW / OVERLAP_GAIN
        return self._output[:HOP]


def _hops(heard: Samples, played: Samples) -> Samples:
    return np.stack([heard, played]).reshape(2, -1, HOP).swapaxes(0, 1)
