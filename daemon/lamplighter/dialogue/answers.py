"""Answers questions from a snapshot of the home. It is given no way to change anything."""

from __future__ import annotations

from collections import Counter

from lamplighter.dialogue.replies import MOST_NAMED, named
from lamplighter.home.colour import colour_name
from lamplighter.home.devices import Device, Home, Kind, Sensor
from lamplighter.home.naming import be, group_label, listed, sentence, the
from lamplighter.understanding.meaning import Question, Topic

HELP = (
    "I can switch, dim and colour your lights, set a mood such as cozy or party, and run routines. "
    "I also keep timers, alarms and reminders, and tell the time and the weather. "
    "Try: turn the lights off in ten minutes."
)
MOST_LISTED = 12
STATE_WORDS = {  # by the start of a device's id
    "ha:cover": ("open", "closed"),
    "ha:lock": ("unlocked", "locked"),
    "ha:alarm_control_panel": ("armed", "disarmed"),
}


def answer_question(question: Question, home: Home) -> str:
    devices = question.target.select(home)
    reachable = [device for device in devices if device.state.reachable]
    lost = [device for device in devices if not device.state.reachable]
    match question.topic:
        case Topic.HELP:
            return HELP
        case Topic.TEMPERATURE | Topic.MOTION:
            return _sensed(question, devices, home)
        case Topic.READING:
            sensor = home.sensors[question.target.devices[0]]
            return sentence(f"{question.target.label} is {sensor.reading or _degrees(sensor.celsius or 0, home)}")
        case Topic.SCENES:
            ids = {device.id for device in devices}
            names = list(
                dict.fromkeys(scene.name.strip() for scene in home.scenes.values() if ids & set(scene.device_ids))
            )
            return sentence(f"{question.target.label} has {listed(names[:MOST_LISTED]) or 'no scenes'}")
        case _ if not devices:
            return sentence(f"I can't find any lights for {question.target.label}")
        case Topic.LAMPS:
            lamps = listed([the(device.name) for device in devices]) if len(devices) <= MOST_LISTED else ""
            return (
                f"There {'is 1 light' if len(devices) == 1 else f'are {len(devices)} lights'}{lamps and ': '}{lamps}."
            )
        case Topic.WHERE:
            rooms = dict.fromkeys(group_label(room) for device in devices if (room := home.room_of(device.id)))
            return sentence(f"{question.target.label} is in {listed(list(rooms)) or 'no room'}")
        case Topic.ABILITIES:
            return sentence(listed(list(dict.fromkeys(map(_abilities, devices[:MOST_NAMED])))))
        case Topic.REACHABLE:
            return f"I can't reach {named(lost)}." if lost else sentence(f"I can reach {question.target.label}")
    found = [sentence(_state_of(question, reachable, home))] if reachable else []
    return " ".join(found + ([f"I can't reach {named(lost)}."] if lost else []))


def _state_of(question: Question, devices: list[Device], home: Home) -> str:
    label, lit = question.target.label, [device for device in devices if device.state.on]
    has_a_level = devices[0].kind in (Kind.LAMP, Kind.THERMOSTAT)
    if question.topic is Topic.POWER or (question.topic is Topic.STATE and not has_a_level):
        return _power(question, devices, lit, home)
    if dial := devices[0].abilities.dial:
        value = devices[0].state.value
        idle = not lit and devices[0].kind is not Kind.COVER
        return f"{label} is off" if idle or value is None else f"{label} is at {round(value, 1):g} {dial.unit}"
    if not lit:
        return f"{label} {be(label)} off"
    if question.topic in (Topic.LEVEL, Topic.STATE):
        levels = sorted(round(device.state.level) for device in lit if device.state.level is not None)
        if not levels:
            return f"{label} {be(label)} on"
        span = f"at {max(1, levels[0])}" if levels[0] == levels[-1] else f"between {levels[0]} and {levels[-1]}"
        return f"{label} {be(label)} on, {span} percent"
    colours = [
        name for name, _ in Counter(filter(None, (colour_name(device.state) for device in lit))).most_common()
    ] or ["white"]
    verdict = "" if not question.colour else "Yes, " if any(question.colour in name for name in colours) else "No, "
    return f"{verdict}{label} {be(label)} {listed(colours)}"


def _power(question: Question, devices: list[Device], lit: list[Device], home: Home) -> str:
    label = question.target.label
    on, off = STATE_WORDS.get(devices[0].id.partition(".")[0], ("on", "off"))
    dark = [device for device in devices if not device.state.on]
    holds = not lit if question.about_off else not dark if question.about_all else bool(lit)
    verdict = "" if not question.polar else "Yes, " if holds else "No, "
    if question.counting:
        counted, state = (dark, off) if question.about_off else (lit, on)
        return f"{len(counted) or 'none'} of {len(devices)} {'is' if len(counted) == 1 else 'are'} {state}"
    if len(lit) == len(devices) == 1 and lit[0].state.playing is not None:
        doing = ("playing" if lit[0].state.playing else "not playing") + (
            f", on {lit[0].state.source}" if lit[0].state.source else ""
        )
        return f"{verdict}{label} is on, and {doing}"
    if not lit or not dark:
        return f"{verdict}{label} {be(label)} {on if lit else off}"
    about_dark = question.about_off != question.polar if question.about_off or question.about_all else False
    some, state = (dark, off) if about_dark else (lit, on)
    if len(some) <= MOST_NAMED + 1:
        return f"{verdict}{named(some)} {'is' if len(some) == 1 else 'are'} {state}"
    rooms = dict.fromkeys(group_label(room) for device in some if (room := home.room_of(device.id)))
    return f"{verdict}{len(some)} lights are {state}, in {listed(list(rooms))}"


def _abilities(device: Device) -> str:
    can = device.abilities
    skill = "can show colours" if can.gamut else "can't show colours, only whites" if can.kelvin else ""
    return f"{the(device.name)} {skill or ('can only be dimmed' if can.level else 'can only be switched')}"


def _sensed(question: Question, devices: list[Device], home: Home) -> str:
    target = question.target
    members = {device.id for device in devices}
    rooms = {*target.groups, *(room.id for room in home.rooms if target.everywhere or members & set(room.device_ids))}
    names = {device.name for device in devices if device.kind is Kind.THERMOSTAT}
    sensors = [sensor for sensor in home.sensors.values() if sensor.group_id in rooms or sensor.name in names]
    if question.topic is Topic.MOTION:
        watching = [sensor for sensor in sensors if sensor.motion is not None]
        if not watching:
            return sentence(f"I have no motion sensor for {target.label}")
        busy = [_where(sensor, home) for sensor in watching if sensor.motion]
        return f"Yes, there's movement in {listed(busy)}." if busy else f"No, I see no movement in {target.label}."
    readings = {_where(sensor, home): sensor.celsius for sensor in sensors if sensor.celsius is not None}
    said = [f"{_degrees(c, home)} in {where}" for where, c in list(readings.items())[:MOST_NAMED]]
    return f"It's {listed(said)}." if said else sentence(f"I have no thermometer for {target.label}")


def _degrees(celsius: float, home: Home) -> str:
    return f"{celsius * 1.8 + 32 if home.fahrenheit else celsius:.0f} degrees"


def _where(sensor: Sensor, home: Home) -> str:
    group = home.groups.get(sensor.group_id or "")
    return group_label(group) if group else the(sensor.name)
