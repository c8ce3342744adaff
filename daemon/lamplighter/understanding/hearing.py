"""A request's words, with what they name and the part that each plays; and what else they may have been."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from lamplighter.understanding import mending
from lamplighter.understanding.grounding import Mention, find_mentions
from lamplighter.understanding.language import Phrase
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.tagging import Token, command_vocabulary, tag
from lamplighter.understanding.text import normalise
from lamplighter.understanding.wishes import take_fade

MOST_STRANGE_WORDS = 4


@dataclass(frozen=True)
class Hearing:
    words: Phrase
    situation: Situation
    fade_seconds: float | None

    @classmethod
    def of(cls, text: str, situation: Situation) -> Hearing:
        rest, fade_seconds = take_fade(re.sub(r"(?<=\d) and a half\b", ".5", normalise(text)))
        words = tuple(mending.with_homophones_mended(rest).split())
        words = mending.without_emphasis(mending.respaced(words, situation.names), situation.names)
        return cls(words, situation, fade_seconds)

    @cached_property
    def mentions(self) -> list[Mention]:
        return find_mentions(self.words, self.situation.home, self.situation.names, self.situation.room)

    @property
    def firm_mentions(self) -> list[Mention]:
        """The home's bedroom is not meant by "the guest bedroom"."""
        elsewhere = {i for t in self.tokens if t.role == "other_room" for i in range(t.start, t.end)}
        return [mention for mention in self.mentions if not mention.weak and mention.start not in elsewhere]

    @cached_property
    def own_looks(self) -> list[str]:
        return self.situation.own_looks(self.words, self.mentions)

    @cached_property
    def tokens(self) -> list[Token]:
        return tag(self.words, self.mentions, command_vocabulary(), self.own_looks, self.situation.sources)

    @property
    def strange(self) -> set[int]:
        return {token.start for token in self.tokens if token.role == "unknown"}

    @property
    def opens_with_a_verb(self) -> bool:
        return next((token.role for token in self.tokens if token.role != "filler"), "").endswith("verb")

    def guesses(self) -> Iterator[Hearing]:
        """What the words may have been before they were misheard."""
        if len(self.words) < 2 or not 0 < len(self.strange) <= MOST_STRANGE_WORDS:
            return
        swapped = replace(self, words=mending.unslipped(self.words, self.situation.names, self.strange))
        tries = [swapped.words]
        for start in (self, swapped):
            tries.append(mending.mended(start.words, self.situation.names, start.strange))
            tries.append(mending.with_look_mended(start.words, start.strange, start.own_looks))
        guesses = (replace(self, words=words) for words in dict.fromkeys(tries) if words != self.words)
        yield from (guess for guess in guesses if guess.is_plainly_ours)

    @property
    def is_plainly_ours(self) -> bool:
        """It speaks of lights or of something in the home, and by no mere part of a name."""
        if any(token.mention and token.mention.weak and token.mention.devices for token in self.tokens):
            return False
        return any(token.role in ("name", "look") or token.value == "lights" for token in self.tokens)

    def with_names_mended(self) -> Hearing:
        """For the model. A plug is too risky to move on a mended name and a model's reading together."""
        if not any(token.role.endswith(("verb", "wish")) or token.value == "lights" for token in self.tokens):
            return self  # in mere talk, a carpet is no misheard carport
        better = replace(self, words=mending.mended(self.words, self.situation.names, self.strange))
        handles = {mention.handle for mention in self.firm_mentions}
        gained = [mention for mention in better.firm_mentions if mention.handle not in handles]
        return better if gained and all(mention.is_lights for mention in gained) else self
