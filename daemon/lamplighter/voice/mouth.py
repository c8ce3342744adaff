"""What is played and how loud: the chime, bells, replies, and the tones that stand in for them."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import Future

import numpy as np

from lamplighter.voice.listener import Kind, Response
from lamplighter.voice.pcm import RATE, Samples
from lamplighter.voice.playback import Playback
from lamplighter.voice.quiet_hours import QuietHours
from lamplighter.voice.settings import SoundControls
from lamplighter.voice.speech import Voice
from lamplighter.voice.work import Lane

QUIET_GAIN = 0.35


def tone(*pitches: float, each: float) -> Samples:
    clock = np.arange(round(each * RATE)) / RATE
    swell = np.sin(np.pi * clock / each) ** 2
    return np.concatenate([0.3 * swell * np.sin(2 * np.pi * hz * clock) for hz in pitches]).astype(np.float32)


CHIME = tone(1047, 1568, each=0.06)  # short, since a request in one breath is spoken over it
DONE_TONE = tone(659, each=0.25)
NOT_DONE_TONE = tone(392, 294, each=0.18)
ATTENTION = 2 * tone(784, 1047, each=0.2)  # before an announcement
RING = 2.5 * tone(1319, 1047, 1568, each=0.14)
SOFTEST_RING = 60  # the volume that a bell has at least, in quiet hours too


class Mouth:
    seconds_ahead = 1.5  # the next clause is made when less than this is left to play

    def __init__(self, voice: Voice | None, sound: SoundControls, quiet_hours: QuietHours | None) -> None:
        """With no voice, every reply is a tone."""
        self.playback = Playback()
        self.last_words = ""
        self.is_ringing = False
        self.lane = Lane("mouth")
        self.voice = voice
        self._sound = sound
        self._quiet_hours = quiet_hours
        self._clauses: Iterator[Samples] | None = None
        self._coming: Future[Samples | None] | None = None

    @property
    def busy(self) -> bool:
        return self._clauses is not None or self.playback.waiting_seconds > 0

    @property
    def speaking(self) -> bool:
        return bool(self.last_words) and self.busy and not self.playback.paused

    def chime(self) -> None:
        self.hush()
        self.last_words = ""
        self._play(CHIME, RATE)

    def ring(self, words: str, strength: float = 1) -> None:
        self.hush()
        self.last_words, self.is_ringing = words, True
        self._play(strength * RING, RATE)
        if self.voice and words:
            self._clauses = self.voice.clauses(words)

    def announce(self, words: str) -> None:
        self.hush()
        self.last_words = words
        if not self._quiet():
            self._play(ATTENTION, RATE)
        if self.voice:
            self._clauses = self.voice.clauses(words)

    def say(self, response: Response) -> None:
        self.hush()
        self.last_words = response.reply
        # A tone cannot answer a question, ask one, or say how to end a mute: in quiet hours those are spoken softly.
        needs_words = response.kind in (Kind.ANSWER, Kind.QUESTION) or self._sound.muted
        if self.voice and response.reply and (needs_words or not self._quiet()):
            if response.kind is Kind.DONE:
                self._play(self.voice.okay, self.voice.rate)
            self._clauses = self.voice.clauses(response.reply)
            self.keep_talking()
        else:
            self._play(DONE_TONE if response.kind is Kind.DONE else NOT_DONE_TONE, RATE)

    def keep_talking(self) -> None:
        """Never waits for the voice."""
        if self.voice and self._coming and self._coming.done():
            clause, self._coming = self._coming.result(), None
            if clause is None:
                self._clauses = None
            else:
                self._play(clause, self.voice.rate)
        if (clauses := self._clauses) and not self._coming and self.playback.waiting_seconds < self.seconds_ahead:
            self._coming = self.lane.start(lambda: next(clauses, None))

    def hush(self) -> None:
        self._clauses = self._coming = None
        self.is_ringing = False
        self.playback.clear()

    def _quiet(self) -> bool:
        return self._quiet_hours is not None and self._quiet_hours.include_now()

    def _play(self, samples: Samples, rate: int) -> None:
        volume = max(self._sound.volume, SOFTEST_RING * self.is_ringing)
        gain = (volume / 100) ** 2  # squared: even steps to the ear
        gain *= QUIET_GAIN if self._quiet() and not self.is_ringing else 1
        self.playback.add(samples * gain, rate)
