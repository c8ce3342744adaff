"""Turns sayings into the windows of embeddings that a head learns from."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.random import Generator

from lamplighter.voice.pcm import RATE, Samples
from lamplighter.voice.wake_words import STEP
from lamplighter.waketraining.embedding import WINDOW_SAMPLES, Embedder, Floats
from lamplighter.waketraining.rooms import as_another_person, in_a_room, stretch_of
from lamplighter.waketraining.work import Work

# A scene's first window ends too early to hold the whole saying, and its last three end just after it.
STEPS = 8
TOO_EARLY, ON_TIME = slice(0, 1), slice(-3, None)
LENGTH = WINDOW_SAMPLES + (STEPS - 1) * STEP
AFTER_SECONDS = (0.18, 0.26)


class Stage:
    def __init__(
        self, embedder: Embedder, backgrounds: Sequence[Samples], neighbours: Sequence[Samples], work: Work
    ) -> None:
        """`neighbours` are words that may be said just before or after."""
        self._embedder, self._backgrounds, self._neighbours, self._work = embedder, backgrounds, neighbours, work

    def scenes(self, label: str, sayings: Sequence[Samples], count: int) -> Floats:
        """The embeddings of each."""
        randoms = np.random.default_rng(count).spawn(count)
        jobs = [partial(self._scene, sayings[n % len(sayings)], own) for n, own in enumerate(randoms)]
        return np.stack(self._work.each(label, jobs))

    def _scene(self, saying: Samples, random: Generator) -> Floats:
        saying = as_another_person(saying, random, 0.1)
        after = self._beside(round(random.uniform(*AFTER_SECONDS) * RATE), random)
        before = self._beside(LENGTH, random)
        before[LENGTH - random.integers(RATE // 2) :] = 0
        speech = np.concatenate([before, _normalised(saying), after])[-LENGTH:]
        return self._embedder.embed(in_a_room(speech, self._backgrounds, random))

    def _beside(self, length: int, random: Generator) -> Samples:
        if random.random() < 0.6:
            return np.zeros(length, np.float32)
        sound = stretch_of(self._neighbours if random.random() < 0.5 else self._backgrounds, length, random)
        return _normalised(sound) * np.float32(random.uniform(0.2, 1))


def _normalised(sound: Samples) -> Samples:
    return np.asarray(sound / (np.abs(sound).max() + 1e-6), np.float32)
