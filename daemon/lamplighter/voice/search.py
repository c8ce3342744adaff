"""Finds the sentences of a grammar that fit a sound best, and beside them what Whisper would write if left free.

Every token's probability is taken over the whole vocabulary, so a sentence that was not said scores far below the free
transcript.

In a short window Whisper often begins again where it should end, so that counts as the end.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf, log

import numpy as np

from lamplighter.voice.decoder import Floats, Tokens
from lamplighter.voice.grammar import Place, after, kind_ending_at
from lamplighter.voice.vocabulary import Vocabulary

WIDTH, MOST_FOUND = 12, 10
# A branch is dropped when its log probability is this far below the best branch's, or the free transcript's.
BELOW_THE_BEST, BELOW_THE_FREE = 9.0, 18.0
BELOW_A_CLEAR_BEST = 5.0  # each branch takes time, and in clear speech no rival comes back from so far
PER_TOKEN_LEFT_OUT = 1.5
TINY = 1e-30

Chances = Callable[[Sequence[Tokens]], Floats]  # of each next token, after each of these beginnings


@dataclass(frozen=True)
class Branch:
    tokens: Tokens
    score: float  # the log probability of its words, in all the spellings that were met
    place: Place  # before the word that has begun
    words: tuple[str, ...] = ()
    begun: str = ""

    def closed(self) -> Branch:
        """With its last word ended."""
        if not self.begun:
            return self
        return Branch(self.tokens, self.score, after(self.place, self.begun), (*self.words, self.begun))


@dataclass
class Free:
    """The likeliest token at each step."""

    tokens: Tokens = ()
    sureness: tuple[float, ...] = ()  # of each token's letters, against other letters
    score: float = 0.0
    has_ended: bool = False

    def extend(self, chances: Floats, vocabulary: Vocabulary) -> None:
        token = int(chances.argmax())
        if length := self._before_its_repeat(token, vocabulary):
            self.tokens, self.sureness, self.has_ended = self.tokens[:length], self.sureness[:length], True
            return
        if token == vocabulary.end:
            self.score, self.has_ended = self.score + log(chances[token]), True
            return
        same = float(chances[vocabulary.alike(token)].sum())
        of_letters = same / max(same, 1 - float(chances[vocabulary.marks].sum())) if vocabulary.letters[token] else 1
        self.tokens, self.sureness = (*self.tokens, token), (*self.sureness, of_letters)
        self.score += log(same)

    def merit_of(self, sentence: Branch) -> float:
        """Whisper will end almost anywhere in noise, so a short sentence must not crowd out those that go on."""
        return sentence.score - PER_TOKEN_LEFT_OUT * max(0, len(self.tokens) - len(sentence.tokens))

    def _before_its_repeat(self, following: int, vocabulary: Vocabulary) -> int:
        """The length of its first half, if the second is the same and nothing new follows. Otherwise 0."""
        if not self.tokens or following not in (vocabulary.end, *vocabulary.alike(self.tokens[0])):
            return 0
        letters = [vocabulary.letters[token] for token in self.tokens]
        for length, (last, first) in enumerate(pairwise(self.tokens), 1):
            is_a_seam = vocabulary.is_full_stop[last] and vocabulary.is_spaced[first]
            if is_a_seam and "".join(letters[:length]) == "".join(letters[length:]):
                return length
        return 0


def search(
    chances_after: Chances, vocabulary: Vocabulary, expected: Place, opening: Tokens, most_tokens: int
) -> tuple[Free, list[Branch]]:
    """What follows the `opening`. The sentences come likeliest first. A free transcript that ran away has not ended."""
    free, beam, ended = Free(), [Branch((), 0.0, expected)] if expected else [], list[Branch]()
    again = vocabulary.alike(opening[0]) if opening else []
    for _ in range(most_tokens):
        asked = list(dict.fromkeys([*(branch.tokens for branch in beam), *([] if free.has_ended else [free.tokens])]))
        if not asked:
            break
        chances = dict(zip(asked, chances_after(asked), strict=True))
        for tokens, following in chances.items():
            if tokens and vocabulary.is_full_stop[tokens[-1]]:
                following[vocabulary.end] += following[again].sum()
                following[again] = 0
        if not free.has_ended:
            free.extend(chances[free.tokens], vocabulary)
        for branch in beam:
            if kind_ending_at((whole := branch.closed()).place):
                ended.append(replace(whole, score=whole.score + log(chances[branch.tokens][vocabulary.end] + TINY)))
        least = free.score - BELOW_THE_FREE
        beam = _merged(
            longer for branch in beam for longer in _longer(branch, chances[branch.tokens], vocabulary, least)
        )
        best = max((*(branch.score for branch in beam), *map(free.merit_of, ended)), default=-inf)
        margin = min(BELOW_THE_BEST, BELOW_A_CLEAR_BEST - best)
        beam = [branch for branch in beam[:WIDTH] if branch.score > best - margin]
    found = sorted(_merged(ended), key=free.merit_of, reverse=True)[:MOST_FOUND]
    found = [one for one in found if free.merit_of(one) > free.merit_of(found[0]) - BELOW_THE_BEST]
    return free, _merged(one for one in found if one.score > free.score - BELOW_THE_FREE)


def _longer(branch: Branch, chances: Floats, vocabulary: Vocabulary, least: float) -> Iterator[Branch]:
    allowed = vocabulary.allowed(branch.place, branch.begun)
    if not branch.tokens:
        allowed = np.concatenate([allowed, vocabulary.marks])  # as after the wake word
    scores = branch.score + np.log(chances[allowed] + TINY)
    for index in np.argsort(-scores)[:WIDTH]:
        token, score = int(allowed[index]), float(scores[index])
        if score < least:
            return
        before = branch if vocabulary.goes_on(branch.begun, token) else branch.closed()
        yield Branch(
            (*branch.tokens, token), score, before.place, before.words, before.begun + vocabulary.letters[token]
        )


def _merged(branches: Iterable[Branch]) -> list[Branch]:
    """Those that spell the same are added up, under the likeliest one's tokens."""
    found: dict[tuple[tuple[str, ...], str], Branch] = {}
    for branch in sorted(branches, key=lambda branch: -branch.score):
        first = found.setdefault(key := (branch.words, branch.begun), branch)
        if first is not branch:
            found[key] = replace(first, score=float(np.logaddexp(first.score, branch.score)))
    return sorted(found.values(), key=lambda branch: -branch.score)
