"""Home Assistant's own Hue integration is paired with the bridge that we use too."""

from collections import Counter
from contextlib import closing

import pytest

from lamplighter.config import Config, Devices
from lamplighter.home.devices import Kind
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.house import House, Territory
from lamplighter.hue.hub import open_hue
from lamplighter.hue.simulator import SimulatedBridge
from tests.homeassistant.instance import eventually
from tests.hue.support import do

EVERYTHING_OFF = Plan(steps=(Step(target=Target(label="everything", everywhere=True), change=Change(power=False)),))


@pytest.fixture(scope="module")
def shared_bridge(hass):
    def imported():
        return {entry["entity_id"] for entry in hass.call("config/entity_registry/list") if entry["platform"] == "hue"}

    with SimulatedBridge(rate_limited=False) as bridge:
        # A real bridge reports these too. We never read them, and Home Assistant does.
        described = bridge._api._config() | {"mac": "00:17:88:00:00:01", "apiversion": "1.67.0"}
        bridge._api._config = lambda: described
        for light in bridge.store["lights"].values():
            light.update({"manufacturername": "Philips", "swversion": "1"} | light)
        for sensor in bridge.store["sensors"].values():
            sensor.update({"manufacturername": "Philips", "swversion": "1", "modelid": "SML001"} | sensor)
        with hass.paired_with(bridge):
            eventually(lambda: {"light", "sensor", "binary_sensor"} <= {i.partition(".")[0] for i in imported()})
            hass.expose(*imported())
            yield bridge


@pytest.fixture
def open_house(shared_bridge, open_hub, tmp_path):
    config = Config.model_validate({"hue": {"url": shared_bridge.url, "key": shared_bridge.key}, "state_dir": tmp_path})
    with closing(open_hue(config)) as hue:
        yield lambda **rules: House(
            [hue, open_hub(beside_bridge=True, territory=hue.territory, devices=rules)], Devices(**rules)
        )


def test_the_bridges_things_appear_once(shared_bridge, open_house):
    house = open_house()
    assert any(device.name == "Sofa lamp" for device in house.hubs[1].read().devices.values())
    home, own = house.read(), house.hubs[0].read()
    for things in (home.devices, home.groups, home.sensors):
        names = Counter(
            thing.name.casefold() for thing in things.values() if getattr(thing, "kind", 0) is not Kind.BARRIER
        )
        assert max(names.values()) == 1
    assert {d.id for d in home.devices.values() if d.name in shared_bridge.states()} == set(own.devices)
    assert not [s for s in home.sensors.values() if s.id.startswith("ha:") and "sensor" in s.name.casefold()]


def test_rooms_and_floors_hold_both_hubs_devices(open_house):
    home = open_house().read()
    assert {"Sofa lamp", "Living Room Fan"} <= {device.name for device in home.members(home.group_named("living room"))}
    assert {"Hall light", "Hall Window"} <= {device.name for device in home.members(home.group_named("ground floor"))}
    assert home.sensors["ha:climate.hvac:thermometer"].group_id == home.group_named("living room").id


def test_a_twin_is_no_way_round_the_rules(hass, shared_bridge, open_house):
    shared_bridge.set("Kettle", on=True)
    entity_ids = {state.get("friendly_name"): entity_id for entity_id, state in hass.states().items()}
    for old, new in {"Sofa lamp": "Couch light", "Floor lamp": "Vivarium"}.items():
        hass.call("config/entity_registry/update", entity_id=entity_ids[old], name=new)
    house = open_house(never_touch=["Sofa lamp", "Vivarium"])
    house.apply(EVERYTHING_OFF, house.read())
    assert {name for name, state in shared_bridge.states().items() if state["on"]} == {
        "Sofa lamp",
        "Floor lamp",
        "Kettle",
    }
    for old in ("Sofa lamp", "Floor lamp"):
        hass.call("config/entity_registry/update", entity_id=entity_ids[old], name=None)


def test_twins_stay_still_while_we_cannot_read_the_bridge(shared_bridge, open_hub):
    house, written = House([open_hub(beside_bridge=True)], Devices()), shared_bridge.writes
    errors = {receipt.before.name: receipt.error for receipt in house.apply(EVERYTHING_OFF, house.read()).receipts}
    assert errors["Sofa lamp"] == "Hue lamps are changed only through the paired bridge"
    assert errors["Bed Light"] is None
    assert shared_bridge.writes == written


def test_with_no_bridge_of_our_own_hue_lamps_go_through_home_assistant(shared_bridge, hub):
    shared_bridge.set("Sofa lamp", on=True)
    shared_bridge.set("Kettle", on=True)
    house = House([hub], Devices())
    house.apply(EVERYTHING_OFF, house.read())
    eventually(lambda: not shared_bridge.state("Sofa lamp")["on"])
    assert shared_bridge.state("Kettle")["on"]


@pytest.mark.parametrize("is_ours", [True, False])
def test_only_what_we_reach_ourselves_is_left_to_the_bridge(shared_bridge, open_hub, is_ours):
    bridge_id = shared_bridge.id.lower() if is_ours else "001788fffe000000"
    hub = open_hub(beside_bridge=True, territory=lambda: Territory(frozenset({bridge_id}), frozenset()))
    shared_bridge.set("Sofa lamp", on=True)
    house = House([hub], Devices())
    home = house.read()
    assert any(sensor.motion is not None and "Hall sensor" in sensor.name for sensor in home.sensors.values())
    assert bool(do(house, "Sofa lamp", power=False).obeyed) != is_ours
    eventually(lambda: shared_bridge.state("Sofa lamp")["on"] == is_ours)
