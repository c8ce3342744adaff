"""A bridge's sensor entries as physical sensors and switches, each placed in a room where that can be told."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from lamplighter.home.devices import ButtonEvent, Group, Sensor
from lamplighter.hue.fields import Json, entries, number, text, texts
from lamplighter.hue.lights import ZIGBEE_ADDRESS

# In the order in which they lend a sensor its name and id. The others are software variables.
TYPES = ("ZLLPresence", "ZLLSwitch", "ZGPSwitch", "ZLLTemperature", "ZLLLightLevel")
TAP_BUTTONS = {34: 1, 16: 2, 17: 3, 18: 4}
FRIENDS_OF_HUE_RELEASES = {20: 1, 21: 2, 23: 3, 22: 4}  # of the same type as a Tap, whose codes are its presses
BUTTON_COUNTS = {"ROM001": 1, "RDM003": 1, "RDM001": 2, "RDM004": 2}
SHORT_RELEASE, LONG_RELEASE = 2, 3


@dataclass(frozen=True)
class Placement:
    """The v1 API gives a sensor no room. Its name may say where it is; failing that, the room that it controls."""

    by_words: Mapping[str, str] = field(default_factory=dict)
    by_link: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, rooms: Mapping[str, Group], resource_links: Mapping[str, Json]) -> Placement:
        by_path = {f"/groups/{n}": room.id for n, room in rooms.items()}
        by_link: dict[str, str] = {}
        for resource_link in resource_links.values():
            links = texts(resource_link, "links")
            if len(linked := {by_path[link] for link in links if link in by_path}) == 1:
                by_link |= dict.fromkeys(links, linked.pop())
        return cls({_words(room.name): room.id for room in rooms.values() if _words(room.name).strip()}, by_link)

    def room(self, name: str, numbers: list[str]) -> str | None:
        words = _words(name)
        if named := [room for room in self.by_words if room in words]:
            return self.by_words[max(named, key=len)]
        return next((room for n in numbers if (room := self.by_link.get(f"/sensors/{n}"))), None)


def _words(name: str) -> str:
    return " " + " ".join(re.findall(r"\w+", name.casefold())) + " "


def parse_sensors(sensors: Mapping[str, Json], placement: Placement) -> list[Sensor]:
    parts: dict[str, dict[str, str]] = defaultdict(dict)
    for n, entry in sensors.items():
        if (kind := text(entry, "type")) in TYPES:
            parts[text(entry, "uniqueid").partition("-")[0] or n][kind] = n
    return [_sensor(numbers, sensors, placement) for numbers in parts.values()]


def _sensor(numbers: dict[str, str], sensors: Mapping[str, Json], placement: Placement) -> Sensor:
    def state(kind: str) -> Json:
        """Empty where the sensor is disabled or out of reach, since its last reading then stays for ever."""
        entry = sensors[numbers[kind]] if kind in numbers else {}
        config = entries(entry, "config")
        return {} if config.get("on") is False or config.get("reachable") is False else entries(entry, "state")

    lead_type = min(numbers, key=TYPES.index)
    lead = sensors[numbers[lead_type]]
    name = text(lead, "name") or f"Sensor {numbers[lead_type]}"
    hundredths, dark = number(state("ZLLTemperature"), "temperature"), state("ZLLLightLevel").get("dark")
    is_switch = lead_type.endswith("Switch")
    address = ZIGBEE_ADDRESS.match(text(lead, "uniqueid").lower())
    return Sensor(
        f"hue:sensor:{numbers[lead_type]}",
        name,
        placement.room(name, list(numbers.values())),
        motion=state("ZLLPresence").get("presence") is True if "ZLLPresence" in numbers else None,
        celsius=None if hundredths is None else hundredths / 100,
        dark=dark if isinstance(dark, bool) else None,
        buttons=BUTTON_COUNTS.get(text(lead, "modelid"), 4) if is_switch else 0,
        last_button=_button(entries(lead, "state"), text(lead, "modelid")) if is_switch else None,
        hardware_id=address[0] if address else None,
    )


def _button(state: Json, model: str) -> ButtonEvent | None:
    """Only a release counts, or one press would be seen two or three times."""
    code = int(number(state, "buttonevent") or 0)
    stamp = f"{text(state, 'lastupdated')}/{code}"
    if code < 1000:
        button = (FRIENDS_OF_HUE_RELEASES if model == "FOHSWITCH" else TAP_BUTTONS).get(code)
        return ButtonEvent(button, held=False, stamp=stamp) if button else None
    button, action = divmod(code, 1000)
    return ButtonEvent(button, action == LONG_RELEASE, stamp) if action in (SHORT_RELEASE, LONG_RELEASE) else None
