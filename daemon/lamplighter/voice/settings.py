"""The assistant's own volume and mute, which outlive a restart."""

from __future__ import annotations

import logging
import threading
import time
from typing import Protocol

from pydantic import BaseModel, Field

from lamplighter.store import Store, StoreError

REREAD_SECONDS = 0.5

log = logging.getLogger(__name__)


class Sound(BaseModel, frozen=True):
    volume: int = Field(80, ge=0, le=100)
    muted: bool = False


class SoundControls(Protocol):
    """Of our own speaker and microphone, or of a satellite's. The setters return False if a change will not last."""

    @property
    def volume(self) -> int: ...

    @property
    def muted(self) -> bool: ...

    def set_volume(self, volume: int) -> bool: ...

    def set_muted(self, muted: bool) -> bool: ...


class SoundSettings:
    """Notices changes by other processes. The setters return False if a change will not outlive this process."""

    def __init__(self, store: Store) -> None:
        self._table = store.table("sound", Sound)
        self._lock = threading.RLock()
        self._stored = self._current = Sound()
        self._read_at = -REREAD_SECONDS

    @property
    def volume(self) -> int:
        """0 to 100."""
        return self._fresh(REREAD_SECONDS).volume

    @property
    def muted(self) -> bool:
        """Whether the microphone is off."""
        return self._fresh(REREAD_SECONDS).muted

    def set_volume(self, volume: int) -> bool:
        return self._change(volume=max(0, min(100, volume)))

    def set_muted(self, muted: bool) -> bool:
        return self._change(muted=muted)

    def _fresh(self, max_age: float) -> Sound:
        with self._lock:
            if time.monotonic() - self._read_at >= max_age:
                self._read_at = time.monotonic()
                stored = next(reversed(self._table.all().values()), Sound())
                if stored != self._stored:  # otherwise keep a change that could not be saved
                    self._stored = self._current = stored
            return self._current

    def _change(self, **fields: int | bool) -> bool:
        with self._lock:
            self._current = self._fresh(0).model_copy(update=fields)
            try:
                self._table.add(self._current, keep_last=1)
            except StoreError as error:
                log.warning("%s", error)
                return False
            self._stored = self._current
            return True
