"""What one speaker has been talking about, and what they can take back."""

from __future__ import annotations

import threading
from collections import OrderedDict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from lamplighter.dialogue.skill import Answer, Request
from lamplighter.understanding.situation import Context

CONTEXT_SECONDS = 120
UNDO_SECONDS = 3600
UNDO_DEPTH = 10
MAX_CONVERSATIONS = 64

Resume = Callable[[Request], Answer | None]


@dataclass(frozen=True)
class Deed:
    at: float
    answer: Answer
    text: str  # what was asked for


@dataclass(frozen=True)
class Standing:
    """Where a conversation stands, for a screen to show."""

    undoes: str | None = None  # the request that "undo" would take back
    awaits_an_answer: bool = False


@dataclass
class Conversation:
    context: Context = field(default_factory=Context)
    resume: Resume | None = None
    deeds: deque[Deed] = field(default_factory=lambda: deque(maxlen=UNDO_DEPTH))
    spoke_at: float = 0
    room: str | None = None  # where the speaker was
    awaits_an_answer: bool = False
    before_last: tuple[Context, Resume | None, Deed | None] = field(default_factory=lambda: (Context(), None, None))
    lock: threading.RLock = field(default_factory=threading.RLock)

    @property
    def deeds_in_a_row(self) -> int:
        """How many of the latest belong to one conversation."""
        gaps = (later.at - earlier.at for later, earlier in pairwise(reversed(self.deeds)))
        return 1 + len(list(takewhile(lambda gap: gap <= CONTEXT_SECONDS, gaps)))

    def drop_context(self) -> None:
        self.context, self.resume, self.awaits_an_answer = Context(), None, False

    def move_to(self, room: str | None) -> None:
        """In another room, "it" is no longer the same thing. What was done can still be undone."""
        if room != self.room:
            self.room = room
            self.drop_context()

    def age(self, now: float) -> None:
        if now - self.spoke_at > CONTEXT_SECONDS:
            self.drop_context()
        while self.deeds and now - self.deeds[0].at > UNDO_SECONDS:
            self.deeds.popleft()


class Conversations:
    def __init__(self) -> None:
        self._by_origin: OrderedDict[str, Conversation] = OrderedDict()
        self._lock = threading.Lock()

    def of(self, origin: str, now: float) -> Conversation:
        with self._lock:
            conversation = self._by_origin.setdefault(origin, Conversation())
            self._by_origin.move_to_end(origin)
            if len(self._by_origin) > MAX_CONVERSATIONS:
                self._by_origin.popitem(last=False)
        conversation.age(now)
        return conversation

    def standing(self, origin: str, now: float) -> Standing:
        """Changes nothing, and waits for no turn."""
        if (conversation := self._by_origin.get(origin)) is None:
            return Standing()
        recent = [deed.text for deed in conversation.deeds.copy() if now - deed.at <= UNDO_SECONDS]
        is_open = conversation.awaits_an_answer and now - conversation.spoke_at <= CONTEXT_SECONDS
        return Standing(recent[-1] if recent else None, is_open)

    def forget(self, origin: str) -> None:
        with self._lock:
            self._by_origin.pop(origin, None)
