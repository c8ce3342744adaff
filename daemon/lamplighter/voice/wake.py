"""Spots the wake words with openwakeword, which runs only while there is something to hear."""

from __future__ import annotations

import sys
import time
import types
import warnings
from collections import deque
from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Any

import numpy as np

from lamplighter.voice.pcm import FRAME, Samples, frames_in
from lamplighter.voice.runtime import onnx_session
from lamplighter.voice.status import NearMiss, WakeScore
from lamplighter.voice.wake_words import STEP, Word, stock_folder

MEL_OVERLAP = 480
LEAD_IN = frames_in(0.5)  # given to the model from before a sound began
LEAD_OUT = frames_in(0.8)
QUIET_STEPS_TO_REARM = 8  # one utterance scores high for several steps, with dips
FAINT_SHARE = 0.05  # of the threshold
NEAR_MISSES_KEPT = 5
ELSEWHERE = Word("Okay Nabu", Path(), Path(), is_spelt=False)  # Whisper never hears it, so cannot confirm it


class Waking(Enum):
    SURE = auto()
    FAINT = auto()  # as the wake word scores in noise, and so do other words: it counts only if Whisper hears it too


def _load_features() -> Any:
    # The package imports its trainer, and with it scikit-learn and SciPy: 100 MB and seconds that waking never uses.
    trainer = types.ModuleType("openwakeword.custom_verifier_model")
    vars(trainer)["train_custom_verifier"] = None
    sys.modules.setdefault(trainer.__name__, trainer)
    from openwakeword.utils import AudioFeatures

    with warnings.catch_warnings(action="ignore"):  # it asks for CUDA
        features = AudioFeatures()
    # Its own sessions would keep the 60 MB that its first run took.
    features.melspec_model, features.embedding_model = (
        onnx_session(stock_folder() / f"{name}.onnx", threads=1) for name in ("melspectrogram", "embedding_model")
    )
    # It copies this buffer at every step, and reads only its end.
    features.raw_data_buffer = deque(maxlen=STEP + MEL_OVERLAP)
    features.melspectrogram_max_len = 80
    return features


class Scorer:
    """One word's heads: its own, and the one for enrolled voices."""

    def __init__(self, word: Word) -> None:
        sessions = [onnx_session(path.read_bytes(), threads=1) for path in word.models]
        self.word, self._heads = word, [(session, session.get_inputs()[0]) for session in sessions]

    def score(self, features: Any) -> float:
        scores = (head.run(None, {given.name: features.get_features(given.shape[1])}) for head, given in self._heads)
        return max(float(score[0].item()) for score in scores)


class WakeSource:
    """As it stands, it is a satellite's: that spots the word itself, and sends only the sound that follows."""

    def __init__(self, called: Word = ELSEWHERE) -> None:
        self.called = called  # the word that last woke it
        self.scores: tuple[WakeScore, ...] = ()
        self.near_misses: tuple[NearMiss, ...] = ()

    @property
    def dormant(self) -> bool:
        return False

    @property
    def score(self) -> float:
        return max((reading.score for reading in self.scores), default=0.0)

    def hear(self, frame: Samples, lively: bool) -> Waking | None:
        return None

    def forget(self) -> None:
        """After a gap in the sound."""


class Spotter(WakeSource):
    def __init__(self, words: Sequence[Word], threshold: float) -> None:
        super().__init__(words[0])
        self.words = words
        self._thresholds = {Waking.FAINT: FAINT_SHARE * threshold, Waking.SURE: threshold}
        self._features, self._scorers = _load_features(), list(map(Scorer, words))
        self._silent = tuple(WakeScore(word.phrase, 0.0) for word in words)
        self._skipped: deque[Samples] = deque(maxlen=LEAD_IN)
        self._waiting = np.zeros(0, np.int16)
        self._frames_to_run = 0
        self._quiet_steps = dict.fromkeys(Waking, QUIET_STEPS_TO_REARM)
        self._peak = self._silent[0]
        self.forget()

    @property
    def dormant(self) -> bool:
        return self._frames_to_run <= 0

    def hear(self, frame: Samples, lively: bool) -> Waking | None:
        """Each kind comes once each time that a word is said. Long stretches that are not `lively` are cut out."""
        self._skipped.append(frame)
        self._frames_to_run = LEAD_OUT if lively else self._frames_to_run - 1
        if self.dormant:
            self.scores = self._silent
            self._note_the_peak()
            return None
        fresh = (np.concatenate(self._skipped) * 32767).astype(np.int16)
        self._skipped.clear()
        self._waiting = np.concatenate([self._waiting, fresh])
        woke = None
        while len(self._waiting) >= STEP:
            step, self._waiting = self._waiting[:STEP], self._waiting[STEP:]
            woke = self._step(step) or woke
        return woke

    def forget(self) -> None:
        """openwakeword's own `reset` keeps what it heard, and could wake on it again."""
        kept = self.called, self.near_misses
        for frame in np.random.default_rng(0).normal(0, 1e-3, (frames_in(2.2), FRAME)).astype(np.float32):
            self.hear(frame, lively=True)
        (self.called, self.near_misses), self._peak = kept, self._silent[0]
        self._frames_to_run, self.scores = 0, self._silent

    def _step(self, samples: Any) -> Waking | None:
        self._features(samples)
        self.scores = tuple(WakeScore(one.word.phrase, one.score(self._features)) for one in self._scorers)
        best, woke = max(self.scores, key=lambda reading: reading.score), None
        for kind, threshold in self._thresholds.items():
            high = best.score >= threshold
            if high and self._quiet_steps[kind] >= QUIET_STEPS_TO_REARM:
                woke, self.called = kind, self.words[self.scores.index(best)]
            self._quiet_steps[kind] = 0 if high else self._quiet_steps[kind] + 1
        self._peak = max(self._peak, best, key=lambda reading: reading.score)
        if self._quiet_steps[Waking.FAINT] >= QUIET_STEPS_TO_REARM:
            self._note_the_peak()
        return woke

    def _note_the_peak(self) -> None:
        peak, self._peak = self._peak, self._silent[0]
        if self._thresholds[Waking.FAINT] <= peak.score < self._thresholds[Waking.SURE]:
            self.near_misses = (NearMiss(*peak, time.monotonic()), *self.near_misses[: NEAR_MISSES_KEPT - 1])
