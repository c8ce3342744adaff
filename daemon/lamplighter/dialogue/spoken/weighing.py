"""Chooses among the things that may have been said, and finds how sure that choice is."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from difflib import SequenceMatcher
from operator import itemgetter
from statistics import geometric_mean

from lamplighter.dialogue.spoken.readings import Claims, Reading
from lamplighter.dialogue.spoken.sureness import FITTED
from lamplighter.language.text import bare, words_of
from lamplighter.understanding.grammar.tokens import Role, Spot
from lamplighter.understanding.grammar.vocabulary import is_filler
from lamplighter.understanding.situation import Situation
from lamplighter.voice.grammar import spelling
from lamplighter.voice.heard import Heard, Sentence, Words, written

LEAST_SHARE = 0.003  # a sentence with less is not worth reading
# How much rarer these are than a template's sentence that makes sense, as logs.
UNLISTED, SENSELESS = 3.5, 3.0
CLEAR_WORD = 0.5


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
    scores = {}
    for sentence in _worth_reading(heard.sentences):
        reading = Reading.of(sentence.text, situation, claims, sentence.kind)
        scores[reading] = sentence.score - (0 if reading.makes_sense else SENSELESS)
    is_listed = any(spelling(sentence.text) == spelling(free.text) for sentence in heard.sentences)
    if not scores or (not is_listed and _says_more(heard.words, max(scores, key=scores.__getitem__), free)):
        return Weighed(free, _sureness_of_words(heard.words, free), (), heard, free)
    if not is_listed and free.makes_sense:
        scores[free] = heard.score - UNLISTED
    expected = FITTED.any_was_said(list(scores.values()), heard.score)
    if expected < 0.5 and not is_listed:
        return Weighed(free, _sureness_of_words(heard.words, free), (), heard, free)
    (best, share), *rivals = _by_effect(scores)
    if not any(reading.kind and reading.effect == best.effect for reading in scores):
        expected = _sureness_of_words(heard.words, free)  # the search has not tried its other words
    return Weighed(best, expected * share, tuple((rival, expected * own) for rival, own in rivals), heard, free)


def _worth_reading(sentences: tuple[Sentence, ...]) -> list[Sentence]:
    shares = FITTED.shares([one.text for one in sentences], [one.score for one in sentences]) if sentences else []
    return [sentence for sentence, share in zip(sentences, shares, strict=True) if share >= LEAST_SHARE]


def _by_effect(scores: dict[Reading, float]) -> list[tuple[Reading, float]]:
    """Likeliest first. Each effect's likeliest wording stands for it."""
    shares = FITTED.shares([reading.text for reading in scores], list(scores.values()))
    wordings: dict[Hashable, Reading] = {}
    totals = defaultdict[Reading, float](float)
    for reading, share in sorted(zip(scores, shares, strict=True), key=itemgetter(1), reverse=True):
        totals[wordings.setdefault(reading.effect, reading)] += share
    return sorted(totals.items(), key=itemgetter(1), reverse=True)


def _says_more(words: Words, sentence: Reading, free: Reading) -> bool:
    """Whether the sentence leaves out a clear word that matters, as "except" and "tomorrow" do.

    Leaving words out costs a sentence only one unlikely token, however many they are, so its score does not show this.
    """
    if free.effect == sentence.effect:
        return False
    said, kept = [spelling(word.text) for word in words], list(map(spelling, sentence.text.split()))
    for _, start, end, first, last in SequenceMatcher(None, said, kept, autojunk=False).get_opcodes():
        matter = [word for word in words[start:end] if word.sureness >= CLEAR_WORD and not _only_frames(word.text)]
        if len(matter) > 2 * (last - first):  # one word is often misheard as two
            return True
    return False


def _sureness_of_words(words: Words, reading: Reading) -> float:
    """That of the weakest name, number or wish. A mood or a message need only be clear on the whole."""
    if not words:
        return 0.0
    parsed = reading.parsed
    loose = {
        word for token in parsed.tokens if token.role is Role.VERB or token.sense is Spot.LIGHTS for word in token.words
    }
    if parsed.plain is None:
        loose |= {parsed.words[index] for index in parsed.strange if not parsed.words[index][0].isdigit()}
    telling = [word for word in words if not _only_frames(word.text) and not loose.intersection(words_of(word.text))]
    overall = geometric_mean(max(word.sureness, 1e-4) for word in words)
    return FITTED.word_is_right(min(overall, *(word.sureness for word in telling), 1))


def _only_frames(word: str) -> bool:
    return all(is_filler(bare(part)) for part in words_of(word))
