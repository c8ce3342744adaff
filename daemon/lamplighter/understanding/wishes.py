"""What can be wished for. The lexicon and the language model call each by the same word."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, TypeVar

from lamplighter.home.devices import Verb
from lamplighter.home.plan import Change


class Named(Enum):
    """Its value is its name in lower case. Unlike a StrEnum, it equals no string."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> str:
        return name.lower()


class Power(Named):
    ON, OFF, OPEN, CLOSE, TOGGLE = auto(), auto(), auto(), auto(), auto()


class Level(Named):
    BRIGHT, LOW, HALF, MINIMUM = auto(), auto(), auto(), auto()


class Way(Named):
    BRIGHTER, DIMMER, UP, DOWN, HALVED, DOUBLED = auto(), auto(), auto(), auto(), auto(), auto()


class Warmth(Named):
    WARMER, COOLER = auto(), auto()


class Effect(Named):
    BLINK, LOOP = auto(), auto()


class Manner(Named):
    """Qualifies another wish."""

    SLIGHTLY, MUCH, VERY, PALE, DEEP, ONCE = auto(), auto(), auto(), auto(), auto(), auto()
    DYNAMIC, SPREAD = auto(), auto()  # of a scene that is played; of colours along a lamp


class FollowUp(Named):
    """Means something only beside what was said before."""

    MORE, LESS, SAME, INSTEAD, OTHER, ANOTHER = auto(), auto(), auto(), auto(), auto(), auto()
    UNDO, ASK, KEEP = auto(), auto(), auto()


class Copy(Named):
    ALIKE = auto()  # to the place that the request's limits name


@dataclass(frozen=True)
class Amount:
    value: float
    in_degrees: bool = False  # or else in percent
    is_goal: bool = True  # or else, beside a way, it is the size of the step


@dataclass(frozen=True)
class Tint:
    name: str
    kelvin: float | None = None
    dark: bool = False


@dataclass(frozen=True)
class LookName:
    name: str
    is_effect: bool = False
    composed: Change | None = field(default=None, compare=False)  # where the name alone would not find it


@dataclass(frozen=True)
class Source:
    """A player's input."""

    name: str


Wish = Power | Level | Way | Warmth | Effect | Manner | FollowUp | Copy | Verb | Amount | Tint | LookName | Source
Some = TypeVar("Some")

DIRECTIONS: dict[Wish, int] = {Way.BRIGHTER: 1, Way.UP: 1, Way.DIMMER: -1, Way.DOWN: -1}
SWITCHES: dict[Wish, bool] = {Power.ON: True, Power.OPEN: True, Power.OFF: False, Power.CLOSE: False}
_WORDS: dict[str, Wish] = {
    wish.value: wish for wish in (*Power, *Level, *Way, *Warmth, *Effect, *Manner, *FollowUp, *Verb)
}


def wish_named(word: str) -> Wish:
    """ "dimmer", "20%", "21 degrees", "3000 kelvin", or else a colour."""
    digits, _, unit = word.removesuffix("%").partition(" ")
    if not digits.replace(".", "", 1).isdecimal():
        return _WORDS.get(word) or Tint(word)
    return (
        Tint(word, float(digits)) if unit == "kelvin" else Amount(float(digits), in_degrees=unit.startswith("degree"))
    )


def each(kind: type[Some], senses: Iterable[object]) -> list[Some]:
    return [sense for sense in senses if isinstance(sense, kind)]


def holds(senses: Iterable[object], *kinds: type) -> bool:
    return any(isinstance(sense, kinds) for sense in senses)


def family(wish: Wish) -> object:
    """Equal for wishes of which a later one replaces an earlier."""
    return wish if isinstance(wish, Manner | FollowUp) else Level if isinstance(wish, Amount) else type(wish)


def size_of(wishes: Collection[Wish]) -> float:
    """Of a step, beside an ordinary one."""
    return 0.5 if Manner.SLIGHTLY in wishes else 1.8 if Manner.MUCH in wishes else 1


def at_odds(wishes: Collection[Wish]) -> bool:
    amounts = {amount.value for amount in each(Amount, wishes)}
    powers, ways = {SWITCHES[w] for w in wishes if w in SWITCHES}, {DIRECTIONS[w] for w in wishes if w in DIRECTIONS}
    needs_light = holds(wishes, LookName, Warmth, Tint, Amount) or 1 in ways or Level.LOW in wishes
    clashes = max(len(powers), len(ways), len(amounts), len(set(each(Warmth, wishes)))) > 1
    return clashes or (Power.OFF in wishes and needs_light)
