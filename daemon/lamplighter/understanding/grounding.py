"""Finds which rooms and devices a request's words name."""

from __future__ import annotations

from dataclasses import dataclass, replace

from lamplighter.home.devices import Device, Group, Home, Kind
from lamplighter.understanding.language import Phrase, load
from lamplighter.understanding.names import GENERIC, MAX_NAME_WORDS, Label, Names, is_plural, stem

DETERMINERS = frozenset({"the", "my", "our", "that", "this", "these", "those"})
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
        if mention and not (position and words[position - 1] in ("a", "an")):
            found.append(mention)
        position = mention.end if mention else position + 1
    return _placed(found, words, home)


def _group_at(start: int, words: Phrase, stemmed: Phrase, home: Home, names: Names) -> Mention | None:
    for end in range(min(len(words), start + MAX_NAME_WORDS), start, -1):
        if ids := names.groups.get(stemmed[start:end]):
            if stemmed[start:end] in (("dining",), ("living",), ("master",), ("study",)) and not _is_noun(
                start, end, words
            ):
                return None
            groups = tuple(home.groups[i] for i in ids)
            return Mention(start, end, " ".join(words[start:end]), groups=groups, plural=is_plural(words[end - 1]))
    return None


def _is_noun(start: int, end: int, words: Phrase) -> bool:
    """Tells "the study" and "study lights" from "time to study" and "study mode"."""
    before, after = words[start - 1] if start else "", words[end] if end < len(words) else ""
    return before in DETERMINERS or before in ("in", "on", "off") or stem(after) in GENERIC or after in ("on", "off")


def _device_at(
    start: int, words: Phrase, stemmed: Phrase, home: Home, names: Names, room: Group | None
) -> Mention | None:
    following = stemmed[start + 1] if start + 1 < len(words) else ""
    if stemmed[start] == "light" and not (following.isdigit() or following in ("strip", "bar", "string")):
        return None
    labels, best = names.labels.get(stemmed[start], []), None
    for end in range(start + 1, min(len(words), start + MAX_NAME_WORDS) + 1):
        labels = [label for label in labels if stemmed[end - 1] in label.allowed]
        if not labels or (words[end - 1].isdigit() and words[end : end + 1] and words[end] in UNITS):
            break
        if fitting := [label for label in labels if _is_called(label, start, end, words, stemmed)]:
            best = end, fitting
    if best is None:
        return None
    end, labels = best
    said = stemmed[start:end]
    whole = any(label.words == said for label in labels)
    plain = whole or len(said) > 1 or said[0] in load("names.yaml")["fixtures"] or not all(x.is_lamp for x in labels)
    if (words[end : end + 1] == ("1",) and words[end + 1 : end + 2] != ("percent",)) or words[end : end + 1] == ("ones",):
        end, plain = end + 1, True  # "the left one"
    plural = any(map(is_plural, words[start:end])) or words[max(0, start - 1)] in ("both", "all")
    devices = _likeliest(labels, said, home, room, plural)
    others = tuple({label.device_id: home.devices[label.device_id] for label in labels}.values())
    return Mention(
        start, end, " ".join(words[start:end]), devices=devices, plural=plural, weak=not plain, others=others
    )


def _is_called(label: Label, start: int, end: int, words: Phrase, stemmed: Phrase) -> bool:
    said = stemmed[start:end]
    if said == label.words:
        # "Porch lights" is the room, even if it has a "Porch light".
        return bool(label.core) or not label.is_lamp or not is_plural(words[end - 1])
    own = set(said) & label.core
    if label.is_lamp:
        if own:
            return not (len(said) == 1 and (said[0].isdigit() or words[start] in ("first", "second")))
        return "lamp" in said and "lamp" in label.words
    # An appliance is never guessed: it takes all of its name, or "the" and its last word.
    if own == label.core and len(own) + bool(GENERIC & set(said)) > 1:
        return True
    head = next((word for word in reversed(label.words) if word in label.core), "")
    introduced = len(said) > 1 or (start > 0 and words[start - 1] in DETERMINERS) or own == label.core
    lit = "light" in said and "light" not in label.words
    return (
        head in said and introduced and not lit and not head.isdigit() and head not in load("names.yaml")["vague_heads"]
    )


def _likeliest(labels: list[Label], said: Phrase, home: Home, room: Group | None, plural: bool) -> tuple[Device, ...]:
    def rank(label: Label) -> tuple[bool, ...]:
        here = room is not None and label.device_id in room.device_ids
        complete = bool(label.core) and label.core <= set(said)
        exact = label.words == said
        if plural and not (exact and is_plural(home.devices[label.device_id].name.lower())):
            return False, here, False
        return complete or exact, here, exact

    top = max(map(rank, labels))
    return tuple({label.device_id: home.devices[label.device_id] for label in labels if rank(label) == top}.values())


def _placed(mentions: list[Mention], words: Phrase, home: Home) -> list[Mention]:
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
        if last and last.groups and mention.others and last.end == mention.start:
            joined[-1] = _narrowed(mention, last, _inside(mention, last), words)
        elif last and last.groups and mention.groups and last.end == mention.start and last.groups[0].is_zone:
            within = tuple(g for g in mention.groups if set(g.device_ids) <= set(last.groups[0].device_ids))
            joined[-1:] = [replace(mention, start=last.start, groups=within)] if within else [last, mention]
        else:
            joined.append(mention)
    return joined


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
