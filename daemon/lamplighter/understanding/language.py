"""Loads the language that is kept as data."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from hassil import parse_sentence
from hassil.sample import sample_expression

from lamplighter.understanding.text import bare, words_of

DATA = Path(__file__).parent / "data"

Phrase = tuple[str, ...]


@cache
def load(name: str) -> Any:
    """Every scalar stays a string, so that `on` and `no` are words."""
    return yaml.load((DATA / name).read_bytes(), yaml.CBaseLoader)


def expand(templates: Iterable[str]) -> list[Phrase]:
    """Every wording of templates in hassil's syntax: `(turn|switch) [the] light[s]`."""
    wordings = (w for template in templates for w in sample_expression(parse_sentence(template).expression))
    return [tuple(map(bare, words_of(wording))) for wording in wordings]


@cache
def phrases_in(name: str, key: str) -> frozenset[Phrase]:
    return frozenset(expand(load(name)[key]))
