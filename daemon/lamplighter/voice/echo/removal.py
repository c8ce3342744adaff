"""Cleans each frame of a reply's echo, with WebRTC's canceller (AEC3) except where somebody is talking."""

from __future__ import annotations

from collections import deque
from functools import cached_property

import numpy as np
from pywebrtc_audio import EchoCanceller

from lamplighter.voice.echo.delay import delay_of
from lamplighter.voice.echo.double_talk import VOICE_LASTS, VOICE_OVER_LEAK, DoubleTalk, power
from lamplighter.voice.echo.filter import LATENCY
from lamplighter.voice.echo.streams import Streams
from lamplighter.voice.pcm import FRAME, RATE, Samples, frames_in, silence
from lamplighter.voice.playback import Played

BLOCK = RATE // 100  # all that the canceller takes at once
ECHO_LASTS = frames_in(0.6)  # a wireless speaker's delay, and the room's
FIRST_GUESS = RATE // 10  # at the delay, which our own buffers make as long as this
GAINS_KEPT = 3  # the least of them counts, since a voice adds to one
CHECKED_EVERY = frames_in(0.25)  # once the delay is known


class Echo:
    """It works only during replies, and keeps what it has learnt of the room: a new canceller lets echo through.

    What was played is held back until it is just ahead of its echo, so that the room looks the same in every reply.
    """

    def __init__(self) -> None:
        self._streams: Streams | None = None
        self._delay, self._until_check = FIRST_GUESS, 0
        self._known: DoubleTalk | None = None
        self._gains: deque[float] = deque(maxlen=GAINS_KEPT)  # from the speaker to the microphone, in the last replies
        self._double_talk: DoubleTalk  # a new one, until the delay of this reply is found

    @cached_property
    def _canceller(self) -> _Canceller:
        return _Canceller()

    def without(self, frame: Samples, played: Played | None) -> Samples:
        """`played` is None while there can be no echo."""
        if played is None:
            if self._streams and self._streams.gain is not None:
                self._gains.append(self._streams.gain)
            self._streams = None
            return frame
        if self._streams is None:
            self._streams, self._double_talk, self._until_check = Streams(played.rate), DoubleTalk(), 0
            self._canceller.restart()
        self._follow_the_delay(self._streams)
        self._streams.add(frame, played.samples)
        both = self._streams.aligned(self._delay)[:, -FRAME:]
        cleaned = self._double_talk.voice_or(self._canceller.clean(both), *both)
        if self._is_too_loud_for_echo(self._streams):
            return self._streams.heard[-FRAME - LATENCY : -LATENCY]
        return cleaned

    def _is_too_loud_for_echo(self, streams: Streams) -> bool:
        """Some microphones hardly hear the speaker, and the canceller would erase a voice there all the same."""
        if self._double_talk is self._known:
            return False
        most_echo = min(self._gains, default=0) * streams.loudest_played
        return power(streams.heard[-FRAME * VOICE_LASTS :]) > VOICE_OVER_LEAK * most_echo

    def _follow_the_delay(self, streams: Streams) -> None:
        self._until_check -= 1
        if self._until_check > 0 or (delay := delay_of(streams.played, streams.heard)) is None:
            return
        self._until_check = CHECKED_EVERY
        if self._double_talk is not self._known or abs(delay - self._delay) > 1:
            self._delay, both = delay, streams.aligned(delay)
            tried = filter(None, (self._known, DoubleTalk()))  # the new one wins if the speaker has been moved
            self._double_talk = self._known = min(tried, key=lambda one: one.catch_up(*both))


class _Canceller:
    """AEC3, on whole frames, and as late as the filter is."""

    def __init__(self) -> None:
        self._aec3 = EchoCanceller(RATE)

    def restart(self) -> None:
        self._waiting, self._cleaned = np.zeros((2, 0), np.float32), silence(LATENCY / RATE)

    def clean(self, both: Samples) -> Samples:
        both = np.concatenate([self._waiting, both], axis=1)
        whole, self._waiting = np.split(both, [both.shape[1] // BLOCK * BLOCK], axis=1)
        cleaned = np.concatenate([self._cleaned, self._aec3.process(*np.ascontiguousarray(whole))])
        self._cleaned = cleaned[FRAME:]
        return cleaned[:FRAME]
