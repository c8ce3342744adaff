"""A request's words, with what they name and the part that each plays; and what else they may have been."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import dropwhile, pairwise
from typing import Self

from lamplighter.home.devices import SUNSET
from lamplighter.home.plan import MAX_FADE_SECONDS, MAX_TIMED_SECONDS
from lamplighter.language.phrases import NAMING, REQUESTS
from lamplighter.language.text import Phrase, bare, normalise, respelled, words_of
from lamplighter.understanding.grammar import mends, spellings, vocabulary
from lamplighter.understanding.grammar.clause import is_own_wish
from lamplighter.understanding.grammar.effects import with_scenes_moving
from lamplighter.understanding.grammar.lexer import Lexer
from lamplighter.understanding.grammar.limits import Cutter
from lamplighter.understanding.grammar.tokens import Absent, Aspect, Role, Sense, Spot, Token
from lamplighter.understanding.knowledge import is_a_name
from lamplighter.understanding.limits import Limits
from lamplighter.understanding.meaning import Topic
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.names.search import Search
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import Amount

MOST_STRANGE_WORDS = 4
SLOW_FADE_SECONDS = 10
SECONDS = {"second": 1, "minute": 60, "hour": 3600}


@dataclass(frozen=True, eq=False)
class Tagged:
    text: str
    words: Phrase  # without its limits, or the length of a fade
    situation: Situation
    fade_seconds: float | None = None
    limits: Limits = field(default_factory=Limits)

    @classmethod
    def of(cls, text: str, situation: Situation) -> Self:
        said = spellings.without_slips(normalise(respelled(situation.with_symbols_named(text), "typed")))
        rest, fade_seconds = _without_fade(REQUESTS.rewrite("paraphrase", said), situation)
        whole = cls(text, spellings.as_the_home_spells(tuple(rest.split()), situation.names), situation, fade_seconds)
        if whole.is_question:
            return whole
        words, limits = Cutter(whole.words, whole.tokens, whole.mentions, situation.room).cut()
        return whole if words == whole.words else replace(whole, words=words, limits=limits)

    @cached_property
    def mentions(self) -> list[Mention]:
        return Search(self.words, self.situation.home, self.situation.names, self.situation.room).mentions()

    @cached_property
    def firm_mentions(self) -> list[Mention]:
        """The home's bedroom is not meant by "the guest bedroom"."""
        elsewhere = {i for t in self.tokens if t.sense is Absent.ROOM for i in range(t.start, t.end)}
        firm = (m for m in self.mentions if not m.weak and m.start not in elsewhere)
        return [mention for mention in firm if not self._is_a_picture(mention)]

    def _is_a_picture(self, mention: Mention) -> bool:
        """ "A Japanese garden" is the name of a look, while "a brighter garden" is ours."""
        is_qualified = mention.start > 1 and NAMING.indefinite.end(self.words[: mention.start - 1])
        return is_qualified and is_a_name(" ".join(self.words[mention.start - 1 : mention.end]))

    @cached_property
    def own_looks(self) -> list[str]:
        near = self.situation.own_looks(self.words, self.mentions)
        if not REQUESTS.stopping.occur_in(self.words):
            return near
        running = {device.state.scene_id for device in self.situation.home.devices.values()}
        return [*near, *(name for name, found in self.situation.scenes.items() if any(s.id in running for s in found))]

    @cached_property
    def tokens(self) -> list[Token]:
        situation, lexicon = self.situation, vocabulary.for_commands()
        lexer = Lexer(self.words, lexicon, self.mentions, self.own_looks, situation.sources, situation.home)
        return with_scenes_moving(lexer.tokens(), situation)

    @cached_property
    def senses(self) -> list[Sense]:
        return [token.sense for token in self.tokens if token.sense]

    @cached_property
    def strange(self) -> set[int]:
        return {token.start for token in self.tokens if token.role is Role.UNKNOWN}

    @cached_property
    def pauses(self) -> set[int]:
        """Where the words take up again after each comma or stop, but for one after a lone word."""
        openings = {words_of(rest)[:2] for rest in re.findall(r"\w [\w']+[,?.!;] (?=(.*))", self.text)}
        return {i for i in range(1, len(self.words)) if self.words[i : i + 2] in openings}

    @property
    def opens_with_a_verb(self) -> bool:
        return next((token.is_verb for token in self.tokens if not token.is_filler), False)

    @cached_property
    def is_question(self) -> bool:
        """About how things are, which must never move anything."""
        keys = tuple(word if word in REQUESTS.needs_its_apostrophe else bare(word) for word in self.words)
        if REQUESTS.request_opener.open(keys) or any(REQUESTS.an_order.open(keys[i:]) for i in self.pauses):
            return False
        if vocabulary.for_questions().get(keys) == (Role.QUESTION, Topic.HELP):
            return True
        if REQUESTS.can_the.open(keys):
            return keys in REQUESTS.can_it
        first = next(dropwhile(lambda t: t.is_filler, Lexer(self.words, vocabulary.for_commands()).tokens()), None)
        opening = keys[first.start :] if first else ()
        if any(opening[:length] in vocabulary.question_openers() for length in (1, 2, 3)):
            return True
        if REQUESTS.why.open(opening):
            return not REQUESTS.complaining.occur_in(opening)
        is_bare = first is not None and first.start == 0 and first.role is not Role.VERB
        return is_bare and self.text.rstrip().endswith("?") and keys in REQUESTS.still_on

    def guesses(self) -> Iterator[Tagged]:
        """What the words may have been before they were misheard."""
        if (
            len(self.words) < 2
            or REQUESTS.awaits_a_place.end(self.words)
            or not 0 < len(self.strange) <= MOST_STRANGE_WORDS
        ):
            return
        wordings = mends.guesses(self.words, self.strange, self.situation.names, self.own_looks)
        guesses = (replace(self, words=spellings.as_the_home_spells(one, self.situation.names)) for one in wordings)
        yield from (guess for guess in guesses if guess._is_plainly_ours)

    def with_names_mended(self) -> Tagged:
        """For the model. A plug is too risky to move on a mended name and a model's reading together."""
        asking = (t.is_verb or (t.role is Role.WISH and not isinstance(t.sense, Amount)) for t in self.tokens)
        if not (any(asking) or Spot.LIGHTS in self.senses):
            return self  # in mere talk, a carpet is no misheard carport
        better = replace(self, words=mends.with_a_name_mended(self.words, self.strange, self.situation.names))
        handles = {mention.handle for mention in self.firm_mentions}
        gained = [mention for mention in better.firm_mentions if mention.handle not in handles]
        return better if gained and all(mention.is_lights for mention in gained) else self

    @property
    def _is_plainly_ours(self) -> bool:
        """It asks something of the lights or of something in the home, and by no mere part of a name."""
        if any(token.mention and token.mention.weak and token.mention.devices for token in self.tokens):
            return False
        if any(a.mention and b.mention for a, b in pairwise(t for t in self.tokens if not t.is_filler)):
            return False  # "Ida likes the hall" is not "Ida lights the hall"
        if not (self.is_question or any(map(is_own_wish, self.senses))):
            return False
        return bool({Spot.LIGHTS, Spot.HERE, Spot.ALL, Aspect.BRIGHTNESS}.intersection(self.senses)) or any(
            token.role in (Role.NAME, Role.LOOK) for token in self.tokens
        )


def _without_fade(text: str, situation: Situation) -> tuple[str, float | None]:
    if found := REQUESTS.fade.find(text):
        count = float(found.slots.get("count", 0.5 if "half" in found.slots else 1))
        longest = MAX_TIMED_SECONDS if SUNSET in situation.home.effects else MAX_FADE_SECONDS
        return f"{found.before} {found.after}", min(count * SECONDS[found.slots["unit"]], longest)
    return text, SLOW_FADE_SECONDS if REQUESTS.slowly.occur_in(text) else None
