"""Sensors and switches as v2 has them: with their rooms, and with door contacts and dials."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from lamplighter.home.devices import ButtonEvent, Home, Sensor, Turning
from lamplighter.hue.fields import Json, entries, items, number, text
from lamplighter.hue.v2.resources import Resources, owner_of, v1_number

CONTROLS = ("button", "relative_rotary")
MOTIONS = ("motion", "camera_motion", "convenience_area_motion", "security_area_motion")
AREA = "motion_area_configuration"  # a Bridge Pro senses motion with the lamps of a room
OWNERS = ("device", AREA)
TYPES = (*MOTIONS, *CONTROLS, "contact", "temperature", "light_level")
DARK_BELOW = 16000  # the bridge's default, on its scale of 10000 log10(lux) + 1
TURNS: dict[str, Turning] = {"clock_wise": "clockwise", "counter_clock_wise": "anticlockwise"}
OPEN = {"no_contact": True, "contact": False}


def sensors_of(resources: Resources, v1_home: Home, v1_sensors: Mapping[str, Json]) -> dict[str, Sensor]:
    """By the id of their v2 device or area. One that v1 knows too keeps the id that it has there."""
    parts: dict[str, list[Json]] = defaultdict(list)
    for service in (service for kind in TYPES for service in resources.all(kind)):
        parts[owner_of(service)].append(service)
    rooms = _rooms(resources, v1_home)
    links = {owner_of(link): link for link in resources.all("zigbee_connectivity")}
    sensors = {}
    for device_id, services in parts.items():
        if not (device := resources.named_by(entries(services[0], "owner"))):
            continue
        twins = (v1_home.sensors.get(f"hue:sensor:{v1_number(service, 'sensors')}") for service in services)
        name, link = text(entries(device, "metadata") or device, "name") or "Sensor", links.get(device_id, {})
        known = next(filter(None, twins), Sensor(f"hue:sensor:{device_id}", name))
        address = known.hardware_id or text(link, "mac_address").lower() or None
        blank = Sensor(known.id, known.name, rooms.get(device_id, known.group_id), hardware_id=address, pushed=True)
        sensors[device_id] = _measured(blank, services, is_connected(link) and _is_running(device), v1_sensors)
    return sensors


def is_connected(link: Json) -> bool:
    return text(link, "status") not in ("disconnected", "connectivity_issue")


def _is_running(owner: Json) -> bool:
    return owner.get("enabled") is not False and text(owner, "health") not in ("not_running", "unrecoverable")


def report_in(control: Json) -> Json:
    """Of a button's or a dial's latest use. Old firmware gives none."""
    return entries(control, "button", "button_report") or entries(control, "relative_rotary", "rotary_report")


def press_in(update: Json, before: Json, stamp: str) -> ButtonEvent | None:
    """The press or the turn that an event tells of."""
    kind = text(before, "type")
    told, report = entries(update, kind), report_in(update)
    if kind == "relative_rotary":  # a turn is one start, and then many repeats
        turning = report or entries(told, "last_event")
        turn = TURNS.get(text(entries(turning, "rotation"), "direction"))
        return ButtonEvent(0, False, stamp, turn) if turn and text(turning, "action") == "start" else None
    event = text(report, "event") or text(told, "last_event")
    never_releases = entries(before, "button").get("event_values") == ["initial_press"]  # a Tap
    if event in ("short_release", "long_release") or (event == "initial_press" and never_releases):
        return ButtonEvent(int(number(entries(before, "metadata"), "control_id") or 1), event == "long_release", stamp)
    return None


def _measured(sensor: Sensor, services: list[Json], connected: bool, v1_sensors: Mapping[str, Json]) -> Sensor:
    """A sensor that is disabled or out of reach would keep its last reading for ever."""
    kinds = [text(service, "type") for service in services]
    working = {text(s, "type"): s for s in services if connected and s.get("enabled") is not False}

    def reading(kind: str, holder: str) -> Json:
        fields = entries(working.get(kind, {}), holder)
        name = "motion" if kind in MOTIONS else kind
        return {} if fields.get(f"{name}_valid") is False else fields | entries(fields, f"{name}_report")

    motions = [reading(kind, "motion").get("motion") is True for kind in MOTIONS if kind in kinds]
    level = number(reading("light_level", "light"), "light_level")
    meter = v1_sensors.get(v1_number(working.get("light_level", {}), "sensors"), {})
    is_open = OPEN.get(text(entries(working.get("contact", {}), "contact_report"), "state"))
    return replace(
        sensor,
        motion=any(motions) if motions else None,
        celsius=number(reading("temperature", "temperature"), "temperature"),
        dark=None if level is None else level <= (number(entries(meter, "config"), "tholddark") or DARK_BELOW),
        buttons=kinds.count("button"),
        dial="relative_rotary" in kinds,
        open=is_open,
        reading=None if is_open is None else "open" if is_open else "closed",
    )


def _rooms(resources: Resources, v1_home: Home) -> dict[str, str]:
    """By device: the room that it is in, or else the one room that it is set up to control."""
    rooms = {f"hue:group:{v1_number(room, 'groups')}": room for room in resources.all("room")}
    rooms = {i: room for i, room in rooms.items() if i in v1_home.groups}
    placed = {}
    for behaviour in resources.all("behavior_instance"):
        settings = entries(behaviour, "configuration")
        said = json.dumps(settings)  # each script nests its rooms in its own way
        if len(controlled := [i for i, room in rooms.items() if f'"{text(room, "id")}"' in said]) == 1:
            placed[text(entries(settings, "device") or entries(settings, "source"), "rid")] = controlled[0]
    for area in resources.all(AREA):
        group = resources.named_by(entries(area, "group"))
        if (group_id := f"hue:group:{v1_number(group, 'groups')}") in v1_home.groups:
            placed[text(area, "id")] = group_id
    return placed | {text(child, "rid"): i for i, room in rooms.items() for child in items(room, "children")}
