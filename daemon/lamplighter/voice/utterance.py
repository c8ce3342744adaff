"""Finds where one person's speech begins and ends, with other voices in the room."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from lamplighter.voice.ear import Moment
from lamplighter.voice.pcm import SILENT_DB, Samples, frames_in

SPEECH_STARTS = 0.5
SPEECH_GOES_ON = 0.35
LEAD_IN = frames_in(0.5)  # the detector is late on a soft start
LEAD_IN_NOISE = frames_in(1.1)  # where it can miss a whole word
LEAD_OUT = frames_in(0.7)  # and in noise it is early on a soft end
SOFT_ENDING = frames_in(0.3)  # soft speech this soon after loud speech is the same person's
NEAR = frames_in(0.35)
LEAST_SPEECH = frames_in(0.13)
BLIP_FORGOTTEN = frames_in(0.25)
SYLLABLE = frames_in(0.1)
STIR_SPEECH, STIR_LASTS = 0.15, frames_in(0.35)

WAKE_WORD = frames_in(1.3)
WAKE_WORD_TAIL = frames_in(0.25)  # it is spotted up to this long before it ends
TALKATIVE = 0.3  # the share of time that a television or a conversation fills
LEAST_TALK = frames_in(0.3)
SLOW_WAKE_WORD = frames_in(0.7)  # less talk than this, and as loud as the wake word, could be the start of that
SOFTEST_DB = 30  # below the wake word, in a quiet room
AFTERTHOUGHT_DB = 12  # softer than the request by more than this is someone else
OWN_RANGE_DB = 6  # this close to the speaker's level is the same person, however loud the others are
ABOVE_OTHERS_DB = 2
USUAL_DB = -32
NOISY_DB = 22  # a steady sound this close to the speaker's level can hide a word
DROPPED_DB, DROPPED_FOR = 8, frames_in(2)  # talk that stays this far down, for this long, is someone else's


def loudness(moments: Iterable[Moment]) -> float:
    """The level of the stressed syllables."""
    return float(np.percentile([moment.level for moment in moments], 90))


def sound_of(moments: Iterable[Moment]) -> Samples:
    return np.concatenate([moment.samples for moment in moments])


@dataclass(frozen=True)
class Levels:
    """In dBFS."""

    speaker: float = 0.0
    steady: float = SILENT_DB
    others: float | None = None  # of other voices, if they fill the room
    range: float = SOFTEST_DB  # how much softer the speaker may become
    is_guess: bool = False  # a satellite sends no wake word to go by, so they are taken from the request

    @property
    def noisy(self) -> bool:
        return self.others is not None or self.steady > self.speaker - NOISY_DB

    def threshold(self, loudest: float) -> float:
        """What tells the speaker, who has been as loud as `loudest`, from other voices."""
        if self.others is None:
            return self.speaker - self.range
        own = max(self.speaker, loudest) - OWN_RANGE_DB
        return max(self.speaker - self.range, min(self.others + ABOVE_OTHERS_DB, own))


class Surroundings:
    """The last seconds before a wake word."""

    def __init__(self) -> None:
        self.latest: deque[Moment] = deque(maxlen=WAKE_WORD)
        self._earlier: deque[Moment] = deque(maxlen=frames_in(4))

    def add(self, moment: Moment, *, background: bool) -> None:
        """`background` is false during a request and its reply, which are not other voices."""
        if background and len(self.latest) == WAKE_WORD:
            self._earlier.append(self.latest[0])
        self.latest.append(moment)

    def levels(self) -> Levels:
        """With whoever just said the wake word as the speaker."""
        if not self.latest:
            return Levels(USUAL_DB, is_guess=True)
        voices = [moment for moment in self._earlier if moment.speech >= STIR_SPEECH]  # a crowd's murmur too
        speaker = loudness(self.latest)
        talkative = len(voices) > max(TALKATIVE * len(self._earlier), LEAST_TALK) and (
            len(voices) > SLOW_WAKE_WORD or loudness(voices) < speaker - OWN_RANGE_DB
        )
        steady = float(np.median([moment.level for moment in self._earlier] or [SILENT_DB]))
        return Levels(speaker, steady, loudness(voices) if talkative else None)

    def levels_for_anyone(self) -> Levels:
        """With no wake word to go by, whoever is louder than the room."""
        levels = self.levels() if self.latest else Levels()
        floor = levels.steady if levels.others is None else levels.others
        return Levels(floor + ABOVE_OTHERS_DB + SOFTEST_DB, levels.steady)


@dataclass(frozen=True)
class Clip:
    """The sound of a request, as it stood at one moment."""

    moments: Sequence[Moment]
    wake_frames: int  # how many of them came before the wake word was spotted
    others_below: float | None  # the level that tells the speaker from other voices, if there are any
    noisy: bool
    spoken: int  # frames of speech, after the wake word

    @property
    def samples(self) -> Samples:
        """Less what is far from any sound of the speaker's own, since Whisper would write down other voices too."""
        if self.others_below is None:
            return sound_of(self.moments)
        is_loud = np.array([moment.level >= self.others_below for moment in self.moments])
        is_loud[self.wake_frames // 2 : self.wake_frames] = True
        is_near = np.convolve(is_loud, np.ones(2 * NEAR + 1))[NEAR:-NEAR] > 0
        return sound_of(list(compress(self.moments, is_near)) or self.moments)


class Utterance:
    def __init__(self, levels: Levels, wake_word: Iterable[Moment] = ()) -> None:
        self.levels = levels
        self.moments = list(wake_word)
        self.spoken = 0  # frames of speech since the wake word
        self.silent = 0  # frames since the last of those
        self._wake_frames = len(self.moments)
        self._syllable: deque[float] = deque(maxlen=SYLLABLE)
        self._loudest = SILENT_DB
        self._since_loud = 0 if self.moments else SOFT_ENDING
        self._since_strong = 0
        self._since_stir = STIR_LASTS

    @property
    def stirring(self) -> bool:
        """Speech has begun, or may be about to."""
        return self.spoken > 0 or self._since_stir < STIR_LASTS

    @property
    def begun(self) -> bool:
        return self.spoken >= LEAST_SPEECH

    def add(self, moment: Moment) -> None:
        if self.silent < LEAD_OUT or not self.begun or moment.speech >= SPEECH_STARTS or self.levels.noisy:
            self.moments.append(moment)  # a long silence is shortened
        voiced = moment.speech >= (SPEECH_STARTS if self.silent else SPEECH_GOES_ON)
        self._follow_level(moment.level, voiced)
        stirs = moment.speech >= STIR_SPEECH and moment.level >= self.levels.threshold(self._loudest)
        self._since_stir = 0 if stirs else self._since_stir + 1
        if voiced and self._since_loud < SOFT_ENDING:
            self.spoken += self.begun or self._since_loud == 0
            self.silent = 0
        else:
            self.silent += 1
        if self.levels.is_guess and self.begun and self.silent == SYLLABLE:
            steady = float(np.percentile([moment.level for moment in self.moments], 5))
            self.levels = replace(self.levels, speaker=loudness(self.moments), steady=steady)
        if not self.begun and self.silent >= BLIP_FORGOTTEN:
            if not self.levels.noisy or self.silent >= LEAD_IN_NOISE:
                self._wake_frames = 0
            self.dismiss()

    def dismiss(self) -> None:
        """What came so far was not the request."""
        if not self._wake_frames:  # the wake word is kept whole or not at all
            del self.moments[: -(LEAD_IN_NOISE if self.levels.noisy else min(self.silent or LEAD_IN, LEAD_IN))]
        self.spoken, self._loudest = 0, SILENT_DB
        self._since_loud, self._since_strong = SOFT_ENDING, 0

    def clip(self) -> Clip:
        unwanted = max(0, self.silent - LEAD_OUT) if self.levels.noisy else 0
        others_below = None if self.levels.others is None else self.levels.threshold(self._loudest)
        moments = self.moments[: len(self.moments) - unwanted]
        return Clip(moments, self._wake_frames, others_below, self.levels.noisy, self.spoken)

    def levels_for_afterthoughts(self) -> Levels:
        return replace(self.levels, speaker=loudness(self.moments), range=AFTERTHOUGHT_DB, is_guess=False)

    def _follow_level(self, level: float, voiced: bool) -> None:
        self._syllable.append(level)
        held = sorted(self._syllable)[len(self._syllable) // 2]  # a click, or one loud frame of other talk, is no word
        self._loudest = max(self._loudest, held if voiced else SILENT_DB)
        self._since_loud = 0 if voiced and held >= self.levels.threshold(self._loudest) else self._since_loud + 1
        self._since_strong = 0 if held >= self._loudest - DROPPED_DB else self._since_strong + voiced
        if self._since_strong == DROPPED_FOR and self.levels.others is None:
            self.levels = replace(self.levels, others=loudness(self.moments[-DROPPED_FOR:]))
