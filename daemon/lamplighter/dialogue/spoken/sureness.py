"""Turns Whisper's scores into probabilities. `python -m benchmarks.hearing` fits them on people's recordings."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import log

import numpy as np

from lamplighter.voice.grammar import spelling
from lamplighter.voice.heard import Heard, Sentence, written

ENDS = 2  # beginning and ending cost Whisper as much as words do, which matters to "undo"


@dataclass(frozen=True)
class Calibration:
    temperature: float = 1.25
    # Whisper charges for each word, so a sentence pays this for each that it has fewer than the free transcript.
    per_word: float = 2.94
    # The log odds that one of the sentences was said at all: this, less so much for each unit of gap and of murk.
    odds: float = 5.72
    per_gap: float = 0.21
    per_murk: float = 3.43
    # The log odds that a word of free wording is right: this, and so much of the log odds that Whisper gave it.
    word_odds: float = 3.64
    per_word_odds: float = 0.72

    def shares(self, sentences: Sequence[Sentence], heard: Heard) -> list[float]:
        """The probability of each, if one of them was said."""
        said = _length(written(heard.words))
        fairer = np.array([one.score - self.per_word * max(0, said - _length(one.text)) for one in sentences])
        weights = np.exp((fairer - fairer.max()) / self.temperature)
        return list(map(float, weights / weights.sum()))

    def any_was_said(self, sentences: Sequence[Sentence], heard: Heard) -> float:
        """The gap is how far they fall short of the free transcript.

        In a mere murmur there is none, so the murk counts too: how unlikely each word of the clearest sentence is.
        """
        gap = max(0.0, heard.score - float(np.logaddexp.reduce([one.score for one in sentences])))
        murk = min(-one.score / (_length(one.text) + ENDS) for one in sentences)
        return _probability(self.odds - self.per_gap * gap - self.per_murk * murk)

    def word_is_right(self, sureness: float) -> float:
        bounded = min(max(sureness, 1e-4), 1 - 1e-4)
        return _probability(self.word_odds + self.per_word_odds * log(bounded / (1 - bounded)))


def _length(text: str) -> int:
    return len(spelling(text)) or 1


def _probability(log_odds: float) -> float:
    return float(1 + np.tanh(log_odds / 2)) / 2


FITTED = Calibration()
