"""Finds how long our sound takes to reach the microphone, which the buffers make different in each reply."""

from __future__ import annotations

import numpy as np

from lamplighter.voice.pcm import RATE, Samples

SHORTEST, LONGEST = round(0.03 * RATE), round(0.6 * RATE)  # the second is a wireless speaker's
COMPARED = round(0.4 * RATE)
FADE = np.interp(np.arange(COMPARED), (0, 100, COMPARED - 100, COMPARED), (0, 1, 1, 0))  # or the cut ends would match
SIZE = 1 << (LONGEST + COMPARED).bit_length()
NEAR = RATE // 1000  # the width of a peak
LEAD = 2  # over the next highest peak. A tone has many of one height, and a voice that is not ours has none
FLOOR = 0.1  # bands below this share of the usual strength hold only noise


def delay_of(played: Samples, heard: Samples) -> int | None:
    """In samples, by their correlation with every band weighted alike. Both end now. None unless it is clear."""
    both = np.fft.rfft(played[-LONGEST - COMPARED :], SIZE) * np.fft.rfft(FADE * heard[-COMPARED:], SIZE).conj()
    strength = np.abs(both)
    if not strength.any():
        return None
    likeness = np.abs(np.fft.irfft(both / (strength + FLOOR * strength.mean()), SIZE)[LONGEST::-1])
    peak = likeness[delay := int(likeness.argmax())]
    likeness[max(0, delay - NEAR) : delay + NEAR] = 0
    return delay if delay >= SHORTEST and peak > LEAD * likeness.max() else None
