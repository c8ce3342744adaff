"""Chooses among the things that may have been said, and finds how sure that choice is."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from math import sqrt
from operator import itemgetter
from statistics import geometric_mean

from lamplighter.dialogue.spoken.readings import Claims, Reading
from lamplighter.dialogue.spoken.sureness import FITTED
from lamplighter.language.phrases import REQUESTS
from lamplighter.language.text import bare, words_of
from lamplighter.understanding.grammar.tokens import Role, Spot
from lamplighter.understanding.grammar.vocabulary import is_filler
from lamplighter.understanding.situation import Situation
from lamplighter.voice.grammar import spelling
from lamplighter.voice.heard import Heard, Sentence, written

LEAST_SHARE = 0.003  # a sentence with less is not worth reading
# How much rarer these are than a template's sentence that makes sense, as logs.
UNLISTED, UNLISTED_SKILL, SENSELESS, ODD_LEVEL = 3.5, 5.0, 3.0, 1.5
CLEAR_WORD, VERY_CLEAR_WORD = 0.45, 0.75
WIDE_GAP = 4.0  # nine in ten sentences that were said come closer than this to the free transcript, in noise too


@dataclass(frozen=True)
class Weighed:
    best: Reading
    sureness: float  # that the speaker asked for what `best` does
    rivals: tuple[tuple[Reading, float], ...]  # other things that they may have asked for, likeliest first
    heard: Heard
    free: Reading  # of the free transcript

    @property
    def may_lack_a_name(self) -> bool:
        """It names no place, and something that was not made out stands where a name would."""
        best, free = self.best, self.free
        is_unread = free.parsed.plain is None and (best is free or len(free.parsed.words) > len(best.parsed.words))
        return best.names_no_place and is_unread and free.has_a_lost_name


def weigh(heard: Heard, situation: Situation, claims: Claims) -> Weighed:
    """Wordings that would do the same are added up. The free transcript stands where no sentence comes close to it."""
    free = Reading.of(written(heard.words), situation, claims)
    found: dict[Reading, Sentence] = {}
    for sentence in _worth_reading(heard):
        reading = Reading.of(sentence.text, situation, claims, sentence.kind)
        found[reading] = replace(sentence, score=sentence.score - _rarity(reading))
    is_listed = any(spelling(sentence.text) == spelling(free.text) for sentence in heard.sentences)
    closest = max(found, key=lambda reading: found[reading].score, default=None)
    if not closest or (not is_listed and _is_something_else(heard, free, closest, found[closest].score)):
        return Weighed(free, _sureness_of_words(heard, free), (), heard, free)
    if not is_listed and free.makes_sense:
        rarity = (UNLISTED_SKILL if free.claimed else UNLISTED) + _rarity(free)
        found[free] = Sentence(free.text, heard.score - rarity, "")
    expected = FITTED.any_was_said(list(found.values()), heard)
    if expected < 0.5 and not is_listed:
        return Weighed(free, _sureness_of_words(heard, free), (), heard, free)
    (best, share), *rivals = _by_effect(found, heard)
    if not any(reading.kind and reading.effect == best.effect for reading in found):
        expected = _sureness_of_words(heard, free)  # the search has not tried its other words
    return Weighed(best, expected * share, tuple((rival, expected * own) for rival, own in rivals), heard, free)


def _worth_reading(heard: Heard) -> list[Sentence]:
    shares = FITTED.shares(heard.sentences, heard) if heard.sentences else []
    return [sentence for sentence, share in zip(heard.sentences, shares, strict=True) if share >= LEAST_SHARE]


def _rarity(reading: Reading) -> float:
    """ "Forty percent" is said far more often than "fourteen"."""
    is_odd = any((step.change.level or 0) % 5 for step in reading.steps)
    return ODD_LEVEL * is_odd if reading.makes_sense else SENSELESS


def _by_effect(found: dict[Reading, Sentence], heard: Heard) -> list[tuple[Reading, float]]:
    """Likeliest first. Each effect's likeliest wording stands for it."""
    shares = FITTED.shares(list(found.values()), heard)
    wordings: dict[Hashable, Reading] = {}
    totals = defaultdict[Reading, float](float)
    for reading, share in sorted(zip(found, shares, strict=True), key=itemgetter(1), reverse=True):
        totals[wordings.setdefault(reading.effect, reading)] += share
    return sorted(totals.items(), key=itemgetter(1), reverse=True)


def _is_something_else(heard: Heard, free: Reading, sentence: Reading, score: float) -> bool:
    """Whether the sentence leaves out a clear word that matters, or puts another in the place of a very clear one.

    Either costs it only one unlikely token, as a word that is lost in noise does, so its score does not show this.
    """
    if free.effect == sentence.effect:
        return False
    is_far = heard.score - score > WIDE_GAP
    said, kept = [spelling(word.text) for word in heard.words], list(map(spelling, sentence.text.split()))
    for how, start, end, first, last in SequenceMatcher(None, said, kept, autojunk=False).get_opcodes():
        lost = [word.sureness for word in heard.words[start:end] if how != "equal" and not _only_frames(word.text)]
        if sum(sureness >= CLEAR_WORD for sureness in lost) > 2 * (last - first):  # one word is often misheard as two
            return True
        if is_far and lost and min(lost) >= VERY_CLEAR_WORD:
            return True
    return is_far and REQUESTS.dangling.end(free.parsed.words)


def _sureness_of_words(heard: Heard, reading: Reading) -> float:
    """That of the weakest name, number or wish. A mood or a message need only be clear on the whole."""
    if not (words := heard.words):
        return 0.0
    parsed = reading.parsed
    loose = {
        word for token in parsed.tokens if token.role is Role.VERB or token.sense is Spot.LIGHTS for word in token.words
    }
    if parsed.plain is None:
        loose |= {parsed.words[index] for index in parsed.strange if not parsed.words[index][0].isdigit()}
    telling = [word for word in words if not _only_frames(word.text) and not loose.intersection(words_of(word.text))]
    overall = geometric_mean(max(word.sureness, 1e-4) for word in words)
    return min(
        overall if heard.in_noise else sqrt(overall),
        FITTED.word_is_right(min((word.sureness for word in telling), default=1)),
    )


def _only_frames(word: str) -> bool:
    return all(is_filler(bare(part)) for part in words_of(word))
