"""The most recent turns, as text only."""

from __future__ import annotations

import logging

from lamplighter.store import Store, StoreError
from lamplighter.turn import Turn

MAX_TURNS = 200

log = logging.getLogger(__name__)


class History:
    def __init__(self, store: Store, enabled: bool) -> None:
        self.enabled = enabled
        self._turns = store.table("history", Turn)

    def record(self, turn: Turn) -> None:
        if not self.enabled:
            return
        try:
            self._turns.add(turn, keep_last=MAX_TURNS)
        except StoreError as error:
            log.warning("%s", error)  # the lights matter more than their record

    def recent(self) -> list[Turn]:
        """Newest first."""
        return list(self.by_id().values())

    def by_id(self) -> dict[int, Turn]:
        """Newest first."""
        return dict(reversed(self._turns.all().items()))

    def delete(self, turn_id: int) -> None:
        self._turns.delete(turn_id)

    def clear(self) -> None:
        self._turns.clear()
