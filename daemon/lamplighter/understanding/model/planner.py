"""Has the language model fill in a form, token by token, under the form's grammar."""

from __future__ import annotations

import ctypes
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

import llama_cpp
import numpy as np
from numpy.typing import NDArray

from lamplighter.language.english import FOLDER
from lamplighter.understanding.meaning import ImpossibleError, Reason
from lamplighter.understanding.model.form import OPENING, UNKNOWN, Draft, Form, Proposal
from lamplighter_models.catalog import ADAPTER_FILE

BATCH_TOKENS = 64  # its buffers grow with this
CONTEXT_TOKENS = 1280  # an untuned model's examples, and the longest request
TUNED_CONTEXT_TOKENS = 320
MOST_GUESSED = 12
MOST_PROMPT_TOKENS = 190  # 500 characters of English fit, but each digit is a token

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
        self._batch = llama_cpp.llama_batch_init(BATCH_TOKENS, 0, 1)
        self._tokens = lru_cache(maxsize=4096)(self._tokenise)
        self._start = () if tuned else tuple(self._llama.tokenize((FOLDER / "examples.txt").read_bytes()))
        self._llama.eval(self._start)

    def propose(self, form: Form) -> Proposal:
        prompt = self._tokenise(form.prompt + OPENING)
        if len(prompt) > MOST_PROMPT_TOKENS:
            raise ImpossibleError(Reason.TOO_MUCH)
        # The likeliest answer is fed with the prompt. As far as the model agrees with it, no further pass is needed.
        pieces = form.pieces(form.likely) if form.likely else None
        guess = tuple(token for piece in (pieces or [])[:-1] for token in self._tokens(piece))[:MOST_GUESSED]
        self._llama.n_tokens = len(self._start)  # keeps the fixed start cached
        ahead, start = self._feed(prompt + guess, rows=len(guess) + 1), len(self._start) + len(prompt)
        fed: Tokens = guess
        written: Tokens = ()
        branches = self._branches(form, Draft())
        refusal: float | None = None
        fit = sureness = 1.0
        while True:
            allowed = sorted({rest[0] for rest, _ in branches})
            token = allowed[0]
            if len(allowed) > 1:  # a token that the grammar forces waits, and is fed with the next batch
                if written == guess[: len(written)]:
                    chances = _chances(ahead[len(written)])
                else:
                    kept = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(fed, written, strict=False)))
                    self._llama.n_tokens, fed = start + kept, written
                    chances = _chances(self._feed(written[kept:], rows=1)[0])
                token, mass = allowed[int(chances[allowed].argmax())], float(chances[allowed].sum())
                refusal = float(chances[self._tokens('no":"')[0]]) / mass if refusal is None else refusal
                overruled = float(chances[self._tokens(UNKNOWN)[0]]) if form.named else 0  # no sign of a misfit
                fit = min(fit, mass + overruled)
                if all(draft.open and not draft.answer[-1][1] for _, draft in branches):
                    sureness = min(sureness, self._place_share(token, branches, chances) / mass)
            written += (token,)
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

    def _feed(self, tokens: Tokens, rows: int) -> list[NDArray[np.float32]]:
        """The logits after each of the last few tokens. `Llama.eval` gives only those after the very last."""
        llama, batch, last = self._llama, self._batch, tokens[-BATCH_TOKENS:]
        llama.eval(tokens[:-BATCH_TOKENS])  # this also drops what the cache holds beyond `n_tokens`
        batch.n_tokens = len(last)
        for i, token in enumerate(last):
            batch.token[i], batch.pos[i], batch.logits[i] = token, llama.n_tokens + i, i >= len(last) - rows
            batch.n_seq_id[i], batch.seq_id[i][0] = 1, 0
        if fault := llama_cpp.llama_decode(llama.ctx, batch):
            raise RuntimeError(f"llama_decode returned {fault}")
        logits = (llama_cpp.llama_get_logits_ith(llama.ctx, i) for i in range(len(last) - rows, len(last)))
        return [np.ctypeslib.as_array(row, (llama.n_vocab(),)).copy() for row in logits]

    def _tokenise(self, text: str) -> Tokens:
        # Some tokenisers add a space to the start of a text, so a line break goes first and is then dropped.
        lead = b"" if self.tuned else b"\n"
        skipped = len(self._llama.tokenize(lead, add_bos=False))
        return tuple(self._llama.tokenize(lead + text.encode(), add_bos=False)[skipped:])


def _chances(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    weights = np.exp(logits - logits.max())
    return np.asarray(weights / weights.sum(), dtype=np.float32)
