"""Finds which rooms and devices a request's words name."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import pairwise

from lamplighter.home.devices import Device, Group, Home, Kind
from lamplighter.understanding.language import Phrase, load
from lamplighter.understanding.names import (
    GENERIC,
    MAX_NAME_WORDS,
    OUTSIDE,
    Label,
    Names,
    command_words,
    is_plural,
    small_words,
    spoken,
    stem,
)

DETERMINERS = frozenset({"the", "my", "our", "that", "this", "these", "those"})
THEIRS = frozenset({"his", "her", "their"})
BESIDE = ("behind", "above", "over", "under", "by", "beside", "near", "next", "on", "in")
KIND_NOUNS = ("tv", "fan", "blind", "curtain", "speaker", "thermostat")
UNITS = frozenset({"percent", "kelvin", "degrees"})


@dataclass(frozen=True)
class Mention:
    """Words that name something. With several groups or devices and no plural, it is ambiguous."""

    start: int
    end: int
    handle: str  # what the model calls it
    groups: tuple[Group, ...] = ()
    devices: tuple[Device, ...] = ()
    plural: bool = False
    weak: bool = False  # an everyday word that is part of a name, such as "floor": it counts only in a plain command
    others: tuple[Device, ...] = ()  # every device that the words could fit, in any room

    @property
    def is_lights(self) -> bool:
        return all(device.kind is Kind.LAMP for device in self.devices)


def find_mentions(words: Phrase, home: Home, names: Names, room: Group | None) -> list[Mention]:
    stemmed = tuple(map(stem, words))
    found: list[Mention] = []
    position = 0
    while position < len(words):
        options = [
            _group_at(position, words, stemmed, home, names),
            _device_at(position, words, stemmed, home, names, room),
        ]
        mention = max(filter(None, options), key=lambda m: m.end, default=None)
        # "Like a garden" and "a night light" describe; they do not name.
        if mention and not _follows(position, words, ("a", "an")):
            found.append(mention)
        position = mention.end if mention else position + 1
        if mention and mention.devices and (sibling := _sibling(mention, words, home, names, room)):
            found.append(sibling)
            position = sibling.end
    return _placed(_with_owners_room(found, words), words)


def _with_owners_room(found: list[Mention], words: Phrase) -> list[Mention]:
    """In "Maya wants her room pink", "her room" is Maya's."""
    owners = [mention for mention in found if mention.weak and any("'s" in spoken(g.name) for g in mention.groups)]
    start = next(
        (i for i, pair in enumerate(pairwise(words)) if pair[0] in THEIRS and pair[1] in ("room", "bedroom")), 0
    )
    if len(owners) != 1 or not start:
        return found
    theirs = Mention(start, start + 2, spoken(owners[0].groups[0].name), owners[0].groups)
    return sorted([theirs, *(m for m in found if m.end <= start or m.start >= theirs.end)], key=lambda m: m.start)


def _sibling(first: Mention, words: Phrase, home: Home, names: Names, room: Group | None) -> Mention | None:
    """The "2" of "spots 1 and 2"."""
    end = first.end
    if not (
        words[end - 1].isdigit() and words[end : end + 1] == ("and",) and "".join(words[end + 1 : end + 2]).isdigit()
    ):
        return None
    spelled = (*words[first.start : end - 1], *words[end + 1 : end + 3])
    found = _device_at(0, spelled, tuple(map(stem, spelled)), home, names, room)
    return replace(found, start=end + 1, end=end + 2) if found and found.end >= end - first.start else None


def _group_at(start: int, words: Phrase, stemmed: Phrase, home: Home, names: Names) -> Mention | None:
    for end in range(min(len(words), start + MAX_NAME_WORDS), start, -1):
        if ids := names.groups.get(said := stemmed[start:end]):
            doubtful = said in names.shortened or said in (("master",), ("study",))
            # "It's grey outside" is about the weather.
            doubtful |= said in OUTSIDE and not {"it's", "its", "is"}.isdisjoint(words[max(0, start - 4) : start][:-1])
            doubtful |= _follows(start, words, ("it", "feel", "feels", "something"))  # "keep it snug"
            lit = stemmed[end : end + 1] in (("light",), ("lamp",))
            groups = tuple(home.groups[i] for i in ids)
            weak = doubtful and not lit and not (said == ("study",) and _follows(start, words, DETERMINERS))
            plural = is_plural(words[end - 1]) or said in OUTSIDE
            return Mention(start, end, " ".join(words[start:end]), groups, plural=plural, weak=weak)
    return None


def _follows(position: int, words: Phrase, others: Collection[str]) -> bool:
    return position > 0 and words[position - 1] in others


def _device_at(
    start: int, words: Phrase, stemmed: Phrase, home: Home, names: Names, room: Group | None
) -> Mention | None:
    found = _longest_name(start, words, stemmed, names)
    if found is None:
        return None
    end, said, labels = found
    if any(second == "room" and first in labels[0].core for first, second in pairwise((*said, *words[end : end + 1]))):
        return None  # "the TV room" is not the TV's lamp
    plain = any(label.words == said or not label.is_lamp for label in labels)
    plain |= len(said) > 1 or said[0] in load("names.yaml")["fixtures"]
    if words[end : end + 1] in (("1",), ("ones",)) and words[end + 1 : end + 2] != ("percent",):
        end, plain = end + 1, True  # "the left one"
    plural = any(map(is_plural, words[start:end])) or _follows(start, words, ("both", "all"))
    plural &= not said[-1].isdigit() and "1 of" not in " ".join(words[max(0, start - 3) : start])
    devices = _likeliest(labels, said, home, room, plural)
    others = tuple({label.device_id: home.devices[label.device_id] for label in labels}.values())
    return Mention(start, end, " ".join(words[start:end]), (), devices, plural, not plain, others)


def _longest_name(start: int, words: Phrase, stemmed: Phrase, names: Names) -> tuple[int, Phrase, list[Label]] | None:
    """Words of one device's name, in any order: "sofa lamp", or "lamp by the sofa"."""
    following = stemmed[start + 1] if start + 1 < len(words) else ""
    if stemmed[start] == "light" and not (following.isdigit() or following in ("strip", "bar", *BESIDE)):
        return None
    labels, best = names.labels.get(stemmed[start], []), None
    said: Phrase = ()
    for end in range(start + 1, min(len(words), start + MAX_NAME_WORDS + 3) + 1):
        word = words[end - 1]
        narrower = [label for label in labels if stemmed[end - 1] in label.allowed]
        if (
            not narrower
            and said
            and (word in BESIDE or (word in (*DETERMINERS, "to") and words[end - 2] in (*BESIDE, "to")))
        ):
            continue
        # After "lamp on", a number is a level, and a second noun starts another name.
        detached = end - 1 > start + len(said) and (word.isdigit() or words[end - 2] == "on")
        if not narrower or detached or (word.isdigit() and UNITS.intersection(words[end : end + 1])):
            break
        labels, said = narrower, (*said, stemmed[end - 1])
        if fitting := [label for label in labels if _is_called(label, said, start, end, words)]:
            best = end, said, fitting
    return best


def _is_called(label: Label, said: Phrase, start: int, end: int, words: Phrase) -> bool:
    if said == label.words:
        if len(said) == 1 and said[0] in small_words():
            return _follows(start, words, ("the", "my"))
        # "Porch lights" is the room, even if it has a "Porch light".
        return bool(label.core) or not label.is_lamp or not is_plural(words[end - 1])
    if any(said[edge] in small_words() and said[edge] != label.words[edge] for edge in (0, -1) if label.words):
        return False
    own = set(said) & label.core
    if label.is_lamp:
        if own and own <= command_words():
            # "The red lamp" is a name, but "red light" and "the kitchen colour" are wishes.
            called = said[-1] == "lamp" or (said[-1] == "light" and own == label.core)
            return _follows(start, words, DETERMINERS) and (
                called or (len(own) > 1 and said == label.words[: len(said)])
            )
        if own:
            return not (len(said) == 1 and (said[0].isdigit() or words[start] in ("first", "second")))
        # "The lamps" are all the lights, but "the lamp" is one that is called a lamp.
        return "lamp" in said and "lamp" in label.words and not is_plural(words[end - 1])
    # An appliance is never guessed: it takes all of its name, or "the" and its last word.
    if own == label.core and len(own) + bool(GENERIC & set(said)) > 1:
        return True
    head = next((word for word in reversed(label.words) if word in label.core), "")
    introduced = len(said) > 1 or _follows(start, words, DETERMINERS) or own == label.core or head in KIND_NOUNS
    lit = "light" in said and "light" not in label.words
    return (
        head in said and introduced and not lit and not head.isdigit() and head not in load("names.yaml")["vague_heads"]
    )


def _likeliest(labels: list[Label], said: Phrase, home: Home, room: Group | None, plural: bool) -> tuple[Device, ...]:
    def rank(label: Label) -> tuple[bool, ...]:
        here = room is not None and label.device_id in room.device_ids
        # "The lantern" fits the porch lantern no better than the gate lantern.
        complete = bool(label.core) and label.core <= set(said) and (here or _has_its_room(label, said))
        exact = label.words == said
        if plural and not (exact and is_plural(home.devices[label.device_id].name.lower())):
            return False, here, False
        return complete or exact, here, exact

    top = max(map(rank, labels))
    return tuple({label.device_id: home.devices[label.device_id] for label in labels if rank(label) == top}.values())


def _has_its_room(label: Label, said: Phrase) -> bool:
    room_words = set(label.words) - label.core - GENERIC - small_words()
    return not room_words or not room_words.isdisjoint(said)


def _placed(mentions: list[Mention], words: Phrase) -> list[Mention]:
    """Joins "the ceiling light in the bedroom" and "the upstairs lamps" into one mention each."""
    joined: list[Mention] = []
    for mention in mentions:
        last = joined[-1] if joined else None
        between = [w for w in words[last.end : mention.start] if w not in DETERMINERS] if last else []
        if last and last.others and mention.groups and between in (["in"], ["of"], ["on"], ["at"], ["from"]):
            inside = _inside(last, mention)
            if inside or between == ["in"]:
                joined[-1] = _narrowed(last, mention, inside, words)
                continue
        if last and last.others and mention.groups and _is_a_wish_then_in(between):
            inside = _inside(last, mention)
            if inside or (len(between) == 2 and stem(last.handle) != "lamp"):
                # "The strip off in the kitchen": the room only says which strip.
                joined[-1] = replace(last, devices=inside, others=inside)
                joined.append(replace(joined[-1], start=mention.start, end=mention.end))
                continue
        if last and last.groups and mention.others and last.end == mention.start:
            joined[-1] = _narrowed(mention, last, _inside(mention, last), words)
        elif last and last.groups and mention.groups and last.end == mention.start and last.groups[0].is_zone:
            within = tuple(g for g in mention.groups if set(g.device_ids) <= set(last.groups[0].device_ids))
            joined[-1:] = [replace(mention, start=last.start, groups=within)] if within else [last, mention]
        else:
            joined.append(mention)
    return joined


def _is_a_wish_then_in(between: list[str]) -> bool:
    new_clause = {"and", "but", "then", "except", "everything", "all", "turn", "switch", "make", *GENERIC}
    return 1 < len(between) <= 4 and between[-1] == "in" and new_clause.isdisjoint(map(stem, between))


def _inside(thing: Mention, place: Mention) -> tuple[Device, ...]:
    members = {device_id for group in place.groups for device_id in group.device_ids}
    return tuple(d for d in thing.devices if d.id in members) or tuple(d for d in thing.others if d.id in members)


def _narrowed(thing: Mention, place: Mention, devices: tuple[Device, ...], words: Phrase) -> Mention:
    start, end = min(thing.start, place.start), max(thing.end, place.end)
    if not devices and stem(thing.handle) == "lamp":
        return replace(place, start=start, end=end)
    handle = " ".join(words[start:end])
    return replace(
        thing, start=start, end=end, handle=handle, devices=devices, others=devices, weak=thing.weak and not devices
    )
