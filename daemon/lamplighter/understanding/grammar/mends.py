"""What the words that made no sense may have been, by their sound and where they stand."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product

from lamplighter.language.english import load
from lamplighter.language.phrases import MISHEARD, NAMING
from lamplighter.language.templates import expand
from lamplighter.language.text import Phrase, words_of
from lamplighter.understanding.grammar.vocabulary import question_openers
from lamplighter.understanding.looks import library
from lamplighter.understanding.names.index import Names, stem
from lamplighter.understanding.names.sounds import resembling, sounding_like

MOST_MENDS = 2
LONGEST_SPAN = 4
TRIED = 3  # for each strange word
SURE = 0.82  # the likeness that is enough where no parse bears it out
MARGIN = 0.02  # a mend counts only if every other for the same words is less like them by this


@dataclass(frozen=True)
class Mend:
    start: int
    end: int
    meant: Phrase
    likeness: float


def guesses(words: Phrase, strange: Collection[int], names: Names, looks: Sequence[str]) -> list[Phrase]:
    """Wordings with every strange word mended, the likeliest first."""
    expected = _expected() | {"name": names.may_be_misheard, "look": tuple(map(words_of, looks))}
    found: dict[Phrase, float] = {}
    options = dict.fromkeys(mend for index in strange for mend in _mends(index, words, expected))
    for choice in product(*([mend for mend in options if mend.start <= index < mend.end] for index in strange)):
        mends = sorted(set(choice), key=lambda mend: mend.start)
        if len(mends) <= MOST_MENDS and all(a.end <= b.start for a, b in pairwise(mends)):
            found.setdefault(_applied(mends, words), sum(1 - mend.likeness for mend in mends))
    return sorted(found, key=found.__getitem__)


def with_a_name_mended(words: Phrase, strange: Collection[int], names: Names) -> Phrase:
    mends = (mend for index in strange for mend in _mends(index, words, {"name": names.may_be_misheard}))
    best = max(mends, key=lambda mend: mend.likeness, default=None)
    return _applied([best], words) if best and best.likeness >= SURE else words


def near_names(words: Phrase, doubtful: Collection[int], names: Names) -> list[Phrase]:
    """Wordings with a name in place of all the doubtful words, the likeliest first. They are fit only to ask about."""
    found = []
    for start, end in _spans(min(doubtful), words) if doubtful else ():
        if max(doubtful) < end and MISHEARD.name.occur_in((*words[:start], "_", *words[end:])):
            found += [Mend(start, end, name, score) for score, name in resembling(words[start:end], names.whole)]
    return [_applied([mend], words) for mend in sorted(found, key=lambda mend: -mend.likeness)[:TRIED]]


def _spans(index: int, words: Phrase) -> list[tuple[int, int]]:
    starts = range(max(0, index - LONGEST_SPAN + 1), index + 1)
    return [(start, end) for start in starts for end in range(index + 1, min(start + LONGEST_SPAN, len(words)) + 1)]


def _applied(mends: Sequence[Mend], words: Phrase) -> Phrase:
    for mend in reversed(mends):
        words = (*words[: mend.start], *mend.meant, *words[mend.end :])
    return words


def _mends(index: int, words: Phrase, expected: dict[str, tuple[Phrase, ...]]) -> list[Mend]:
    if _stands_as_it_is(words[index:]):
        return []
    mends = [mend for start, end in _spans(index, words) for mend in _mends_of(start, end, words, expected)]
    return sorted(mends, key=lambda mend: (-mend.likeness, mend.start - mend.end))[:TRIED]


def _mends_of(start: int, end: int, words: Phrase, expected: dict[str, tuple[Phrase, ...]]) -> Iterator[Mend]:
    around = (*words[:start], "_", *words[end:])
    for kind, phrases in expected.items():
        if MISHEARD[kind].occur_in(around) and (ranked := sounding_like(words[start:end], phrases)):
            (likeness, meant), *others = ranked
            rivals = (score for score, other in others if [*map(stem, other)] != [*map(stem, meant)])
            # Granny is not Grandad, nor the star lamp the stairs light.
            is_a_lamp = kind == "name" and NAMING.determiner.end(words[:start]) and MISHEARD.lamp.open(words[end:])
            may_be_another = is_a_lamp or NAMING.owned.occur_in(words[start:end])
            if likeness - next(rivals, 0) >= MARGIN and not (may_be_another and likeness < SURE):
                yield Mend(start, end, meant, likeness)


def _stands_as_it_is(words: Phrase) -> bool:
    """The first of them is no slip: "party lighting" is not the playroom's."""
    is_a_look = words[0] in library() and NAMING.lamp_noun.open([*map(stem, words[1:2])])
    return is_a_look or words[0] in MISHEARD.never or (len(words) > 1 and words[:1] in question_openers())


@cache
def _expected() -> dict[str, tuple[Phrase, ...]]:
    return {kind: tuple(expand(templates)) for kind, templates in load("misheard")["expected"].items()}
