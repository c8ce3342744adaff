"""Whether one word could be heard as another, by their phonemes."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from rapidfuzz.distance import Levenshtein

from lamplighter.language.english import load

LONG_ENOUGH = 4  # a word with this many phonemes can lose, gain or change any one, and still be itself
LONGEST_WORD = 24


def heard_as(word: str, candidates: Iterable[str]) -> str | None:
    """The one candidate that sounds most like the word, if any is near."""
    if len(word) > LONGEST_WORD or not word.isascii():
        return None
    ranked = sorted((distance, meant) for meant in candidates if (distance := _distance(word, meant)) is not None)
    return ranked[0][1] if ranked and (len(ranked) == 1 or ranked[0][0] < ranked[1][0]) else None


def _distance(heard: str, meant: str) -> float | None:
    one, other = _phonemes(heard), _phonemes(meant)
    edits = list(Levenshtein.editops(one, other))
    if len(edits) != 1:
        return None if edits else 0
    edit, classes = edits[0], load("misheard")["alike"]
    if edit.tag == "replace" and any({one[edit.src_pos][0], other[edit.dest_pos][0]} <= set(row) for row in classes):
        return 0.5
    rhymes_only = edit.tag == "replace" and not edit.src_pos
    return 1 if len(other) >= LONG_ENOUGH and not rhymes_only else None


@lru_cache(maxsize=4096)
def _phonemes(word: str) -> tuple[str, ...]:
    """A diphthong is one, and so is a vowel with its r. Stress and length are left out."""
    vowels, phonemes = load("misheard")["alike"][0], [""]
    for sound in (sound for sentence in _espeak().phonemize("en-us", word) for sound in sentence):
        if sound in vowels + "ɹ" and phonemes[-1] and phonemes[-1][-1] in vowels:
            phonemes[-1] += sound
        elif sound.isalpha() and sound not in "\u02c8\u02cc\u02d0":
            phonemes.append(sound)
    return tuple(phonemes[1:])


@cache
def _espeak() -> Any:
    from piper.phonemize_espeak import EspeakPhonemizer  # it loads a runtime that most requests never need

    return EspeakPhonemizer()
