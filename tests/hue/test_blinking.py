import time

import pytest

from lamplighter.hue.simulator import Fault
from tests.hue.support import device, do, house_for

LAMP = "Sofa lamp"


@pytest.fixture
def wait(hub, clock):
    def wait(seconds):
        for _ in range(seconds // 5):
            clock.now += 5
            hub.renew_blinking()

    return wait


def test_it_outlasts_the_bridges_15_seconds(bridge, house, wait):
    do(house, "Living room", colours=["white"], effect="blink")
    for _ in range(8):
        wait(5)
        assert all(map(bridge.is_blinking, bridge.lamps_in("Living room")))
    assert device(house.read(), LAMP).state.blinking


def test_a_thread_does_the_renewing(bridge, house, clock):
    do(house, LAMP, effect="blink")
    clock.now += 12
    deadline = time.monotonic() + 30
    while len(bridge.writes) < 2 and time.monotonic() < deadline:
        time.sleep(0.05)
    clock.now += 12
    assert bridge.is_blinking(LAMP)


@pytest.mark.parametrize(
    "change", [{"on": False}, {"bri": 200}, {"ct": 200}, {"xy": (0.6, 0.3)}, {"alert": "none"}, {"reachable": False}]
)
def test_someone_elses_change_ends_it_for_that_lamp_alone(bridge, house, wait, change):
    do(house, "Living room", effect="blink")
    bridge.set(LAMP, **change)
    left = bridge.state(LAMP)
    wait(20)
    assert bridge.state(LAMP) == left | {"alert": "none"}
    assert bridge.is_blinking("Floor lamp")


@pytest.mark.parametrize("change", [{"effect": "stop"}, {"level": 10}, {"power": False}])
@pytest.mark.parametrize("lamp", [LAMP, "Shower light"])
def test_a_request_ends_it(bridge, house, wait, lamp, change):
    do(house, lamp, effect="blink")
    do(house, "all" if "level" in change else lamp, **change)
    assert not bridge.is_blinking(lamp)
    wait(20)
    assert not bridge.is_blinking(lamp)


@pytest.mark.parametrize("lamp", [LAMP, "Shower light"])
def test_stop_from_another_process_ends_it(bridge, house, config, wait, lamp):
    do(house, lamp, effect="blink")
    with house_for(config) as other:
        do(other, lamp, effect="stop")
    wait(20)
    assert not bridge.is_blinking(lamp)


def test_it_ends_after_an_hour(bridge, house, hub, clock):
    do(house, LAMP, effect="blink")
    for _ in range(65):
        clock.now += 59
        hub.renew_blinking()
        assert bridge.is_blinking(LAMP) == (clock.now < 3600)


@pytest.mark.parametrize(("outage", "resumes"), [(20, True), (120, False)])
def test_it_resumes_after_a_short_outage_only(bridge, house, hub, clock, wait, outage, resumes):
    do(house, LAMP, effect="blink")
    bridge.inject(Fault.RUBBISH)
    wait(outage)
    bridge.heal()
    assert not device(house.read(), LAMP).state.blinking
    wait(5)
    assert bridge.is_blinking(LAMP) == resumes


def test_an_alert_left_over_from_long_ago_is_not_blinking(bridge, house):
    bridge.set(LAMP, alert="lselect")
    assert not device(house.read(), LAMP).state.blinking
