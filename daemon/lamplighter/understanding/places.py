"""Turns a clause's places into a Target. An unknown or doubtful name never widens it."""

from __future__ import annotations

from collections.abc import Sequence

from lamplighter.home.devices import Device, Group, Home, Kind
from lamplighter.home.naming import group_label, listed, the
from lamplighter.home.plan import Target
from lamplighter.understanding.clauses import Place
from lamplighter.understanding.form import KINDS
from lamplighter.understanding.grounding import Mention
from lamplighter.understanding.meaning import Unclear
from lamplighter.understanding.names import is_outdoors, stems
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import ImpossibleError

NOUNS = {**KINDS, "speaker": (Kind.SPEAKER,), "plug": (Kind.PLUG,)}
SAID_AS = {"tv": "TV", "media": "player", "cover": "blinds"}
EVERYWHERE = Target(label="all the lights", everywhere=True)
MOST_CHOICES_READ_OUT = 4


class AmbiguousError(Exception):
    def __init__(self, choices: Sequence[Target], question: str | None = None) -> None:
        labels = [choice.label for choice in choices]
        if question is None:
            question = f"Do you mean {listed(labels, 'or')}?" if len(labels) <= MOST_CHOICES_READ_OUT else "Which one?"
        self.unclear = Unclear(question, choices=tuple(choices))


def of_groups(groups: Sequence[Group]) -> Target:
    return Target(label=listed([group_label(group) for group in groups]), groups=tuple(group.id for group in groups))


def of_devices(devices: Sequence[Device]) -> Target:
    label = (
        listed([the(device.name) for device in devices])
        if len(devices) <= 3
        else f"{len(devices)} {'lights' if devices[0].kind is Kind.LAMP else 'devices'}"
    )
    return Target(label=label, devices=tuple(device.id for device in devices))


def united(targets: Sequence[Target]) -> Target:
    if all(target == targets[0] for target in targets):
        return targets[0]
    return Target(
        label=listed(list(dict.fromkeys(target.label for target in targets))),
        groups=tuple(i for target in targets for i in target.groups),
        devices=tuple(i for target in targets for i in target.devices),
        everywhere=any(target.everywhere for target in targets),
    )


def here(situation: Situation) -> Target:
    if situation.room:
        return of_groups([situation.room])
    rooms = situation.home.rooms
    if len(rooms) == 1:
        return of_groups(rooms)
    raise AmbiguousError([of_groups([room]) for room in rooms], "Which room?")


def target_for(places: Sequence[Place], situation: Situation, *, guessed: bool = False) -> Target:
    """`guessed` means that a kind of device was inferred from a goal, not said."""
    mentions = [place for place in places if isinstance(place, Mention)]
    words = {place for place in places if isinstance(place, str)}
    noun = next((word for word in places if isinstance(word, str) and word in NOUNS), None)
    if noun and not any(mention.devices and not mention.is_lights for mention in mentions):
        return _of_kind(noun, [group for m in mentions for group in m.groups], words, situation, guessed)
    if mentions:
        return united([_of_mention(mention, situation, "all" in words) for mention in mentions])
    if "indoors" in words:
        outside = tuple(group.id for group in situation.home.groups.values() if is_outdoors(stems(group.name)))
        return Target(label="the indoor lights", everywhere=True, without=outside)
    if "here" not in words and words & {"all", "rest"}:
        return EVERYWHERE
    if (words <= {"it"} or words == {"it", "lights"}) and situation.context.target:
        return situation.context.target
    room = here(situation)
    if "lamp" in words and len(lamps := room.select(situation.home)) > 1:
        raise AmbiguousError([of_devices([lamp]) for lamp in lamps])
    return room


def _of_mention(mention: Mention, situation: Situation, every: bool) -> Target:
    if mention.groups:
        if len(mention.groups) == 1 or mention.plural:
            return of_groups(mention.groups)
        if situation.room in mention.groups:
            return here(situation)
        raise AmbiguousError([of_groups([group]) for group in mention.groups])
    if not mention.devices:
        raise ImpossibleError(f"I don't know of a {mention.handle}.")
    devices: Sequence[Device] = (
        mention.others if every and mention.devices[0].kind is not Kind.PLUG else mention.devices
    )
    pending = situation.context.pending
    in_question = {i for choice in (pending.choices if pending else ()) for i in choice.devices}
    if chosen := [device for device in mention.others if device.id in in_question]:
        devices = chosen
    one_room = len({situation.home.room_of(device.id) for device in devices}) == 1
    if len(devices) == 1 or (devices[0].kind is not Kind.PLUG and every) or (mention.plural and one_room):
        return of_devices(devices)
    raise AmbiguousError(_told_apart(devices, situation.home))


def _told_apart(devices: Sequence[Device], home: Home) -> list[Target]:
    """Namesakes are offered by their rooms."""
    names = [device.name for device in devices]
    choices = []
    for device in devices:
        room = home.room_of(device.id) if names.count(device.name) > 1 else None
        label = f"{the(device.name)} in {group_label(room)}" if room else the(device.name)
        choices.append(Target(label=label, devices=(device.id,)))
    return choices


def _of_kind(noun: str, groups: list[Group], words: set[str], situation: Situation, guessed: bool) -> Target:
    home, name = situation.home, SAID_AS.get(noun, noun)
    devices = [device for device in home.devices.values() if device.kind in NOUNS[noun] and not device.protected]
    if not devices:
        raise ImpossibleError(f"I have no {name} to control.")
    if "all" in words and not groups and "here" not in words and noun != "plug":
        return Target(label=f"all the {name.removesuffix('s')}s", everywhere=True, kinds=NOUNS[noun])
    rooms = groups or ([situation.room] if situation.room else [])
    near = [device for device in devices if any(device.id in room.device_ids for room in rooms)]
    recent = (
        situation.context.target.select(home) if situation.context.target and not groups and "here" not in words else []
    )
    near = [device for device in devices if device in recent] or near
    if not near and not groups and (noun == "thermostat" or "here" not in words):
        # A goal is about the speaker's room, but one thermostat serves a whole home.
        near = [d for d in devices if not guessed or noun == "thermostat" or home.room_of(d.id) is None]
        if len(near) > 1 and noun in ("cover", "fan"):
            raise AmbiguousError(_told_apart(near, home))
    if not near:
        raise ImpossibleError(f"I have no {name} in {of_groups(rooms).label if rooms else 'this room'}.")
    if noun == "media":
        near = [d for d in near if d.state.playing] or [d for d in near if d.state.on] or near
    if noun == "plug" or (len(near) > 1 and noun not in ("cover", "fan") and "all" not in words):
        raise AmbiguousError(_told_apart(near, home))
    return of_devices(near)
