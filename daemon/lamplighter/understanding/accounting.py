"""Words are allowed, not forbidden: a reading may pass a word over only if that word cannot matter.

Every kind of request is held to this, so it knows nothing of any reader. language/en/accounting.yaml has the words.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from lamplighter.language.phrases import Phrasebook
from lamplighter.language.text import Phrase

WORDS = Phrasebook("accounting")
MOST_QUOTED = 4  # words


class WordClass(StrEnum):
    """Why a word matters. Of two that begin together, the earlier here is reported."""

    NAME = auto()  # of something in the home
    EXCEPTION, NEGATION, CONDITION = auto(), auto(), auto()
    QUALIFIER = auto()  # "star" in "the star lamp"
    COMPARISON = auto()  # the hall in "as cozy as the hall" is not to change
    NUMBER, UNIT, TIME = auto(), auto(), auto()


@dataclass(frozen=True)
class Objection:
    word_class: WordClass
    span: range  # the positions of the words that matter
    said: str  # with enough of their neighbours to quote in a reply


def objection(
    words: Phrase, names: Iterable[range], used: Collection[int], marks: Iterable[range] = ()
) -> Objection | None:
    """To the first word that matters and that a reading did not use.

    All are positions in `words`. `marks` are further words that the caller knows to say which thing is meant.
    """
    allowed = {*used, *(i for kind in ("manners", "harmless") for span in spans(kind, words) for i in span)}
    found = matters(words, names) + [(WordClass.NAME, span) for span in marks]
    unused = [(kind, span) for kind, span in found if not allowed.issuperset(span)]
    if not unused:
        return None
    kind, span = min(unused, key=lambda entry: entry[1].start)
    return Objection(kind, span, _quoted(kind, span, words, allowed))


def matters(words: Phrase, names: Iterable[range]) -> list[tuple[WordClass, range]]:
    """Every stretch of the words that matters, with the reason."""
    found = [(WordClass.NAME, span) for span in names]
    inside = {i: "#" if i == span.start else "+" for _, span in found for i in span}
    marked = tuple(inside.get(i, word) for i, word in enumerate(words))
    return found + [(kind, span) for kind in WordClass if kind is not WordClass.NAME for span in spans(kind, marked)]


def spans(kind: str, words: Phrase) -> Iterator[range]:
    """Where the phrases of one kind stand. Of a template with a {word}, only that part counts."""
    for found in WORDS[kind].find_all(words):
        start, part = len(found.before.split()), found.slots.get("word", found.words)
        start += len(f" {found.words} ".partition(f" {part} ")[0].split())
        yield range(start, start + len(part.split()))


def _quoted(kind: WordClass, span: range, words: Phrase, allowed: set[int]) -> str:
    if kind is WordClass.NAME:
        return " ".join(words[span.start : span.stop])
    if kind is WordClass.QUALIFIER:
        return " ".join(words[span.start : span.stop + 1])
    rest = range(span.stop, min(len(words), span.start + MOST_QUOTED))
    return " ".join(words[span.start : next((i for i in rest if i in allowed), max(rest.stop, span.stop))])
