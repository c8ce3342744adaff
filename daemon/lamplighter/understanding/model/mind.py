"""Keeps the models on a thread of their own, so that a slow, hung or missing one never holds up a plain command."""

from __future__ import annotations

import logging
import queue
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from lamplighter.config import Models
from lamplighter.errors import UnavailableError
from lamplighter.understanding.meaning import ImpossibleError
from lamplighter.understanding.model.form import Form, Proposal
from lamplighter_models.catalog import ModelError, locate, verify

if TYPE_CHECKING:
    from lamplighter.understanding.model.planner import Planner
    from lamplighter.understanding.model.retrieval import Retriever

PATIENCE_SECONDS = 20
LOADING_SECONDS = 100
NO_MODEL = "My language model isn't working, so I only understand plain commands. Run lamplighter doctor."
HUNG = "My language model isn't answering, so I only understand plain commands for now."

Result = TypeVar("Result")
log = logging.getLogger(__name__)


class Mind:
    def __init__(self, settings: Models, threads: int) -> None:
        self.settings, self._threads = settings, threads
        self._jobs: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = queue.SimpleQueue()
        self._last: tuple[Form, Proposal] | None = None
        self._loaded = False
        self._overdue: Future[Any] | None = None  # while it runs, nobody else need wait to learn that it hangs
        threading.Thread(target=self._work, name="mind", daemon=True).start()

    def load(self) -> None:
        self._run(lambda: (self._retriever, self._planner))

    def nearest(self, text: str, own_looks: Sequence[str]) -> dict[str, float]:
        return self._run(lambda: self._retriever.nearest(text, own_looks))

    def alternatives(self, text: str, chosen: str) -> tuple[str, ...]:
        return self._run(lambda: self._retriever.alternatives(text, chosen))

    def propose(self, form: Form) -> Proposal:
        return self._run(lambda: self._propose(form))

    def _propose(self, form: Form) -> Proposal:
        # The voice loop asks during the closing silence, and again when the sentence has ended.
        if self._last is None or self._last[0] != form:
            self._last = form, self._planner.propose(form)
        return self._last[1]

    def _run(self, job: Callable[[], Result]) -> Result:
        if self._overdue and not self._overdue.done():
            raise UnavailableError(HUNG)
        future: Future[Result] = Future()
        self._jobs.put((job, future))
        try:
            return future.result(PATIENCE_SECONDS if self._loaded else LOADING_SECONDS)
        except TimeoutError:
            future.cancel()
            self._overdue = self._overdue if future.cancelled() else future
            raise UnavailableError(HUNG) from None
        except ImpossibleError:
            raise
        except Exception as error:  # each runtime has exceptions of its own
            log.error("%s", error)
            raise UnavailableError(NO_MODEL) from error

    def _work(self) -> None:
        while True:
            job, future = self._jobs.get()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)

    @cached_property
    def _retriever(self) -> Retriever:
        from lamplighter.understanding.model.retrieval import Embedder, LookIndex, Retriever, entry_points

        embedder, index = Embedder(self._checked("minilm")), LookIndex.shipped()
        return Retriever(embedder, index, entry_points(embedder, index))

    @cached_property
    def _planner(self) -> Planner:
        from lamplighter.understanding.model.planner import Planner

        own = self.settings.llm
        try:
            planner = Planner(own or self._checked("planner"), self._threads, tuned=own is None)
        except ValueError as error:
            raise ModelError(
                f"The language model cannot be loaded: {error}. Check `models.llm` in the config."
            ) from error
        self._loaded = True
        return planner

    def _checked(self, name: str) -> Path:
        """Damaged weights load without complaint and then talk nonsense, so every byte is checked."""
        verify(name, self.settings.folder)
        return locate(name, self.settings.folder)
