"""Fits the measure of doubt by maximum likelihood, and judges trials by it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from itertools import product
from math import inf, log

from benchmarks.hearing.trials import Trial
from lamplighter.dialogue.spoken.sureness import Calibration

# The temperature is held near 1. A few confident mistakes would otherwise raise it, and cause many more questions.
HELD = 10
STEPS = (1, 0.3, 0.1, 0.03, 0.01)


def fitted(trials: Sequence[Trial]) -> Calibration:
    searched = [trial for trial in trials if trial.effects]
    found = [trial for trial in searched if trial.effect in trial.effects]
    words = [word for trial in trials for word in trial.free_words]

    def of_shares(tried: Calibration) -> float:
        if tried.temperature <= 0:
            return inf
        surprise = sum(_surprise(shares(trial, tried)[trial.effect], True) for trial in found)
        return surprise + HELD * (tried.temperature - 1) ** 2

    def of_choices(tried: Calibration) -> float:
        return sum(_surprise(*judged(trial, tried)) for trial in searched)

    def of_words(tried: Calibration) -> float:
        return sum(_surprise(tried.word_is_right(sureness), right) for sureness, right in words) + (
            tried.word_odds**2 + (tried.per_word_odds - 1) ** 2  # few are wrong, so it is held near Whisper's own view
        )

    best = _least(of_shares, Calibration(), ("temperature", "per_word"))
    best = _least(of_choices, best, ("odds", "per_gap", "per_murk"))
    return _least(of_words, best, ("word_odds", "per_word_odds"))


def shares(trial: Trial, calibration: Calibration) -> dict[Hashable, float]:
    totals = defaultdict[Hashable, float](float)
    for effect, share in zip(trial.effects, calibration.shares(trial.heard.sentences, trial.heard), strict=True):
        totals[effect] += share
    return totals


def judged(trial: Trial, calibration: Calibration) -> tuple[float, bool]:
    """How sure it is of the likeliest effect, and whether that is right."""
    if not trial.effects:
        return 0.0, False
    effect, share = max(shares(trial, calibration).items(), key=lambda one: one[1])
    expected = calibration.any_was_said(trial.heard.sentences, trial.heard)
    return expected * share, effect == trial.effect


def _surprise(probability: float, happened: bool) -> float:
    return -log(max(1e-4, probability if happened else 1 - probability))


def _least(loss: Callable[[Calibration], float], best: Calibration, names: Sequence[str]) -> Calibration:
    """By ever smaller steps, in any of the named numbers at once."""
    for step in STEPS:
        moves = [dict(zip(names, move, strict=True)) for move in product((0, -step, step), repeat=len(names))]
        while True:
            near = [
                replace(best, **{name: round(getattr(best, name) + move[name], 2) for name in names}) for move in moves
            ]
            if (better := min(near, key=loss)) == best:
                break
            best = better
    return best
