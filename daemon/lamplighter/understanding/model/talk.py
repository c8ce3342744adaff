"""The chance that some words are mere talk, in which the planner is too ready to find a look."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lamplighter.language.text import normalise
from lamplighter.understanding.tagger import Tagger

WEIGHTS = Path(str(files("lamplighter_models"))) / "talk.npy"  # of a logistic regression: models/training/talk.py


def features(text: str, tagger: Tagger) -> NDArray[np.float32]:
    """The last is for the bias."""
    return np.append(tagger.gist(normalise(text)), np.float32(1))


def chance_of_talk(text: str, tagger: Tagger) -> float:
    return float(1 + np.tanh(np.einsum("i,i", features(text, tagger), _weights()) / 2)) / 2


@cache
def _weights() -> NDArray[np.float32]:
    return np.asarray(np.load(WEIGHTS))
