import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lamplighter.home import colour
from lamplighter.home.devices import Kind
from lamplighter.hue.datastore import parse_datastore
from lamplighter.hue.errors import GarbledError
from lamplighter.hue.lights import GAMUTS, parse_light
from lamplighter.hue.simulator import sample_home
from lamplighter.hue.simulator.datastore import build
from tests.hue.support import device


def light_of(kind):
    return build({"roomless": {"Lamp": kind}})["lights"]["1"]


@pytest.mark.parametrize(
    ("model", "kind", "level", "warmest", "gamut", "loop"),
    [
        ("colour", Kind.LAMP, True, 2000, GAMUTS["C"], True),
        ("colour-b", Kind.LAMP, True, 2000, GAMUTS["B"], True),
        ("old-colour", Kind.LAMP, True, 2000, GAMUTS["B"], True),
        ("colour-only", Kind.LAMP, True, None, GAMUTS["A"], True),
        ("ikea-colour", Kind.LAMP, True, None, GAMUTS["C"], True),
        ("osram-colour", Kind.LAMP, True, 2000, colour.SCREEN_GAMUT, False),
        ("ambiance", Kind.LAMP, True, 2203, None, False),
        ("dimmable", Kind.LAMP, True, None, None, False),
        ("old-dimmable", Kind.LAMP, True, None, None, False),
        ("on-off", Kind.LAMP, False, None, None, False),
        ("plug", Kind.PLUG, False, None, None, False),
        ("osram-plug", Kind.PLUG, False, None, None, False),
        ("innr-plug", Kind.PLUG, False, None, None, False),
    ],
)
def test_abilities(model, kind, level, warmest, gamut, loop):
    lamp = parse_light("1", light_of(model))
    can = lamp.abilities
    assert (lamp.kind, can.level, can.kelvin and round(can.kelvin[0])) == (kind, level, warmest)
    assert (can.gamut, can.loop) == (gamut, loop)


@pytest.mark.parametrize(
    "label", [{"productname": "Smart plug"}, {"config": {"archetype": "plug"}}, {"type": "Smart outlet"}]
)
def test_any_label_can_mark_a_plug(label):
    assert parse_light("1", light_of("dimmable") | label).kind is Kind.PLUG


@pytest.mark.parametrize(
    ("state", "name"),
    [
        ({"colormode": "ct", "ct": 153, "xy": [0.69, 0.31]}, "cool white"),
        ({"colormode": "xy", "ct": 153, "xy": [0.69, 0.31]}, "red"),
        ({"colormode": "hs", "hue": 21845, "sat": 254, "xy": [0.69, 0.31]}, "green"),
        ({"colormode": "ct", "ct": 0}, None),
    ],
)
def test_only_the_colour_mode_in_use_is_trusted(state, name):
    light = light_of("colour")
    light["state"] |= state
    assert colour.colour_name(parse_light("1", light).state) == name


def test_a_flat_gamut_is_not_believed():
    light = light_of("colour") | {"capabilities": {"control": {"colorgamut": [[0, 0], [0, 0], [0, 0]]}}}
    assert parse_light("1", light).abilities.gamut == GAMUTS["C"]


def test_the_sample_home(bridge, hub):
    home = hub.read()
    sofa = device(home, "Sofa lamp")
    assert (sofa.id, sofa.state.level) == ("hue:light:1", 50)
    assert bridge.light("Sofa lamp")["uniqueid"] == f"{sofa.hardware_id}-0b"
    assert home.room_of(sofa.id).id == "hue:group:1"
    assert [group.name for group in home.groups.values() if group.is_zone] == ["Downstairs", "Upstairs"]
    assert [home.groups[s.group_id].name for s in home.scenes.values() if s.name == "Relax"] == [
        "Living room",
        "Bedroom",
    ]


def test_what_apps_keep_for_themselves_is_hidden():
    store = build({"rooms": {"Den": {"Lamp": "colour"}}})
    store["lights"]["9"] = {"name": "Repeater", "type": "Configuration tool", "state": {"on": True}}
    store["groups"] |= {"7": {"name": "TV", "type": "Entertainment"}, "8": {"name": "x", "type": "LightGroup"}}
    names = [" Sunset  glow ", "Beach on 0", "Beach off 0", "Recovery Scene"]
    store["scenes"] = {name: {"name": name, "lights": ["1"]} for name in names}
    store["scenes"]["r"] = {"name": "Temporary", "lights": ["1"], "recycle": True}
    store["sensors"]["5"] = {"name": "Flag", "type": "CLIPPresence", "state": {"presence": True}}
    home = parse_datastore(store).home
    assert (list(home.devices), list(home.groups), home.sensors) == (["hue:light:1"], ["hue:group:1"], {})
    assert [(s.name, s.group_id) for s in home.scenes.values()] == [
        (n, "hue:group:1") for n in ("Sunset glow", "Beach")
    ]


def test_sensors_are_whole_and_placed_by_name_or_by_link(bridge, hub):
    home = hub.read()
    rooms = {sensor.name: home.groups[sensor.group_id].name for sensor in home.sensors.values()}
    assert rooms == {"Hall sensor": "Hall", "Front door sensor": "Garden", "Bedroom dimmer": "Bedroom"}
    bridge.sense("Hall sensor", motion=True, celsius=15.33, dark=False)
    hall, door, _ = hub.read_sensors()
    assert (hall.motion, hall.celsius, hall.dark, door.motion) == (True, 15.33, False, False)
    assert door.group_id == home.group_named("Garden").id


def test_each_press_of_a_button_can_be_told_from_the_last(bridge, hub):
    events = []
    for held in (False, False, True):
        bridge.press("Bedroom dimmer", 4, held=held)
        events.append(hub.read_sensors()[2].last_button)
    assert [(event.button, event.held) for event in events] == [(4, False), (4, False), (4, True)]
    assert len({event.stamp for event in events}) == 3


@pytest.mark.parametrize(("code", "button"), [(1000, None), (1001, None), (2002, 2), (34, 1), (18, 4), (None, None)])
def test_only_releases_and_taps_count(code, button):
    store = {"lights": {}, "sensors": {"1": {"type": "ZLLSwitch", "state": {"buttonevent": code}}}}
    event = parse_datastore(store).home.sensors["hue:sensor:1"].last_button
    assert (event and event.button) == button


def test_an_answer_without_lights_is_not_an_empty_home():
    with pytest.raises(GarbledError):
        parse_datastore({"status": "ok"})


def slots(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from slots(child)


SAMPLE = sample_home()


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.randoms(use_true_random=True))
def test_no_missing_or_odd_field_hides_the_other_lamps(random):
    store = build(SAMPLE)
    intact = store["lights"].pop("1")
    for parent, key in random.sample([slot for slot in slots(store) if slot[0] is not store], 120):
        parent[key] = random.choice([None, "", "x", -1, 0, 1e9, float("nan"), True, [], {}, [None], [[]]])
        if isinstance(parent, dict) and random.random() < 0.5:
            del parent[key]
    store["lights"]["1"] = intact
    home = parse_datastore(store).home
    assert home.devices["hue:light:1"].state.level == 50
    assert all(0 < lamp.state.level <= 100 for lamp in home.devices.values() if lamp.state.level is not None)
