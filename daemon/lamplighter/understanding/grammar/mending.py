"""Mends words that were misheard or mistyped, by spelling and by sound."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import cache, lru_cache
from itertools import pairwise

import jellyfish
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from lamplighter.language.english import load
from lamplighter.language.phrases import NAMING
from lamplighter.language.templates import expand
from lamplighter.language.text import Phrase, bare, normalise, respelled
from lamplighter.understanding.grammar.vocabulary import everyday_words, question_openers
from lamplighter.understanding.looks import library
from lamplighter.understanding.names.index import Names, stem
from lamplighter.understanding.names.sounds import heard_as

MOST_MENDS = 2
SURE = 83  # likeness, of 100, that is enough for a name on its own
LIKELY = 66  # enough beside "light", or beside the rest of a name


@cache
def _known_slips() -> dict[Phrase, str]:
    return {heard: meant for meant, templates in load("misheard")["phrases"].items() for heard in expand(templates)}


def without_slips(text: str) -> str:
    """Those that make no sense as they stand, such as a command that ends in "of"."""
    text = respelled(text, "requests")
    for heard, meant in _known_slips().items():
        text = re.sub(rf"\b{' '.join(heard)}\b", meant, text)
    return text


def respaced(words: Phrase, names: Names) -> Phrase:
    """Joins "bed room" and splits "desklamp", as the home spells them, and drops "whole" before a room."""
    result: list[str] = []
    for word in words:
        last = result[-1] if result else ""
        joined = bare(last) + word
        known = stem(joined) in names.stems or (joined.endswith("room") and joined in everyday_words())
        cut = next((i for i in range(2, len(word) - 2) if {stem(word[:i]), stem(word[i:])} <= names.stems), 0)
        if last and known and joined.isalpha() and not {stem(word), stem(last)} <= names.stems:
            result[-1] = joined
        elif (
            cut and _is_strange(word, names) and (word[cut:] != "light" or last in NAMING.determiner)
        ):  # not "moonlight"
            result += [word[:cut], word[cut:]]
        else:
            result.append(word)
    rooms = {phrase[0] for phrase in names.groups} - NAMING.home.words
    return tuple(w for w, after in pairwise((*result, "")) if w not in NAMING.emphasis or stem(after) not in rooms)


def unslipped(words: Phrase, names: Names, strange: Collection[int]) -> Phrase:
    """Replaces words that made no sense with those of ours that sound like them, and could stand there."""
    result, expected = list(words), load("misheard")["expected"]
    for index in (index for index in strange if words[index] not in NAMING.never_misheard):
        before = words[index - 1] if index else ""
        stands = {
            "first": not before or before in NAMING.before_a_verb,
            "last": index == len(words) - 1 or words[index + 1 :] in NAMING.after_a_wish,
            "noun": before in NAMING.determiner or stem(before) in names.stems,
        }
        candidates = {word for where, holds in stands.items() if holds for word in expected[where]}
        candidates |= _lamp_words(names) if stands["noun"] else set()
        result[index] = heard_as(words[index], candidates) or words[index]
    return tuple(result)


def _lamp_words(names: Names) -> set[str]:
    """Of lamps' and rooms' names. An appliance is never guessed."""
    return {
        word
        for word in names.spellings
        if stem(word) not in NAMING.lamp_noun and any(label.is_lamp for label in names.labels.get(stem(word), ()))
    }


def mended(words: Phrase, names: Names, strange: Collection[int]) -> Phrase:
    """Replaces a strange word, or two in a row, with the one known word that it is like."""
    result, mends = list(words), 0
    for index in sorted(strange):
        word = result[index]
        if _stands_as_it_is(words[index:]) or len(word) < 3 or word[0].isdigit():
            continue
        misspelled = _long_word_like(word) or _level_near(index, words)
        meant = _partner(index, words, names) or _rhyming_owner(index, words, names) or misspelled
        if found := (index, index + 1, meant) if meant else _name_near(index, words, names):
            start, end, meant = found
            result[start:end] = [meant, *[""] * (end - start - 1)]
            mends += 1
    return tuple(filter(None, result)) if mends <= MOST_MENDS else words


def _stands_as_it_is(words: Phrase) -> bool:
    """The first of them is no slip: "party lighting" is not the playroom's."""
    is_a_look = words[0] in library() and NAMING.lamp_noun.open([*map(stem, words[1:2])])
    return is_a_look or words[0] in NAMING.never_misheard or words[:1] in question_openers()


def _long_word_like(word: str) -> str | None:
    alike = sorted(meant for meant in NAMING.long_word.words if _misspells(word, meant))
    return max(alike, key=lambda meant: fuzz.ratio(meant, word), default=None)


def _misspells(word: str, meant: str) -> bool:
    alike = word[:2] == meant[:2] or jellyfish.metaphone(word) == jellyfish.metaphone(meant)
    return alike and fuzz.ratio(meant, word) >= SURE


def _level_near(index: int, words: Phrase) -> str | None:
    """Only a number can stand before "percent"."""
    if words[index + 1 : index + 2] != ("percent",):
        return None
    meant, score = _nearest(words[index], frozenset(load("misheard")["before_percent"]))
    return normalise(meant) if score >= LIKELY else None


def _name_near(index: int, words: Phrase, names: Names) -> tuple[int, int, str] | None:
    """Only where a name could stand: after "the", or beside a name's other words."""
    tries = []
    for start, end in ((index, index + 1), (index, index + 2), (index - 1, index + 1)):
        span, before, after = words[max(start, 0) : end], words[max(0, start - 1) : max(start, 0)], words[end : end + 1]
        lit = NAMING.lamp_noun.open([*map(stem, after)])
        broken = NAMING.ends_a_name.occur_in(span) or (NAMING.within.occur_in(span) and not lit)
        if len(span) < end - start or (len(span) > 1 and broken):
            continue
        in_a_name = any(stem(word) in names.stems and word != "room" for word in (*before, *after))
        if not (in_a_name or before in NAMING.before_a_name or after in NAMING.after_a_name):
            continue
        meant, score = _nearest("".join(span), names.spellings)
        if _is_another_room("".join(span), meant):
            continue
        loosely = in_a_name and len(span) == 1 and not NAMING.owned.occur_in((*before, *span))
        if score >= (LIKELY if loosely else SURE) and meant not in span and after not in NAMING.determiner:
            tries.append((score, start, end, meant))
    return max(tries)[1:] if tries else None


def _is_another_room(heard: str, meant: str) -> bool:
    """A boot room is like a bedroom only in being a room."""
    both_rooms = heard.endswith("room") and meant.endswith("room")
    return both_rooms and fuzz.ratio(heard.removesuffix("room"), meant.removesuffix("room")) < LIKELY


def _partner(index: int, words: Phrase, names: Names) -> str | None:
    """Half of a two-word name, whose other half was heard right: "master sweet"."""
    heard, before = words[index], words[index - 1] if index else ""
    if heard in library():
        return None
    options = [second for first, second in names.pairs if first == before and stem(second) not in NAMING.lamp_noun]
    after = words[index + 1 : index + 2]
    if after and stem(after[0]) not in NAMING.lamp_noun and after[0] not in everyday_words():
        options += [first for first, second in names.pairs if (second,) == after]
    near = [
        word
        for word in options
        if word[0] == heard[0] and abs(len(word) - len(heard)) < 2 and fuzz.ratio(word, heard) >= 40
    ]
    return near[0] if len(near) == 1 else None


def _rhyming_owner(index: int, words: Phrase, names: Names) -> str | None:
    """A recogniser often loses the first sound of a name that it does not know: "Lena's room" for "Nena's"."""
    if words[index] not in NAMING.owned or not NAMING.room_noun.open(words[index + 1 :]):
        return None
    rhyming = [word for word in names.spellings if word in NAMING.owned and _rhyme(word) == _rhyme(words[index])]
    return rhyming[0] if len(rhyming) == 1 and len(_rhyme(rhyming[0])) > 1 else None


def _rhyme(owner: str) -> str:
    return re.sub(r"^[^aeiou]+|y?'s$|(.)(?=\1)", "", owner)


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
        - 20 * (heard[0] != word[0])
    )
