"""What narrows a request, whatever else it asks."""

from __future__ import annotations

from dataclasses import dataclass

from lamplighter.home.showing import Selection
from lamplighter.understanding.names.mention import Mention


@dataclass(frozen=True)
class Likeness:
    """ "As bright as the kitchen"."""

    source: Mention
    level: bool = True
    colour: bool = True
    factor: float = 1


@dataclass(frozen=True)
class Limits:
    spared: tuple[Mention, ...] = ()
    is_exception: bool = False  # "except", and no mere "leave it alone"
    only: Selection | None = None
    unwanted: tuple[str, ...] = ()  # colours
    like: Likeness | None = None

    def __bool__(self) -> bool:
        return bool(self.spared or self.only or self.unwanted or self.like)
