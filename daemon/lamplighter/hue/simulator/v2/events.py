"""The event stream: what changed, in batches, with no heartbeat."""

from __future__ import annotations

import json
import threading
import time
import uuid
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from lamplighter.hue.simulator.datastore import Json
from lamplighter.hue.simulator.server import EventStream
from lamplighter.hue.simulator.v2.shapes import stamp

REPLAYED = 15
LOOK_SECONDS = 0.25  # for changes that came with no command, such as a signal's end
IDENTITY = ("id", "id_v1", "type", "owner")


@dataclass(eq=False)
class Listener:
    waiting: list[tuple[int, Json]] = field(default_factory=list)
    silenced: bool = False
    dropped: bool = False


class Events:
    def __init__(self, listing: Callable[[], list[Json]], lock: threading.RLock, batch_seconds: float) -> None:
        self.listeners: list[Listener] = []
        self._listing, self._batch_seconds = listing, batch_seconds
        self._changed = threading.Condition(lock)
        self._known: dict[str, Json] | None = None  # None until someone listens
        self._recent: deque[tuple[int, Json]] = deque(maxlen=REPLAYED)
        self._count = 0

    def stir(self) -> None:
        """Something may have changed. Of several changes within one batch, only the outcome is told."""
        with self._changed:
            self._changed.notify_all()

    def publish(self) -> None:
        """Makes events of the changes so far, so that a later one cannot hide them."""
        with self._changed:
            if self._known is None:
                return
            before, self._known = self._known, {resource["id"]: resource for resource in self._listing()}
            for key, resource in self._known.items():
                if key not in before:
                    self._add("add", resource)
                elif resource != before[key]:
                    self._add("update", _identity(resource) | _difference(before[key], resource))
            for key in before.keys() - self._known.keys():
                self._add("delete", _identity(before[key]))

    def stream(self, last_event_id: str) -> EventStream:
        listener = Listener()
        with self._changed:
            self._known = self._known or {resource["id"]: resource for resource in self._listing()}
            self.publish()
            if (since := last_event_id.partition(":")[0]).isdecimal():
                listener.waiting = [event for event in self._recent if event[0] > int(since)]
            self.listeners.append(listener)
        try:
            yield b": hi\n\n"
            while not listener.dropped:
                yield (message := self._next_message(listener))
                if message:
                    time.sleep(self._batch_seconds)
        finally:
            with self._changed:
                self.listeners.remove(listener)

    def _next_message(self, listener: Listener) -> bytes:
        with self._changed:
            self.publish()
            if not listener.waiting:
                self._changed.wait(LOOK_SECONDS)
                if not listener.waiting:
                    self.publish()
            events, listener.waiting = listener.waiting, []
        if not events or listener.silenced or listener.dropped:
            return b""
        return f"id: {events[-1][0]}:0\ndata: {json.dumps([event for _, event in events])}\n\n".encode()

    def _add(self, kind: str, data: Json) -> None:
        self._count += 1
        event = self._count, {"creationtime": stamp(), "id": str(uuid.uuid4()), "type": kind, "data": [data]}
        self._recent.append(event)
        for listener in self.listeners:
            listener.waiting.append(event)
        self._changed.notify_all()


def _identity(resource: Json) -> Json:
    return {key: resource[key] for key in IDENTITY if key in resource}


def _difference(old: Json, new: Json) -> Json:
    """Two levels deep: a report or a point is told whole."""
    changed = {key: value for key, value in new.items() if old.get(key) != value}
    for key, value in changed.items():
        if isinstance(value, dict) and isinstance(old.get(key), dict) and not key.endswith("_report"):
            changed[key] = {inner: part for inner, part in value.items() if old[key].get(inner) != part}
    return changed
