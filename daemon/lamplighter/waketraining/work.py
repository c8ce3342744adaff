"""Spreads jobs over the cores behind a progress bar, and keeps what they make."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from rich.progress import Progress

from lamplighter.errors import LamplighterError
from lamplighter.private_files import write_whole

T = TypeVar("T")
LEAST = 4


@dataclass(frozen=True)
class Work:
    progress: Progress
    threads: int
    effort: float = 1  # the share of the usual voices and rooms

    def share(self, count: int) -> int:
        return max(LEAST, round(count * self.effort))

    def each(self, label: str, jobs: Sequence[Callable[[], T]]) -> list[T]:
        pool = ThreadPoolExecutor(self.threads)
        try:
            return list(self.track(label, pool.map(lambda job: job(), jobs), len(jobs)))
        finally:
            pool.shutdown(cancel_futures=True)

    def track(self, label: str, steps: Iterable[T], total: int) -> Iterable[T]:
        return self.progress.track(steps, total, description=label)


def keep(path: Path, data: bytes, mode: int = 0o644) -> None:
    try:
        write_whole(path, data, mode=mode)
    except OSError as error:
        raise LamplighterError(f"Cannot write {path}: {error.strerror}. Check models.folder in the config.") from None
