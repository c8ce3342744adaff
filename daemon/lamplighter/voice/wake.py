"""Spots the wake word with openwakeword, which runs only while there is something to hear."""

from __future__ import annotations

import sys
import types
import warnings
from collections import deque
from enum import Enum, auto
from typing import Any

import numpy as np

from lamplighter.config import Wake
from lamplighter.voice.pcm import FRAME, Samples, frames_in

STEP = 1280  # samples for each score
MEL_OVERLAP = 480
LEAD_IN = frames_in(0.5)  # given to the model from before a sound began
LEAD_OUT = frames_in(0.8)
QUIET_STEPS_TO_REARM = 8  # one utterance scores high for several steps, with dips
FAINT_SHARE = 0.05  # of the threshold


class Waking(Enum):
    SURE = auto()
    FAINT = auto()  # as the wake word scores in noise, and so do other words: it counts only if Whisper hears it too


def _load(word: str) -> Any:
    # The package imports its trainer, and with it scikit-learn and SciPy: 100 MB and seconds that waking never uses.
    trainer = types.ModuleType("openwakeword.custom_verifier_model")
    vars(trainer)["train_custom_verifier"] = None
    sys.modules.setdefault(trainer.__name__, trainer)
    import openwakeword

    folder = openwakeword.models["alexa"]["model_path"].rpartition("/")[0]
    with warnings.catch_warnings(action="ignore"):  # it asks for CUDA
        model = openwakeword.Model([f"{folder}/{word}_v0.1.onnx"])
    # It copies this buffer at every step, and reads only its end.
    model.preprocessor.raw_data_buffer = deque(maxlen=STEP + MEL_OVERLAP)
    model.preprocessor.melspectrogram_max_len = 80
    return model


def phrase_of(wake: Wake) -> str:
    return wake.word.replace("_", " ").title()


class WakeWord:
    def __init__(self, wake: Wake) -> None:
        self.phrase = phrase_of(wake)
        self.score = 0.0
        self._thresholds = {Waking.FAINT: FAINT_SHARE * wake.threshold, Waking.SURE: wake.threshold}
        self._model = _load(wake.word)
        self._skipped: deque[Samples] = deque(maxlen=LEAD_IN)
        self._waiting = np.zeros(0, np.int16)
        self._frames_to_run = 0
        self._quiet_steps = dict.fromkeys(Waking, QUIET_STEPS_TO_REARM)
        self.forget()

    @property
    def dormant(self) -> bool:
        return self._frames_to_run <= 0

    def hear(self, frame: Samples, lively: bool) -> Waking | None:
        """Each kind comes once each time that the word is said. Long stretches that are not `lively` are cut out."""
        self._skipped.append(frame)
        self._frames_to_run = LEAD_OUT if lively else self._frames_to_run - 1
        if self.dormant:
            self.score = 0.0
            return None
        fresh = (np.concatenate(self._skipped) * 32767).astype(np.int16)
        self._skipped.clear()
        self._waiting = np.concatenate([self._waiting, fresh])
        woke = None
        while len(self._waiting) >= STEP:
            step, self._waiting = self._waiting[:STEP], self._waiting[STEP:]
            self.score = float(*self._model.predict(step).values())
            for kind, threshold in self._thresholds.items():
                high = self.score >= threshold
                if high and self._quiet_steps[kind] >= QUIET_STEPS_TO_REARM:
                    woke = kind
                self._quiet_steps[kind] = 0 if high else self._quiet_steps[kind] + 1
        return woke

    def forget(self) -> None:
        """After a gap in the sound. The model's own `reset` keeps what it heard, and could wake on it again."""
        for frame in np.random.default_rng(0).normal(0, 1e-3, (frames_in(2.2), FRAME)).astype(np.float32):
            self.hear(frame, lively=True)
        self._frames_to_run = 0
