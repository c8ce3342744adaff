"""Mends words that were misheard or mistyped, by spelling and by sound."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import cache, lru_cache

import jellyfish
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from lamplighter.home.colour import TINTS
from lamplighter.understanding.grounding import DETERMINERS
from lamplighter.understanding.language import Phrase, expand, load
from lamplighter.understanding.names import GENERIC, Names, stem
from lamplighter.understanding.tagging import everyday_words
from lamplighter.understanding.text import bare

MOST_MENDS = 2
SURE = 83  # likeness, of 100, that is enough anywhere
LIKELY = 66  # enough where the sentence is plainly about lights
SPELLED_ALIKE = 75
COMMAND_WORDS = frozenset({
    "lights", "light", "lamp", "brightness", "percent", "switch", "turn", "brighter", "dimmer", "warmer", "cooler",
    "colour", "white", "everything", "scene", "blink", "daylight", *TINTS,
})  # fmt: skip


@cache
def _known_slips() -> list[tuple[Phrase, Phrase]]:
    return [
        (heard, tuple(meant.split()))
        for meant, templates in load("misheard.yaml").items()
        for heard in expand(templates)
    ]


def with_homophones_mended(text: str) -> str:
    """Slips that make no sense as they stand: a sentence that ends in "of", and "too" before a number."""
    text = re.sub(r"\b((?:turn|switch|shut|lights?|lamps?)\b.*) of( please| now)?$", r"\1 off", text)
    return re.sub(r"\btoo (?=\d)", "to ", text)


def respaced(words: Phrase, names: Names) -> Phrase:
    """Joins "bed room" and splits "desklamp", as the home spells them."""
    result: list[str] = []
    for word in words:
        last = result[-1] if result else ""
        joined = bare(last) + word
        known = stem(joined) in names.stems or (joined.endswith("room") and joined in everyday_words())
        cut = next((i for i in range(2, len(word) - 2) if {stem(word[:i]), stem(word[i:])} <= names.stems), 0)
        if last and known and joined.isalpha() and not {stem(word), stem(last)} <= names.stems:
            result[-1] = joined
        elif cut and _is_strange(word, names) and (word[cut:] != "light" or last in DETERMINERS):  # not "moonlight"
            result += [word[:cut], word[cut:]]
        else:
            result.append(word)
    return tuple(result)


def unslipped(words: Phrase, strange: Collection[int]) -> Phrase:
    """Replaces what a recogniser often puts for our words: a phrase anywhere, a word where it made no sense."""
    result = list(words)
    keys = tuple(map(bare, words))
    for heard, meant in _known_slips():
        for start in range(len(words)):
            span = range(start, start + len(heard))
            if keys[start : span.stop] == heard and (len(heard) > 1 or start in strange):
                result[start : span.stop] = [" ".join(meant), *[""] * (len(heard) - 1)]
    return tuple(" ".join(result).split())


def mended(words: Phrase, names: Names, strange: Collection[int], *, names_only: bool = False) -> Phrase:
    """Replaces a strange word, or two in a row, with the one known word that it is like."""
    about_lights = any(
        stem(word) in GENERIC or word in ("dim", "brighten", "percent", "brightness", *TINTS) for word in words
    )
    result, mends = list(words), 0
    for index, word in enumerate(words):
        if not result[index] or index not in strange or len(word) < 3 or word[0].isdigit():
            continue
        candidates = names.spellings if names_only else names.spellings | COMMAND_WORDS
        neighbours = [stem(other) for other in (*words[max(0, index - 1) : index], *words[index + 1 : index + 2])]
        in_a_name = any(other in names.stems and other != "room" for other in neighbours)
        if names_only and not (in_a_name or word.endswith("'s") or words[max(0, index - 1)] == "the"):
            continue
        if DETERMINERS.intersection(words[index + 1 : index + 2]):
            candidates = candidates & COMMAND_WORDS  # what comes before "the" is no name
        elif partner := _partner(index, words, names):
            result[index] = partner
            mends += 1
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
        # Our own words are short, and sound like many others: "could" is not "gold".
        spelled_alike = meant in names.spellings or fuzz.ratio("".join(words[start:end]), meant) >= SPELLED_ALIKE
        if spelled_alike and score >= (SURE if word.endswith("'s") else least):
            result[start:end] = [meant, *[""] * (end - start - 1)]
            mends += 1
    return tuple(filter(None, result)) if mends <= MOST_MENDS else words


def _partner(index: int, words: Phrase, names: Names) -> str | None:
    """Half of a two-word name, whose other half was heard right: "master sweet"."""
    heard, before = words[index], words[index - 1] if index else ""
    options = [second for first, second in names.pairs if first == before and stem(second) not in GENERIC]
    near = [
        word
        for word in options
        if word[0] == heard[0] and abs(len(word) - len(heard)) < 2 and fuzz.ratio(word, heard) >= 40
    ]
    return near[0] if len(near) == 1 else None


def with_look_mended(words: Phrase, strange: Collection[int], looks: Collection[str]) -> Phrase:
    """Puts a scene's name for a stretch of words that is nearly it, however it was split."""
    spans = [
        (a, b)
        for a in range(len(words))
        for b in range(a + 1, min(a + 4, len(words)) + 1)
        if set(range(a, b)) & set(strange)
    ]
    tries = [(fuzz.ratio("".join(words[a:b]), look.replace(" ", "")), a, b, look) for a, b in spans for look in looks]
    score, start, end, look = max(tries, default=(0, 0, 0, ""))
    return (*words[:start], *look.split(), *words[end:]) if score >= SURE else words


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
