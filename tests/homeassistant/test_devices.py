"""What a real Home Assistant's entities are to us, and what our commands do to them."""

import pytest

from lamplighter.config import Devices
from lamplighter.home.commands import Command
from lamplighter.home.devices import Dial, Kind, Verb
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.house import House
from tests.homeassistant.instance import eventually


@pytest.fixture
def house(hub):
    return House([hub], Devices())


def change(house, entity_id, **wanted):
    step = Step(target=Target(label="it", devices=(f"ha:{entity_id}",)), change=Change(**wanted))
    (receipt,) = house.apply(Plan(steps=(step,)), house.read()).receipts
    assert receipt.error is None
    return receipt


def prepare(hass, house, entity_id, service, **data):
    hass.act(entity_id, service, **data)
    assert house.hubs[0].send([]) == []  # a round trip, which the event comes before


def test_each_domain_has_its_kind_and_abilities(hub):
    devices = hub.read().devices
    expected = {
        "media_player.lounge_room": (Kind.TV, None),
        "media_player.walkman": (Kind.SPEAKER, Dial(0, 100, 10)),
        "climate.hvac": (Kind.THERMOSTAT, Dial(7, 35, 1, "degrees")),
        "fan.living_room_fan": (Kind.FAN, Dial(0, 100, 100 / 3)),
        "fan.preset_only_limited_fan": (Kind.FAN, None),
        "cover.hall_window": (Kind.COVER, Dial(0, 100, 25)),
        "cover.kitchen_window": (Kind.COVER, None),
        "switch.ac": (Kind.PLUG, None),
        "input_boolean.guest_mode": (Kind.PLUG, None),
        "scene.quiet_evening": (Kind.SCENE, None),
        "light.bed_light": (Kind.LAMP, None),
    }
    assert {i: (devices[f"ha:{i}"].kind, devices[f"ha:{i}"].abilities.dial) for i in expected} == expected
    assert devices["ha:media_player.lounge_room"].abilities.sources == ("dvd", "youtube")
    assert Verb.NEXT in devices["ha:media_player.walkman"].abilities.verbs
    assert Verb.NEXT not in devices["ha:media_player.bedroom"].abilities.verbs
    assert devices["ha:light.bed_light"].abilities.kelvin
    assert devices["ha:light.office_rgbw_lights"].abilities.kelvin is None


def test_areas_floors_and_aliases(house):
    home = house.read()
    assert home.room_of("ha:fan.ceiling_fan").name == "Bedroom"
    floor = home.groups["ha:floor:ground_floor"]
    assert floor.is_zone
    assert {"ha:cover.hall_window", "ha:light.kitchen_lights"} <= set(floor.device_ids)
    assert "ha:fan.ceiling_fan" not in floor.device_ids
    assert home.devices["ha:climate.hvac"].aliases == ("Air conditioning",)
    assert home.devices["ha:media_player.kitchen"].name == "Kitchen speaker"
    assert home.room_of("ha:media_player.kitchen").name == "Kitchen"


def test_sensors(hub):
    sensors = {sensor.name: sensor for sensor in hub.read_sensors()}
    assert sensors["Outside Temperature"].celsius == 15.6
    assert sensors["Outside Humidity"].reading == "54 percent"
    assert sensors["Movement Backyard"].motion is True
    assert sensors["Basement Floor Wet"].reading == "dry"
    assert (sensors["Hvac"].celsius, sensors["Hvac"].group_id) == (22, "ha:area:living_room")


MUTED = "is_volume_muted"
# The entity, the action that prepares it, our change, and what Home Assistant must then show.
CHANGES = [
    ("media_player.walkman", ("media_play", {}), {"verb": Verb.PAUSE}, {"state": "paused"}),
    ("media_player.walkman", ("volume_set", {"volume_level": 0.5}), {"level": 30}, {"volume_level": 0.3}),
    ("media_player.walkman", ("volume_set", {"volume_level": 0.5}), {"step": -25}, {"volume_level": 0.4}),
    ("media_player.kitchen", ("volume_mute", {MUTED: False}), {"verb": Verb.MUTE}, {MUTED: True}),
    ("media_player.lounge_room", ("turn_off", {}), {"source": "youtube"}, {"state": "playing", "source": "youtube"}),
    ("media_player.lounge_room", ("turn_on", {}), {"power": False}, {"state": "off"}),
    ("climate.hvac", ("set_temperature", {"temperature": 21}), {"degrees": 19.5}, {"temperature": 19.5}),
    ("climate.hvac", ("set_temperature", {"temperature": 21}), {"step": 25}, {"temperature": 22}),
    ("climate.hvac", ("set_hvac_mode", {"hvac_mode": "cool"}), {"power": False}, {"state": "off"}),
    (
        "climate.ecobee",
        ("set_temperature", {"target_temp_low": 21, "target_temp_high": 24}),
        {"degrees_step": -2},
        {"target_temp_low": 19, "target_temp_high": 22},
    ),
    ("fan.living_room_fan", ("turn_off", {}), {"power": True}, {"state": "on"}),
    ("fan.living_room_fan", ("set_percentage", {"percentage": 100}), {"step": -25}, {"percentage": 66}),
    ("cover.kitchen_window", ("close_cover", {}), {"power": True}, {"state": "open"}),
    ("switch.ac", ("turn_off", {}), {"power": True}, {"state": "on"}),
    ("light.bed_light", ("turn_off", {}), {"level": 40}, {"state": "on", "brightness": 102}),
    ("light.bed_light", ("turn_on", {"color_temp_kelvin": 4000}), {"warmth": 150}, {"color_temp_kelvin": 2500}),
]  # fmt: skip


@pytest.mark.parametrize(("entity_id", "start", "wanted", "shown"), CHANGES)
def test_a_change_is_made_read_back_and_undone(hass, house, entity_id, start, wanted, shown):
    prepare(hass, house, entity_id, start[0], **start[1])
    earlier = hass.state(entity_id)
    receipt = change(house, entity_id, **wanted)
    assert house.read().devices[receipt.before.id].state == receipt.after != receipt.before.state
    assert hass.state(entity_id).items() >= shown.items()

    assert house.restore([receipt.before], house.read()).obeyed
    restored = hass.state(entity_id)
    assert {key: restored.get(key) for key in shown} == {key: earlier.get(key) for key in shown}


def test_a_colour_comes_back_as_sent(hass, hub):
    lamp = hub.read().devices["ha:light.bed_light"]
    (receipt,) = hub.send([Command(lamp, on=True, xy=(0.2, 0.6))])
    assert receipt.after.kelvin is None
    assert hass.state("light.bed_light")["xy_color"] == pytest.approx([0.2, 0.6], abs=0.02)


def test_a_moving_cover_reads_as_where_it_is_going(hass, house):
    start = hass.state("cover.bedroom_curtains")["current_position"]
    receipt = change(house, "cover.bedroom_curtains", level=100)
    assert house.read().devices["ha:cover.bedroom_curtains"].state.value == receipt.after.value == 100
    eventually(lambda: hass.state("cover.bedroom_curtains")["current_position"] > start)
    assert house.read().devices["ha:cover.bedroom_curtains"].state.value == 100

    house.restore([receipt.before], house.read())
    eventually(lambda: hass.state("cover.bedroom_curtains")["current_position"] == start)


def test_a_scene_is_activated(hass, house):
    hass.act("input_boolean.guest_mode", "turn_off")
    change(house, "scene.quiet_evening", power=True)
    assert hass.state("input_boolean.guest_mode")["state"] == "on"


def test_a_refused_command_spoils_no_other(hass, hub):
    hass.act("switch.ac", "turn_off")
    devices = hub.read().devices
    receipts = hub.send([Command(devices["ha:climate.hvac"], value=90), Command(devices["ha:switch.ac"], on=True)])
    assert [receipt.error for receipt in receipts] == ["Home Assistant refused the command", None]
    assert hass.state("switch.ac")["state"] == "on"


def test_a_read_reuses_what_has_not_changed(hass, house, hub):
    prepare(hass, house, "switch.ac", "turn_off")

    def unchanged_ones_are_reused():  # not across a change to the registry, which an earlier test may still cause
        before = hub.read().devices
        prepare(hass, house, "switch.ac", "toggle")
        after = hub.read().devices
        assert after["ha:switch.ac"].state.on != before["ha:switch.ac"].state.on
        return after["ha:climate.hvac"] is before["ha:climate.hvac"]

    eventually(unchanged_ones_are_reused, seconds=10)


def test_the_registry_is_followed(hass, hub):
    asker = hass.device_of("switch.ac")
    assert hub.area_of(asker) is None
    hass.place("switch.ac", "study")
    hass.call("config/entity_registry/update", entity_id="switch.ac", aliases=["Cooler"])
    try:
        eventually(lambda: hub.read().devices["ha:switch.ac"].aliases == ("Cooler",))
        assert (
            hub.read().room_of("ha:switch.ac").name == hub.area_of(asker) == hub.area_of(None, "switch.ac") == "Study"
        )
    finally:
        hass.place("switch.ac", None)
        hass.call("config/entity_registry/update", entity_id="switch.ac", aliases=[None])


def test_a_fahrenheit_home(hass, house):
    hass.call("config/core/update", unit_system="us_customary")
    try:
        hass.act("climate.hvac", "set_temperature", temperature=68)
        eventually(lambda: house.read().fahrenheit)
        assert house.read().devices["ha:climate.hvac"].abilities.dial == Dial(45, 95, 2, "degrees")
        assert house.read().sensors["ha:climate.hvac:thermometer"].celsius == pytest.approx(22, abs=0.3)
        change(house, "climate.hvac", step=25)
        assert hass.state("climate.hvac")["temperature"] == 70
    finally:
        hass.call("config/core/update", unit_system="metric")
        for thermostat in ("climate.hvac", "climate.heatpump"):
            hass.act(thermostat, "set_temperature", temperature=21)
