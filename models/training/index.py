"""Builds the index of looks: `python -m training.index`."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from lamplighter.config import Config
from lamplighter.language.text import normalise
from lamplighter.understanding.looks import library
from lamplighter.understanding.model.retrieval import INDEX, Embedder, LookIndex, Vectors
from lamplighter_models.catalog import locate
from training.corpus import Sentence, read_corpus

SHRINKAGE = 1.5  # keeps rare directions from being blown up


def default_embedder() -> Embedder:
    return Embedder(locate("minilm", Config().models.folder))


def embed_looks(sentences: Sequence[Sentence], embedder: Embedder) -> dict[Sentence, Vectors]:
    return {s: embedder.embed(normalise(re.sub(r"\{\w+\}", "room", s.text))) for s in sentences if s.look}


def build_index(embedded: dict[Sentence, Vectors], embedder: Embedder) -> LookIndex:
    """Whitens by the spread within each look, as linear discriminant analysis does."""
    names = list(library())
    vectors = np.stack([*embedded.values(), *map(embedder.embed, names)])
    owners = np.array([*(names.index(sentence.look or "") for sentence in embedded), *range(len(names))])

    def means(points: Vectors) -> Vectors:
        return np.stack([points[owners == look].mean(axis=0) for look in range(len(names))])

    def unit(points: Vectors) -> Vectors:
        return np.asarray(points / np.linalg.norm(points, axis=1, keepdims=True), dtype=np.float32)

    spread = vectors - means(vectors)[owners]
    sizes, directions = np.linalg.eigh(spread.T @ spread / len(spread))
    whitening, mean = directions / np.sqrt(sizes + SHRINKAGE * sizes.mean()), vectors.mean(axis=0)
    return LookIndex(names, mean, whitening, unit(means(unit((vectors - mean) @ whitening))))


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


if __name__ == "__main__":
    main()
