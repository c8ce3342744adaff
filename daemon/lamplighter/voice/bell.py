"""Sounds a timer, an alarm or a reminder, with gaps in which "stop" can be heard."""

from __future__ import annotations

import time
from collections.abc import Callable

from lamplighter.voice.mouth import Mouth

GAP_SECONDS = 2.5
RINGS_TO_AN_ANNOUNCEMENT = 4
YIELDS_SECONDS = 1.5  # to a voice, and no longer, so that no television can silence it
FIRST_STRENGTH, RINGS_TO_FULL_STRENGTH = 0.4, 4  # most are stopped early, and a loud ring drowns the word


class Bell:
    def __init__(self, mouth: Mouth, announcement: Callable[[], str | None]) -> None:
        """`announcement` gives the words for what rings now, and returns at once."""
        self._mouth, self._announcement = mouth, announcement
        self._words: str | None = None
        self._rings = 0
        self._next_at = 0.0
        self.clock: Callable[[], float] = time.monotonic

    @property
    def ringing(self) -> bool:
        return self._announcement() is not None

    def keep_ringing(self, *, may_sound: bool, under_a_voice: bool = False) -> None:
        """It waits while a request is heard or answered."""
        words, now = self._announcement(), self.clock()
        if words != self._words:
            self._words, self._rings, self._next_at = words, 0, now
            if self._mouth.is_ringing:
                self._mouth.hush()
        if words is None:
            return
        if self._mouth.busy:
            self._next_at = now + GAP_SECONDS * bool(self._rings)
        elif may_sound and now >= self._next_at + YIELDS_SECONDS * (under_a_voice and self._rings > 0):
            strength = FIRST_STRENGTH ** max(0, 1 - self._rings / RINGS_TO_FULL_STRENGTH)
            self._mouth.ring("" if self._rings % RINGS_TO_AN_ANNOUNCEMENT else words, strength)
            self._rings += 1
