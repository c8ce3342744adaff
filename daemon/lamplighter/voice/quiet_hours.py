"""The hours in which the assistant keeps its voice down."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, time


@dataclass(frozen=True)
class QuietHours:
    start: time
    end: time

    @classmethod
    def parse(cls, text: str) -> QuietHours:
        return cls(*map(time.fromisoformat, text.split("-")))

    def include(self, now: time) -> bool:
        return self.start <= now < self.end if self.start <= self.end else not self.end <= now < self.start

    def include_now(self) -> bool:
        return self.include(datetime.now().time())
