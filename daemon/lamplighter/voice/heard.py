"""A request as the recogniser heard it: its words, and how far each can be trusted."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Word:
    text: str  # as written, with any punctuation
    sureness: float = 1.0  # a probability
    rivals: tuple[tuple[str, float], ...] = ()  # other words that can be said in this home, and how likely each is
    faint: bool = False  # no louder than the other voices in the room, so perhaps theirs


Words = tuple[Word, ...]


def written(words: Words) -> str:
    return " ".join(word.text for word in words)


def clearly(text: str) -> Words:
    return tuple(map(Word, text.split()))


@dataclass(frozen=True)
class Heard:
    words: Words = ()
    cut: bool = False  # more may have been said than was caught
    in_noise: bool = False
    earlier: Words = ()  # what the quick hearing made of it, where this is the careful one

    @property
    def text(self) -> str:
        return written(self.words)
