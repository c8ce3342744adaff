"""Chooses among the things that may have been said, and finds how sure that choice is."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache
from operator import itemgetter

from lamplighter.dialogue.spoken.readings import Reading
from lamplighter.dialogue.spoken.trimming import Trimmed, own_words
from lamplighter.dialogue.spoken.wordings import wordings
from lamplighter.understanding.situation import Situation
from lamplighter.voice.heard import Heard, Words, written

EARLIER_SHARE = 0.15  # of the quick hearing, beside the careful one
INDEPENDENCE = 0.3  # the two make many of the same mistakes, so agreeing counts for less than it might
UNLISTED = 0.15  # the plausibility of a wording that Whisper did not offer
LEAST_SUPPORT = 0.03

Weights = defaultdict[Hashable, float]


@dataclass(frozen=True)
class Weighed:
    best: Reading
    sureness: float  # that the speaker asked for what `best` does
    rivals: tuple[tuple[Reading, float], ...]  # other things that they may have asked for, likeliest first
    words: Words  # the speaker's own, as they were heard
    heard: Heard
    cut: bool
    claimed: bool = False  # by a skill, whose sentences the phrase grammar cannot judge


def weigh(heard: Heard, situation: Situation, claims: Callable[[Reading], bool]) -> Weighed:
    """A wording counts by how well it fits the sound, and by how likely it is to be said in this home."""

    read = cache(lambda text: Reading.of(text, situation))

    def trimmed(words: Words) -> Trimmed:
        loud_and_claimed = not any(word.faint for word in words) and claims(read(written(words)))
        return own_words(words, situation) if heard.in_noise and not loud_and_claimed else Trimmed(words)

    own = trimmed(heard.words)
    cut = own.cut or (heard.cut and own.words[-1:] == heard.words[-1:])
    as_heard = read(written(own.words))
    if claims(as_heard):
        return Weighed(as_heard, 1, (), own.words, heard, cut, claimed=True)
    chances = {read(text): chance for text, chance in wordings(own.words, heard.in_noise)}
    weights = _by_effect(chances)
    if heard.earlier:
        earlier = {read(text): chance for text, chance in wordings(trimmed(heard.earlier).words, heard.in_noise)}
        weights = _together(weights, earlier)
        chances = {reading: EARLIER_SHARE * chance for reading, chance in earlier.items()} | chances
    # The likeliest wording stands for each effect, and free wording stays as it was heard.
    readings = {reading.effect: reading for reading in sorted(chances, key=chances.__getitem__)}
    readings |= {None: as_heard} if as_heard.effect is None else {}
    total = sum(weights.values())
    shares = [(readings[effect], weight / total) for effect, weight in weights.items() if effect in readings]
    (best, sureness), *rivals = sorted(shares, key=itemgetter(1), reverse=True)
    return Weighed(best, sureness, tuple(rivals), own.words, heard, cut)


def _by_effect(chances: dict[Reading, float]) -> Weights:
    weights = Weights(float, {None: UNLISTED * max(0, 1 - sum(chances.values()))})
    for reading, chance in chances.items():
        weights[reading.effect] += chance * reading.plausibility
    return weights


def _together(careful: Weights, earlier: dict[Reading, float]) -> Weights:
    """The quick hearing adds candidates of its own, and bears out those that it shares."""
    quick, support = _by_effect(earlier), Weights(float)
    for reading, chance in earlier.items():
        support[reading.effect] += chance
    pooled = {effect: careful[effect] + EARLIER_SHARE * quick[effect] for effect in careful | quick}
    return Weights(float, {e: weight * (support[e] + LEAST_SUPPORT) ** INDEPENDENCE for e, weight in pooled.items()})
