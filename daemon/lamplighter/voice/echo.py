"""Takes the assistant's own voice out of what the microphone hears.

WebRTC's canceller (AEC3) lets next to no echo through, but it erases a short word said over the echo too. So wherever a
plain subtraction leaves far more than it usually does, somebody is talking, and that is heard instead.
"""

from __future__ import annotations

from functools import cached_property

import numpy as np
import soxr
from pywebrtc_audio import EchoCanceller

from lamplighter.voice.echo_filter import LATENCY, EchoFilter
from lamplighter.voice.pcm import FRAME, RATE, Samples, frames_in, silence
from lamplighter.voice.playback import Played

BLOCK = RATE // 100  # all that the canceller takes at once
ECHO_LASTS = frames_in(0.6)  # a wireless speaker's delay, and the room's
USUAL_SHARE = 0.12  # of each frame, in the running means of the echo and of what is left of it
MOST_LEAK = 0.05  # the share of the echo's power that a filter may leave, and still be trusted
VOICE_OVER_LEAK, LEAST_VOICE = 4, 0.004  # the second as a share of the echo's power
MOSTLY = 0.7
ECHO_FADES = 0.7  # in each frame
VOICE_LASTS = frames_in(0.25)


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
        self._cleaned = silence((BLOCK + LATENCY) / RATE)
        self._both, self._under_echo = np.zeros((2, BLOCK), np.float32), _UnderEcho()

    def clean(self, frame: Samples, played: Samples) -> Samples:
        heard = np.concatenate([self._heard, frame])
        played = np.concatenate([self._played, self._resampler.resample_chunk(played)])
        count = len(heard) - len(heard) % BLOCK
        played = np.pad(played, (max(0, count - len(played)), 0))  # a late block puts all later ones back as far
        cleaned = np.concatenate([self._cleaned, self._canceller.process(heard[:count], played[:count])])
        both = np.concatenate([self._both, [heard[:count], played[:count]]], axis=1)
        self._heard, self._played = heard[count:], played[count:]
        self._cleaned, self._both = cleaned[FRAME:], both[:, FRAME:]
        return self._under_echo.voice_or(cleaned[:FRAME], both[0, :FRAME], both[1, :FRAME])


class _UnderEcho:
    def __init__(self) -> None:
        self._filter, self._heard = EchoFilter(), silence(LATENCY / RATE)
        self._usual_echo = self._usual_left = self._echo = 0.0
        self._voice_frames = 0

    def voice_or(self, cancelled: Samples, heard: Samples, played: Samples) -> Samples:
        left, late = self._filter.subtract(heard, played), np.concatenate([self._heard, heard])
        echo, self._heard = _power(late[:FRAME] - left), late[FRAME:]
        self._echo = max(echo, ECHO_FADES * self._echo)
        leak = self._usual_left / self._usual_echo if self._usual_echo else 1
        is_trusted = leak < MOST_LEAK and self._filter.unexplained > MOSTLY
        is_voice = is_trusted and _power(left) > max(LEAST_VOICE, VOICE_OVER_LEAK * leak) * self._echo
        is_echoing = self._echo > self._usual_echo / 10
        self._voice_frames = VOICE_LASTS if is_voice and is_echoing else self._voice_frames - 1
        if is_echoing and played.any():
            share = (
                USUAL_SHARE / 30 if is_voice else USUAL_SHARE
            )  # if it is no voice but a changed room, it learns that
            self._usual_echo += USUAL_SHARE * (echo - self._usual_echo)
            self._usual_left += share * (self._filter.unexplained * _power(left) - self._usual_left)
        return left if is_voice or self._voice_frames > 0 or _power(left) < _power(cancelled) else cancelled


def _power(samples: Samples) -> float:
    return float(np.square(samples).mean())
