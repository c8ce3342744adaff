"""Ends a long-running command promptly on SIGTERM or Ctrl-C, whatever it is doing."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Callable

GRACE_SECONDS = 1.0
POLL_SECONDS = 0.2


def until_stopped(work: Callable[[threading.Event], None], has_begun: Callable[[], bool] = lambda: True) -> None:
    """Runs `work` on its own thread, since Python handles no signal in a thread that is inside a model.

    Until it `has_begun` it has nothing to put away, and is not waited for: loading a model delays the end enough.
    """
    stop, finished = threading.Event(), threading.Event()
    signals: list[int] = []
    errors: list[BaseException] = []

    def guarded() -> None:
        try:
            work(stop)
        except BaseException as error:
            errors.append(error)
        finished.set()

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda received, _: signals.append(received))
    threading.Thread(target=guarded, name="work", daemon=True).start()
    while not finished.wait(POLL_SECONDS) and not signals:
        pass
    if signals:
        stop.set()
        finished.wait(GRACE_SECONDS if has_begun() else 0)
        sys.stdout.flush()
        os._exit(0)  # a normal exit would wait for a model that is loading or hung; every save is already atomic
    if errors:
        raise errors[0]
