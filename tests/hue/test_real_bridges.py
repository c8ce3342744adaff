"""What owners have measured on real bridges, and a copy of the home that has gone stale."""

import pytest

from lamplighter.home.plan import Plan
from lamplighter.hue import feed
from lamplighter.hue.simulator import sample_home
from lamplighter.hue.v2 import echoes
from lamplighter.routines.run.reverting import alike
from tests.hue.support import config_for, device, do, errors, eventually, house_for, simulated, step


@pytest.fixture
def config(bridge, tmp_path):
    return config_for(bridge, tmp_path)


def state(house, name):
    return device(house.read(), name).state


@pytest.mark.parametrize("lowest", [0, 1], ids=["older firmware", "recent firmware"])
@pytest.mark.parametrize("at_first", [2, 254])  # at these, the two scales are hard to tell apart
def test_off_and_on_keeps_every_level(lowest, at_first):
    lamps = {f"Lamp {bri}": bri for bri in (3, 51, 127, 253)}
    layout = {"rooms": {"Den": dict.fromkeys(lamps, "dimmable") | {"Fan": "plug"}}}
    with simulated(layout, secure=True, batch_seconds=0) as (bridge, house):
        bridge.v2.home.lowest_bri = lowest
        bridge.set("Den", bri=at_first)
        house.read()
        for name, bri in lamps.items():
            bridge.set(name, bri=bri, on=False)
        eventually(lambda: not any(lamp.state.on for lamp in house.read().devices.values()))
        assert {name: round(state(house, name).level * 2.54) for name in lamps} == lamps
        do(house, "Den", power=True)
        assert {name: bridge.state(name)["bri"] for name in lamps} == lamps


def test_a_mood_reaches_every_lamp_without_a_handshake_for_each():
    layout = {"rooms": {"Den": {f"Lamp {n}": "colour" for n in range(8)} | {"Globe": "ikea-colour"}}}
    with simulated(layout, secure=True) as (bridge, house):
        bridge.set("Den", on=False)
        house.read()
        bridge.set("Lamp 2", effect="colorloop")  # of which no event tells
        connections = bridge.connections
        assert not errors(do(house, "Den", colours=["red", "blue"], level=30))
        assert {(s["on"], s["bri"], s["effect"], s["xy"][1] < 0.35) for s in bridge.states().values()} == {
            (True, 76, "none", True)
        }
        assert bridge.connections - connections <= 3


def test_a_long_fade_is_not_taken_for_a_persons_change(bridge, house, clock, config):
    with house_for(config, clock) as other:
        (receipt,) = do(other, "Sofa lamp", level=100, fade_seconds=600).obeyed
    house.read()
    clock.now += 310
    eventually(lambda: 70 < state(house, "Sofa lamp").level < 80)
    assert alike(receipt.after, state(house, "Sofa lamp"))
    bridge.set("Sofa lamp", bri=150)
    eventually(lambda: state(house, "Sofa lamp").level < 60)
    assert not alike(receipt.after, state(house, "Sofa lamp"))


@pytest.mark.parametrize(("name", "room"), [("Study area", "Study"), ("Drive camera", "Garden")])
def test_motion_areas_and_cameras_are_motion_sensors(name, room):
    layout = sample_home() | {"motion_areas": {"Study area": "Study"}, "cameras": {"Drive camera": "Garden"}}
    with simulated(layout, secure=True, batch_seconds=0) as (bridge, house):
        home = house.read()
        (sensor,) = (sensor for sensor in home.sensors.values() if sensor.name == name)
        assert (home.groups[sensor.group_id].name, sensor.motion) == (room, False)
        bridge.sense(name, motion=True)
        eventually(lambda: house.news.reports(0))
        assert [(r.sensor.id, r.sensor.motion) for r in house.news.reports(0)] == [(sensor.id, True)]


@pytest.mark.parametrize("trouble", [{"listing_seconds": 2.6}, {"is_too_busy_to_list": True}], ids=["slow", "busy"])
def test_v1_serves_while_v2_cannot_list(bridge, house, monkeypatch, trouble):
    monkeypatch.setattr(feed, "RETRY_SECONDS", (0, 0.01))
    monkeypatch.setattr(feed, "LISTING_SECONDS", 0.2)
    vars(bridge.v2).update(trouble)
    assert house.read().partial
    assert not errors(do(house, "Kitchen", power=False))
    assert not bridge.state("Sink spot")["on"]
    bridge.v2.is_too_busy_to_list = False
    eventually(lambda: house.is_live)
    assert not house.read().partial


@pytest.mark.parametrize("target", ["Sofa lamp", "Bedroom", "Kitchen"])
@pytest.mark.parametrize("change", [{"step": -25}, {"warmth": 60}], ids=["dimmer", "warmer"])
def test_an_adjustment_relights_nothing_however_late_the_lamp_went_off(bridge, house, monkeypatch, target, change):
    def switch_off_first(commands):
        bridge.set(target, on=False)
        return send(commands)

    send = house.hubs[0].send
    monkeypatch.setattr(house.hubs[0], "send", switch_off_first)
    do(house, target, **change)
    assert not any(bridge.state(lamp)["on"] for lamp in ([target] if "lamp" in target else bridge.lamps_in(target)))


def test_what_depends_on_a_lamps_state_does_not_trust_a_silent_stream(bridge, house, monkeypatch):
    home = house.read()
    bridge.drop_streams(silently=True)
    bridge.set("Sofa lamp", bri=25)
    bridge.set("Floor lamp", on=False)
    steps = step(home, "Sofa lamp", step=-25), step(home, "Floor lamp", toggle=True)
    assert not errors(house.apply(Plan(steps=steps), home))
    assert (bridge.state("Sofa lamp")["bri"], bridge.state("Floor lamp")["on"]) == (10, True)


def test_a_change_that_no_event_told_of_gives_a_dead_stream_away(bridge, house, monkeypatch):
    monkeypatch.setattr(echoes, "ECHO_SECONDS", 0)
    home = house.read()
    bridge.drop_streams(silently=True)
    bridge.set("Sofa lamp", on=False)
    bridge.sense("Hall sensor", motion=True)
    assert any(sensor.motion for sensor in house.checked(home).sensors.values())
