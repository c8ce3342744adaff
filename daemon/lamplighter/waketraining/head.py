"""The small network that scores a window of embeddings: each is narrowed alike, and one hidden layer sees them all."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from onnx import TensorProto, helper, numpy_helper

from lamplighter.voice.wake_words import EMBEDDING_SIZE, FORMAT
from lamplighter.waketraining.embedding import WINDOW, Floats, windows_of

NARROW, HIDDEN = 48, 32
EACH = 64  # in a batch: of the phrase, of near-misses, of any talk, and of the talk that scores highest
HARDEST, MINED_EVERY = 3000, 300
RATE, DECAY = 2e-3, 0.3
# A few synthetic voices must stand for everyone, so each window is blurred: by noise, by other talk, and by its colour.
NOISE, OTHER_TALK, COLOUR = 0.6, 0.3, 0.5
DAMPING = 0.3  # of the whitening


@dataclass
class Head:
    narrowing: Floats
    narrow_bias: Floats
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    bias: Floats

    def logits(self, embeddings: Floats) -> Floats:
        """One for each window of a run of embeddings."""
        narrow, count = np.maximum(embeddings @ self.narrowing + self.narrow_bias, 0), len(embeddings) - WINDOW + 1
        by_row = self.hidden.reshape(WINDOW, NARROW, HIDDEN)
        hidden = sum((narrow[row : row + count] @ by_row[row] for row in range(WINDOW)), self.hidden_bias)
        return np.asarray(np.maximum(hidden, 0) @ self.output + self.bias)

    def gradients(self, windows: Floats, labels: Floats) -> list[Floats]:
        rows = windows.reshape(-1, EMBEDDING_SIZE)
        narrow = np.maximum(rows @ self.narrowing + self.narrow_bias, 0)
        flat = narrow.reshape(len(windows), -1)
        hidden = np.maximum(flat @ self.hidden + self.hidden_bias, 0)
        error = (0.5 + np.tanh((hidden @ self.output + self.bias) / 2) / 2 - labels) / len(labels)
        at_hidden = np.outer(error, self.output) * (hidden > 0)
        at_narrow = (at_hidden @ self.hidden.T).reshape(narrow.shape) * (narrow > 0)
        layers = ((rows, at_narrow), (flat, at_hidden), (hidden, error))
        return [part for given, at in layers for part in (given.T @ at, at.sum(axis=0))]

    def as_onnx(self, phrase: str | None) -> bytes:
        """In openWakeWord's form, so that other programs can use it too."""
        weights = vars(self) | {"output": self.output[:, None]}
        steps = [
            ("MatMul", "narrowing"), ("Add", "narrow_bias"), ("Relu",), ("Flatten",),
            ("MatMul", "hidden"), ("Add", "hidden_bias"), ("Relu",),
            ("MatMul", "output"), ("Add", "bias"), ("Sigmoid",),
        ]  # fmt: skip
        names = ["embeddings", *map(str, range(1, len(steps))), "score"]
        graph = helper.make_graph(
            [helper.make_node(kind, [names[n], *given], [names[n + 1]]) for n, (kind, *given) in enumerate(steps)],
            "wake word",
            [helper.make_tensor_value_info(names[0], TensorProto.FLOAT, [1, WINDOW, EMBEDDING_SIZE])],
            [helper.make_tensor_value_info(names[-1], TensorProto.FLOAT, [1, 1])],
            [numpy_helper.from_array(array.astype(np.float32), name) for name, array in weights.items()],
        )
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8)
        helper.set_model_props(model, {"format": FORMAT} | ({"phrase": phrase} if phrase else {}))
        return bytes(model.SerializeToString())


def fit(wanted: Floats, near: Floats, talk: Floats, steps: Iterable[float]) -> Head:
    """`wanted` and `near` are windows, and `talk` is one long run. `steps` says how far along each is, from 0 to 1."""
    random, mean = np.random.default_rng(0), talk.mean(axis=0)
    variances, axes = np.linalg.eigh(np.cov(talk[::3].T))
    whitening = (axes / np.sqrt(variances + DAMPING * variances.mean())).astype(np.float32)
    wanted, near, talk = ((rows - mean) @ whitening for rows in (wanted, near, talk))
    head, windows = _untrained(random), windows_of(talk)
    moments = [(np.zeros_like(weight), np.zeros_like(weight)) for weight in vars(head).values()]
    noise = NOISE * random.standard_normal((4096, WINDOW, EMBEDDING_SIZE), np.float32)
    hardest, labels = windows, (np.arange(4 * EACH) < EACH).astype(np.float32)

    def some(rows: Floats, count: int = 4 * EACH) -> Floats:
        return np.asarray(rows[random.integers(len(rows), size=count)])

    for step, done in enumerate(steps, 1):
        if step % MINED_EVERY == 0:
            hardest = windows[np.argsort(head.logits(talk))[-HARDEST:]]
        batch = np.concatenate([some(rows, EACH) for rows in (wanted, near, windows, hardest)])
        batch += some(noise) + OTHER_TALK * some(windows) + COLOUR * some(windows).mean(axis=1, keepdims=True)
        slopes = head.gradients(batch, labels)
        for weight, slope, (first, second) in zip(vars(head).values(), slopes, moments, strict=True):  # AdamW
            first += 0.1 * (slope - first)
            second += 0.01 * (slope**2 - second)
            weight -= RATE * (1 - done) * (first / (np.sqrt(second / (1 - 0.99**step)) + 1e-8) + DECAY * weight)
    head.narrowing = whitening @ head.narrowing
    head.narrow_bias -= mean @ head.narrowing
    return head


def _untrained(random: Generator) -> Head:
    shapes = ((EMBEDDING_SIZE, NARROW), (WINDOW * NARROW, HIDDEN), (HIDDEN,))
    layers = ((random.normal(0, shape[0] ** -0.5, shape), np.zeros(shape[1:] or 1)) for shape in shapes)
    return Head(*(array.astype(np.float32) for layer in layers for array in layer))
