"""An index of what the home's rooms and devices can be called."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from lamplighter.home.colour import TINTS
from lamplighter.home.devices import Home, Kind
from lamplighter.understanding.language import Phrase, expand, load
from lamplighter.understanding.text import bare, words_of

GENERIC = frozenset({"light", "lamp"})
SOCKETS = frozenset({"plug", "socket", "outlet"})
OUTSIDE = frozenset({("outside",), ("outdoor",), ("exterior",)})  # every outdoor room, in a home with no such zone
MAX_NAME_WORDS = 8


@cache
def _same_words() -> dict[str, str]:
    return {word: row[0] for row in load("names.yaml")["same_words"] for word in row}


@cache
def small_words() -> frozenset[str]:
    return frozenset(load("names.yaml")["small_words"])


@cache
def command_words() -> frozenset[str]:
    """Words that say what to do, and that names have too: "Hue colour lamp", "Red lamp", "Back light"."""
    lexicon = load("lexicon.yaml")
    sections = [lexicon["verb"], lexicon["filler"]]
    sections += [templates for role in ("wish", "wishing_verb", "aspect") for templates in lexicon[role].values()]
    return frozenset(stem(phrase[0]) for section in sections for phrase in expand(section) if len(phrase) == 1) | {
        *TINTS
    }


def is_plural(word: str) -> bool:
    return len(word) > 2 and word.endswith("s") and not word.endswith(("ss", "'s", "mas"))


def stem(word: str) -> str:
    word = word.removesuffix("'s")
    word = bare(word[:-1] if is_plural(word) else word)
    return _same_words().get(word, word)


@lru_cache(maxsize=8192)
def spoken(name: str) -> str:
    """Only letters and digits are left, so no name can carry syntax into a prompt or a grammar."""
    return " ".join(words_of(name)[:MAX_NAME_WORDS])


@lru_cache(maxsize=8192)
def stems(name: str) -> Phrase:
    words = tuple(spoken(name).split())
    return tuple(map(stem, words[1:] if words[:1] == ("the",) else words))


@dataclass(frozen=True)
class Label:
    """One name of one device."""

    device_id: str
    is_lamp: bool
    words: Phrase
    core: frozenset[str]  # without its room's name, "lamp", and words such as "the"
    allowed: frozenset[str]  # every word that may be used in calling it


class Names:
    def __init__(self, groups: Sequence[tuple[str, str]], devices: Sequence[tuple[str, str, bool, str | None]]) -> None:
        self.groups = _group_phrases(groups)
        # "Dining" for the dining room, "Maya's" for her room: words that are not always names.
        self.shortened = {stems(name)[:-1] for _, name in groups} - {stems(name) for _, name in groups} - room_nouns()
        self.labels: dict[str, list[Label]] = defaultdict(list)
        room_words: dict[str | None, set[str]] = defaultdict(set)
        for group_id, name in groups:
            room_words[group_id].update(stems(name))
        for device_id, name, is_lamp, room_id in devices:
            own = frozenset(stems(name))
            nouns = GENERIC if is_lamp else {"light", "plug", "socket"}
            core = own - room_words[room_id] - GENERIC - small_words()
            if not is_lamp and len(own - SOCKETS - command_words()) > 1:
                core -= SOCKETS  # "the lava lamp" is all the name of a "Lava lamp plug"
            label = Label(device_id, is_lamp, stems(name), core, own | room_words[room_id] | nouns)
            for word in label.allowed:
                self.labels[word].append(label)
        spelled = [name for _, name in groups] + [name for _, name, _, _ in devices]
        self.spellings = frozenset(word for name in spelled for word in spoken(name).split())
        self.pairs = {pair for name in spelled for pair in pairwise(spoken(name).split())}
        self.stems = frozenset(self.labels) | {word for phrase in self.groups for word in phrase}


def is_outdoors(room: Phrase) -> bool:
    return not set(room).isdisjoint(load("names.yaml")["outdoor_words"])


@cache
def room_nouns() -> frozenset[Phrase]:
    return frozenset(tuple(map(stem, phrase)) for phrase in expand(load("lexicon.yaml")["other_room"]))


def _group_phrases(groups: Sequence[tuple[str, str]]) -> dict[Phrase, list[str]]:
    """Real names, and then their parts and synonyms where those are not another room's real name."""
    real: dict[Phrase, list[str]] = {}
    for group_id, name in groups:
        # A zone named like a room is left out; callers list rooms first.
        real.setdefault(stems(name), [group_id])
    rows = [[stems(name) for name in row] for row in load("names.yaml")["same_rooms"]]
    synonyms: dict[Phrase, list[str]] = defaultdict(list)
    parts: dict[Phrase, list[str]] = defaultdict(list)
    for phrase, (group_id,) in real.items():
        for other in {other for row in rows if phrase in row for other in row}:
            synonyms[other].append(group_id)
        variants: set[Phrase] = {(word,) for word in phrase if (word,) in room_nouns()}
        if len(phrase) > 1 and phrase[-1] in ("room", "bedroom"):
            variants |= {(*phrase[:-1], "room"), (*phrase[:-1], "bedroom"), phrase[:-1]}
        if phrase[-1:] and phrase[-1] in load("names.yaml")["room_heads"]:
            variants |= {phrase[-1:], phrase[:-1]}
        if is_outdoors(phrase):
            variants |= OUTSIDE
        for variant in variants:
            parts[variant].append(group_id)
    return {phrase: ids for phrase, ids in (parts | synonyms | real).items() if phrase}


def names_of(home: Home, taught: Mapping[str, Sequence[str]]) -> Names:
    """`taught` gives further names, by id."""
    room_ids = {device_id: room.id for room in home.rooms for device_id in room.device_ids}
    ordered = sorted(home.groups.values(), key=lambda group: group.is_zone)
    groups = [(g.id, g.name) for g in ordered] + [
        (g.id, n) for g in ordered for n in (*g.aliases, *taught.get(g.id, ()))
    ]
    devices = [
        (d.id, name, d.kind is Kind.LAMP, room_ids.get(d.id))
        for d in home.devices.values()
        for name in (d.name, *d.aliases, *taught.get(d.id, ()))
    ]
    return _cached(tuple(groups), tuple(devices))


_cached = lru_cache(maxsize=2)(Names)
