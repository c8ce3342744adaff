"""When several microphones hear one call, picks the one that answers.

They are told apart by sound and not by time, since two people may call at once in two rooms. It is settled when the
speech first pauses and before Whisper runs, so the choice costs no wait, and a call is transcribed only once.
"""

from __future__ import annotations

import threading
import time
from collections import deque
from weakref import WeakSet

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lamplighter.voice.ear import Moment
from lamplighter.voice.pcm import Samples, frames_in
from lamplighter.voice.utterance import Utterance, sound_of

COMPARED, KEPT = frames_in(3), frames_in(4.5)  # another microphone may be ahead of this one
LEAST_COMPARED = frames_in(0.2)
LATE_SECONDS = 0.5  # a call that begins later than this after another has ended is a new one
STALLED_SECONDS = 0.25
QUIETEST_DB = -70  # a noise gate makes a floor lower than this

WINDOW, HOP = np.hanning(512).astype(np.float32), 128  # at half the rate
BINS = slice(6, 160)  # 90 to 2500 Hz, where a voice's harmonics outlast a room's echo
_NEAR = np.abs(np.subtract.outer(*[np.arange(BINS.stop - BINS.start)] * 2)) <= 20
RIPPLES = (np.eye(len(_NEAR)) - _NEAR / _NEAR.sum(axis=0)).astype(np.float32)  # takes from each bin the mean around it
LOUD_SHARE = 0.3
ALIKE, ALIKE_IN_EACH_THIRD = 0.37, 0.12


class Duplicates:
    """One for all the loops."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.claims: WeakSet[Claim] = WeakSet()  # a loop keeps its latest, and no other


class Claim:
    """One microphone's hearing of a call, from the wake word until it is acted on."""

    def __init__(self, among: Duplicates, utterance: Utterance, *, sure: bool) -> None:
        self.lost = False  # another microphone answers, or nobody does
        self._among, self._utterance, self._sure = among, utterance, sure
        self._moments: deque[Moment] = deque(maxlen=KEPT)
        self._began = self._heard_at = time.monotonic()
        self._won_with: int | None = None  # how much had been spoken
        self._taken = False
        with among.lock:
            among.claims.add(self)

    def add(self, moment: Moment) -> None:
        self._moments.append(moment)
        self._heard_at = time.monotonic()

    def contest(self) -> None:
        """Of the microphones that hear this speech, all but the best lose. The first to ask settles it for all."""
        with self._among.lock:
            if self.lost:
                return
            others = [one for one in self._among.claims if one is not self and not one.lost]
            others = [one for one in others if one._heard_at > self._began - LATE_SECONDS and len(one._moments) > 2]
            if others and self._utterance.spoken >= LEAST_COMPARED:
                ranks = {one: one._rank() for one in (self, *others)}  # first, since their loops go on meanwhile
                speech = speech_in(sound_of(list(self._moments)[-COMPARED:]))
                same = [self, *(one for one in others if is_within(speech, sound_of(one._moments.copy())))]
                best = max(same, key=ranks.__getitem__)
                for one in same:
                    one.lost |= one is not best and not one._taken
            self._won_with = self._utterance.spoken

    def take(self) -> bool:
        """Whether it may be acted on. If so, it can no longer lose."""
        with self._among.lock:
            self._taken = not self.lost
            return self._taken

    def give_up(self) -> None:
        self.lost = not self._taken

    def _rank(self) -> tuple[bool, bool, bool, bool, float]:
        """One that is being transcribed keeps its lead. Gains differ, so the voice counts by how far it stands out."""
        is_ahead = self._won_with == self._utterance.spoken
        is_hearing = self._utterance.begun and (is_ahead or time.monotonic() - self._heard_at < STALLED_SECONDS)
        floor, voice = np.percentile([moment.level for moment in self._moments.copy()], [10, 90])
        return self._taken, is_hearing, self._sure, is_ahead, voice - max(floor, QUIETEST_DB) + voice / 5


def speech_in(sound: Samples) -> Samples:
    """The pattern of its harmonics, from the first loud moment to the last."""
    pattern = _harmonics(sound)
    strength = np.linalg.norm(pattern, axis=1)
    loud = np.flatnonzero(strength >= LOUD_SHARE * np.percentile(strength, 95))
    return pattern[loud[0] : loud[-1] + 1]


def is_within(speech: Samples, sound: Samples) -> bool:
    """Whether the sound holds that very speech, all of it. The same words in another voice are unlike it."""
    heard = np.pad(_harmonics(sound), ((len(speech), len(speech)), (0, 0)))
    diagonals = sliding_window_view((speech @ heard.T).ravel(), len(heard) - len(speech))[:: len(heard) + 1]
    start = diagonals.sum(axis=0).argmax()
    heard = heard[start : start + len(speech)]
    thirds = map(_likeness, np.array_split(speech, 3), np.array_split(heard, 3))
    return _likeness(speech, heard) >= ALIKE and min(thirds) >= ALIKE_IN_EACH_THIRD


def _harmonics(sound: Samples) -> Samples:
    """A spectrogram without its broad shape, and without what stays the same: those belong to the room."""
    windows = sliding_window_view(sound[:-1:2] + sound[1::2], len(WINDOW))[::HOP] * WINDOW
    ripples = np.abs(np.fft.rfft(windows)[:, BINS]) @ RIPPLES
    return np.asarray(ripples - ripples.mean(axis=0), np.float32)


def _likeness(one: Samples, other: Samples) -> float:
    return float(np.vdot(one, other) / (np.linalg.norm(one) * np.linalg.norm(other) + 1e-12))
