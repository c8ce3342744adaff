"""What must never be touched, however it is reached."""

from dataclasses import replace

import pytest

from lamplighter.config import Devices
from lamplighter.home.commands import Command
from lamplighter.home.devices import Abilities, Device, Kind, State
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.house import House
from tests.homeassistant.instance import eventually

BARRIERS = [
    "lock.front_door",
    "alarm_control_panel.security",
    "cover.garage_door",
    "cover.front_gate",
    "input_boolean.side_gate",  # a bare relay
    "cover.all_openings",  # a group with the garage door in it
    "scene.welcome_home",  # it unlocks the front door
]


def disguised(entity_id):
    return Device(f"ha:{entity_id}", "Harmless", Kind.PLUG, Abilities(), State())


def test_barriers_are_refused_whatever_the_command_claims(hass, hub):
    before = [hass.state(i) for i in BARRIERS]
    assert {hub.read().devices[f"ha:{i}"].kind for i in BARRIERS} == {Kind.BARRIER}
    receipts = hub.send([Command(disguised(i), on=on) for i in BARRIERS for on in (False, True)])
    assert all("never operated" in receipt.error for receipt in receipts)
    assert [hass.state(i) for i in BARRIERS] == before


@pytest.mark.parametrize("entity_id", ["input_boolean.server_rack", "scene.maintenance", "switch.no_such_thing"])
def test_what_is_not_exposed_is_not_touched(hass, hub, entity_id):
    (receipt,) = hub.send([Command(disguised(entity_id), on=True)])
    assert receipt.error
    assert hass.state("input_boolean.server_rack")["state"] == "off"


def test_what_is_not_exposed_is_not_read(hass, hub):
    assert hass.state("sensor.carbon_dioxide")
    assert not {"ha:sensor.carbon_dioxide", "ha:input_boolean.server_rack"} & {*hub.read().devices, *hub.read().sensors}


@pytest.mark.parametrize("entity_id", ["switch.ac", "media_player.walkman"], ids=["registered", "unregistered"])
def test_exposure_is_followed_and_checked_again_at_send(hass, hub, entity_id):
    hass.act(entity_id, "turn_off")
    device = hub.read().devices[f"ha:{entity_id}"]
    hass.expose(entity_id, exposed=False)
    try:
        (receipt,) = hub.send([Command(device, on=True)])
        assert receipt.error == "Home Assistant does not offer it to voice"
        assert hass.state(entity_id)["state"] == "off"
        assert device.id not in hub.read().devices
    finally:
        hass.expose(entity_id)
    eventually(lambda: device.id in hub.read().devices)


def test_a_group_of_lights_moves_only_members_that_may_move(hass, open_hub):
    members = ["light.office_rgbw_lights", "light.kitchen_lights", "light.entrance_color_white_lights"]
    for member in members:
        hass.act(member, "turn_on")
    rules = {"never_touch": ["kitchen lights"]}
    house = House([open_hub(devices=rules)], Devices(**rules))
    step = Step(target=Target(label="the work lights", groups=("ha:light.work_lights",)), change=Change(power=False))
    house.apply(Plan(steps=(step,)), house.read())
    (receipt,) = house.hubs[0].send([Command(disguised("light.work_lights"), on=False)])
    assert receipt.error
    assert [hass.state(member)["state"] for member in members] == ["off", "on", "on"]


def test_a_scene_is_no_way_round_never_touch(hass, open_hub):
    hass.act("input_boolean.guest_mode", "turn_off")
    hub = open_hub(devices={"never_touch": ["Guest Mode"]})
    scene = hub.read().devices["ha:scene.quiet_evening"]
    (receipt,) = hub.send([Command(replace(scene, protected=False), on=True)])
    assert scene.protected and receipt.error
    assert hass.state("input_boolean.guest_mode")["state"] == "off"
