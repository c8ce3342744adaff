"""Makes one mention of names that belong together: "the ceiling light in the bedroom", "the upstairs lamps"."""

from __future__ import annotations

from dataclasses import replace

from lamplighter.home.devices import Device, Group
from lamplighter.language.phrases import NAMING
from lamplighter.language.text import Phrase
from lamplighter.understanding.names.index import spoken, stem, stems
from lamplighter.understanding.names.mention import Mention


def joined(mentions: list[Mention], words: Phrase) -> list[Mention]:
    result: list[Mention] = []
    for mention in _with_owners_room(mentions, words):
        result[-1:] = _pair(result[-1], mention, words) if result else [mention]
        if room := next((m for m in reversed(mentions) if m.groups and m.end <= result[-1].start), None):
            result[-2:] = _in_its_setting(result[-2], result[-1], room, words) if len(result) > 1 else result
    return result


def _in_its_setting(last: Mention, thing: Mention, room: Mention, words: Phrase) -> list[Mention]:
    """After a room, "the strip" is that room's. A room that only says where, or whose, is not itself to change."""
    if not (inside := _inside(thing, room)):
        return [last, thing]
    every = tuple(device for device in thing.others if device.id in room.device_ids)
    weak = thing.weak and not NAMING.definite.end(words[: thing.start])
    thing = replace(thing, devices=every if thing.plural else inside, others=every, weak=weak)
    between = words[room.end : thing.start]
    if last is room and between in NAMING.wants_their:
        return [replace(thing, start=room.start, weak=False)]
    if last is room and NAMING.setting.end(words[: room.start]) and between in NAMING.then_within:
        return [replace(thing, start=room.start, end=room.end), thing]
    return [last, thing]


def _with_owners_room(found: list[Mention], words: Phrase) -> list[Mention]:
    """In "Maya wants her room pink", "her room" is Maya's. "The kids" have several."""
    people = (m for m in found if m.weak or m.end - m.start == 1)
    owners = [m for m in people if any((m.weak and m.plural) or _is_named_after(m, g) for g in m.groups)]
    if len(owners) != 1 or not (room := NAMING.their_room.find(words)):
        return found
    start = len(room.before.split())
    theirs = Mention(start, start + 2, spoken(owners[0].groups[0].name), owners[0].groups, plural=owners[0].plural)
    return sorted([theirs, *(m for m in found if m.end <= start or m.start >= theirs.end)], key=lambda m: m.start)


def _is_named_after(mention: Mention, room: Group) -> bool:
    name = spoken(room.name)
    return NAMING.owned.occur_in(name) or (mention.weak and name == f"{mention.handle} bedroom")


def _pair(first: Mention, second: Mention, words: Phrase) -> list[Mention]:
    if first.others and second.groups:
        return _thing_then_place(first, second, words)
    if first.groups and first.end == second.start:
        if second.others and (not second.weak or _inside(second, first)):  # not "the study right now"
            return [_narrowed(second, first, words)]
        within = tuple(group for group in second.groups if set(group.device_ids) <= set(first.groups[0].device_ids))
        if first.groups[0].is_zone and second.groups and not second.groups[0].is_zone:
            return [
                replace(
                    second,
                    start=first.start,
                    handle=second.handle if within else " ".join(words[first.start : second.end]),
                    groups=within,
                )
            ]
    return [first, _beside(first, second)]


def _beside(first: Mention, second: Mention) -> Mention:
    """After "the left bedside", "the right one" is a bedside too."""
    called = {word for device in first.devices for word in stems(device.name)} - NAMING.lamp_noun.words
    alike = tuple(device for device in second.others if called & set(stems(device.name)))
    is_elliptic = second.weak or NAMING.one.end(second.handle)
    return replace(second, devices=alike, others=alike) if alike and is_elliptic else second


def _thing_then_place(thing: Mention, place: Mention, words: Phrase) -> list[Mention]:
    between, inside = [w for w in words[thing.end : place.start] if w not in NAMING.determiner], _inside(thing, place)
    if thing.weak and not inside and not NAMING.determiner.end(words[: thing.start]):
        return [thing, place]  # "games night in the den" is about no night light
    if between in NAMING.within or (inside and words[thing.end : place.start] in NAMING.belonging):
        return [_narrowed(thing, place, words)]
    only_says_which = between in NAMING.wish_then_within and not NAMING.new_clause.occur_in([*map(stem, between)])
    if only_says_which and (inside or (len(between) == 2 and stem(thing.handle) != "lamp")):
        thing = replace(thing, devices=inside, others=inside)
        return [thing, replace(thing, start=place.start, end=place.end)]
    return [thing, place]


def _inside(thing: Mention, place: Mention) -> tuple[Device, ...]:
    members = place.device_ids
    return tuple(d for d in thing.devices if d.id in members) or tuple(d for d in thing.others if d.id in members)


def _narrowed(thing: Mention, place: Mention, words: Phrase) -> Mention:
    start, end, devices = min(thing.start, place.start), max(thing.end, place.end), _inside(thing, place)
    if not devices and stem(thing.handle) == "lamp":
        return replace(place, start=start, end=end)
    handle, weak = " ".join(words[start:end]), thing.weak and not devices
    return replace(thing, start=start, end=end, handle=handle, devices=devices, others=devices, weak=weak)
