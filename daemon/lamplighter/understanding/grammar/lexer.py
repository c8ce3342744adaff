"""Labels each stretch of a request with its part in the phrase grammar."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from lamplighter.home.devices import Home, Verb
from lamplighter.language.phrases import NAMING, REQUESTS
from lamplighter.language.text import Phrase, bare, number
from lamplighter.understanding.grammar.tokens import Absent, Aspect, Role, Spot, Token
from lamplighter.understanding.grammar.vocabulary import Vocabulary, effect_names
from lamplighter.understanding.looks import library
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.wishes import Amount, LookName, Manner, Source, wish_named

LONGEST_PHRASE, LONGEST_LOOK, LONGEST_SOURCE = 10, 5, 4
LEAST_KELVIN = 1000  # a bare number this large is a white


@dataclass(frozen=True)
class Lexer:
    words: Phrase
    vocabulary: Vocabulary
    mentions: Sequence[Mention] = ()
    own_looks: Collection[str] = ()
    sources: Mapping[str, str] = field(default_factory=dict)
    home: Home = field(default_factory=Home)

    def tokens(self) -> list[Token]:
        """The longest reading wins, and among equals a name."""
        tokens: list[Token] = []
        while (start := tokens[-1].end if tokens else 0) < len(self.words):
            name, known, look = self._name_at(start), self._known_at(start, tokens), self._look_at(start)
            options = [known, look, name] if _yields(name, known) else [name, known, look]
            options += [self._effect_at(start), self._source_at(start), self._number_at(start)]
            unknown = Token(Role.UNKNOWN, None, start, self.words[start : start + 1])
            tokens.append(max(filter(None, options), key=lambda token: token.end, default=unknown))
        return tokens

    @cached_property
    def _keys(self) -> Phrase:
        return tuple("?" if word in REQUESTS.needs_its_apostrophe else bare(word) for word in self.words)

    def _name_at(self, start: int) -> Token | None:
        mention = next((mention for mention in self.mentions if mention.start == start), None)
        if mention is None or (mention.weak and not self._stands_as_a_name(mention)):
            return None
        return Token(Role.NAME, mention, start, self.words[start : mention.end])

    def _stands_as_a_name(self, mention: Mention) -> bool:
        if NAMING.whereabouts.open(self.words[mention.start :]):
            return False
        if mention.end == len(self.words) and REQUESTS.a_report.occur_in(self.words) and len(self.mentions) > 1:
            return False  # "the hall's off, right" speaks of no right-hand lamp
        if mention.start:
            return NAMING.before_part_of_a_name.end(self.words[: mention.start]) or mention.handle in NAMING.owned
        following = self._phrase_at(mention.end, len(self.words))
        # "Maya, switch it off" speaks to Maya, and "right, stop that" of no lamp.
        return not (following and (following.is_verb or following.sense is Verb.STOP))

    def _known_at(self, start: int, earlier: Sequence[Token]) -> Token | None:
        long_names = (m.start for m in self.mentions if m.start > start and not m.weak and m.end - m.start > 1)
        known = self._phrase_at(start, min(long_names, default=len(self.words)))
        if known and known.is_wish and self.words[start] == "light" and earlier:
            last = earlier[-1]
            after_a_room = (last.mention and last.mention.groups) or NAMING.room_noun.end(last.words)
            if after_a_room or NAMING.determiner.end(self.words[:start]):  # "the light yellow" is no light yellow
                return Token(Role.PLACE, Spot.LIGHTS, start, known.words[:1])
        is_an_order = known and (known.role is Role.VERB or known.sense is Verb.STOP)
        return None if is_an_order and NAMING.definite.end(self.words[:start]) else known  # "the pull table"

    def _phrase_at(self, start: int, limit: int) -> Token | None:
        for end in range(min(limit, start + LONGEST_PHRASE), start, -1):
            if entry := self.vocabulary.get(self._keys[start:end]):
                return Token(*entry, start, self.words[start:end])
        return None

    def _look_at(self, start: int) -> Token | None:
        """The library's names are everyday words, so they count only as in "party mode"."""
        for end in range(min(len(self.words), start + LONGEST_LOOK), start, -1):
            name = " ".join(self.words[start:end])
            following = self.vocabulary.get(self.words[end : end + 1])
            announced = following in ((Role.ASPECT, Aspect.SCENE), (Role.WISH, Manner.SPREAD))
            is_stopped = REQUESTS.stopping.end(self.words[:start]) and name in library()  # "stop the disco"
            if name in self.own_looks or is_stopped or (announced and name in library()):
                return Token(Role.LOOK, LookName(name), start, self.words[start : end + announced])
        return None

    def _effect_at(self, start: int) -> Token | None:
        """ "The fireplace" is a thing in the room, unless it is the effect that is running."""
        for end in range(min(len(self.words), start + LONGEST_LOOK), start, -1):
            said, following = effect_names("said").get(self.words[start:end]), self.words[end : end + 1]
            name = said or effect_names("named").get(self.words[start:end])
            as_a_mode = said in self.home.effects and self.vocabulary.get(following) == (Role.ASPECT, Aspect.SCENE)
            announced = name is not None and (following in REQUESTS.effect or as_a_mode)
            is_placed = start == 0 and any(m.start == end + 2 for m in self.mentions) and following in REQUESTS.set_in
            if name and (
                announced or (said and is_placed) or (said in self.home.effects and not self._is_a_thing(start, name))
            ):
                return Token(Role.LOOK, LookName(name, is_effect=True), start, self.words[start : end + announced])
        return None

    def _is_a_thing(self, start: int, effect: str) -> bool:
        running = any(device.state.effect == effect for device in self.home.devices.values())
        return REQUESTS.article.end(self.words[:start]) and not running

    def _source_at(self, start: int) -> Token | None:
        for end in range(min(len(self.words), start + LONGEST_SOURCE), start, -1):
            if source := self.sources.get(" ".join(self.words[start:end])):
                return Token(Role.WISH, Source(source), start, self.words[start:end])
        return None

    def _number_at(self, start: int) -> Token | None:
        if (value := number(self.words[start])) is None:
            return None
        before, said = self.words[:start], self.words[start : start + 1 + NAMING.unit.open(self.words[start + 1 :])]
        counts = REQUESTS.before_a_count.end(before) and any(m.start == start + 1 and m.plural for m in self.mentions)
        if counts or (said == ("1",) and not REQUESTS.before_a_level.end(before)):
            return Token(Role.FILLER, None, start, said)  # "the two spots", "the left one"
        unit = said[1] if len(said) > 1 else "kelvin" if value >= LEAST_KELVIN else "percent"
        wish = wish_named(f"{value:g} {unit}")
        if isinstance(wish, Amount):
            is_goal = REQUESTS.before_a_goal.end(before)
            wish = replace(wish, is_goal=is_goal, value=-value if is_goal and REQUESTS.minus.end(before) else value)
        return Token(Role.WISH, wish, start, said)


def _yields(name: Token | None, known: Token | None) -> bool:
    """Part of a name gives way to an everyday word, unless that would say that the home lacks the very thing."""
    if not (name and name.mention and name.mention.weak):
        return False
    lacking = known.sense if known and isinstance(known.sense, Absent) else None
    return lacking is not Absent.ROOM and not (lacking and not name.mention.is_lights)
