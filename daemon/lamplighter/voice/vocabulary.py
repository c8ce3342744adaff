"""Whisper's tokens by what they spell, so that a sentence is found however it is capitalised and punctuated."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from lamplighter.language.english import load
from lamplighter.language.text import normalise
from lamplighter.voice.grammar import Choice, Place, after, choices_at, spelling

Ids = NDArray[np.int64]
PUNCTUATION = (".", ",", "?", "!", "-", ":", "...", ".,", ".?")


class Vocabulary:
    def __init__(self, pieces: Sequence[str]) -> None:
        """`pieces` has each token's text. One that begins a word begins with a space."""
        self.end = len(pieces)  # Whisper's end of text is the first token that is no text
        self.marks = np.array([token for token, piece in enumerate(pieces) if piece in PUNCTUATION])
        self._space = np.array([pieces.index(" ")])  # a rare word may have no token that begins with one: " ", "iced"
        self.is_spaced = np.array([piece.startswith(" ") for piece in pieces])
        self.is_full_stop = np.array([piece.endswith((".", "?", "!")) and ".." not in piece for piece in pieces])
        self.letters = ["".join(spelling(piece)) for piece in pieces]
        tokens = defaultdict(list)
        for token, letters in enumerate(self.letters):
            if letters and "\ufffd" not in pieces[token]:
                tokens[letters].append(token)
        self._tokens = {letters: tuple(found) for letters, found in tokens.items()}
        digits = {word: normalise(word) for word in load("sentences")["number_words"]}
        self._numbers = digits | {number: word for word, number in digits.items()}
        self._openings = lru_cache(4096)(self._tokens_that_open)
        self.allowed = lru_cache(512)(self._allowed)

    def alike(self, token: int) -> list[int]:
        """The tokens that spell the same, or are the same number."""
        letters = self.letters[token]
        return [*self._tokens.get(letters, (token,)), *self._tokens.get(self._numbers.get(letters, ""), ())]

    def goes_on(self, begun: str, token: int) -> bool:
        """Whether the token is more of the word that has `begun`."""
        letters = self.letters[token]
        return (
            bool(begun and letters)
            and not self.is_spaced[token]
            and begun.isalpha() == letters.isalpha()
            and "%" not in letters + begun
        )

    def _allowed(self, place: Place, begun: str) -> Ids:
        """The tokens that can follow, where `begun` is the last word so far, or the start of it."""
        found = [self._openings(choice, begun) for choice in choices_at(place)] if begun else []
        if beyond := after(place, begun) if begun else place:
            opening = np.concatenate([self.marks[:0], *(self._openings(choice, "") for choice in choices_at(beyond))])
            if begun.isalpha():
                opening = opening[self.is_spaced[opening]]
            elif begun:
                opening = np.array([token for token in opening if not self.goes_on(begun, token)], np.int64)
            found += [opening, self._space, self.marks if begun else self.marks[:0]]
        return np.unique(np.concatenate([self.marks[:0], *found]))

    def _tokens_that_open(self, choice: Choice, begun: str) -> Ids:
        rests = (word[len(begun) :] for word in choice.following if word.startswith(begun))
        tokens = np.array(list(self._spelling_the_start_of(rests)), np.int64)
        return tokens[~self.is_spaced[tokens]] if begun else tokens

    def _spelling_the_start_of(self, words: Iterable[str]) -> set[int]:
        starts = {word[:length] for word in words for length in range(1, len(word) + 1)}
        return {token for start in starts for token in self._tokens.get(start, ())}
