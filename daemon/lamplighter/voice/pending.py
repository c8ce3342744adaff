"""Takes one stretch of speech from its first silence to a request, on threads of its own."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace

from lamplighter.voice.drafting import Before, Draft, Drafter, Nothing, ms_since
from lamplighter.voice.listener import Listener
from lamplighter.voice.pcm import frames_in
from lamplighter.voice.utterance import Utterance
from lamplighter.voice.work import Lane

SILENCE_BEFORE_DRAFT = frames_in(0.13)
SILENCE_IN_NOISE = frames_in(0.45)  # a soft last word can pass for silence there
SILENCE_BEFORE_HEARING_AGAIN = frames_in(0.6)  # that is too slow to spend on a pause for breath
LONGEST_SILENCE = frames_in(2)
DETECTION_SECONDS = 0.07  # from the last sound to the first frame known to be silent


class Pending:
    """Speech that may have ended. Each stage starts when the silence is long enough and the one before it is over."""

    def __init__(self, drafter: Drafter, listener: Listener) -> None:
        self.hearing, self.thinking = Lane("hearing"), Lane("thinking")  # a hung model must not hold up Whisper
        self._drafter, self._listener = drafter, listener
        self._draft: Future[Draft | Nothing] | None = None
        self._thought: Future[Draft] | None = None
        self._patience = LONGEST_SILENCE

    def has_waited_enough(self, utterance: Utterance) -> bool:
        """If so, only the models are still awaited."""
        return utterance.silent >= self._patience

    def drop(self) -> None:
        """The speech went on, or is no longer wanted."""
        for job in (self._draft, self._thought):
            if job:
                job.cancel()
        self._draft = self._thought = None
        self._patience = LONGEST_SILENCE

    def outcome(self, utterance: Utterance, before: Callable[[], Before]) -> Draft | Nothing | None:
        """Call it for each frame of silence. None while there is more to wait for."""
        if self._draft is None:
            if utterance.silent >= (SILENCE_IN_NOISE if utterance.levels.noisy else SILENCE_BEFORE_DRAFT):
                self._draft = self.hearing.start(self._drafter.first, utterance.clip(), before())
            return None
        if not self._draft.done():
            return None
        draft = self._draft.result()
        if isinstance(draft, Nothing):
            return draft
        if draft.worth_hearing_again:
            if utterance.silent >= SILENCE_BEFORE_HEARING_AGAIN:
                self._draft = self.hearing.start(self._drafter.again, utterance.clip(), before(), draft)
            return None
        # A short wait is promised as the most that it takes, and a long one as the least.
        seconds = draft.patience - DETECTION_SECONDS if draft.patience < 1 else draft.patience
        self._patience = min(frames_in(seconds), LONGEST_SILENCE)
        if draft.needs_thought:
            self._thought = self._thought or self.thinking.start(self._think, draft)
            return self._thought.result() if self._thought.done() and self.has_waited_enough(utterance) else None
        return draft if self.has_waited_enough(utterance) else None

    def _think(self, draft: Draft) -> Draft:
        started = time.perf_counter()
        self._listener.think_ahead(draft.heard)
        return replace(draft, timings=draft.timings | {"think_ahead": ms_since(started)})
