"""Builds a bridge's datastore from a short description of a home, such as home.yaml."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import dataclass, field
from importlib.resources import files
from itertools import count
from typing import Any

import yaml

from lamplighter.home import colour

Json = dict[str, Any]

SIGNIFY = "Signify Netherlands B.V."
GAMUT_A = {"colorgamuttype": "A", "colorgamut": [[0.704, 0.296], [0.2151, 0.7106], [0.138, 0.08]]}
GAMUT_B = {"colorgamuttype": "B", "colorgamut": [[0.675, 0.322], [0.409, 0.518], [0.167, 0.04]]}
GAMUT_C = {"colorgamuttype": "C", "colorgamut": [[0.6915, 0.3083], [0.17, 0.7], [0.1532, 0.0475]]}
ALL_WHITES = {"ct": {"min": 153, "max": 500}}
FEWER_WHITES = {"ct": {"min": 153, "max": 454}}
DIMS = {"bri": 127}
WHITES = DIMS | {"ct": 370, "colormode": "ct"}
COLOURS = DIMS | {"hue": 8402, "sat": 140, "xy": [0.4599, 0.4106], "effect": "none", "colormode": "xy"}
EXTENDED = COLOURS | WHITES
WHITE_EFFECTS = ("candle", "sparkle", "glisten")
EFFECTS = (*WHITE_EFFECTS, "fire", "prism", "opal", "underwater", "cosmos", "sunbeam", "enchant")
SWITCHES = {  # the v1 type, and the model
    "dimmer": ("ZLLSwitch", "RWL021"),
    "dial": ("ZLLSwitch", "RDM002"),
    "tap": ("ZGPSwitch", "ZGPSWITCH"),
    "friends-of-hue": ("ZGPSwitch", "FOHSWITCH"),
}


@dataclass(frozen=True)
class Model:
    type: str
    id: str
    state: Json = field(default_factory=dict)
    control: Json = field(default_factory=dict)
    maker: str | None = SIGNIFY  # None is old firmware, which leaves out every optional field
    archetype: str = "classicbulb"
    effects: tuple[str, ...] = ()
    points: int = 0  # of a gradient


MODELS = {
    "colour": Model("Extended color light", "LCA001", EXTENDED, GAMUT_C | ALL_WHITES, effects=EFFECTS),
    "gradient": Model("Extended color light", "LCX004", EXTENDED, GAMUT_C | ALL_WHITES, effects=EFFECTS, points=5),
    "wide-white": Model("Extended color light", "LCA013", EXTENDED, GAMUT_C | {"ct": {"min": 50, "max": 1000}}),
    "colour-b": Model("Extended color light", "LCT001", EXTENDED, GAMUT_B | ALL_WHITES),
    "colour-only": Model("Color light", "LST001", COLOURS, GAMUT_A),
    "ambiance": Model("Color temperature light", "LTA001", WHITES, FEWER_WHITES, effects=WHITE_EFFECTS),
    "dimmable": Model("Dimmable light", "LWA001", DIMS),
    "on-off": Model("On/Off light", "ZBMINI", maker="eWeLink"),
    "plug": Model("On/Off plug-in unit", "LOM007", archetype="plug"),
    "old-colour": Model("Extended color light", "LCT001", EXTENDED, maker=None),
    "old-dimmable": Model("Dimmable light", "LWB004", DIMS, maker=None),
    "ikea-colour": Model("Color light", "TRADFRI bulb E27 CWS opal 600lm", COLOURS, maker="IKEA of Sweden"),
    "osram-colour": Model("Extended color light", "Gardenpole", EXTENDED, {"ct": {"min": 0, "max": 65535}}, "OSRAM"),
    "osram-plug": Model("On/Off plug-in unit", "Plug 01", maker="OSRAM"),
    "innr-plug": Model("On/Off plug-in unit", "SP 120", DIMS, maker="innr"),
}  # fmt: skip


def sample_home() -> Json:
    home: Json = yaml.safe_load(files(__package__).joinpath("home.yaml").read_bytes())
    return home


def demo_home() -> Json:
    """The sample home with a dial, and with no plug in its scenes, which would keep them from playing."""
    home = sample_home()
    for scene in home["scenes"]:
        scene.get("lights", {}).pop("Fairy lights", None)
    return home | {"switches": home["switches"] | {"Living room dial": {"room": "Living room", "kind": "dial"}}}


def build(home: Json, serial: int = 0x5E) -> Json:
    """Lamps start on, at half level and 2700 K. Plugs start off. `serial` keeps two bridges' addresses apart."""
    store: Json = {"lights": {}, "groups": {}, "scenes": {}, "sensors": {}, "resourcelinks": {}}
    members: dict[str, list[str]] = {}
    for room, lamps in home.get("rooms", {}).items():
        members[room] = [add_light(store, name, kind, serial) for name, kind in (lamps or {}).items()]
        add_room(store, room, members[room])
    for name, kind in home.get("roomless", {}).items():
        add_light(store, name, kind, serial)
    for zone, parts in home.get("zones", {}).items():
        ids = [i for part in parts for i in (members[part] if part in members else [find(store["lights"], part)])]
        _add(store["groups"], {"name": zone, "type": "Zone", "class": "Other", "lights": ids})
    for number, scene in enumerate(home.get("scenes", []), 1):
        store["scenes"][scene_key(number)] = _scene(store, scene)
    _add(store["sensors"], {"name": "Daylight", "type": "Daylight", "state": {"daylight": None, "lastupdated": "none"}})
    for name, room in home.get("motion_sensors", {}).items():
        add_motion_sensor(store, name, room, serial)
    for name, switch in home.get("switches", {}).items():
        switch = switch if isinstance(switch, dict) else {"room": switch}
        mac, (kind, model) = _mac(2, len(store["sensors"]), serial), SWITCHES[switch.get("kind", "dimmer")]
        _link(store, _add_sensor(store, name, kind, f"{mac}-02-fc00", {"buttonevent": None}, model), switch.get("room"))
    return store


def scene_key(number: int) -> str:
    return f"Sc{number:013d}"


def find(resources: Json, name: str) -> str:
    for number, resource in resources.items():
        if resource.get("name") == name:
            return number
    raise KeyError(f"the simulated bridge has nothing named {name!r}")


def add_light(store: Json, name: str, kind: str, serial: int, batch: int = 1) -> str:
    """Two lamps that get one number in turn have different addresses, if they are of different batches."""
    model = MODELS[kind]
    state = {"on": "plug" not in kind, **deepcopy(model.state), "alert": "none", "reachable": True}
    light: Json = {"name": name, "type": model.type, "modelid": model.id, "state": state}
    number = _add(store["lights"], light)
    if model.maker:
        light["manufacturername"] = model.maker
        light["uniqueid"] = f"{_mac(batch, int(number), serial)}-0b"
        light["capabilities"] = {"control": deepcopy(model.control)}
        light["config"] = {"archetype": model.archetype}
    return number


def add_room(store: Json, name: str, lights: list[str]) -> str:
    return _add(store["groups"], {"name": name, "type": "Room", "class": "Other", "lights": lights})


def _add(resources: Json, resource: Json) -> str:
    """A bridge gives out the numbers of deleted resources again."""
    number = next(str(n) for n in count(1) if str(n) not in resources)
    resources[number] = resource
    return number


def _mac(family: int, number: int, serial: int) -> str:
    return "00:17:88:" + bytes([family, *serial.to_bytes(2), *number.to_bytes(2)]).hex(":")


def _scene(store: Json, scene: Json) -> Json:
    lights = store["lights"]
    group = find(store["groups"], scene["room"]) if "room" in scene else None
    room = store["groups"][group]["lights"] if group and "state" in scene else []
    wanted = {i: scene["state"] for i in room if "plug" not in lights[i]["type"]}
    wanted |= {find(lights, name): state for name, state in scene.get("lights", {}).items()}
    states = {}
    for number, state in wanted.items():
        able = lights[number]["state"]
        if "ct" in state and "ct" not in able:
            state = state | {"xy": list(colour.kelvin_to_xy(1e6 / state["ct"]))}
        states[number] = {"on": True} | {key: value for key, value in state.items() if key in able}
    kind = {"type": "GroupScene", "group": group} if group else {"type": "LightScene"}
    return {"name": scene["name"], **kind, "lights": list(states), "recycle": False, "lightstates": states}


def _add_sensor(store: Json, name: str, kind: str, unique_id: str, state: Json, model: str = "SML001") -> str:
    sensor = {"name": name, "type": kind, "uniqueid": unique_id, "config": {"on": True, "reachable": True}}
    return _add(store["sensors"], sensor | {"modelid": model, "state": state | {"lastupdated": "none"}})


def add_motion_sensor(store: Json, name: str, room: str | None, serial: int, batch: int = 2) -> None:
    mac = _mac(batch, len(store["sensors"]), serial)
    light_level = {"lightlevel": 8000, "dark": True, "daylight": False}
    _add_sensor(store, "Hue temperature sensor", "ZLLTemperature", f"{mac}-02-0402", {"temperature": 2050})
    presence = _add_sensor(store, name, "ZLLPresence", f"{mac}-02-0406", {"presence": False})
    _add_sensor(store, "Hue ambient light sensor", "ZLLLightLevel", f"{mac}-02-0400", light_level)
    _link(store, presence, room)


def _link(store: Json, sensor: str, room: str | None) -> None:
    if room:
        links = [f"/sensors/{sensor}", f"/groups/{find(store['groups'], room)}"]
        _add(store["resourcelinks"], {"name": store["sensors"][sensor]["name"], "type": "Link", "links": links})
