"""Slow work, kept off the thread that hears."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Lane:
    """Does its jobs one at a time, in order. Only the thread that hears may use it."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._last: Future[None] = self._thread.submit(lambda: None)

    @property
    def busy(self) -> bool:
        return not self._last.done()

    def start(
        self, job: Callable[Arguments, Result], *given: Arguments.args, **named: Arguments.kwargs
    ) -> Future[Result]:
        future = self._thread.submit(job, *given, **named)
        self._last = self._thread.submit(lambda: None)  # the job itself may be cancelled before its turn
        return future

    def finish(self) -> None:
        wait([self._last])
