"""Turns a clause's places into a Target. An unknown or doubtful name never widens it."""

from __future__ import annotations

from collections.abc import Sequence

from lamplighter.home.devices import Device, Group, Home, Kind
from lamplighter.home.naming import group_label, listed, the
from lamplighter.home.plan import Target
from lamplighter.home.targets import EVERYWHERE, of_devices, of_groups, united
from lamplighter.language.english import reply
from lamplighter.language.phrases import NAMING
from lamplighter.understanding.grammar.tokens import NOUNS, Place, Spot
from lamplighter.understanding.meaning import AmbiguousError, ImpossibleError, Reason, Unclear
from lamplighter.understanding.names.index import is_outdoors, spoken, stems
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import each

SAID_AS = {Spot.TV: "TV", Spot.MEDIA: "player", Spot.COVER: "blinds"}
COME_IN_SETS = (Spot.COVER, Spot.FAN)


def ambiguous(choices: Sequence[Target]) -> AmbiguousError:
    return AmbiguousError(Unclear.between(choices))


def here(situation: Situation) -> Target:
    rooms = [situation.room] if situation.room else situation.home.rooms
    if len(rooms) != 1:
        raise AmbiguousError(Unclear(reply("ask_room"), choices=tuple(of_groups([room]) for room in rooms)))
    return of_groups(rooms)


def target_for(places: Sequence[Place], situation: Situation, *, guessed: bool = False) -> Target:
    """`guessed` means that a kind of device was inferred from a goal, not said."""
    mentions, spots = each(Mention, places), set(each(Spot, places))
    noun = next((spot for spot in each(Spot, places) if spot in NOUNS), None)
    if noun and not any(mention.devices and not mention.is_lights for mention in mentions):
        return _of_kind(noun, [group for m in mentions for group in m.groups], spots, situation, guessed)
    if mentions:
        return united([_of_mention(mention, situation, Spot.ALL in spots) for mention in mentions])
    return _of_spots(spots, situation)


def _of_spots(spots: set[Spot], situation: Situation) -> Target:
    context = situation.context
    if Spot.FLOOR in spots:
        return _own_floor(situation)
    if Spot.THEM in spots and context.target:
        return united([*context.earlier, context.target])
    if Spot.INDOORS in spots:
        outside = tuple(group.id for group in situation.home.groups.values() if is_outdoors(stems(group.name)))
        return Target(label=reply("indoor_lights"), everywhere=True, without=outside)
    if Spot.HERE not in spots and spots & {Spot.ALL, Spot.REST}:
        return EVERYWHERE
    if (spots <= {Spot.IT} or spots == {Spot.IT, Spot.LIGHTS}) and context.target:
        return context.target
    room = here(situation)
    if Spot.LAMP in spots and len(lamps := room.select(situation.home)) > 1:
        raise ambiguous([of_devices([lamp]) for lamp in lamps])
    return room


def _own_floor(situation: Situation) -> Target:
    """The one zone that is named like a storey, and holds the speaker's room."""
    own = set(situation.room.device_ids if situation.room else ())
    zones = [group for group in situation.home.groups.values() if group.is_zone and own & set(group.device_ids)]
    if len(floors := [zone for zone in zones if NAMING.storey.occur_in(spoken(zone.name))]) != 1:
        raise ImpossibleError(Reason.WHICH_MEANT)
    return of_groups(floors)


def _of_mention(mention: Mention, situation: Situation, every: bool) -> Target:
    if mention.taught and mention.devices:
        return united([*([of_groups(mention.groups)] if mention.groups else []), of_devices(mention.devices)])
    if mention.groups:
        if len(mention.groups) == 1 or mention.plural:
            return of_groups(mention.groups)
        if situation.room in mention.groups:
            return here(situation)
        raise ambiguous([of_groups([group]) for group in mention.groups])
    if not mention.devices:
        raise ImpossibleError(Reason.NO_SUCH_THING, mention.handle)
    every &= mention.devices[0].kind is not Kind.PLUG
    pending = situation.context.pending
    in_question = {i for choice in (pending.choices if pending else ()) for i in choice.devices}
    devices = [d for d in mention.others if d.id in in_question] or (mention.others if every else mention.devices)
    if len(devices) == 1 or every:
        return of_devices(devices)
    rooms = [situation.home.room_of(device.id) for device in devices]
    if mention.plural and len(several := {room for room in rooms if rooms.count(room) > 1}) == 1:
        return of_devices([device for device, room in zip(devices, rooms, strict=True) if room in several])
    raise ambiguous(_told_apart(devices, situation.home))


def _told_apart(devices: Sequence[Device], home: Home) -> list[Target]:
    """Namesakes are offered by their rooms."""
    names = [device.name for device in devices]
    choices = []
    for device in devices:
        room = home.room_of(device.id) if names.count(device.name) > 1 else None
        label = reply("name_in_room", the(device.name), group_label(room)) if room else the(device.name)
        choices.append(Target(label=label, devices=(device.id,)))
    return choices


def _of_kind(noun: Spot, groups: list[Group], spots: set[Spot], situation: Situation, guessed: bool) -> Target:
    home, name, placed = situation.home, SAID_AS.get(noun, noun.value), bool(groups) or Spot.HERE in spots
    devices = [device for device in home.devices.values() if device.kind in NOUNS[noun] and not device.protected]
    if not devices:
        raise ImpossibleError(Reason.NO_SUCH_KIND, name)
    if Spot.ALL in spots and not placed and noun is not Spot.PLUG:
        return Target(label=reply("all_of_a_kind", name.removesuffix("s")), everywhere=True, kinds=NOUNS[noun])
    if Spot.ALL in spots and noun is Spot.PLUG:  # a freezer may be among them, so they are named first
        rooms = groups or ([situation.room] if situation.room and placed else [])
        if plugs := [d for d in devices if not rooms or any(d.id in room.device_ids for room in rooms)]:
            question = reply("ask_plugs", listed([the(plug.name) for plug in plugs]))
            raise AmbiguousError(Unclear(question, choices=tuple(_told_apart(plugs, home)), offers_all=True))
    rooms = groups or ([situation.room] if situation.room else [])
    recent = situation.context.target.select(home) if situation.context.target and not placed else []
    near = [d for d in devices if d in recent] or [d for d in devices if any(d.id in r.device_ids for r in rooms)]
    if not near and not groups and (noun is Spot.THERMOSTAT or not placed):
        # A goal is about the speaker's room, but one thermostat serves a whole home.
        near = [d for d in devices if not guessed or noun is Spot.THERMOSTAT or home.room_of(d.id) is None]
        if len(near) > 1 and noun in COME_IN_SETS:
            raise ambiguous(_told_apart(near, home))
    if not near:
        raise ImpossibleError(Reason.NONE_THERE, name, of_groups(rooms).label if rooms else reply("this_room"))
    if noun is Spot.MEDIA:
        near = [d for d in near if d.state.playing] or [d for d in near if d.state.on] or near
    if noun is Spot.PLUG or (len(near) > 1 and noun not in COME_IN_SETS and Spot.ALL not in spots):
        raise ambiguous(_told_apart(near, home))
    return of_devices(near)
