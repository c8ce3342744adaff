"""Labels each stretch of a request with its part in the phrase grammar."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import webcolors

from lamplighter.home.colour import TINTS
from lamplighter.understanding.grounding import DETERMINERS, UNITS, Mention
from lamplighter.understanding.language import Phrase, expand, load
from lamplighter.understanding.looks import library
from lamplighter.understanding.text import bare, number

LONGEST_PHRASE = 10
# CSS names that are not light, or that are more often just words.
NOT_COLOURS = (
    "black",
    "gray",
    "grey",
    "brown",
    "snow",
    "tan",
    "linen",
    "peru",
    "chocolate",
    "tomato",
    "wheat",
    "silver",
)
NEED_THEIR_APOSTROPHE = ("light's", "we're")

Vocabulary = Mapping[Phrase, tuple[str, str]]


@dataclass(frozen=True)
class Token:
    role: str  # a section of the lexicon, or "name", "number", "look" or "unknown"
    value: str
    start: int
    end: int
    mention: Mention | None = None


def _section(role: str) -> dict[Phrase, tuple[str, str]]:
    entries = load("lexicon.yaml")[role]
    if isinstance(entries, list):
        return {phrase: (role, " ".join(phrase)) for phrase in expand(entries)}
    return {phrase: (role, value) for value, templates in entries.items() for phrase in expand(templates)}


@cache
def command_vocabulary() -> Vocabulary:
    colours = [name for name in (*webcolors.names(), *TINTS) if not name.endswith(NOT_COLOURS)]
    vocabulary: dict[Phrase, tuple[str, str]] = {(name,): ("wish", name) for name in colours}
    vocabulary |= {
        (name.removesuffix(tint), tint): ("wish", f"{name.removesuffix(tint)} {tint}")
        for name in colours
        for tint in TINTS
        if name.endswith(tint) and name != tint
    }
    vocabulary |= {("dark", name): ("wish", name) for name in TINTS}
    vocabulary |= dict.fromkeys(phrases_of("barrier"), ("appliance", "barrier"))
    for role in (
        "other_room",
        "appliance",
        "filler",
        "verb",
        "aspect",
        "place",
        "link",
        "sound",
        "wishing_verb",
        "wish",
        "unknown",
    ):
        vocabulary |= _section(role)
    return vocabulary


@cache
def undo_vocabulary() -> Vocabulary:
    return _section("filler") | _section("link") | _section("undo")


@cache
def question_vocabulary() -> Vocabulary:
    colours = {(name,): ("wish", name) for name in (*TINTS, "white")}
    return colours | _section("other_room") | _section("filler") | _section("place") | _section("question")


@cache
def phrases_of(role: str, value: str | None = None) -> frozenset[Phrase]:
    entries = load("lexicon.yaml")[role]
    return frozenset(expand(entries[value] if value else entries))


@cache
def everyday_words() -> frozenset[str]:
    return frozenset(word for phrase in (*command_vocabulary(), *question_vocabulary()) for word in phrase) | UNITS


def tag(
    words: Phrase,
    mentions: Sequence[Mention],
    vocabulary: Vocabulary,
    own_looks: Collection[str] = (),
    sources: Mapping[str, str] | None = None,
) -> list[Token]:
    """The longest reading wins, and among equals a name."""
    starts = {mention.start: mention for mention in mentions}
    keys = tuple("?" if word in NEED_THEIR_APOSTROPHE else bare(word) for word in words)
    tokens: list[Token] = []
    position = 0
    while position < len(words):
        mention = starts.get(position)
        limit = min(
            (m.start for m in mentions if m.start > position and not m.weak and m.end - m.start > 1), default=len(words)
        )
        if (
            mention
            and mention.weak
            and position
            and words[position - 1] not in (*DETERMINERS, "on", "off", "and", "in", "dim")
        ):
            mention = None
        if mention and mention.weak and mention.groups and not position and _is_a_verb(mention.end, keys, vocabulary):
            mention = None  # "Maya, switch it off" speaks to Maya, and not of her room
        name = Token("name", mention.handle, position, mention.end, mention) if mention else None
        known = _phrase_at(position, keys[:limit], vocabulary)
        if known and known.role == "wish" and _is_the_noun_light(position, words, tokens):
            known = Token("place", "lights", position, position + 1)
        look = _look_at(position, words, own_looks)
        yields = mention and mention.weak and not (known and known.role == "other_room")
        options = [known, look, name] if yields else [name, known, look]
        options += [
            _source_at(position, words, sources or {}),
            _number_at(position, words),
            Token("unknown", words[position], position, position + 1),
        ]
        tokens.append(max(filter(None, options), key=lambda token: token.end))
        position = tokens[-1].end
    return tokens


def _is_a_verb(position: int, keys: Phrase, vocabulary: Vocabulary) -> bool:
    token = _phrase_at(position, keys, vocabulary)
    return token is not None and token.role.endswith("verb")


def _is_the_noun_light(position: int, words: Phrase, earlier: Sequence[Token]) -> bool:
    """ "Turn the light yellow" does not ask for light yellow."""
    if words[position] != "light" or not earlier:
        return False
    return words[position - 1] in DETERMINERS or bool(earlier[-1].mention and earlier[-1].mention.groups)


def _phrase_at(start: int, keys: Phrase, vocabulary: Vocabulary) -> Token | None:
    for end in range(min(len(keys), start + LONGEST_PHRASE), start, -1):
        if entry := vocabulary.get(keys[start:end]):
            return Token(*entry, start, end)
    return None


def _look_at(start: int, words: Phrase, own_looks: Collection[str]) -> Token | None:
    """The library's names are everyday words, so they count only as in "party mode"."""
    for end in range(min(len(words), start + 5), start, -1):
        name = " ".join(words[start:end])
        announced = words[end : end + 1] in phrases_of("aspect", "scene")
        if name in own_looks or (announced and name in library()):
            return Token("look", name, start, end + announced)
    return None


def _source_at(start: int, words: Phrase, sources: Mapping[str, str]) -> Token | None:
    """A player's input, such as "netflix" or "hdmi 2"."""
    for end in range(min(len(words), start + 4), start, -1):
        if source := sources.get(" ".join(words[start:end])):
            return Token("wish", f">{source}", start, end)
    return None


def _number_at(start: int, words: Phrase) -> Token | None:
    if (value := number(words[start])) is None:
        return None
    unit = words[start + 1] if words[start + 1 : start + 2] and words[start + 1] in (*UNITS, "degree") else ""
    if value == 1 and not unit and words[start - 1 : start] not in (("to",), ("at",)):
        return Token("filler", "1", start, start + 1)  # "the yellow one"
    if unit.startswith("degree"):
        said = f"{value:g} degrees"
    else:
        said = f"{value:g} kelvin" if unit == "kelvin" or (not unit and value >= 1000) else f"{value:g}%"
    return Token("number", said, start, start + 1 + bool(unit))
