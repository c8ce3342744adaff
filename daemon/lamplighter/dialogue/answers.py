"""Answers questions from a snapshot of the home. It is given no way to change anything."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from lamplighter.dialogue.replies import MOST_NAMED, named
from lamplighter.home.colour import colour_name
from lamplighter.home.devices import Device, Home, Kind, Sensor
from lamplighter.home.naming import group_label, listed, sentence, stated, the
from lamplighter.language.english import reply
from lamplighter.last_seen import cause_in
from lamplighter.understanding.meaning import Question, Topic

MOST_LISTED = 12
STATE_WORDS = {  # by the start of a device's id
    "ha:cover": ("open", "closed"),
    "ha:lock": ("unlocked", "locked"),
    "ha:alarm_control_panel": ("armed", "disarmed"),
}


def answer_question(question: Question, home: Home) -> str:
    devices = question.target.select(home)
    if answer := _of_the_place(question, devices, home):
        return sentence(answer)
    reachable = [device for device in devices if device.state.reachable]
    lost = [device for device in devices if not device.state.reachable]
    causes = map(cause_in, home.outages) if question.target.everywhere else (device.outage for device in lost)
    outages = list(dict.fromkeys(filter(None, causes)))
    if question.topic is Topic.REACHABLE:
        found = [] if lost else [reply("answer_reachable", question.target.label)]
    else:
        found = [_state_of(_of_the_heard(question, outages), reachable, home)] if reachable else []
    return " ".join(map(sentence, found + ([reply("cannot_reach", named(lost))] if lost else []) + outages))


def _of_the_heard(question: Question, outages: list[str]) -> Question:
    """A silent hub's lamps may be on, so there is no yes or no, and nothing is said of them."""
    target = question.target.model_copy(update={"label": reply("answer_heard")})
    return replace(question, target=target, polar=False, colour=None) if outages else question


def _of_the_place(question: Question, devices: list[Device], home: Home) -> str | None:
    """For the questions that do not need the devices to be in reach."""
    label = question.target.label
    match question.topic:
        case Topic.HELP:
            return reply("answer_help")
        case Topic.TEMPERATURE | Topic.MOTION:
            return _sensed(question, devices, home)
        case Topic.READING:
            sensor = home.sensors[question.target.devices[0]]
            return reply(
                "state_is", label=label, be=reply("be_one"), state=sensor.reading or _degrees(sensor.celsius or 0, home)
            )
        case Topic.SCENES:
            ids = {device.id for device in devices}
            names = [*dict.fromkeys(s.name.strip() for s in home.scenes.values() if ids & set(s.device_ids))]
            return reply("answer_scenes" if names else "answer_no_scenes", label, listed(names[:MOST_LISTED]))
        case _ if not devices:
            return reply("cannot_find", label)
        case Topic.LAMPS:
            key = "one_lamp" if len(devices) == 1 else "lamps" if len(devices) <= MOST_LISTED else "many_lamps"
            return reply(f"answer_{key}", len(devices), listed([the(device.name) for device in devices]))
        case Topic.WHERE:
            return reply("answer_where" if (rooms := _rooms_of(devices, home)) else "answer_nowhere", label, rooms)
        case Topic.ABILITIES:
            return listed(list(dict.fromkeys(map(_abilities, devices[:MOST_NAMED]))))
    return None


def _state_of(question: Question, devices: list[Device], home: Home) -> str:
    label, lit = question.target.label, [device for device in devices if device.state.on]
    has_a_level = devices[0].kind in (Kind.LAMP, Kind.THERMOSTAT)
    if question.topic is Topic.POWER or (question.topic is Topic.STATE and not has_a_level):
        holds = not lit if question.about_off else lit == devices if question.about_all else bool(lit)
        said = _power(question, devices, lit, home)
        return _verdict(holds, said) if question.polar and not question.counting else said
    dial, value = devices[0].abilities.dial, devices[0].state.value
    if dial and value is not None and (lit or devices[0].kind is Kind.COVER):
        return stated(label, reply("state_at", reply("amount_of", round(value, 1), dial.unit)))
    if dial or not lit:
        return stated(label, "off")
    if question.topic in (Topic.LEVEL, Topic.STATE):
        if not (levels := sorted({max(1, round(d.state.level)) for d in lit if d.state.level is not None})):
            return stated(label, "on")
        return stated(label, reply("answer_level" if len(levels) == 1 else "answer_levels", levels[0], levels[-1]))
    colours = [name for name, _ in Counter(filter(None, (colour_name(d.state) for d in lit))).most_common()]
    said = stated(label, listed(colours := colours or ["white"]))
    return _verdict(any(question.colour in name for name in colours), said) if question.colour else said


def _verdict(holds: bool, said: str) -> str:
    return reply("answer_yes" if holds else "answer_no", said)


def _power(question: Question, devices: list[Device], lit: list[Device], home: Home) -> str:
    label, dark = question.target.label, [device for device in devices if not device.state.on]
    on, off = STATE_WORDS.get(devices[0].id.partition(".")[0], ("on", "off"))
    if question.counting:
        counted, state = (dark, off) if question.about_off else (lit, on)
        verb = reply("be_one" if len(counted) == 1 else "be_several")
        count = reply("answer_count", len(counted), len(devices), verb, state)
        return count if counted else reply("answer_none", len(devices), state)
    if len(lit) == len(devices) == 1 and (player := lit[0].state).playing is not None:
        said = reply("answer_playing" if player.playing else "answer_not_playing", label)
        return reply("answer_source", said, player.source) if player.source else said
    if not lit or not dark:
        return stated(label, on if lit else off)
    about_dark = question.about_off != question.polar if question.about_off or question.about_all else False
    some, state = (dark, off) if about_dark else (lit, on)
    if len(some) <= MOST_NAMED + 1:
        return stated(named(some), state)
    return reply("answer_rooms", len(some), state, _rooms_of(some, home))


def _rooms_of(devices: list[Device], home: Home) -> str:
    return listed([*dict.fromkeys(group_label(room) for device in devices if (room := home.room_of(device.id)))])


def _abilities(device: Device) -> str:
    can = device.abilities
    most = "colour" if can.gamut else "white" if can.kelvin else "dim" if can.level else "switch"
    return reply(f"answer_can_{most}", the(device.name))


def _sensed(question: Question, devices: list[Device], home: Home) -> str:
    target = question.target
    members = {device.id for device in devices}
    rooms = {*target.groups, *(room.id for room in home.rooms if target.everywhere or members & set(room.device_ids))}
    names = {device.name for device in devices if device.kind is Kind.THERMOSTAT}
    sensors = [sensor for sensor in home.sensors.values() if sensor.group_id in rooms or sensor.name in names]
    if question.topic is Topic.MOTION:
        if all(sensor.motion is None for sensor in sensors):
            return reply("answer_no_motion_sensor", target.label)
        busy = [_where(sensor, home) for sensor in sensors if sensor.motion]
        return reply("answer_motion", listed(busy)) if busy else reply("answer_no_motion", target.label)
    readings = {_where(sensor, home): sensor.celsius for sensor in sensors if sensor.celsius is not None}
    said = [reply("name_in_room", _degrees(c, home), where) for where, c in list(readings.items())[:MOST_NAMED]]
    return reply("answer_temperature", listed(said)) if said else reply("answer_no_thermometer", target.label)


def _degrees(celsius: float, home: Home) -> str:
    return reply("answer_degrees", celsius * 1.8 + 32 if home.fahrenheit else celsius)


def _where(sensor: Sensor, home: Home) -> str:
    group = home.groups.get(sensor.group_id or "")
    return group_label(group) if group else the(sensor.name)
