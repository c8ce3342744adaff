"""Finds the looks nearest in meaning to a request."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

INDEX = Path(str(files("lamplighter_models"))) / "look_index.npz"
OFFERED = 4
NAME_BONUS = 0.05  # for a look whose own name was said

Vectors = NDArray[np.float32]


class Embedder:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # one sentence takes milliseconds; a pool would only fight the other models
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()

    def embed(self, text: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(text).ids])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)


@dataclass(frozen=True)
class LookIndex:
    """Each look's centre, in a space that plays down how a request is worded and plays up what it asks for."""

    names: list[str]
    mean: Vectors
    whitening: Vectors
    centres: Vectors

    @classmethod
    def shipped(cls) -> LookIndex:
        with np.load(INDEX) as stored:
            return cls(
                stored["names"].tolist(), *(stored[key].astype(np.float32) for key in ("mean", "whitening", "centres"))
            )

    def project(self, embedding: Vectors) -> Vectors:
        # einsum stays on this thread, where `@` would wake a BLAS pool that spins beside the language model.
        projected = np.einsum("i,ij->j", embedding - self.mean, self.whitening)
        return np.asarray(projected / np.linalg.norm(projected), dtype=np.float32)


class Retriever:
    def __init__(self, embedder: Embedder, index: LookIndex) -> None:
        self._index = index
        self._point = lru_cache(maxsize=512)(lambda text: index.project(embedder.embed(text)))

    def nearest(self, text: str, own_looks: Sequence[str] = ()) -> dict[str, float]:
        """The best few with their similarity, best first. `own_looks` are the owner's, known by name alone."""
        query = self._point(text)
        scores = dict(zip(self._index.names, np.einsum("ij,j->i", self._index.centres, query).tolist(), strict=True))
        for name in own_looks:
            said = f" {name} " in f" {text} "
            scores[name] = max(scores.get(name, 0), float(self._point(name) @ query), 0.8 * said)
        ranked = [(name, score + NAME_BONUS * (f" {name} " in f" {text} ")) for name, score in scores.items()]
        return dict(sorted(ranked, key=lambda entry: -entry[1])[:OFFERED])
