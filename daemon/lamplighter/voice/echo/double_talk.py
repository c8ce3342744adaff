"""Finds a voice under the echo, which the canceller would erase with it.

Wherever a plain subtraction leaves far more than it usually does, somebody is talking, and that is heard instead.
"""

from __future__ import annotations

import numpy as np

from lamplighter.voice.echo.filter import LATENCY, EchoFilter
from lamplighter.voice.pcm import FRAME, RATE, Samples, frames_in, silence

REPLAYED = FRAME * frames_in(0.25)
USUAL_SHARE = 0.12  # of each frame, in the running means of the echo and of what is left of it
MOST_LEAK = 0.05  # the share of the echo's power that a filter may leave, and still be trusted
VOICE_OVER_LEAK, LEAST_VOICE = 4, 0.004  # the second as a share of the echo's power
MOSTLY = 0.7
ECHO_FADES = 0.7  # in each frame
VOICE_LASTS = frames_in(0.25)


class DoubleTalk:
    def __init__(self) -> None:
        self._filter, self._heard = EchoFilter(), silence(LATENCY / RATE)
        self._usual_echo = self._usual_left = self._echo = 0.0
        self._voice_frames = 0

    def catch_up(self, heard: Samples, played: Samples) -> float:
        """Learns from the end of this sound. Returns the power that it leaves of that."""
        gain = self._filter.gain_in(heard, played)
        self._filter.resume(heard[:-REPLAYED], played[:-REPLAYED], gain)
        self._usual_echo, self._usual_left = gain**2 * self._usual_echo, gain**2 * self._usual_left
        self._heard, self._echo, self._voice_frames = heard[-LATENCY:], 0.0, 0
        return power(self._filter.subtract(heard[-REPLAYED:], played[-REPLAYED:]))

    def voice_or(self, cancelled: Samples, heard: Samples, played: Samples) -> Samples:
        left, late = self._filter.subtract(heard, played), np.concatenate([self._heard, heard])
        echo, self._heard = power(late[:FRAME] - left), late[FRAME:]
        self._echo = max(echo, ECHO_FADES * self._echo)
        leak = self._usual_left / self._usual_echo if self._usual_echo else 1
        is_trusted = leak < MOST_LEAK and self._filter.unexplained > MOSTLY
        is_voice = is_trusted and power(left) > max(LEAST_VOICE, VOICE_OVER_LEAK * leak) * self._echo
        is_echoing = self._echo > self._usual_echo / 10
        self._voice_frames = VOICE_LASTS if is_voice and is_echoing else self._voice_frames - 1
        if is_echoing and played.any():
            share = USUAL_SHARE / 30 if is_voice else USUAL_SHARE  # not nothing, since it may be a changed room
            self._usual_echo += USUAL_SHARE * (echo - self._usual_echo)
            self._usual_left += share * (self._filter.unexplained * power(left) - self._usual_left)
        return left if is_voice or self._voice_frames > 0 or power(left) < power(cancelled) else cancelled


def power(samples: Samples) -> float:
    return float(np.square(samples).mean())
