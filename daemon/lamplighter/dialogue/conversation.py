"""What one speaker has been talking about, and what they can take back."""

from __future__ import annotations

import threading
from collections import OrderedDict
from dataclasses import dataclass, field

from lamplighter.dialogue.undo import Deed, Deeds
from lamplighter.understanding.request import Awaited
from lamplighter.understanding.situation import Context

CONTEXT_SECONDS = 120
MAX_CONVERSATIONS = 64


@dataclass(frozen=True)
class Standing:
    """Where a conversation stands, for a screen to show."""

    undoes: str | None = None  # the request that "undo" would take back
    awaits_an_answer: bool = False


@dataclass
class Conversation:
    context: Context = field(default_factory=Context)
    awaited: Awaited | None = None
    last_reply: str = ""
    deeds: Deeds = field(default_factory=Deeds)
    spoke_at: float = 0
    room: str | None = None  # where the speaker was
    awaits_an_answer: bool = False
    before_last: tuple[Context, Awaited | None, Deed | None] = field(default_factory=lambda: (Context(), None, None))
    lock: threading.RLock = field(default_factory=threading.RLock)

    def drop_context(self) -> None:
        self.context, self.awaited, self.awaits_an_answer = Context(), None, False

    def move_to(self, room: str | None) -> None:
        """In another room, "it" is no longer the same thing. What was done can still be undone."""
        if room != self.room:
            self.room = room
            self.drop_context()

    def age(self, now: float) -> None:
        if now - self.spoke_at > CONTEXT_SECONDS:
            self.drop_context()
        self.deeds.age(now)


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
        last = conversation.deeds.last(now)
        is_open = conversation.awaits_an_answer and now - conversation.spoke_at <= CONTEXT_SECONDS
        return Standing(last.text if last else None, is_open)

    def forget(self, origin: str) -> None:
        with self._lock:
            self._by_origin.pop(origin, None)
