"""The lexicon as tables, from a phrase to its role and sense."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache

import webcolors

from lamplighter.home.colour import TINTS
from lamplighter.language.english import load
from lamplighter.language.phrases import NAMING, REQUESTS
from lamplighter.language.templates import expand
from lamplighter.language.text import Phrase
from lamplighter.understanding.grammar.tokens import Absent, Aspect, Frame, Link, Role, Sense, Spot
from lamplighter.understanding.meaning import Topic
from lamplighter.understanding.wishes import Copy, LookName, Tint, wish_named

ALIKE = "="  # stands where a likeness was cut out. No normalised word is a symbol

Entry = tuple[Role, Sense | None]
Vocabulary = Mapping[Phrase, Entry]

# How the keys of each section are read. Where a phrase is in two sections, the later wins.
SECTIONS: dict[Role, Callable[[str], Sense] | None] = {
    Role.ABSENT: Absent,
    Role.FILLER: None,
    Role.FRAME: Frame,
    Role.VERB: None,
    Role.ASPECT: Aspect,
    Role.PLACE: Spot,
    Role.LINK: Link,
    Role.SOUND: wish_named,
    Role.WISHING_VERB: wish_named,
    Role.WISH: wish_named,
    Role.LOOK: LookName,
    Role.UNKNOWN: None,
}


@cache
def _section(role: Role) -> dict[Phrase, Entry]:
    entries = load("lexicon")[role.value]
    if role is Role.FILLER:
        entries = [*entries, *load("accounting")["phrases"]["manners"]]
    if (sense := SECTIONS.get(role)) is None:
        return dict.fromkeys(expand(entries), (role, None))
    return {phrase: (role, sense(key)) for key, templates in entries.items() for phrase in expand(templates)}


@cache
def for_commands() -> Vocabulary:
    unlit = tuple(REQUESTS.no_colour.words)
    names = [name for name in (*webcolors.names(), *TINTS) if not name.endswith(unlit)]
    colours: dict[Phrase, str] = {(name,): name for name in names}
    split = [
        (name.removesuffix(tint), tint) for name in names for tint in TINTS if name.endswith(tint) and name != tint
    ]
    colours = {pair: " ".join(pair) for pair in split} | colours
    vocabulary: dict[Phrase, Entry] = {phrase: (Role.WISH, Tint(name)) for phrase, name in colours.items()}
    vocabulary |= {(dark, name): (Role.WISH, Tint(name, dark=True)) for dark in REQUESTS.dark.words for name in TINTS}
    for name in TINTS:  # "pinker", "purpler", "redder"
        vocabulary |= {(name + ending,): (Role.WISH, Tint(name)) for ending in ("er", "r", f"{name[-1]}er")}
    vocabulary[(ALIKE,)] = Role.WISH, Copy.ALIKE
    for role in SECTIONS:
        vocabulary |= _section(role)
    return vocabulary


@cache
def for_undoing() -> Vocabulary:
    return _section(Role.FILLER) | _section(Role.FRAME) | _section(Role.LINK) | _section(Role.UNDO)


@cache
def for_questions() -> Vocabulary:
    vocabulary: dict[Phrase, Entry] = {(name,): (Role.WISH, Tint(name)) for name in (*TINTS, "white")}
    vocabulary |= {phrase: entry for phrase, entry in _section(Role.ABSENT).items() if entry[1] is Absent.ROOM}
    vocabulary |= _section(Role.FILLER) | _section(Role.FRAME) | _section(Role.PLACE)
    for key, templates in load("lexicon")["question"].items():
        vocabulary |= dict.fromkeys(expand(templates), (Role.QUESTION, Topic(key) if key in set(Topic) else None))
    return vocabulary


@cache
def question_openers() -> frozenset[Phrase]:
    return frozenset(expand(load("lexicon")["question"]["opener"]))


@cache
def everyday_words() -> frozenset[str]:
    return frozenset(word for phrase in (*for_commands(), *for_questions()) for word in phrase) | NAMING.unit.words


def is_filler(word: str) -> bool:
    return (word,) in _section(Role.FILLER) or (word,) in _section(Role.FRAME)


@cache
def effect_names(section: str) -> dict[Phrase, str]:
    """Of "said" or of "named", in effects.yaml."""
    return {phrase: name for name, entry in load("effects").items() for phrase in expand(entry.get(section, []))}
