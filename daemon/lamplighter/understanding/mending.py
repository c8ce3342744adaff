"""Mends words that were misheard or mistyped, by spelling and by sound."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache, lru_cache

import jellyfish
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from lamplighter.home.colour import TINTS
from lamplighter.understanding.language import Phrase, expand, load
from lamplighter.understanding.names import GENERIC, Names, stem
from lamplighter.understanding.tagging import everyday_words
from lamplighter.understanding.text import bare

MOST_MENDS = 2
SURE = 83  # likeness, of 100, that is enough anywhere
LIKELY = 66  # enough where the sentence is plainly about lights
COMMAND_WORDS = ("lights", "light", "lamp", "brightness", "percent", "switch", "turn", "brighter", "dimmer", "warmer", "cooler",
                 "colour", "white", "everything", "scene", "blink", "daylight", *TINTS)  # fmt: skip


@cache
def _known_slips() -> list[tuple[Phrase, Phrase]]:
    return [
        (heard, tuple(meant.split()))
        for meant, templates in load("misheard.yaml").items()
        for heard in expand(templates)
    ]


def respaced(words: Phrase, names: Names) -> Phrase:
    """Joins "bed room" and splits "desklamp", as the home spells them."""
    result: list[str] = []
    for word in words:
        joined = bare(result[-1]) + word if result else ""
        if (
            joined.isalpha()
            and not {stem(word), stem(result[-1])} <= names.stems
            and (stem(joined) in names.stems or (joined.endswith("room") and joined in everyday_words()))
        ):
            result[-1] = joined
        elif _is_strange(word, names) and (
            cut := next((i for i in range(2, len(word) - 2) if {stem(word[:i]), stem(word[i:])} <= names.stems), 0)
        ):
            result += [word[:cut], word[cut:]]
        else:
            result.append(word)
    return tuple(result)


def unslipped(words: Phrase, strange: Collection[int]) -> Phrase:
    """Replaces real words that a recogniser often puts for ours, at the positions that made no sense."""
    result = list(words)
    keys = tuple(map(bare, words))
    for heard, meant in _known_slips():
        for start in range(len(words)):
            span = range(start, start + len(heard))
            if keys[start : span.stop] == heard and any(i in strange for i in span):
                result[start : span.stop] = [" ".join(meant), *[""] * (len(heard) - 1)]
    return tuple(" ".join(result).split())


def mended(words: Phrase, names: Names, *, names_only: bool = False) -> Phrase:
    """Replaces a strange word, or two in a row, with the one known word that it is like."""
    about_lights = any(
        stem(word) in GENERIC or word in ("dim", "brighten", "percent", "brightness", *TINTS) for word in words
    )
    candidates = names.spellings if names_only else names.spellings | frozenset(COMMAND_WORDS)
    result, mends = list(words), 0
    for index, word in enumerate(words):
        if not result[index] or not _is_strange(word, names):
            continue
        neighbours = [stem(other) for other in (*words[max(0, index - 1) : index], *words[index + 1 : index + 2])]
        in_a_name = any(other in names.stems and other != "room" for other in neighbours)
        if names_only and not (in_a_name or word.endswith("'s") or words[max(0, index - 1)] == "the"):
            continue
        least = LIKELY if in_a_name or (about_lights and not names_only) else SURE
        spans = [(index, index + 1), (index, index + 2), (index - 1, index + 1)]
        tries = [(a, b, *_nearest("".join(result[a:b]), candidates)) for a, b in spans if a >= 0 and b <= len(words)]
        # A word is joined to its neighbour only for a longer word than either.
        tries = [
            (a, b, meant, score)
            for a, b, meant, score in tries
            if b - a == 1
            or (score >= SURE and meant not in words[a:b] and not {"the", "on", "off", "to"} & set(words[a:b]))
        ]
        start, end, meant, score = max(tries, key=lambda attempt: attempt[3])
        if score >= (SURE if word.endswith("'s") else least):
            result[start:end] = [meant, *[""] * (end - start - 1)]
            mends += 1
    return tuple(filter(None, result)) if mends <= MOST_MENDS else words


def _is_strange(word: str, names: Names) -> bool:
    return (
        len(word) > 2 and not word[0].isdigit() and bare(word) not in everyday_words() and stem(word) not in names.stems
    )


@lru_cache(maxsize=1024)
def _nearest(heard: str, candidates: frozenset[str]) -> tuple[str, float]:
    """No word wins if another, that means something else, is as near."""
    ranked = sorted(
        ((_likeness(bare(heard), bare(word)), word) for word in candidates if not word[0].isdigit()), reverse=True
    )
    if not ranked:
        return heard, 0
    score, word = ranked[0]
    rival = next((other_score for other_score, other in ranked if stem(other) != stem(word)), 0)
    return word, score if score - rival >= 4 else 0


def _likeness(heard: str, word: str) -> float:
    spelling = fuzz.ratio(heard, word)
    if spelling < 45:
        return spelling
    sounds = jellyfish.metaphone(heard), jellyfish.metaphone(word)
    if sounds[0] == sounds[1]:
        return min(99, spelling + (22 if len(sounds[0]) > 1 else 10))
    return (
        spelling
        + 5 * (Levenshtein.distance(*sounds) == 1 and sounds[0][:1] == sounds[1][:1])
        - 8 * (heard[0] != word[0])
    )
