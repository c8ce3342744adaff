"""Finds where one person's speech begins and ends, with other voices in the room."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable

import numpy as np

from lamplighter.voice.ear import Moment
from lamplighter.voice.pcm import Samples, frames_in

SPEECH_STARTS = 0.5
SPEECH_GOES_ON = 0.35
LEAD_IN = frames_in(0.5)  # the detector is late on a soft start
LEAD_OUT = frames_in(0.2)
SOFT_ENDING = frames_in(0.3)  # soft speech this soon after loud speech is the same person's
LEAST_SPEECH = frames_in(0.13)
BLIP_FORGOTTEN = frames_in(0.25)

WAKE_WORD = frames_in(1.3)
TALKATIVE = 0.4  # the share of time that a television or a conversation fills
LEAST_TALK = frames_in(0.7)  # less could be the start of a slow wake word
SOFTEST_DB = 30  # below the wake word, in a quiet room
OWN_RANGE_DB = 6  # this close to the wake word's level is the same person, however loud the others are


def loudness(moments: Iterable[Moment]) -> float:
    """The level of the stressed syllables."""
    return float(np.percentile([moment.level for moment in moments], 90))


class Surroundings:
    """The last seconds before a wake word."""

    def __init__(self) -> None:
        self.latest: deque[Moment] = deque(maxlen=WAKE_WORD)
        self._earlier: deque[Moment] = deque(maxlen=frames_in(5))

    def add(self, moment: Moment, *, background: bool) -> None:
        """`background` is false during a request and its reply, which are not other voices."""
        if background and len(self.latest) == WAKE_WORD:
            self._earlier.append(self.latest[0])
        self.latest.append(moment)

    def threshold(self) -> float:
        """The level that tells whoever just said the wake word from other voices."""
        speaker = loudness(self.latest)
        voices = [moment for moment in self._earlier if moment.speech >= SPEECH_STARTS]
        if len(voices) <= max(TALKATIVE * len(self._earlier), LEAST_TALK):
            return speaker - SOFTEST_DB
        return max(speaker - SOFTEST_DB, min(loudness(voices) + 3, speaker - OWN_RANGE_DB))


class Utterance:
    def __init__(self, threshold: float, wake_word: Iterable[Moment] = ()) -> None:
        self.moments = list(wake_word)
        self.wake_frames = len(self.moments)  # how many of them came before the wake word was spotted
        self.spoken = 0  # frames of speech since then
        self.silent = 0  # frames since the last of those
        self._threshold = threshold
        self._since_loud = 0 if self.moments else SOFT_ENDING

    @property
    def begun(self) -> bool:
        return self.spoken >= LEAST_SPEECH

    def add(self, moment: Moment) -> None:
        self.moments.append(moment)
        voiced = moment.speech >= (SPEECH_STARTS if self.silent else SPEECH_GOES_ON)
        self._since_loud = 0 if voiced and moment.level >= self._threshold else self._since_loud + 1
        if voiced and self._since_loud < SOFT_ENDING:
            self.spoken += self.begun or self._since_loud == 0
            self.silent = 0
        else:
            self.silent += 1
        if not self.begun and self.silent >= BLIP_FORGOTTEN:
            self.wake_frames = 0
            self.dismiss()

    def dismiss(self) -> None:
        """What came so far was not the request."""
        if not self.wake_frames:  # the wake word is kept whole or not at all
            del self.moments[: -min(self.silent or LEAD_IN, LEAD_IN)]
        self.spoken = 0
        self._since_loud = SOFT_ENDING

    def samples(self, first: int = 0) -> Samples:
        end = len(self.moments) - max(0, self.silent - LEAD_OUT)
        return np.concatenate([moment.samples for moment in self.moments[first:end]])
