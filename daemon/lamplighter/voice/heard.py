"""A request as the recogniser heard it: freely, and as each of the expected sentences that it may have been."""

from __future__ import annotations

from dataclasses import dataclass
from math import exp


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

    @property
    def words(self) -> Words:
        texts = self.text.split()
        return tuple(Word(text, min(1, exp(self.score / len(texts)))) for text in texts)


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
        """The words of `text`."""
        return next((one.words for one in self.sentences if one.text == self.chosen), self.words)

    def likeliest(self, least: float) -> Sentence | None:
        """Of the sentences, if it scores this much."""
        return next((one for one in self.sentences if one.score >= least), None)
