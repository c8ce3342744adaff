"""Finds the looks and entries that a request names, or is near in meaning."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from lamplighter.understanding.knowledge import Entry, entries, look_named, names_in, row_named
from lamplighter.understanding.looks import library

INDEX = Path(str(files("lamplighter_models"))) / "look_index.npz"
ENTRY_INDEX = INDEX.with_name("entry_index.npz")
PACKING = 400  # no part of a unit vector of this length is much over 127 / 400
# Each one that is offered costs the language model time.
OFFERED, BY_NAME, BY_MEANING = 4, 3, 2  # the last is of entries; the library may give one more
LEAST, LEAST_OF_AN_ENTRY, LEAST_IF_NAMED = 0.22, 0.33, 0.15  # similarities
MARGIN = 0.2  # behind the nearest
NAME_BONUS, OWN_NAME = 0.05, 0.8  # for each word of a name that was said; for the owner's own name for a look

Vectors = NDArray[np.float32]
Packed = NDArray[np.int8]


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


def checksum(entry: Entry) -> int:
    return zlib.crc32(entry.meaning.encode())


def entry_points(embedder: Embedder, index: LookIndex) -> Packed:
    """A row for each entry. One that the shipped index lacks is embedded now, so a new line needs no other step."""
    with np.load(ENTRY_INDEX) as stored:
        shipped = dict(zip(stored["checksums"].tolist(), stored["points"], strict=True))
    rows = (shipped.get(checksum(entry)) for entry in entries())
    return np.stack(
        [packed(e, embedder, index) if row is None else row for e, row in zip(entries(), rows, strict=True)]
    )


def packed(entry: Entry, embedder: Embedder, index: LookIndex) -> Packed:
    point = index.project(embedder.embed(entry.meaning))
    return np.clip(np.round(point * PACKING), -127, 127).astype(np.int8)


class Retriever:
    def __init__(self, embedder: Embedder, index: LookIndex, points: Packed) -> None:
        self._index, self._entries = index, points.astype(np.float32) / PACKING
        self._point = lru_cache(maxsize=512)(lambda text: index.project(embedder.embed(text)))

    def nearest(self, text: str, own_looks: Sequence[str] = (), hidden: int | None = None) -> dict[str, float]:
        """The best few with their nearness: those that were named, and then those that are near in meaning.

        `own_looks` are the owner's, known by name alone. Training has the entry in one row `hidden`.
        """
        query = self._point(text)
        looks = self._of_the_library(query)
        looks |= {name: max(looks.get(name, 0), float(self._point(name) @ query)) for name in own_looks}
        scores = np.einsum("ij,j->i", self._entries, query)
        if hidden is not None:
            scores[hidden] = -1

        said = {name: max(looks[name], OWN_NAME) for name in own_looks if f" {name} " in f" {text} "}
        for name in names_in(tuple(text.split())):
            row = row_named(name)
            near = max(float(self._point(name) @ query), looks.get(name, 0) if row is None else float(scores[row]))
            if near >= LEAST_IF_NAMED and (row is None or row != hidden):
                said.setdefault(name, near + NAME_BONUS * len(name.split()))
        offered = _best(said, BY_NAME)

        taken = {row_named(name) for name in offered}
        rows = [row for row in np.argsort(-scores)[: BY_NAME + BY_MEANING].tolist() if row not in taken]
        unsaid = {
            entries()[row].names[0]: float(scores[row]) for row in rows[:BY_MEANING] if scores[row] >= LEAST_OF_AN_ENTRY
        }
        unsaid |= _best({name: near for name, near in looks.items() if name not in offered}, BY_MEANING + 1)
        least = max(LEAST, max(*unsaid.values(), *offered.values()) - MARGIN)
        return offered | _best({name: near for name, near in unsaid.items() if near >= least}, OFFERED - len(offered))

    def alternatives(self, text: str, chosen: str) -> tuple[str, ...]:
        """The library's nearest looks that differ from the one chosen, however far they are."""
        looks, shown = self._of_the_library(self._point(text)), look_named(chosen)
        return tuple(_best({name: near for name, near in looks.items() if library()[name] != shown}, OFFERED))

    def _of_the_library(self, query: Vectors) -> dict[str, float]:
        return dict(zip(self._index.names, np.einsum("ij,j->i", self._index.centres, query).tolist(), strict=True))


def _best(scores: dict[str, float], count: int) -> dict[str, float]:
    return dict(sorted(scores.items(), key=lambda scored: -scored[1])[:count])
