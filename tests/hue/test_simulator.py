"""The simulator is worth only as much as it refuses."""

import json
from http.client import HTTPConnection

import pytest

from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.hue.simulator.datastore import find


def call(bridge, method, path, body=None):
    connection = HTTPConnection(bridge.url.removeprefix("http://"))
    connection.request(method, path, body if isinstance(body, str | None) else json.dumps(body))
    response = connection.getresponse()
    answer = json.load(response) if response.status == 200 else response.status
    connection.close()
    return answer


def put(bridge, name, body):
    number = find(bridge.store["lights"], name)
    return call(bridge, "PUT", f"/api/{bridge.key}/lights/{number}/state", body)


def kinds(answer):
    return [entry["error"]["type"] if "error" in entry else "ok" for entry in answer]


@pytest.mark.parametrize(
    ("lamp", "body", "expected"),
    [
        ("Sofa lamp", {"on": True, "bri": 1, "xy": [0.3, 0.3], "transitiontime": 0}, ["ok"] * 4),
        ("Sofa lamp", {"bri": 256, "ct": 152, "on": 1, "xy": [2, 0], "effect": "party"}, [7] * 5),
        ("Sofa lamp", {"bri": 12.5, "transitiontime": True}, [7, 7]),
        ("Sofa lamp", {"on": False, "bri": 9}, ["ok", 201]),
        ("Sofa lamp", {"reachable": False, "glow": 1}, [6, 6]),
        ("Sofa lamp", "{not json", [2]),
        ("Sofa lamp", {}, [5]),
        ("Bookshelf strip", {"bri": 9, "ct": 300}, ["ok", 6]),
        ("Ceiling light", {"xy": [0.3, 0.3], "effect": "colorloop"}, [6, 6]),
        ("Kettle", {"on": True, "bri": 9}, ["ok", 6]),
    ],
)
def test_each_attribute_is_answered_and_refusals_are_recorded(bridge, lamp, body, expected):
    assert kinds(put(bridge, lamp, body)) == expected
    assert [error["type"] for error in bridge.refused] == [kind for kind in expected if kind != "ok"]


@pytest.mark.parametrize(
    ("lamp", "bodies", "expected"),
    [
        ("Sofa lamp", [{"ct": 200, "xy": [0.3, 0.3]}], {"colormode": "xy"}),
        ("Sofa lamp", [{"bri": 255}], {"bri": 254}),
        ("Sofa lamp", [{"bri_inc": -254}], {"bri": 1, "on": True}),
        ("Sofa lamp", [{"on": False, "transitiontime": 20}, {"on": True}], {"bri": 1}),
        ("Desk lamp", [{"xy": [0.17, 0.7]}], {"xy": [0.409, 0.518]}),
        ("Ceiling light", [{"ct": 500}], {"ct": 454}),
        ("Globe", [{"bri": 9, "xy": [0.6, 0.3]}], {"bri": 9, "xy": [0.4599, 0.4106]}),
    ],
)
def test_lamps_have_their_quirks(bridge, lamp, bodies, expected):
    for body in bodies:
        put(bridge, lamp, body)
    assert expected.items() <= bridge.state(lamp).items()


def test_a_group_switches_its_plugs_and_hides_what_it_ignores(bridge):
    bridge.set("Kitchen", on=False)
    assert kinds(call(bridge, "PUT", f"/api/{bridge.key}/groups/2/action", {"bri": 9})) == ["ok"]
    assert bridge.state("Sink spot")["bri"] == 127
    call(bridge, "PUT", f"/api/{bridge.key}/groups/2/action", {"on": True})
    assert bridge.state("Kettle")["on"]


def test_a_flood_gets_429(bridge):
    assert 429 in [call(bridge, "PUT", f"/api/{bridge.key}/groups/1/action", {"on": True}) for _ in range(30)]


def test_a_key_needs_the_button_within_30_seconds(bridge, clock):
    assert kinds(call(bridge, "GET", "/api/guess/lights")) == [1]
    bridge.press_link_button()
    key = call(bridge, "POST", "/api", {"devicetype": "test"})[0]["success"]["username"]
    assert "1" in call(bridge, "GET", f"/api/{key}/lights")
    clock.now += 31
    assert kinds(call(bridge, "POST", "/api", {"devicetype": "test"})) == [101]


def test_blinking_ends_after_15_seconds_though_reads_do_not_show_it(bridge, clock):
    put(bridge, "Sofa lamp", {"alert": "lselect"})
    assert bridge.is_blinking("Sofa lamp")
    clock.now += 15
    assert not bridge.is_blinking("Sofa lamp")
    assert bridge.state("Sofa lamp")["alert"] == "lselect"


def test_an_https_only_bridge_redirects():
    with SimulatedBridge(speaks="https") as bridge:
        assert call(bridge, "GET", "/api/config") == 301
