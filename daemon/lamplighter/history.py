"""The most recent turns, as text only."""

from __future__ import annotations

import logging

from lamplighter.store import Store, StoreError
from lamplighter.turn import SLIDE_SECONDS, Turn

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
            if slide := self._slide_continued_by(turn):
                self._turns.put(slide[0], _joined(slide[1], turn))
            else:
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

    def _slide_continued_by(self, turn: Turn) -> tuple[int, Turn] | None:
        if not (turn.slider and (last := next(iter(self.by_id().items()), None))):
            return None
        is_soon = 0 <= (turn.at - last[1].at).total_seconds() <= SLIDE_SECONDS
        return last if is_soon and last[1].slider == turn.slider else None


def _joined(earlier: Turn, later: Turn) -> Turn:
    """From where the first began to where the last ended."""
    moved = {move.id: move for move in earlier.moved}
    for move in later.moved:
        moved[move.id] = move.model_copy(update={"before": moved.get(move.id, move).before})
    return later.model_copy(update={"moved": list(moved.values())})
