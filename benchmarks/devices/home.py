"""Sets a real Home Assistant up as home.yaml describes, reads its devices, and puts them back."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

import yaml

from benchmarks.devices.checks import Reading

Json = dict[str, Any]

HOME: Json = yaml.safe_load(Path(__file__).with_name("home.yaml").read_bytes())
DEVICES: dict[str, Json] = HOME["devices"]
PLAYER_STATES = {
    "turn_on": "playing", "media_play": "playing", "media_pause": "paused", "media_stop": "idle", "turn_off": "off",
}  # fmt: skip
DIALS = {"media_player": "volume_level", "fan": "percentage", "cover": "current_position", "climate": "temperature"}


class Appliances:
    def __init__(self, hass: Any) -> None:
        self._hass = hass
        self.settings: Json = hass.settings
        for name, device in DEVICES.items():
            if hardware := hass.device_of(device["entity"]):  # then the entity takes its name from that
                hass.call("config/device_registry/update", device_id=hardware, name_by_user=name)
            else:
                hass.call("config/entity_registry/update", entity_id=device["entity"], name=name)
            self._put_back(name)
        self._start = self.read()

    def read(self) -> dict[str, Reading]:
        states = self._hass.states()
        return {name: _reading(device["entity"], states) for name, device in DEVICES.items()}

    def reset(self) -> None:
        for name, reading in self.read().items():
            if reading != self._start[name]:
                self._put_back(name)

    def _put_back(self, name: str) -> None:
        entity_id = DEVICES[name]["entity"]
        for service, data in DEVICES[name]["start"].items():
            self._hass.act(entity_id, service, **data)
        if (player := entity_id.removeprefix("media_player.")) != entity_id:
            self._hass.act(f"counter.{player}_track", "reset")


@contextmanager
def open_appliances() -> Iterator[Appliances]:
    launcher = import_module("tests.homeassistant.instance")  # by name, as the tests have no types to check
    areas = defaultdict(list)
    for device in DEVICES.values():
        if "area" in device:
            areas[device["area"]].append(device["entity"])
    arrangement = {
        "configuration": _configuration(),
        "areas": areas,
        "exposed": [device["entity"] for device in DEVICES.values() if device.get("exposed", True)],
        "new_areas": [], "floors": {}, "aliases": {}, "exposed_domains": [], "not_exposed": [],
    }  # fmt: skip
    with launcher.HomeAssistant(arrangement) as hass:
        yield Appliances(hass)


def _reading(entity_id: str, states: dict[str, Json]) -> Reading:
    domain, _, key = entity_id.partition(".")
    entity = states[entity_id]
    value = entity.get(DIALS.get(domain, ""))
    return Reading(
        on=entity["state"] not in ("off", "closed", "locked"),
        value=round(value * 100, 2) if value and domain == "media_player" else value,
        playing=entity["state"] == "playing",
        muted=entity.get("is_volume_muted", False),
        source=entity.get("source"),
        detail=entity["state"] + (f", track {track['state']}" if (track := states.get(f"counter.{key}_track")) else ""),
    )


def _configuration() -> Json:
    players = HOME["players"]
    sources = {f"{key}_source": {"options": own["sources"]} for key, own in players.items() if "sources" in own}
    return {
        "homeassistant": {"unit_system": "metric", "country": "GB"},
        "demo": {},
        "template": HOME["template"],
        "media_player": [_player(key, **own) for key, own in players.items()],
        "input_select": sources | {f"{key}_state": {"options": sorted({*PLAYER_STATES.values()})} for key in players},
        "input_number": {f"{key}_volume": {"min": 0, "max": 1, "step": 0.01} for key in players},
        "input_boolean": {f"{key}_muted": {} for key in players},
        "counter": {f"{key}_track": {} for key in players},
    }


def _player(key: str, device_class: str, sources: list[str] | None = None) -> Json:
    """A `universal` player, which keeps its state in helpers."""
    state, source = f"input_select.{key}_state", f"input_select.{key}_source"
    volume, muted, track = f"input_number.{key}_volume", f"input_boolean.{key}_muted", f"counter.{key}_track"
    attributes = {"state": state, "volume_level": volume, "is_volume_muted": muted}
    commands = {name: _action(state, "select_option", option=option) for name, option in PLAYER_STATES.items()} | {
        "volume_set": _action(volume, "set_value", value="{{ volume_level }}"),
        "volume_mute": _action(muted, "turn_{{ 'on' if is_volume_muted else 'off' }}"),
        "media_next_track": _action(track, "increment"),
        "media_previous_track": _action(track, "decrement"),
    }
    if sources:
        attributes |= {"source": source, "source_list": f"{source}|options"}
        commands["select_source"] = _action(source, "select_option", option="{{ source }}")
    identity = {"name": key, "unique_id": key, "device_class": device_class}
    return {"platform": "universal", **identity, "attributes": attributes, "commands": commands}


def _action(entity_id: str, service: str, **data: str) -> Json:
    return {"action": f"{entity_id.partition('.')[0]}.{service}", "target": {"entity_id": entity_id}, "data": data}
