"""The library of looks: a palette, a level and perhaps an effect."""

from __future__ import annotations

from functools import cache
from typing import Literal

from pydantic import Field

from lamplighter.home.frozen import Frozen
from lamplighter.language.english import load


class Look(Frozen):
    level: int
    colours: tuple[str, ...]
    effect: Literal["loop"] | None = None
    animation: str | None = None  # a lamp's own effect, for the lamps that have it
    never_brighter: bool = False
    stays_dark: bool = False  # it lights no lamp, even in a dark room
    softer_at_night: bool = False
    also: dict[str, str] = Field(default_factory=dict)  # what other kinds of device in the room do for this goal


@cache
def library() -> dict[str, Look]:
    return {name: Look(**look) for name, look in load("looks").items()}


@cache
def effect_looks() -> dict[str, Look]:
    """A lamp's effects as looks of their own, whose colours are for the lamps that lack them."""
    return {name: Look(animation=name, **entry["still"]) for name, entry in load("effects").items()}
