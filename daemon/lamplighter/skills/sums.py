"""Sums and conversions. pint does the arithmetic, and knows the units."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from lamplighter.dialogue.skill import Answer
from lamplighter.language.phrases import Phrasebook
from lamplighter.language.text import normalise
from lamplighter.skills.registry import Household, answered, refusal, skill
from lamplighter.understanding.request import Request, read_by
from lamplighter.understanding.tagger import Clause

if TYPE_CHECKING:
    import pint

SUMS = Phrasebook("sums")
SIGNS = {"plus": "+", "minus": "-", "times": "*", "over": "/", "power": "**", "open": "(", "close": ")"}
LARGEST = 1e15


def _words(clause: Clause) -> str:
    text = " ".join(span.words for span in clause.spans if span.part != "aside")
    for pattern, words in SUMS.sections["symbols"].items():
        text = re.sub(pattern, words, text)
    return SUMS.rewrite("amounts", normalise(text))


def _expression(clause: Clause) -> str | None:
    """Only numbers and signs, in the order in which they are worked. None if a word of the sum was not understood."""
    found = SUMS.a_sum.find(words := SUMS.rewrite("sum", _words(clause)))
    if found is None or re.search(r"\d", found.before + found.after) or SUMS.beyond.occur_in(words):
        return None
    return " ".join(SIGNS.get(word) or f"{float(word)!r}" for word in found.words.split())


@dataclass(frozen=True)
class Conversion:
    amount: float
    unit: str
    wanted: str

    @classmethod
    def of(cls, clause: Clause) -> Conversion | None:
        """The unit that has a number, or "a", is the one to convert. Otherwise "how many" marks the one wanted."""
        said = sorted(SUMS.a_unit.find_all(_words(clause)), key=lambda found: len(found.before))
        said = [one for one in said if "amount" in one.slots or one.slots["unit"] != "degree"]
        if len(said) != 2 or SUMS.beyond.occur_in(_words(clause)):
            return None
        given, wanted = sorted(said, key=lambda one: ("amount" not in one.slots, SUMS.asked.end(one.before)))
        amount = float(given.slots.get("amount", 1)) * (-1 if "minus" in given.slots else 1)
        units = [one.slots["unit"] for one in (given, wanted)]
        is_liquid = any(unit in SUMS.liquid for unit in units)
        return cls(amount, *("fluid_ounce" if unit == "ounce" and is_liquid else unit for unit in units))


@dataclass(frozen=True, kw_only=True)
class Sum(Request):
    whole: str | None = read_by(_expression)


@dataclass(frozen=True, kw_only=True)
class Convert(Request):
    whole: Conversion | None = read_by(Conversion.of)


@skill("ask sum")
def work_out(request: Sum, household: Household) -> Answer:
    if request.whole is None:
        raise refusal("no_such_sum")
    from pint.pint_eval import build_eval_tree, tokenizer

    try:
        return answered(
            "sum_is", _said(build_eval_tree(tokenizer(request.whole)).evaluate(lambda token: float(token.string)))
        )
    except (ArithmeticError, TypeError, ValueError, SyntaxError):
        raise refusal("no_answer") from None


@skill("ask conversion")
def convert(request: Convert, household: Household) -> Answer:
    if (asked := request.whole) is None:
        raise refusal("no_such_units")
    # Pints and gallons differ on the two sides of the Atlantic, and the home's clock tells which side it is on.
    is_american = str(household.almanac.clock.zone).startswith(("America/", "US/", "Pacific/Honolulu"))
    unit, wanted = (
        ("US_" if is_american else "imperial_") * (one in SUMS.differs) + one for one in (asked.unit, asked.wanted)
    )
    try:
        amount = _registry().Quantity(asked.amount, unit).to(wanted).magnitude
        return answered("converted", _measure(asked.amount, unit), _measure(amount, wanted))
    except TypeError:
        raise refusal("unlike_units", _name(asked.unit, 2), _name(asked.wanted, 2)) from None
    except OverflowError:
        raise refusal("no_answer") from None


@cache
def _registry() -> pint.UnitRegistry[float]:
    import pint  # it takes a moment to load, and most homes seldom ask

    registry: pint.UnitRegistry[float] = pint.UnitRegistry()
    registry.define("US_quart = quart")
    registry.define("US_gallon = gallon")
    return registry


def _said(value: float) -> str:
    if not abs(value := float(value)) < LARGEST:
        raise OverflowError
    return (
        f"{round(value, 2) if abs(value) >= 1 else float(f'{value:.3g}'):.12f}".rstrip("0")
        .rstrip(".")
        .replace("-", "minus ")
    )


def _measure(amount: float, unit: str) -> str:
    return f"{_said(amount)} {_name(unit, amount)}"


def _name(unit: str, amount: float) -> str:
    name = str(SUMS.sections["said_as"].get(unit, unit)).replace("_", " ")
    return name if amount == 1 and unit not in ("degC", "degF") else SUMS.sections["plurals"].get(unit, f"{name}s")
