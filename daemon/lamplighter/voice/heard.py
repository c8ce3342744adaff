"""A request as the recogniser heard it: freely, and as each of the expected sentences that it may have been."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import mean


@dataclass(frozen=True)
class Word:
    text: str  # as written, with any punctuation
    sureness: float = 1.0  # a probability


Words = tuple[Word, ...]


def written(words: Words) -> str:
    return " ".join(word.text for word in words)


def clearly(text: str) -> Words:
    return tuple(map(Word, text.split()))


@dataclass(frozen=True)
class Sentence:
    text: str
    score: float  # the log of its probability, given the sound
    kind: str  # of its template


@dataclass(frozen=True)
class Heard:
    words: Words = ()  # the free transcript
    score: float = 0.0  # its log probability
    sentences: tuple[Sentence, ...] = ()  # likeliest first
    in_noise: bool = False
    was_called: bool = True  # false if the wake word before it was listened for, and not borne out
    chosen: str | None = None  # the wording that the listener took it for

    @property
    def text(self) -> str:
        return written(self.words) if self.chosen is None else self.chosen

    @property
    def taken(self) -> Words:
        """The words of `text`. Those of a chosen sentence are no surer than the free transcript was on the whole."""
        if self.chosen is None:
            return self.words
        sureness = mean(word.sureness for word in self.words)
        return tuple(Word(text, sureness) for text in self.chosen.split())

    def within(self, gap: float) -> Sentence | None:
        """The likeliest sentence, if it scores no further than this below the free transcript."""
        return next((one for one in self.sentences if self.words and one.score > self.score - gap), None)
