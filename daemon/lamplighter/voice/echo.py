"""Takes the assistant's own voice out of what the microphone hears.

WebRTC's canceller (AEC3) lets next to no echo through, but it erases a short word said over the echo too. So wherever a
plain subtraction leaves far more than it usually does, somebody is talking, and that is heard instead.
"""

from __future__ import annotations

from collections import deque
from functools import cached_property

import numpy as np
import soxr
from pywebrtc_audio import EchoCanceller

from lamplighter.voice.echo_delay import LONGEST, SHORTEST, delay_of
from lamplighter.voice.echo_filter import LATENCY, EchoFilter
from lamplighter.voice.pcm import FRAME, RATE, Samples, frames_in, silence
from lamplighter.voice.playback import Played

BLOCK = RATE // 100  # all that the canceller takes at once
ECHO_LASTS = frames_in(0.6)  # a wireless speaker's delay, and the room's
FIRST_GUESS = RATE // 10  # at the delay, which our own buffers make as long as this
MOST_LATE = RATE // 5  # a speaker that falls further behind has stalled
GAINS_KEPT = 3  # the least of them counts, since a voice adds to one
CHECKED_EVERY = frames_in(0.25)  # once the delay is known
REMEMBERED, REPLAYED = FRAME * frames_in(0.6), FRAME * frames_in(0.25)
USUAL_SHARE = 0.12  # of each frame, in the running means of the echo and of what is left of it
MOST_LEAK = 0.05  # the share of the echo's power that a filter may leave, and still be trusted
VOICE_OVER_LEAK, LEAST_VOICE = 4, 0.004  # the second as a share of the echo's power
MOSTLY = 0.7
ECHO_FADES = 0.7  # in each frame
VOICE_LASTS = frames_in(0.25)


class Echo:
    """It works only during replies, and keeps what it has learnt of the room: a new canceller lets echo through.

    What was played is held back until it is just ahead of its echo, so that the room looks the same in every reply.
    """

    def __init__(self) -> None:
        self._streams: _Streams | None = None
        self._delay, self._until_check = FIRST_GUESS, 0
        self._known: _UnderEcho | None = None
        self._gains: deque[float] = deque(maxlen=GAINS_KEPT)  # from the speaker to the microphone, in the last replies
        self._under_echo: _UnderEcho  # a new one, until the delay of this reply is found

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
            self._streams, self._under_echo, self._until_check = _Streams(played.rate), _UnderEcho(), 0
            self._canceller.restart()
        self._follow_the_delay(self._streams)
        self._streams.add(frame, played.samples)
        both = self._streams.aligned(self._delay)[:, -FRAME:]
        cleaned = self._under_echo.voice_or(self._canceller.clean(both), *both)
        return (
            self._streams.heard[-FRAME - LATENCY : -LATENCY] if self._is_too_loud_for_echo(self._streams) else cleaned
        )

    def _is_too_loud_for_echo(self, streams: _Streams) -> bool:
        """Some microphones hardly hear the speaker, and the canceller would erase a voice there all the same."""
        if self._under_echo is self._known:
            return False
        loudest = np.square(streams.played[len(streams.played) % FRAME :]).reshape(-1, FRAME).mean(axis=1).max()
        return _power(streams.heard[-FRAME * VOICE_LASTS :]) > VOICE_OVER_LEAK * min(self._gains, default=0) * loudest

    def _follow_the_delay(self, streams: _Streams) -> None:
        self._until_check -= 1
        if self._until_check > 0 or (delay := delay_of(streams.played, streams.heard)) is None:
            return
        self._until_check = CHECKED_EVERY
        if self._under_echo is not self._known or abs(delay - self._delay) > 1:
            self._delay, both = delay, streams.aligned(delay)
            tried = filter(None, (self._known, _UnderEcho()))  # the new one wins if the speaker has been moved
            self._under_echo = self._known = min(tried, key=lambda one: one.catch_up(*both))


class _Streams:
    """The latest of what was heard and played. They are kept in step by counting, since a speaker works in bursts."""

    def __init__(self, played_rate: int) -> None:
        self._resampler = soxr.ResampleStream(played_rate, RATE, 1, quality="LQ")
        self.heard = self.played = self._received = np.zeros(LONGEST + REMEMBERED, np.float32)
        self._ahead = 0  # samples that were received, beyond those heard
        self._energies = np.zeros(2)

    @property
    def gain(self) -> float | None:
        """The energy of all that was heard, for each unit that was played."""
        heard, played = self._energies
        return heard / played if played else None

    def add(self, frame: Samples, played: Samples) -> None:
        fresh, length = self._resampler.resample_chunk(played), len(self.heard)
        self._ahead = max(self._ahead + len(fresh) - FRAME, -MOST_LATE)
        self._received = np.concatenate([self._received, fresh])[-(length + max(0, self._ahead)) :]
        late = max(0, -self._ahead)
        self.played = np.pad(self._received, (0, late))[late : late + length]
        self.heard = np.concatenate([self.heard[FRAME:], frame])
        self._energies += frame @ frame, fresh @ fresh

    def aligned(self, delay: int) -> Samples:
        """Heard and played, with the echo the shortest delay behind."""
        end = len(self.played) - (delay - SHORTEST)
        return np.stack([self.heard[-REMEMBERED:], self.played[end - REMEMBERED : end]])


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


class _UnderEcho:
    def __init__(self) -> None:
        self._filter, self._heard = EchoFilter(), silence(LATENCY / RATE)
        self._usual_echo = self._usual_left = self._echo = 0.0
        self._voice_frames = 0

    def catch_up(self, heard: Samples, played: Samples) -> float:
        """Learns from the end of this sound. Returns the power that it leaves of that."""
        self._filter.resume(heard[:-REPLAYED], played[:-REPLAYED])
        self._heard, self._echo, self._voice_frames = heard[-LATENCY:], 0.0, 0
        return _power(self._filter.subtract(heard[-REPLAYED:], played[-REPLAYED:]))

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
