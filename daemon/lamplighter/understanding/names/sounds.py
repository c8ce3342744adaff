"""Whether some words could be heard as others, by their phonemes."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import Any

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from lamplighter.language.english import load
from lamplighter.language.phrases import MISHEARD
from lamplighter.language.text import Phrase, bare

ALL_BUT_THE_SAME = 0.88
ALIKE = 0.75  # one phoneme in four is wrong, or one in two is a near one
ALIKE_IN_CONTEXT = 0.71  # for a part, when the rest was heard right
SOMEWHAT_ALIKE = 0.6  # enough to ask about
NOT_UNLIKE = 0.5  # enough for a word that is spelt alike
MISSPELT, MISSPELT_IN_CONTEXT = 0.76, 0.66
SHORT = 5  # words shorter than this are like too many others
LONGEST_WORD = 24


def sounding_like(heard: Phrase, phrases: tuple[Phrase, ...]) -> list[tuple[float, Phrase]]:
    """Those that are near enough, each with its likeness, the nearest first."""
    if any(len(word) > LONGEST_WORD or not word.isascii() for word in heard):
        return []
    near = process.extract(
        _rough(_sound(heard)), _rough_sounds(phrases), scorer=Levenshtein.normalized_similarity, score_cutoff=0.5
    )
    return sorted(((score, phrases[i]) for _, _, i in near if (score := _likeness(heard, phrases[i]))), reverse=True)


def resembling(heard: Phrase, names: tuple[Phrase, ...]) -> list[tuple[float, Phrase]]:
    """Those that begin with the words, or that are somewhat like them where they differ."""
    if any(len(word) > LONGEST_WORD or not word.isascii() for word in heard):
        return []
    rough = _rough(_sound(heard))
    near = process.extract(rough, _rough_sounds(names), scorer=fuzz.ratio, score_cutoff=100 * NOT_UNLIKE)
    found = [(SOMEWHAT_ALIKE, name) for name in names if name[: len(heard)] == heard != name]
    for name in (names[i] for _, _, i in near):
        wrong, sound, letters = _differing(heard, name)
        said = _sound(wrong)
        if _rough(said[:1]) == _rough(sound[:1]):
            by_ear = _similarity(said, sound)
            found.append((max(by_ear, (by_ear + _spelling(wrong, (letters,))) / 2), name))
    return [(score, name) for score, name in found if score >= SOMEWHAT_ALIKE]


def _likeness(heard: Phrase, meant: Phrase) -> float:
    """0 unless they sound alike, or are spelt alike. Spelling also decides between those that sound equally so."""
    (wrong, sound, letters), whole = _differing(heard, meant), _similarity(_sound(heard), _sound(meant))
    is_alone, said = wrong == heard, _sound(wrong)
    if len(said) == len(sound) > 2 and said[0] != sound[0] and said[1] != sound[1]:
        return 0  # a loading room is no reading room, though each sound could pass for the other
    by_ear = _similarity(said, sound) >= (ALIKE if is_alone else ALIKE_IN_CONTEXT) and not (
        is_alone and _is_another_word(said, sound)
    )
    spelt = _spelling(wrong, (letters,))
    starts_alike = _rough(said[:1]) == _rough(sound[:1]) or (not is_alone and spelt >= ALL_BUT_THE_SAME)
    by_eye = spelt >= MISSPELT and len(letters) >= SHORT if is_alone else spelt >= MISSPELT_IN_CONTEXT
    by_eye &= starts_alike and whole >= NOT_UNLIKE and len(wrong) == 1
    return (2 * whole + _spelling(heard, meant)) / 3 if whole >= ALL_BUT_THE_SAME or by_ear or by_eye else 0


def _differing(heard: Phrase, meant: Phrase) -> tuple[Phrase, str, str]:
    """The words that were heard wrong, and the sound and letters in their place.

    One that was heard right lends no likeness to the others: a boot room is like a bedroom only in being a room.
    """
    sound, letters = _sound(meant), "".join(meant)
    while len(heard) > 1 and letters.startswith(heard[0]) and letters.removeprefix(heard[0]) not in MISHEARD.ending:
        heard, sound, letters = heard[1:], sound[len(_phonemes(heard[0])) :], letters.removeprefix(heard[0])
    while len(heard) > 1 and letters.endswith(heard[-1]):
        heard, sound, letters = heard[:-1], sound[: -len(_phonemes(heard[-1]))], letters.removesuffix(heard[-1])
    return heard, sound, letters


def _spelling(one: Phrase, other: Phrase) -> float:
    return fuzz.ratio(bare("".join(one)), bare("".join(other))) / 100


def _similarity(one: str, other: str) -> float:
    exact = Levenshtein.normalized_similarity(one, other)
    return (exact + Levenshtein.normalized_similarity(_rough(one), _rough(other))) / 2


def _is_another_word(said: str, wanted: str) -> bool:
    """A short word that only rhymes, or that differs twice."""
    rhymes = len(said) == len(wanted) and _rough(said[:1]) != _rough(wanted[:1])
    return len(wanted) < SHORT and (rhymes or Levenshtein.distance(said, wanted) > 1)


def _sound(words: Phrase) -> str:
    """Sounds run together between words: "kit chin", "cough fee"."""
    return re.sub(r"t(?=ʃ)|(.)(?=\1)", "", "".join(map(_phonemes, words)))


def _rough(sound: str) -> str:
    """With one sign for all the phonemes that pass for each other."""
    return sound.translate(_classes())


@lru_cache(maxsize=16)
def _rough_sounds(phrases: tuple[Phrase, ...]) -> list[str]:
    return [_rough(_sound(phrase)) for phrase in phrases]


@cache
def _classes() -> dict[int, str]:
    return {ord(phoneme): row[0] for row in load("misheard")["alike"].values() for phoneme in row}


@lru_cache(maxsize=8192)
def _phonemes(word: str) -> str:
    """One letter each. A diphthong is one, as are "ch", "j", and a vowel with its r. Stress and length are left out."""
    vowel = f"[{load('misheard')['alike']['vowels']}]"
    sounds = "".join(sound for sentence in _espeak().phonemize("en-us", word) for sound in sentence)
    letters = re.sub(r"[\W\u02c8\u02cc\u02d0]", "", sounds).replace("tʃ", "ʃ").replace("dʒ", "ʒ")
    return re.sub(f"({vowel}){vowel}*(ɹ(?!{vowel}))?", r"\1", letters)


@cache
def _espeak() -> Any:
    from piper.phonemize_espeak import EspeakPhonemizer  # it loads a runtime that most requests never need

    return EspeakPhonemizer()
