"""Fits the check for mere talk on the tagger's states: `python -m training.talk FOLDER`."""

from __future__ import annotations

import random
import re
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lamplighter.config import Models
from lamplighter.understanding.model.talk import WEIGHTS, features
from lamplighter.understanding.tagger import Tagger
from training.corpus import read_corpus, read_public_talk
from training.hearing.speech import index_of, is_kept_apart
from training.homes import stage_for

NAMES_LIGHTS = r"\{(room|place|lamp|plug|nowhere)|\b(light|lamp)s?\b"  # such words are never checked
PUBLIC_REQUESTS, PEOPLES_WEIGHT = 800, 3
PENALTY, STEPS = 30, 8


def read_aloud(folder: Path, *, kept_apart: bool) -> list[str]:
    """Everyday sentences. None that a speaker who is kept apart has read is trained on."""
    rows = index_of(folder / "accents") if (folder / "accents").exists() else []
    apart = {row["text"] for row in rows if is_kept_apart(row["speaker"])}
    return sorted(apart if kept_apart else {row["text"] for row in rows} - apart)


def fitted(points: NDArray[np.float32], is_talk: NDArray[np.bool_], shares: NDArray[np.int64]) -> NDArray[np.float32]:
    """By Newton's method."""
    weights, penalty = np.zeros(points.shape[1]), PENALTY * np.eye(points.shape[1])
    for _ in range(STEPS):
        chances = (1 + np.tanh(points @ weights / 2)) / 2
        slope = points.T @ (shares * (chances - is_talk)) + penalty @ weights
        weights -= np.linalg.solve(points.T * (shares * chances * (1 - chances)) @ points + penalty, slope)
    return weights.astype(np.float32)


def main(people: Path) -> None:
    chance, tagger = random.Random(0), Tagger(Models().folder)
    corpus = [sentence for sentence in read_corpus() if not re.search(NAMES_LIGHTS, sentence.text)]
    corpus += chance.sample(read_public_talk(people), PUBLIC_REQUESTS)
    lines = [
        (stage_for(sentence.text, chance).fill(sentence.text), is_talk, 1)
        for sentence in corpus
        if (is_talk := sentence.label == (("no", "chat"),)) or sentence.label[0][0] in ("here", "it", "all")
    ]
    lines += [(text, True, PEOPLES_WEIGHT) for text in read_aloud(people, kept_apart=False)]
    texts, labels, shares = zip(*lines, strict=True)
    np.save(WEIGHTS, fitted(np.stack([features(text, tagger) for text in texts]), np.array(labels), np.array(shares)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
