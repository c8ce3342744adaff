"""Fits a head to some scenes, and sets its scale by talk that it has not heard."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lamplighter.config import Wake
from lamplighter.voice.pcm import RATE
from lamplighter.voice.wake import FAINT_SHARE
from lamplighter.voice.wake_words import STEP
from lamplighter.waketraining.embedding import Floats, windows_of
from lamplighter.waketraining.head import Head, fit
from lamplighter.waketraining.scenes import ON_TIME, TOO_EARLY
from lamplighter.waketraining.talk import Talk
from lamplighter.waketraining.work import Work

STEPS, FEWEST_STEPS = 3000, 1200
STEPS_AN_HOUR = 3600 * RATE / STEP
ONE_WAKE = 25  # steps
FAINT_WAKES_AN_HOUR = 30  # each costs a run of Whisper, and makes no sound
MARGIN, LEAST_GAP = 1.0, 2.0  # in logits: above the talk, and from a faint wake to a sure one
FAINT = math.log((share := FAINT_SHARE * Wake().threshold) / (1 - share))


@dataclass(frozen=True)
class Measures:
    hours: float
    false_wakes: int
    missed: float  # shares of the scenes
    unnoticed: float  # too faint even for Whisper to be asked


def learn(wanted: Sequence[Floats], other: Sequence[Floats], talk: Talk, work: Work) -> Head:
    """From scenes of the phrase and of other words. It comes out scaled so that the default threshold is its best."""
    on_time = np.concatenate([windows_of(scene)[ON_TIME] for scene in wanted])
    near = [*(windows_of(scene)[ON_TIME] for scene in other), *(windows_of(scene)[TOO_EARLY] for scene in wanted)]
    steps = max(FEWEST_STEPS, work.share(STEPS))
    along = work.track("Training", (step / steps for step in range(steps)), steps)
    head = fit(on_time, np.concatenate(near), talk.for_training, along)
    peaks = _peaks(head, talk.kept_apart)
    sure = np.float32(max(0, peaks[1] + MARGIN))  # not the very highest, since someone may really have said it
    faint = min(sure - LEAST_GAP, peaks[round(FAINT_WAKES_AN_HOUR * len(talk.kept_apart) / STEPS_AN_HOUR)])
    scale = np.float32(FAINT / (faint - sure))
    head.output, head.bias = head.output * scale, (head.bias - sure) * scale
    return head


def measure(head: Head, scenes: Floats, talk: Talk) -> Measures:
    best = np.array([head.logits(scene).max() for scene in scenes])
    false_wakes = int((_peaks(head, talk.kept_apart) >= 0).sum())
    hours = len(talk.kept_apart) / STEPS_AN_HOUR
    return Measures(hours, false_wakes, float((best < 0).mean()), float((best < FAINT).mean()))


def _peaks(head: Head, embeddings: Floats) -> Floats:
    """Highest first."""
    logits = head.logits(embeddings)
    return np.sort(logits[: len(logits) // ONE_WAKE * ONE_WAKE].reshape(-1, ONE_WAKE).max(axis=1))[::-1]
