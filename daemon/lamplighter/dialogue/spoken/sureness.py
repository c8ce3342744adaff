"""Turns Whisper's scores into probabilities. `python -m benchmarks.hearing` fits them on people's recordings."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import log

import numpy as np

# Whisper charges for each word, so a sentence would lose to its own beginning. The best value depends on the sentences:
# it is 2.6 for orders of coffee, and anything from 1 to 2.6 serves for the lights.
WORD_BONUS = 1.5


@dataclass(frozen=True)
class Calibration:
    temperature: float = 1.32
    # The log odds that one of the sentences was said at all: this, less so much for each unit of the gap.
    odds: float = 4.63
    per_gap: float = 0.62
    # The log odds that a word of free wording is right: this, and so much of the log odds that Whisper gave it.
    word_odds: float = 3.53
    per_word_odds: float = 0.59

    def shares(self, texts: Sequence[str], scores: Sequence[float]) -> list[float]:
        """The probability of each, if one of them was said."""
        fairer = np.array(scores) + WORD_BONUS * np.array([len(text.replace("-", " ").split()) for text in texts])
        weights = np.exp((fairer - fairer.max()) / self.temperature)
        return list(map(float, weights / weights.sum()))

    def any_was_said(self, scores: Sequence[float], free_score: float) -> float:
        """The gap is how far they fall short of the free transcript."""
        gap = max(0.0, free_score - float(np.logaddexp.reduce(scores)))
        return _probability(self.odds - self.per_gap * gap)

    def word_is_right(self, sureness: float) -> float:
        bounded = min(max(sureness, 1e-4), 1 - 1e-4)
        return _probability(self.word_odds + self.per_word_odds * log(bounded / (1 - bounded)))


def _probability(log_odds: float) -> float:
    return float(1 + np.tanh(log_odds / 2)) / 2


FITTED = Calibration()
