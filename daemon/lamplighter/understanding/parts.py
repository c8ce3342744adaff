"""The values of a request's fields. Each keeps the words that it came from."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

from lamplighter.errors import RefusalError
from lamplighter.home.devices import Group
from lamplighter.home.plan import Target
from lamplighter.home.targets import EVERYWHERE
from lamplighter.language.phrases import Phrasebook
from lamplighter.language.text import Phrase, normalise, words_of
from lamplighter.understanding.grammar.tokens import Role
from lamplighter.understanding.grammar.vocabulary import for_commands
from lamplighter.understanding.meaning import Reason, Refusal, Unclear
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.parsed import Parsed, find_target
from lamplighter.understanding.situation import Context, Situation
from lamplighter.understanding.tagger import Clause
from lamplighter.understanding.time.grammar import read_time
from lamplighter.understanding.time.when import When

PARTS = Phrasebook("parts")
SHORTEST_PREFIX = 4


@dataclass(frozen=True)
class Name:
    """Words that call or point to something: a label, a message, a place, or "the 7:40 one"."""

    words: str
    situation: Situation = field(compare=False, repr=False)
    now: datetime = field(compare=False, repr=False)

    @cached_property
    def key(self) -> str:
        """Normalised, with no article, and without "timer" or "one" after it."""
        return PARTS.rewrite("around_a_name", normalise(re.sub(r"(?i)(?<=\w) ones?$", "", self.words)))

    @property
    def label(self) -> str:
        """As it was said, less an article."""
        return re.sub(r"(?i)^(the|my|our|an?|some) (?=\w)", "", self.words)

    @cached_property
    def terms(self) -> Phrase:
        return terms_of(self.key)

    @cached_property
    def target(self) -> Target | None:
        return find_target(self.words, self.situation)

    def known_target(self) -> Target:
        """A place that is unknown never leaves another to stand in for it."""
        if target := EVERYWHERE if self.is_one_of("whole_home") else self.target:
            return target
        raise RefusalError(Refusal(Reason.NO_SUCH_PLACE, (self.label,)).reply)

    @cached_property
    def mentions(self) -> list[Mention]:
        return Parsed.of(self.words, self.situation).mentions

    @cached_property
    def time(self) -> When | None:
        return read_time(self.key, self.now) or None

    @cached_property
    def rank(self) -> str | None:
        """ "all", "first", "last"…"""
        return next((slots["rank"] for slots in PARTS.rank.readings(self.key)), None)

    @property
    def thing(self) -> str:
        """In "the alarms", the kind of thing."""
        found = PARTS.thing.find(normalise(self.words))
        return (found.slots.get("thing") or found.slots["things"]) if found else ""

    @property
    def number(self) -> float | None:
        """In "number 3"."""
        found = PARTS.numbered.find(self.key)
        return float(found.slots["number"]) if found else None

    def calls(self, name: str) -> bool:
        return self.key == PARTS.rewrite("around_a_name", normalise(name))

    def is_one_of(self, kind: str) -> bool:
        return normalise(self.words) in PARTS[kind]

    def parted(self) -> list[Name]:
        """ "The bread and the rice" is two."""
        return [replace(self, words=words) for words in re.split(r",? (?:and|or) |, ", self.words)]


@dataclass(frozen=True)
class Action:
    """What the lights are to do later. The place that it means can depend on its trigger, so it is resolved late."""

    words: str
    answers: Unclear | None = None  # the question about it that these words answer

    @property
    def says_there(self) -> bool:
        return PARTS.there.occur_in(normalise(self.words))

    def parsed(self, situation: Situation, room: Group | None = None, it: Target | None = None) -> Parsed:
        """`room` stands in for the speaker's, and `it` is what "it" means."""
        context = Context(target=it) if it or room else replace(situation.context, pending=None)
        if self.answers:
            context = Context(target=self.answers.target or it, pending=self.answers)
        return Parsed.of(self._as_an_order(), replace(situation, room=room or situation.room, context=context))

    def _as_an_order(self) -> str:
        """ "Turns" and "dimming" are "turn" and "dim"."""
        known = for_commands()

        def plain(word: str) -> str:
            stems = (word[:-1], word[:-2], word[:-3], word[:-3] + "e", word[:-4])
            verbs = (stem for stem in stems if known.get((stem,), (None,))[0] in (Role.VERB, Role.WISHING_VERB))
            return next(verbs, word) if word.endswith(("s", "ing")) and (word,) not in known else word

        said = words_of(self.words)
        order = PARTS.rewrite("action", " ".join([*map(plain, said[:1]), *said[1:]]))
        return self.words if order == " ".join(said) else order


@dataclass(frozen=True)
class Noun:
    """What a request itself calls the stored things that it is about: "that timer", "my alarms"."""

    thing: str = ""
    several: bool = False
    pointed: bool = False
    edge: str = ""  # "start" or "end", of a routine that has both

    @classmethod
    def of(cls, clause: Clause) -> Noun:
        words = normalise(" ".join(span.words for span in clause.spans if span.part in ("", "which")))
        found, edge = PARTS.thing.find(words), PARTS.edge.find(normalise(clause.text))
        slots = found.slots if found else {}
        thing = slots.get("thing") or slots.get("things", "")
        return cls(
            thing,
            "things" in slots or PARTS.every.occur_in(words),
            PARTS.pointing.occur_in(words),
            edge.slots["edge"] if edge else "",
        )


def keywords(table: str) -> Callable[[Clause], frozenset[str]]:
    """Reads which of a table's subjects a request speaks of. Each is a kind of phrase, named TABLE_SUBJECT."""
    kinds = [kind for kind in PARTS.sections["phrases"] if kind.startswith(f"{table}_")]
    return lambda clause: frozenset(k.partition("_")[2] for k in kinds if PARTS[k].occur_in(normalise(clause.text)))


def terms_of(text: str) -> Phrase:
    """The words that can tell one stored thing from another."""
    return tuple(word.removesuffix("'s") for word in PARTS.rewrite("terms", normalise(text)).split())


def is_like(word: str, other: str) -> bool:
    """The same, but perhaps for an ending."""
    shorter, longer = sorted((word, other), key=len)
    return longer in (shorter, f"{shorter}s") or (
        len(shorter) >= SHORTEST_PREFIX
        and shorter.isalpha()
        and longer.startswith(shorter)
        and len(longer) - len(shorter) < 5
    )
