"""An index of what the home's rooms and devices can be called."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from lamplighter.home.colour import TINTS
from lamplighter.home.devices import Home, Kind
from lamplighter.language.english import load
from lamplighter.language.phrases import NAMING
from lamplighter.language.templates import expand
from lamplighter.language.text import Phrase, bare, words_of

MAX_NAME_WORDS = 8

GroupName = tuple[str, str]  # with its id first
DeviceName = tuple[str, str, bool, str | None]  # id, name, whether it is a lamp, and its room's id


@cache
def _same_words() -> dict[str, str]:
    return {word: row[0] for row in load("naming")["same"]["words"] for word in row}


@cache
def command_words() -> frozenset[str]:
    """Words that say what to do, and that names have too: "Hue colour lamp", "Red lamp", "Back light"."""
    lexicon = load("lexicon")
    sections = [lexicon["verb"], lexicon["filler"]]
    sections += [one for role in ("wish", "wishing_verb", "aspect", "frame") for one in lexicon[role].values()]
    return frozenset({*TINTS, *(stem(said[0]) for section in sections for said in expand(section) if len(said) == 1)})


@cache
def room_nouns() -> frozenset[Phrase]:
    return frozenset(tuple(map(stem, phrase)) for phrase in expand(load("lexicon")["absent"]["room"]))


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    word = word.removesuffix("'s")
    word = bare(word[:-1] if word in NAMING.plural else word)
    return _same_words().get(word, word)


@lru_cache(maxsize=8192)
def spoken(name: str) -> str:
    """Only letters and digits are left, so no name can carry syntax into a prompt or a grammar."""
    symbols = words_of(" ".join(unicodedata.name(c, "") for c in name if unicodedata.category(c) == "So"))
    return " ".join((words_of(name) or [word for word in symbols if word not in NAMING.of_a_symbol])[:MAX_NAME_WORDS])


@lru_cache(maxsize=8192)
def stems(name: str) -> Phrase:
    return tuple(map(stem, spoken(name).removeprefix("the ").split()))


@dataclass(frozen=True)
class Label:
    """One name of one device."""

    device_id: str
    is_lamp: bool
    words: Phrase
    core: frozenset[str]  # without its room's name, "lamp", and words such as "the"
    allowed: frozenset[str]  # every word that may be used in calling it

    @classmethod
    def of(cls, device_id: str, name: str, is_lamp: bool, room_words: set[str]) -> Label:
        own, sockets = frozenset(stems(name)), NAMING.socket_noun.words
        core = own - room_words - NAMING.lamp_noun.words - NAMING.small_word.words - {"room"}
        if not is_lamp and len(own - sockets - command_words()) > 1:
            core -= sockets  # "the lava lamp" is all the name of a "Lava lamp plug"
        nouns = NAMING.lamp_noun if is_lamp else NAMING.appliance_noun
        return cls(device_id, is_lamp, stems(name), core, own | room_words | nouns.words)


class Names:
    def __init__(
        self,
        groups: Sequence[GroupName],
        purposes: Sequence[GroupName],
        devices: Sequence[DeviceName],
        taught: Sequence[tuple[str, str]] = (),
    ) -> None:
        # Word for word, since "the big light" is not just any ceiling light once it has been taught.
        self.taught: dict[Phrase, list[str]] = {}
        for thing_id, name in taught:
            self.taught.setdefault(as_taught(spoken(name).removeprefix("the ").split()), []).append(thing_id)
        named = _group_phrases(groups)
        self.people = {phrase: ids for phrase, ids in _people(groups, named).items() if phrase not in named}
        self.groups = self.people | _last_resorts(named, purposes) | named
        # "Dining" for the dining room, "Maya's" for her room: words that are not always names.
        self.shortened = {stems(name)[:-1] for _, name in groups} - {stems(name) for _, name in groups} - room_nouns()
        self.labels: dict[str, list[Label]] = defaultdict(list)
        room_words: dict[str | None, set[str]] = defaultdict(set)
        for group_id, name in groups:
            room_words[group_id].update(stems(name))
        for device_id, name, is_lamp, room_id in devices:
            label = Label.of(device_id, name, is_lamp, room_words[room_id])
            for word in label.allowed if label.words != ("light",) else ():  # "the lights" are never one lamp's name
                self.labels[word].append(label)
        spelled = [name for _, name in groups] + [name for _, name, _, _ in devices]
        self.spellings = frozenset(word for name in spelled for word in spoken(name).split())
        self.pairs = {pair for name in spelled for pair in pairwise(spoken(name).split())}
        lit = [name for _, name in groups] + [name for _, name, is_lamp, _ in devices if is_lamp]
        self.may_be_misheard = _whole_or_in_part(spelled, lit)  # an appliance is never guessed from a part of its name
        self.whole = tuple(filter(None, (tuple(spoken(name).split()) for name in spelled)))
        self.stems = frozenset(self.labels) | {word for phrase in self.groups.keys() - self.people for word in phrase}


def _whole_or_in_part(names: Sequence[str], divisible: Sequence[str]) -> tuple[Phrase, ...]:
    whole = [tuple(spoken(name).split()) for name in names]
    words = {
        word
        for name in divisible
        for word in spoken(name).split()
        if not word.isdigit() and stem(word) not in NAMING.lamp_noun
    }
    return tuple(sorted({*filter(None, whole), *((word,) for word in words - NAMING.small_word.words)}))


def as_taught(words: Sequence[str]) -> Phrase:
    return tuple(bare(word).removesuffix("s") for word in words)


def is_outdoors(room: Phrase) -> bool:
    return NAMING.outdoor_word.occur_in(room)


def _group_phrases(groups: Sequence[GroupName]) -> dict[Phrase, list[str]]:
    """Real names, and then their parts and synonyms where those are not another room's real name."""
    real: dict[Phrase, list[str]] = {}
    for group_id, name in groups:
        real.setdefault(stems(name), [group_id])  # a zone named like a room is left out; callers list rooms first
    rows = [[stems(name) for name in row] for row in load("naming")["same"]["rooms"]]
    synonyms: dict[Phrase, list[str]] = defaultdict(list)
    parts: dict[Phrase, list[str]] = defaultdict(list)
    for phrase, (group_id,) in real.items():
        alike = {other for row in rows if phrase in row or (*phrase, "room") in row for other in row}
        if not alike and not NAMING.room_noun.end(
            phrase
        ):  # a downstairs loo is a toilet, but a back porch no front one
            alike = {other for row in rows if phrase[-1:] in row for other in row if len(other) == 1}
        if "and" in phrase:  # "Hall & Stairs" is the hallway, and the staircase
            alike = {other for row in rows for word in phrase if (word,) in row for other in row}
        for other in alike:
            synonyms[other].append(group_id)
        for variant in _variants(phrase):
            parts[variant].append(group_id)
    return {phrase: ids for phrase, ids in (parts | synonyms | real).items() if phrase}


def _last_resorts(named: Mapping[Phrase, list[str]], purposes: Sequence[GroupName]) -> dict[Phrase, list[str]]:
    """A room by the kind that its owner chose for it in the Hue app, or by what it holds."""
    found = {stems(said): named[stems(room)] for said, room in load("naming")["within"].items() if stems(room) in named}
    by_purpose: dict[Phrase, list[str]] = defaultdict(list)
    for group_id, purpose in purposes:
        by_purpose[stems(purpose)].append(group_id)
    return found | by_purpose


def _people(groups: Sequence[GroupName], named: Mapping[Phrase, list[str]]) -> dict[Phrase, list[str]]:
    """ "The baby" is in the nursery. With no kids' room, the kids are in the rooms that have an owner's name."""
    owned = [i for i, name in groups if NAMING.owners_room.occur_in(spoken(name))]
    found: dict[Phrase, list[str]] = {}
    for room, people in load("naming")["sleepers"].items():
        if ids := named.get(stems(room)) or (owned if room in NAMING.childrens_room else []):
            found |= dict.fromkeys(map(stems, people), ids)
    return found


def _variants(name: Phrase) -> set[Phrase]:
    variants: set[Phrase] = {(word,) for word in name if (word,) in room_nouns()}
    if len(name) > 1 and NAMING.room_noun.end(name):
        variants |= {name[:-1], *((*name[:-1], noun) for noun in NAMING.room_noun.words)}
        variants |= {name[1:]} if len(name) > 2 else set()  # "the meeting room", for the small one
    elif name and not NAMING.room_noun.end(name):
        variants |= {(*name, "room"), (*name[:-1], f"{name[-1]}room")}  # for a room called Dining, or Play
    if NAMING.room_head.end(name):
        variants |= {name[-1:], name[:-1]}
    if is_outdoors(name):
        variants |= {(word,) for word in NAMING.outside.words}
    return variants


def names_of(home: Home, taught: Mapping[str, Sequence[str]]) -> Names:
    """`taught` gives further names, by id."""
    room_ids = {device_id: room.id for room in home.rooms for device_id in room.device_ids}
    ordered = sorted(home.groups.values(), key=lambda group: group.is_zone)
    groups = [(g.id, g.name) for g in ordered]
    groups += [(g.id, name) for g in ordered for name in (*g.aliases, *taught.get(g.id, ()))]
    devices = [
        (d.id, name, d.kind is Kind.LAMP, room_ids.get(d.id))
        for d in home.devices.values()
        for name in (d.name, *d.aliases, *taught.get(d.id, ()))
    ]
    purposes = tuple((g.id, g.purpose) for g in ordered if g.purpose)
    present = tuple((i, name) for i, names in taught.items() if i in home.groups or i in home.devices for name in names)
    return _cached(tuple(groups), purposes, tuple(devices), present)


_cached = lru_cache(maxsize=2)(Names)
