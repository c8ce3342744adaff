"""Takes the assistant's own voice out of what the microphone heard."""

from __future__ import annotations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from lamplighter.voice.pcm import Samples

WINDOW = 512
HOP = WINDOW // 2
TAPER = np.sin(np.pi * np.arange(WINDOW) / WINDOW)
TAPS = 8  # one hop early, and a tenth of a second of the room's reflections
LEAST_PEAK = 12.0  # unrelated speech scores up to 7, and an echo in a bare room 25


def without_echo(heard: Samples, played: Samples) -> Samples | None:
    """None if no trace of `played` is in `heard`. The two need not be lined up."""
    offset = _offset(heard, played)
    if offset is None:
        return None
    lead = (TAPS - 2) * HOP
    padded = np.pad(played, (len(heard) + lead, len(heard) + HOP))
    source = padded[len(heard) + offset :][: len(heard) + lead + HOP]
    microphone = _spectra(heard).T[:, :, None]  # frequency, time, 1
    delayed = sliding_window_view(_spectra(source).T, TAPS, axis=1)  # frequency, time, tap

    # For each frequency, the least-squares path from the speaker to the microphone.
    adjoint = delayed.conj().transpose(0, 2, 1)
    gram = adjoint @ delayed
    damping = 1e-3 * np.trace(gram, axis1=1, axis2=2).real[:, None, None] / TAPS + 1e-9
    path = np.linalg.solve(gram + damping * np.eye(TAPS), adjoint @ microphone)
    halves = (np.fft.irfft((microphone - delayed @ path)[:, :, 0].T) * TAPER).reshape(-1, 2, HOP)
    return np.asarray((halves[:-1, 1] + halves[1:, 0]).ravel()[: len(heard)], np.float32)


def _spectra(samples: Samples) -> NDArray[np.complex128]:
    return np.fft.rfft(sliding_window_view(np.pad(samples, (HOP, WINDOW)), WINDOW)[::HOP] * TAPER)


def _offset(heard: Samples, played: Samples) -> int | None:
    """Where in `played` the start of `heard` falls, by cross-correlation of phases alone (GCC-PHAT)."""
    if not played.any() or not heard.any():
        return None
    size = 1 << (len(heard) + len(played)).bit_length()
    fade = np.minimum(1, np.minimum(np.arange(len(heard)), np.arange(len(heard))[::-1]) / HOP)  # a cut is a click
    cross = np.fft.rfft(played, size) * np.fft.rfft(heard * fade, size).conj()
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-12), size))
    best = int(match.argmax())
    nearby = np.take(match, range(best - 2000, best + 2000), mode="wrap")
    if match[best] < LEAST_PEAK * np.median(nearby) / 0.6745:  # in standard deviations
        return None
    offset = best if best < len(played) else best - size
    return offset if offset > -len(heard) else None
