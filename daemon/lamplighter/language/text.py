"""One spelling for typed, heard and stored words."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable

from text_to_num import alpha2digit

from lamplighter.language.english import load

Phrase = tuple[str, ...]

_AROUND_WORDS = " ,.;:!?\"'\u2018\u2019\u201c\u201d"
_WORD = re.compile(r"\d+(?:[.:]\d+)?|[^\W\d_]+(?:'[^\W\d_]+)*")


def respelled(text: str, table: str) -> str:
    """`table` is a section of en/spelling.yaml."""
    for pattern, spelling in load("spelling")[table].items():
        text = re.sub(pattern, spelling, text)
    return text


def normalise(text: str) -> str:
    """Lower case, with no accents or punctuation but the apostrophe, and with numbers in digits."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    parts = re.split(load("spelling")["ordinals"], respelled(plain.casefold(), "always").replace("-", " "))
    parts[::2] = [alpha2digit(part, "en", threshold=0) for part in parts[::2]]
    return " ".join(_WORD.findall("".join(parts)))


def original(words: str, text: str, spell: Callable[[str], str] = normalise) -> str:
    """A stretch of `spell(text)`, as the speaker put it."""
    tokens, (before, found, _) = text.split(), f" {spell(text)} ".rpartition(f" {words} ")

    def size(spelt: str) -> int:
        return len(spelt.replace(",", "").split())

    def tokens_in(count: int) -> int:
        return bisect_right(range(len(tokens) + 1), count, key=lambda end: size(spell(" ".join(tokens[:end])))) - 1

    said = " ".join(tokens[tokens_in(size(before)) : tokens_in(size(before) + size(words))]).strip(_AROUND_WORDS)
    return said if found and spell(said) == words and said.isprintable() else words


def words_of(text: str) -> Phrase:
    return tuple(normalise(text).split())


def bare(word: str) -> str:
    """Speech recognisers and typists both drop apostrophes."""
    return word.replace("'", "")


def number(word: str) -> float | None:
    return float(word) if re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,3})?", word) else None
