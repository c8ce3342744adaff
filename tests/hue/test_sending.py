import threading

import pytest

from lamplighter import house as house_module
from lamplighter.background import begun
from lamplighter.home import colour
from lamplighter.home.commands import Command
from lamplighter.home.plan import Plan
from lamplighter.hue import pacing
from lamplighter.hue.simulator import Fault
from tests.hue.support import device, do, errors, eventually, house_for, paths, simulated, step


@pytest.mark.parametrize(
    ("lamp", "change", "bodies"),
    [
        ("Sofa lamp", {"level": 30}, [{"on": True, "bri": 76}]),
        ("Sofa lamp", {"colours": ["daylight"], "fade_seconds": 90}, [{"on": True, "ct": 154, "transitiontime": 900}]),
        ("Sofa lamp", {"power": False, "fade_seconds": 0.2}, [{"on": False}]),
        ("Sofa lamp", {"effect": "loop"}, [{"on": True, "effect": "colorloop", "xy": [0.6915, 0.3083]}]),
        ("Sofa lamp", {"effect": "flash"}, [{"on": True, "alert": "select"}]),
        ("Ceiling light", {"colours": ["candle"]}, [{"on": True, "ct": 454}]),
        (
            "Path lights",
            {"colours": ["navy"]},
            [{"on": True, "hue": pytest.approx(43691, abs=150), "sat": pytest.approx(254, abs=3)}],
        ),
        ("Kettle", {"power": True, "fade_seconds": 5}, [{"on": True}]),
        ("Shower light", {"effect": "stop"}, []),
    ],
)
def test_what_is_sent(bridge, house, lamp, change, bodies):
    assert not errors(do(house, lamp, **change))
    assert [write.body for write in bridge.writes] == bodies


@pytest.mark.parametrize("fade", [None, 3])
def test_an_ikea_lamp_takes_both_level_and_colour(bridge, house, fade):
    do(house, "Globe", colours=["blue"], level=100, fade_seconds=fade)
    state = device(house.read(), "Globe").state
    assert (state.level, colour.colour_name(state)) == (100, "blue")


def test_the_loop_keeps_a_vivid_colour_and_a_new_colour_ends_it(bridge, house):
    bridge.set("Sofa lamp", xy=(0.17, 0.7))
    do(house, "Sofa lamp", effect="loop")
    assert {"xy": [0.17, 0.7], "effect": "colorloop"}.items() <= bridge.state("Sofa lamp").items()
    do(house, "Sofa lamp", colours=["warm"])
    assert bridge.state("Sofa lamp")["effect"] == "none"


def test_a_lamp_faded_off_by_another_process_comes_back_at_its_level(bridge, house, config):
    with house_for(config) as other:
        do(other, "Sofa lamp", power=False, fade_seconds=10)
    do(house, "Sofa lamp", power=True)
    assert bridge.state("Sofa lamp")["bri"] == 127


def test_a_lamp_that_reports_the_minimum_after_its_fade_comes_back_at_its_level(bridge, house, config):
    with house_for(config) as other:
        do(other, "Sofa lamp", power=False, fade_seconds=10)
    bridge.set("Sofa lamp", bri=1)
    do(house, "Sofa lamp", power=True)
    assert bridge.state("Sofa lamp")["bri"] == 127


def test_a_setting_can_be_stored_in_a_lamp_that_goes_off(bridge, hub):
    (receipt,) = hub.send([Command(device(hub.read(), "Sofa lamp"), on=False, level=100, kelvin=4000)])
    assert {"on": False, "bri": 254, "ct": 250}.items() <= bridge.state("Sofa lamp").items()
    assert receipt.after == device(hub.read(), "Sofa lamp").state


@pytest.mark.parametrize(
    ("target", "change", "expected"),
    [
        ("Bedroom", {"power": False}, ["/groups/3/action"]),
        ("Upstairs", {"power": False}, ["/groups/9/action"]),
        ("Bedroom", {"scene": "Relax"}, ["/groups/3/action"]),
        ("Kitchen", {"power": False}, [f"/lights/{n}/state" for n in (6, 7, 8)]),  # it has a plug
        (
            "Bedroom",
            {"colours": ["red"], "level": 9},
            [f"/lights/{n}/state" for n in (10, 11, 12)],
        ),  # one is white only
    ],
)
def test_a_group_is_commanded_only_where_that_is_the_same_thing(bridge, house, target, change, expected):
    bridge.set("Kettle", on=True)
    before = bridge.states()
    do(house, target, **change)
    assert paths(bridge) == expected
    assert bridge.changed_since(before) == set(bridge.lamps_in(target))


def test_an_old_read_is_not_trusted_about_who_is_in_a_group(bridge, house, clock):
    home = house.read()
    bridge.add_lamp("Newcomer", "dimmable", "Bedroom")
    clock.now += 60
    house.apply(Plan(steps=(step(home, "Bedroom", power=False),)), home)
    assert bridge.state("Newcomer")["on"]
    assert not bridge.state("Left bedside")["on"]


def test_a_busy_group_is_reached_lamp_by_lamp(bridge, house):
    bridge.inject(Fault.TOO_MANY, method="PUT", times=1)
    assert not errors(do(house, "Hall", power=False))
    assert paths(bridge) == ["/lights/16/state", "/lights/17/state"]


def test_a_large_home_stays_within_the_rate_limits():
    rooms = {f"Room {r}": {f"Lamp {r}.{n}": "colour" for n in range(10)} | {f"Plug {r}": "plug"} for r in range(4)}
    with simulated({"rooms": rooms}) as (bridge, house):
        assert not errors(do(house, "all", power=False))
        assert (len(bridge.writes), bridge.throttled) == (40, 0)


def test_a_room_goes_out_at_once_and_the_rest_is_paced():
    bucket = pacing.TokenBucket(rate=0.001, burst=12)
    assert [round(bucket.reserve(), -2) for _ in range(14)] == [0] * 12 + [1000, 2000]


def test_background_work_waits_for_a_request():
    way = pacing.RightOfWay()
    poll = threading.Thread(target=way.give_way, args=(60,))
    with way.take():
        poll.start()
        poll.join(0.1)
        assert poll.is_alive()
    poll.join(30)
    assert not poll.is_alive()


@pytest.mark.parametrize(
    ("target", "scene", "change", "moved", "expected"),
    [
        ("Living room", "Tropical twilight", {}, 4, {"bri": 160, "xy": [0.58, 0.37]}),  # the scene has a plug
        ("Sofa lamp", "Relax", {}, 1, {"bri": 144, "ct": 447}),
        ("Living room", "Relax", {"level": 100}, 4, {"bri": 254, "ct": 447}),
        ("Living room", "Relax", {}, 4, {"bri": 144, "ct": 447}),
    ],
)
def test_a_scene_moves_only_the_lamps_asked_for(bridge, house, target, scene, change, moved, expected):
    before = bridge.states()
    result = do(house, target, scene=scene, **change)
    assert bridge.changed_since(before) == set(bridge.lamps_in("Living room")[:moved])
    assert expected.items() <= bridge.state("Sofa lamp").items()
    home = house.read()
    assert [r.after for r in result.receipts] == [home.devices[r.before.id].state for r in result.receipts]


def test_a_scene_colour_beyond_a_lamps_gamut_is_reported_as_shown():
    scene = {"name": "Forest", "room": "Den", "state": {"xy": [0.17, 0.7]}}
    with simulated({"rooms": {"Den": {"Old": "colour-b", "New": "colour"}}, "scenes": [scene]}) as (_, house):
        assert [r.after.xy for r in do(house, "Den", scene="Forest").receipts] == [(0.409, 0.518), (0.17, 0.7)]


def test_a_scene_deleted_since_the_read_is_a_failure(bridge, house):
    home = house.read()
    bridge.store["scenes"].clear()
    result = house.apply(Plan(steps=(step(home, "Bedroom", scene="Relax"),)), home)
    assert (len(errors(result)), bridge.writes) == (3, [])


def test_every_entry_of_an_answer_is_read(bridge, house):
    home = house.read()
    del bridge.light("Sofa lamp")["state"]["ct"]
    (receipt,) = house.apply(Plan(steps=(step(home, "Sofa lamp", level=100, colours=["cool"]),)), home).receipts
    assert receipt.error == "the bridge refused the command"
    assert (receipt.after.level, receipt.after.kelvin) == (100, receipt.before.state.kelvin)


@pytest.mark.parametrize(
    ("lamps", "change", "requests"),
    [
        (["colour", "colour", "dimmable", "on-off"], {"look": "any", "colours": ["red"], "level": 9}, 1),
        (["colour"] * 9, {"colours": ["red", "blue"]}, 10),
        (["colour"] * 9 + ["plug"], {"power": False}, 9),
        (["colour", "ambiance"], {"colours": ["red"], "level": 9}, 3),
    ],
)
def test_where_each_request_costs_a_handshake_a_room_takes_one_at_most(lamps, change, requests):
    rooms = {"Den": {f"{kind} {n}": kind for n, kind in enumerate(lamps)}, "Other": {"Bystander": "colour"}}
    with simulated({"rooms": rooms}, secure=True) as (bridge, house):
        bridge.set("on-off 3" if "on-off" in lamps else f"{lamps[-1]} {len(lamps) - 1}", on="plug" in lamps)
        house.read()
        before, counted, connections = bridge.states(), bridge.requests, bridge.connections
        result = do(house, "Den", **change)
        assert (bridge.requests - counted, errors(result), bridge.store["scenes"]) == (requests, {}, {})
        assert bridge.connections - connections <= 1
        assert bridge.changed_since(before) == set(bridge.lamps_in("Den"))


def large_home(lamps):
    return {"rooms": {f"Room {r}": {f"Lamp {r}.{n}": "colour" for n in range(10)} for r in range(lamps // 10)}}


def test_a_new_request_goes_first_and_has_the_last_word(monkeypatch):
    monkeypatch.setattr(house_module, "UNDISTURBED_SECONDS", 0)

    def locked(name, **change):
        with house.lock:
            return do(house, name, **change)

    with simulated(large_home(20)) as (bridge, house):
        slow = begun(lambda: locked("all", colours=["red", "blue"]))
        eventually(lambda: bridge.writes)
        assert locked("Lamp 1.9", power=False).obeyed
        assert errors(slow.result()) == {"Lamp 1.9": "a later request came first"}
        assert (bridge.state("Lamp 1.9")["on"], paths(bridge)[-1]) == (False, "/lights/19/state")
