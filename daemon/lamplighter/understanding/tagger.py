"""The learned tagger: where each request in a sentence begins, what kind it is, and which words are its parts.

It is the model that finds looks, with small additions to its weights. models/training/tagger/ has the recipe.
"""

from __future__ import annotations

import heapq
import json
import logging
import math
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from lamplighter.language.text import normalise, words_of
from lamplighter_models.catalog import ModelError, locate, verify

WEIGHTS = Path(str(files("lamplighter_models"))) / "tagger.safetensors"
WORD = re.compile(r"\d+(?:[:./]\d+)*|[^\W\d_]+(?:['\u2019][^\W\d_]+)*|\S")
MOST_TOKENS = 256
BEAM = 16
UNLIKELY = 5.5  # a marking that is this much less likely than the best, as a log, is not tried
BROKEN = 3.0  # the cost of going on with a part that has not begun

Scores = NDArray[np.float32]
Mark = tuple[str, bool]


@dataclass(frozen=True)
class Span:
    part: str  # empty for the words between parts
    words: str  # as they were said


@dataclass(frozen=True, eq=False)
class Clause:
    """One request's stretch of a sentence."""

    kind: str  # a verb, and perhaps a thing: "delete timer"
    chances: Mapping[str, float]  # of each kind
    words: tuple[re.Match[str], ...]
    # For each word, the log chance of each (part, whether the word goes on with that part from the word before).
    marks: tuple[dict[Mark, float], ...]
    plain: frozenset[str]  # the words that are known to stand outside the parts
    spans: tuple[Span, ...] = ()
    cost: float = 0  # how much less likely this marking is than the best, as a log
    completeness: float = 1  # the chance that no word was wrongly left outside the parts

    @property
    def sureness(self) -> float:
        return self.chance_of(self.kind.partition(" ")[0])

    @property
    def strange(self) -> list[str]:
        """Words outside the parts that are not known to be harmless there."""
        outside = words_of(" ".join(span.words for span in self.spans if not span.part))
        return [word for word in outside if word not in self.plain and word.isalpha()]

    def has(self, *parts: str) -> bool:
        return any(span.part in parts for span in self.spans)

    def chance_of(self, *verbs: str) -> float:
        return sum(chance for kind, chance in self.chances.items() if kind.partition(" ")[0] in verbs)

    @property
    def text(self) -> str:
        return self.words[0].string[self.words[0].start() : self.words[-1].end()]

    def markings(self, parts: Collection[str] | None = None) -> Iterator[Clause]:
        """The likely ways to mark it with only these parts, likeliest first."""
        beam: list[tuple[float, tuple[Mark, ...]]] = [(0, ())]
        for chances in self.marks:
            best = max(chances.values())
            longer = (
                (
                    cost + best - chance + BROKEN * (goes_on and (not marks or marks[-1][0] != part)),
                    (*marks, (part, goes_on)),
                )
                for cost, marks in beam
                for (part, goes_on), chance in chances.items()
                if not part or parts is None or part in parts
            )
            beam = heapq.nsmallest(BEAM, longer)
        return (
            self._marked(marks, cost)
            for at, (cost, marks) in enumerate(beam)
            if cost <= UNLIKELY or (parts is None and not at)
        )

    def ending_in(self, part: str, said: str) -> Clause:
        """Marked with only that part, which is its last words."""
        text = self.words[0].string
        first = next(
            i for i, word in enumerate(self.words) if normalise(text[word.start() : self.words[-1].end()]) == said
        )
        marks = tuple({(part if at >= first else "", at > first): 0.0} for at in range(len(self.words)))
        return next(replace(self, marks=marks).markings())

    def _marked(self, marks: tuple[Mark, ...], cost: float) -> Clause:
        words, text = self.words, self.words[0].string
        starts = [
            i for i, (part, goes_on) in enumerate(marks) if not i or part != marks[i - 1][0] or (part and not goes_on)
        ]
        spans = (
            Span(marks[a][0], text[words[a].start() : words[b - 1].end()]) for a, b in pairwise([*starts, len(words)])
        )
        outside = (chances[mark] for chances, mark in zip(self.marks, marks, strict=True) if not mark[0])
        return replace(self, spans=tuple(spans), cost=cost, completeness=math.exp(min(outside, default=0)))


class Tagger:
    def __init__(self, folder: Path, weights: Path = WEIGHTS) -> None:
        verify("minilm", folder)
        folder = locate("minilm", folder)
        with safe_open(weights, "numpy") as stored:
            self._kinds, self._parts, plain = (json.loads(stored.metadata()[k]) for k in ("kinds", "parts", "plain"))
            tensors = {name: stored.get_tensor(name).astype(np.float32) for name in list(stored.keys())}
        self._plain = frozenset(plain)
        self._head, self._bias = tensors["head"], tensors["bias"]
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
        model = _tuned(folder / "model.onnx", tensors)
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self._session._model_bytes = None  # 23 MB, which it keeps only in case its providers are changed
        self.clauses = lru_cache(maxsize=64)(self._clauses)

    def gist(self, text: str) -> Scores:
        """The mean of its words' states."""
        return np.asarray(self._states(WORD.findall(text) or ["."], "").mean(axis=0))

    def _clauses(self, text: str, subject: str) -> tuple[Clause, ...]:
        """`subject` is the kind of thing that was last spoken of."""
        words = list(WORD.finditer(text))
        scores = self._scores([word[0] for word in words], subject)
        starts = [0, *(i for i in range(1, len(words)) if scores[i, -1] > 0), len(words)]
        return tuple(self._clause(words[a:b], scores[a:b]) for a, b in pairwise(starts) if a < b)

    def _scores(self, words: list[str], subject: str) -> Scores:
        """For each word: the kinds, then the parts, then whether a new request begins."""
        states = self._states(words, subject)
        return np.asarray(np.einsum("wi,oi->wo", states, self._head) + self._bias)  # `@` would wake a BLAS pool

    def _states(self, words: list[str], subject: str) -> Scores:
        ids, firsts = encode(self._tokenizer, words, subject)
        batch = np.array([ids])
        inputs = {"input_ids": batch, "attention_mask": np.ones_like(batch), "token_type_ids": np.zeros_like(batch)}
        return np.asarray(self._session.run(None, inputs)[0][0][firsts])

    def _clause(self, words: list[re.Match[str]], scores: Scores) -> Clause:
        kinds, marks = _chances(scores[:, : len(self._kinds)].mean(axis=0)), _chances(scores[:, len(self._kinds) : -1])
        best, least = int(kinds.argmax()), math.exp(-UNLIKELY)
        chances = {kind: chance for kind, chance in zip(self._kinds, kinds.tolist(), strict=True) if chance > least}
        likely = tuple(
            {
                (self._parts[at // 2], bool(at % 2)): math.log(chance)
                for at, chance in enumerate(row)
                if chance > least and at != 1
            }
            or {("", False): 0.0}
            for row in marks.tolist()
        )
        return next(Clause(self._kinds[best], chances, tuple(words), likely, self._plain).markings())


@cache
def load_tagger(folder: Path) -> Tagger | None:
    """None if its base model is missing or damaged, which `doctor` reports."""
    try:
        return Tagger(folder)
    except ModelError as error:
        logging.getLogger(__name__).error("Timers and routines cannot be understood. %s", error)
        return None


def _chances(scores: Scores) -> Scores:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))


def encode(tokenizer: Tokenizer, words: list[str], subject: str) -> tuple[list[int], list[int]]:
    """The tokens, and where each word's first one stands. A word that has none borrows the one before it."""
    encoding = tokenizer.encode([subject or "nothing"], [w.replace("\u2019", "'") for w in words], is_pretokenized=True)
    firsts = [0]
    for index in range(len(words)):
        tokens = encoding.word_to_tokens(index, 1)
        firsts.append(tokens[0] if tokens else firsts[-1])
    return encoding.ids, firsts[1:]


def _tuned(base: Path, tensors: dict[str, Scores]) -> bytes:
    """The base model with our additions merged into its eight-bit weights."""
    model = onnx.load(base)
    stored = {tensor.name: tensor for tensor in model.graph.initializer}
    for name in (key.removesuffix(".down") for key in tensors if key.endswith(".down")):
        quantised, scale = stored[f"{name}_quantized"], stored[f"{name}_scale"]
        weight = onnx.numpy_helper.to_array(quantised) * onnx.numpy_helper.to_array(scale)
        weight += np.einsum("ir,ro->io", tensors[f"{name}.down"], tensors[f"{name}.up"])
        step = np.abs(weight).max(axis=0) / 63  # with the eighth bit, some processors' sums overflow
        quantised.CopyFrom(onnx.numpy_helper.from_array(np.round(weight / step).astype(np.int8), quantised.name))
        scale.CopyFrom(onnx.numpy_helper.from_array(step, scale.name))
    return bytes(model.SerializeToString())
