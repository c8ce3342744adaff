"""Spells a request as the lexicon and the home's names do, before anything reads it."""

from __future__ import annotations

import re
from functools import cache
from itertools import pairwise

from lamplighter.language.english import load
from lamplighter.language.phrases import NAMING
from lamplighter.language.templates import expand
from lamplighter.language.text import Phrase, bare, respelled
from lamplighter.understanding.grammar.vocabulary import everyday_words
from lamplighter.understanding.names.index import Names, stem


@cache
def _known_slips() -> dict[Phrase, str]:
    return {heard: meant for meant, templates in load("misheard")["slips"].items() for heard in expand(templates)}


def without_slips(text: str) -> str:
    """Those that make no sense as they stand, such as a command that ends in "of"."""
    text = respelled(text, "requests")
    for heard, meant in _known_slips().items():
        text = re.sub(rf"\b{' '.join(heard)}\b", meant, text)
    return text


def as_the_home_spells(words: Phrase, names: Names) -> Phrase:
    """It also drops "whole" before a room."""
    words = _numbered(_owned(_respaced(words, names), names), names)
    rooms = {phrase[0] for phrase in names.groups} - NAMING.home.words
    return tuple(w for w, after in pairwise((*words, "")) if w not in NAMING.emphasis or stem(after) not in rooms)


def _respaced(words: Phrase, names: Names) -> Phrase:
    """Joins "bed room" and splits "desklamp"."""
    result: list[str] = []
    for word in words:
        last = result[-1] if result else ""
        joined = bare(last) + word
        known = stem(joined) in names.stems or (joined.endswith("room") and joined in everyday_words())
        if last and known and joined.isalpha() and not {stem(word), stem(last)} <= names.stems:
            result[-1] = joined
        else:
            result += _parts(word, last, names)
    return tuple(result)


def _parts(word: str, last: str, names: Names) -> Phrase:
    if word[0].isdigit() or stem(word) in names.stems:
        return (word,)
    for first, second in ((word[:i], word[i:]) for i in range(2, len(word) - 2)):
        is_a_word = bare(word) in everyday_words() or (second == "light" and last not in NAMING.determiner)  # moonlight
        if (first, second) in names.pairs or ({stem(first), stem(second)} <= names.stems and not is_a_word):
            return first, second
    return (word,)


def _owned(words: Phrase, names: Names) -> Phrase:
    """ "The bedroom of Ida" is Ida's."""
    for found in NAMING.of_an_owner.find_all(words):
        if (owner := f"{found.slots['owner']}'s") in names.spellings:
            return (*found.before.split(), owner, found.slots["thing"], *found.after.split())
    return words


def _numbered(words: Phrase, names: Names) -> Phrase:
    """ "Spot to off" is about Spot 2."""
    digits = load("misheard")["digits"]
    return tuple(
        digits[word]
        if i and (words[i - 1], digits.get(word)) in names.pairs and NAMING.after_a_number.open(words[i + 1 :] or "off")
        else word
        for i, word in enumerate(words)
    )
