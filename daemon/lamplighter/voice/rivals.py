"""Turns Whisper's chances at each token into how sure it was of each word, and which of the home's words came close."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice, takewhile
from operator import itemgetter
from string import punctuation

from lamplighter.voice.heard import Word

MOST_RIVALS = 4
MOST_ENDINGS = 3  # the start of more words than this says too little


@dataclass(frozen=True)
class Step:
    """One token. A piece that begins a word begins with a space."""

    piece: str
    chances: dict[str, float]  # of the likelier pieces, this one among them
    faint: bool = False


def words_of(steps: Sequence[Step], vocabulary: Sequence[str]) -> Iterator[Word]:
    """`vocabulary` is sorted, and in lower case."""
    starts = [index for index, step in enumerate(steps) if not index or step.piece.startswith(" ")]
    for start, end in zip(starts, [*starts[1:], len(steps)], strict=False):
        if (word := _word(steps[start:end], vocabulary)).text:
            yield word


def chance_of_more(steps: Sequence[Step], at_the_end: dict[str, float]) -> float:
    """That another word came where Whisper ended the sentence."""
    chances = steps[-1].chances if steps and not _letters(steps[-1].piece) else at_the_end
    return sum(chance for piece, chance in chances.items() if piece.startswith(" ") and _letters(piece))


def _word(steps: Sequence[Step], vocabulary: Sequence[str]) -> Word:
    text = "".join(step.piece for step in steps).strip()
    whole, so_far, sureness = _letters(text), "", 1.0
    rivals = defaultdict[str, float](float)
    for step in steps:
        if not _letters(step.piece):
            continue
        same = 0.0
        for piece, chance in step.chances.items():
            goes_on = _letters(piece) and not (so_far and piece.startswith(" "))
            spelled = so_far + _letters(piece) if goes_on else so_far
            if goes_on and spelled in (whole, so_far + _letters(step.piece)):
                same += chance
                continue
            for rival in (endings := _endings(spelled, vocabulary, is_whole=not goes_on)):
                rivals[rival] += sureness * chance / len(endings)
        so_far += _letters(step.piece)
        sureness *= same
    sureness += rivals.pop(whole, 0)
    likeliest = tuple(nlargest(MOST_RIVALS, rivals.items(), key=itemgetter(1)))
    return Word(text, min(sureness, 1), likeliest, faint=all(step.faint for step in steps if _letters(step.piece)))


def _endings(start: str, vocabulary: Sequence[str], is_whole: bool) -> list[str]:
    """The known words that these letters are, or else begin."""
    if start.isdigit():
        return [start]
    later = islice(vocabulary, first := bisect_left(vocabulary, start), first + MOST_ENDINGS + 1)
    found = list(takewhile(lambda word: word.startswith(start), later))
    if found[:1] == [start]:
        return [start]
    return found if len(start) > 1 and len(found) <= MOST_ENDINGS and not is_whole else []


def _letters(piece: str) -> str:
    return piece.strip(" " + punctuation.replace("'", "")).lower()
