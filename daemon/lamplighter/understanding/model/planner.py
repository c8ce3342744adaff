"""Has the language model fill in a form, token by token, under the form's grammar."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import llama_cpp
import numpy as np
from numpy.typing import NDArray

from lamplighter.language.english import FOLDER
from lamplighter.understanding.meaning import ImpossibleError, Reason
from lamplighter.understanding.model.form import OPENING, Draft, Form, Proposal
from lamplighter_models.catalog import ADAPTER_FILE

BATCH_TOKENS = 64  # its buffers grow with this
CONTEXT_TOKENS = 1280  # an untuned model's examples, and the longest request
TUNED_CONTEXT_TOKENS = 256
MOST_PROMPT_TOKENS = 170  # 500 characters of English fit, but each digit is a token

Tokens = tuple[int, ...]
Branch = tuple[Tokens, Draft]  # what is left of a piece of text, and the draft that it leads to


@llama_cpp.llama_log_callback  # type: ignore[untyped-decorator]
def _ignore(level: int, text: bytes, _: object) -> None:
    """llama.cpp would print a warning for each of the adapter's tensors. Its real faults come as exceptions."""


llama_cpp.llama_log_set(_ignore, ctypes.c_void_p())


class Planner:
    """Not thread-safe. A model that was not tuned on the format is shown examples first."""

    def __init__(self, path: Path, threads: int, tuned: bool) -> None:
        self.tuned = tuned
        size = TUNED_CONTEXT_TOKENS if tuned else CONTEXT_TOKENS
        self._llama = llama_cpp.Llama(
            str(path),
            lora_path=str(path.with_name(ADAPTER_FILE)) if tuned else None,
            use_mmap=False,  # llama.cpp repacks the weights, and would hold them twice
            n_ctx=size,
            n_batch=BATCH_TOKENS,
            n_ubatch=BATCH_TOKENS,
            n_threads=threads,
            n_threads_batch=threads,
            verbose=False,
        )
        self._tokens = lru_cache(maxsize=4096)(self._tokenise)
        self._start = () if tuned else tuple(self._llama.tokenize((FOLDER / "examples.txt").read_bytes()))
        self._llama.eval(self._start)

    def propose(self, form: Form) -> Proposal:
        self._llama.n_tokens = len(self._start)  # keeps the fixed start cached
        unfed = list(self._tokenise(form.prompt + OPENING))
        if len(unfed) > MOST_PROMPT_TOKENS:
            raise ImpossibleError(Reason.TOO_MUCH)
        branches = self._branches(form, Draft())
        refusal: float | None = None
        fit = sureness = 1.0
        while True:
            allowed = sorted({rest[0] for rest, _ in branches})
            token = allowed[0]
            if len(allowed) > 1:  # a token that the grammar forces waits, and is fed with the next batch
                chances = self._chances(unfed)
                unfed.clear()
                token, mass = allowed[int(chances[allowed].argmax())], float(chances[allowed].sum())
                refusal = float(chances[self._tokens('no":"')[0]]) / mass if refusal is None else refusal
                fit = min(fit, mass)
                if all(draft.open and not draft.answer[-1][1] for _, draft in branches):
                    sureness = min(sureness, self._place_share(token, branches, chances) / mass)
            unfed.append(token)
            taken = [(rest[1:], draft) for rest, draft in branches if rest[0] == token]
            if done := next((draft for rest, draft in taken if not rest and draft.done), None):
                return Proposal(done.answer, refusal or 0, fit if self.tuned else 1, sureness)
            branches = [(rest, draft) for rest, draft in taken if rest]
            branches += [branch for rest, draft in taken if not rest for branch in self._branches(form, draft)]

    def _place_share(self, token: int, branches: list[Branch], chances: NDArray[np.float32]) -> float:
        """Doubt between "here" and "it" is no doubt about the place."""
        alike = {self._tokens('here":"')[0], self._tokens('it":"')[0]} & {rest[0] for rest, _ in branches}
        return float(chances[list(alike)].sum() if token in alike else chances[token])

    def _branches(self, form: Form, draft: Draft) -> list[Branch]:
        return [(tokens, after) for text, after in form.continuations(draft) if (tokens := self._tokens(text))]

    def _chances(self, tokens: Sequence[int]) -> NDArray[np.float32]:
        self._llama.eval(tokens)
        logits = np.ctypeslib.as_array(llama_cpp.llama_get_logits_ith(self._llama.ctx, -1), (self._llama.n_vocab(),))
        weights = np.exp(logits - logits.max())
        return np.asarray(weights / weights.sum(), dtype=np.float32)

    def _tokenise(self, text: str) -> Tokens:
        # Some tokenisers add a space to the start of a text, so a line break goes first and is then dropped.
        lead = b"" if self.tuned else b"\n"
        skipped = len(self._llama.tokenize(lead, add_bos=False))
        return tuple(self._llama.tokenize(lead + text.encode(), add_bos=False)[skipped:])
