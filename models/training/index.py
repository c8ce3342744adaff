"""Builds the indexes of looks and of entries: `python -m training.index`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from lamplighter.config import Config
from lamplighter.language.text import normalise
from lamplighter.understanding.knowledge import entries
from lamplighter.understanding.looks import library
from lamplighter.understanding.model.retrieval import ENTRY_INDEX, INDEX, Embedder, LookIndex, Vectors, checksum, packed
from lamplighter_models.catalog import locate
from training.corpus import Sentence, read_corpus

SHRINKAGE = 1.5  # keeps rare directions from being blown up

Owners = NDArray[np.int_]  # the look of each sentence


def default_embedder() -> Embedder:
    return Embedder(locate("minilm", Config().models.folder))


def embed_looks(sentences: Sequence[Sentence], embedder: Embedder) -> dict[Sentence, Vectors]:
    return {s: embedder.embed(normalise(re.sub(r"\{\w+\}", "room", s.text))) for s in sentences if s.look}


def build_index(embedded: dict[Sentence, Vectors], embedder: Embedder) -> LookIndex:
    """Whitens by the spread within each look, as linear discriminant analysis does."""
    vectors, owners = _with_names(embedded, embedder)
    spread = vectors - _means(vectors, owners)[owners]
    sizes, directions = np.linalg.eigh(spread.T @ spread / len(spread))
    whitening = directions / np.sqrt(sizes + SHRINKAGE * sizes.mean())
    return centred(LookIndex(list(library()), vectors.mean(axis=0), whitening, vectors[:0]), embedded, embedder)


def centred(index: LookIndex, embedded: dict[Sentence, Vectors], embedder: Embedder) -> LookIndex:
    """With each look at the centre of these sentences."""
    vectors, owners = _with_names(embedded, embedder)
    return replace(index, centres=_unit(_means(_unit((vectors - index.mean) @ index.whitening), owners)))


def _with_names(embedded: dict[Sentence, Vectors], embedder: Embedder) -> tuple[Vectors, Owners]:
    names = list(library())
    owners = np.array([*(names.index(sentence.look or "") for sentence in embedded), *range(len(names))])
    return np.stack([*embedded.values(), *map(embedder.embed, names)]), owners


def _means(points: Vectors, owners: Owners) -> Vectors:
    return np.stack([points[owners == look].mean(axis=0) for look in range(len(library()))])


def _unit(points: Vectors) -> Vectors:
    return np.asarray(points / np.linalg.norm(points, axis=1, keepdims=True), dtype=np.float32)


def main() -> None:
    embedder = default_embedder()
    index = build_index(embed_looks(read_corpus(), embedder), embedder)
    half = np.float16
    np.savez(
        INDEX,
        names=index.names,
        mean=index.mean,
        whitening=index.whitening.astype(half),
        centres=index.centres.astype(half),
    )
    index = LookIndex.shipped()  # as it was rounded
    points = np.stack([packed(entry, embedder, index) for entry in entries()])
    np.savez_compressed(ENTRY_INDEX, checksums=np.array([*map(checksum, entries())], np.uint32), points=points)


if __name__ == "__main__":
    main()
