"""Prepares a sentence for the routines' phrasebook, and looks up its kinds of phrase by name."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from lamplighter.language.phrases import ROUTINES, Found
from lamplighter.language.text import normalise, original, respelled

CUT = "~"  # stands where a phrase was taken out
_PAUSE = re.compile(r"(?:[;!?\u2014]|,(?!\d{3})|[.:](?!\d))+")

rewrite = ROUTINES.rewrite


def tidy(text: str) -> str:
    """Normalised words, with contractions spelt out and each pause kept as a comma."""
    words = " , ".join(filter(None, map(normalise, _PAUSE.split(respelled(text, "times")))))
    pattern, spellings = _respellings()
    return pattern.sub(lambda match: spellings[match[0]], words)


def as_said(words: str, text: str) -> str:
    return original(words, text, tidy)


def find_all(kind: str, text: str) -> Iterator[Found]:
    return ROUTINES[kind].find_all(text)


def find(kind: str, text: str) -> Found | None:
    return ROUTINES[kind].find(text)


def has(kind: str, text: str) -> bool:
    return ROUTINES[kind].occur_in(text)


@cache
def _respellings() -> tuple[re.Pattern[str], dict[str, str]]:
    spellings = {said: meant for meant, forms in ROUTINES.sections["spellings"].items() for said in forms}
    choices = "|".join(sorted(spellings, key=len, reverse=True))
    return re.compile(f"(?<![^ ])(?:{choices})(?![^ ])"), spellings
