"""The stream, and the copy of the home that it keeps current."""

import pytest

from lamplighter.errors import UnavailableError
from lamplighter.home.plan import Plan
from lamplighter.hue import feed
from lamplighter.hue.simulator import Fault, sample_home
from lamplighter.hue.v2 import echoes
from tests.hue.support import config_for, device, do, eventually, simulated, step


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(feed, "RETRY_SECONDS", (0, 0.01))


@pytest.fixture
def config(bridge, tmp_path):
    return config_for(bridge, tmp_path)


def state(house, name):
    return device(house.read(), name).state


def presses(house):
    return [(e.button, e.held) for report in house.news.reports(0) if (e := report.sensor.last_button)]


def test_only_the_first_read_asks_the_bridge(bridge, house):
    house.read()
    requests, seen = bridge.requests, house.news.number
    bridge.set("Sofa lamp", bri=254, xy=(0.2, 0.3))
    assert house.news.wait(seen, 20) != seen
    assert (state(house, "Sofa lamp").level, state(house, "Sofa lamp").xy) == (100, (0.2, 0.3))
    bridge.sense("Hall sensor", motion=True, celsius=15.33, dark=False)
    eventually(lambda: house.hubs[0].read_sensors()[0].dark is False)
    hall = house.hubs[0].read_sensors()[0]
    assert (hall.motion, hall.celsius, bridge.requests, len(bridge.v2.events.listeners)) == (True, 15.33, requests, 1)


def test_both_apis_give_the_same_ids_and_states(bridge, house):
    with simulated(sample_home()) as (_, plain):
        old, new = plain.read(), house.read()
    assert {i: d.state for i, d in old.devices.items()} == {i: d.state for i, d in new.devices.items()}
    assert (old.groups, old.scenes.keys() < new.scenes.keys(), old.sensors.keys() < new.sensors.keys()) == (
        new.groups,
        True,
        True,
    )


def test_a_new_lamp_and_a_new_name_are_noticed(bridge, house):
    house.read()
    bridge.add_lamp("Larder", "colour", "Kitchen")
    bridge.light("Sink spot")["name"] = "Basin"
    eventually(lambda: {"Larder", "Basin"} <= {lamp.name for lamp in house.read().devices.values()})


def test_quick_steps_add_up_before_their_events_arrive():
    with simulated(sample_home(), secure=True) as (bridge, house):
        for _ in range(4):
            do(house, "Sofa lamp", step=10)
        assert bridge.state("Sofa lamp")["bri"] == pytest.approx(229, abs=2)


def test_a_person_has_the_last_word_after_our_command(bridge, house):
    do(house, "Sofa lamp", level=80)
    bridge.set("Sofa lamp", bri=254)
    eventually(lambda: state(house, "Sofa lamp").level == 100)


@pytest.mark.parametrize("silently", [False, True])
def test_after_a_gap_all_is_read_again_and_no_press_is_replayed(bridge, house, monkeypatch, silently):
    monkeypatch.setattr(feed, "SILENCE_SECONDS", 0.4 if silently else 60)
    bridge.press("Bedroom dimmer", 1)
    house.read()
    with bridge._api.lock:
        bridge.drop_streams(silently=silently)
        monkeypatch.setattr(feed, "SILENCE_SECONDS", 60)
        bridge.press("Bedroom dimmer", 2)
        bridge.set("Sofa lamp", on=False)
    eventually(lambda: house.is_live and not state(house, "Sofa lamp").on and house.is_live)
    bridge.press("Bedroom dimmer", 3, held=True)
    eventually(lambda: presses(house))
    assert presses(house) == [(3, True)]


def test_a_command_with_no_echo_gives_a_dead_stream_away(bridge, house, monkeypatch):
    monkeypatch.setattr(echoes, "ECHO_SECONDS", 0)
    house.read()
    bridge.drop_streams(silently=True)
    bridge.set("Hall light", on=False)
    do(house, "Sofa lamp", level=80)
    assert not state(house, "Hall light").on


def test_a_quiet_stream_is_not_trusted_about_who_is_in_a_group(bridge, house, clock):
    house.read()
    bridge.drop_streams(silently=True)
    bridge.add_lamp("Newcomer", "dimmable", "Bedroom")
    clock.now += 30
    home = house.read()
    house.apply(Plan(steps=(step(home, "Bedroom", power=False),)), home)
    assert (bridge.state("Newcomer")["on"], bridge.state("Left bedside")["on"]) == (True, False)


def test_an_outage_is_reported_and_the_stream_comes_back_by_itself(bridge, house):
    house.read()
    bridge.inject(Fault.WRONG_SHAPE)
    bridge.drop_streams()
    eventually(lambda: not house.is_live)
    with pytest.raises(UnavailableError, match="made no sense"):
        house.read()
    bridge.heal()
    eventually(lambda: house.is_live)


@pytest.mark.parametrize("secure", [False, True])
@pytest.mark.parametrize("kind", ["dimmer", "tap", "friends-of-hue"])
def test_every_switch_gives_the_button_that_was_pressed_once(kind, secure):
    home = {"rooms": {"Den": {"Lamp": "colour"}}, "switches": {"Switch": {"kind": kind}}}
    with simulated(home, secure=secure, batch_seconds=0) as (bridge, house):
        house.read()
        polled = []
        for button in (1, 2, 3, 4):
            bridge.press("Switch", button)
            polled += [(e.button, e.held) for s in house.hubs[0].read_sensors() if (e := s.last_button)]
        eventually(lambda: len(polled + presses(house)) >= 4)
        assert polled + presses(house) == [(button, False) for button in (1, 2, 3, 4)]


def test_a_sensors_room_comes_from_the_bridge_before_its_name():
    layout = sample_home() | {"sensor_rooms": {"Hall sensor": "Study"}}
    with simulated(layout, secure=True) as (_, house):
        home = house.read()
    rooms = {sensor.name: home.groups[sensor.group_id].name for sensor in home.sensors.values()}
    assert (rooms["Hall sensor"], rooms["Back door"]) == ("Study", "Kitchen")


def test_a_bridge_that_gives_no_stream_is_polled_and_keeps_its_effects(bridge, house, monkeypatch):
    monkeypatch.setattr(feed, "RETRY_SECONDS", (60, 60))
    monkeypatch.setattr(bridge.v2.events, "stream", lambda last_event_id: (404, b"<html>Not found</html>"))
    assert do(house, "Sofa lamp", look="fire", animation="fire").obeyed[0].after.effect == "fire"
    bridge.press("Bedroom dimmer", 2)
    assert [s.last_button.button for s in house.hubs[0].read_sensors() if s.last_button] == [2]
    assert not house.is_live
