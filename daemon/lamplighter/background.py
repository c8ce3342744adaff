"""Work that goes on beside the caller's."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


def begun(work: Callable[[], T]) -> Future[T]:
    """On a daemon thread: an executor's would keep the program from ending while a hub stalls."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:  # raised again in whoever wants the result
            future.set_exception(error)

    threading.Thread(target=run, name="background", daemon=True).start()
    return future
