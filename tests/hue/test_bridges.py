"""Two bridges as one home."""

from contextlib import closing

import pytest

from lamplighter.config import Config
from lamplighter.dialogue.replies import report
from lamplighter.health.checks import check_hubs
from lamplighter.house import House
from lamplighter.hue import bridges, link
from lamplighter.hue.credentials import Pairing
from lamplighter.hue.hub import open_hue
from lamplighter.hue.pairing import pairings
from lamplighter.hue.simulator import Fault, SimulatedBridge
from tests.hue.support import device, do, errors, eventually, house_for, paired

ANNEX = {
    "rooms": {"Kitchen": {"Larder": "colour"}, "Studio": {"Easel": "gradient", "Spot": "colour"}},
    "scenes": [{"name": "Paint", "room": "Studio", "state": {"bri": 254}}],
    "switches": {"Studio switch": "Studio"},
}


@pytest.fixture
def annex():
    with SimulatedBridge(ANNEX, batch_seconds=0) as running:
        yield running


@pytest.fixture
def house(bridge, annex, tmp_path, monkeypatch):
    monkeypatch.setattr(link, "SEARCH_SECONDS", 0)
    monkeypatch.setattr(bridges, "PATIENCE_SECONDS", 20)  # room for a loaded machine
    for each in (bridge, annex):
        paired(each, tmp_path)
    config = Config(state_dir=tmp_path)
    with closing(House([open_hue(config)], config.devices)) as opened:
        yield opened


def test_they_are_one_home_in_which_the_first_keeps_its_ids(bridge, annex, house):
    assert device(house.read(), "Sofa lamp").id == "hue:light:1"
    before, annex_before = bridge.states(), annex.states()
    assert not errors(do(house, "Kitchen", power=False))
    assert bridge.changed_since(before) | annex.changed_since(annex_before) == {*bridge.lamps_in("Kitchen"), "Larder"}
    assert not errors(do(house, "Studio", scene="Paint"))
    assert annex.state("Easel")["bri"] == 254
    annex.press("Studio switch", 1)
    eventually(lambda: house.news.reports(0))
    assert house.read().sensors[house.news.reports(0)[0].sensor.id].name == "Studio switch"


def test_one_that_stalls_is_left_out_named_and_taken_back(bridge, annex, house, monkeypatch):
    monkeypatch.setattr(bridges, "PATIENCE_SECONDS", 0)
    annex.inject(Fault.STALL)
    home = house.read()
    outcome, reply = report(do(house, "all", power=False), home)
    assert (outcome, reply) == ("done", "All is off, but the bridge at 127.0.0.1 is not answering.")
    assert not bridge.state("Sofa lamp")["on"]
    assert not check_hubs(house, None)[0].ok
    monkeypatch.setattr(bridges, "PATIENCE_SECONDS", 20)
    monkeypatch.setattr(bridges, "PROBE_SECONDS", 0.01)
    annex.heal()
    annex.stop()
    annex.start()
    eventually(lambda: not house.read().outages)
    assert do(house, "Easel", power=False).obeyed


@pytest.mark.parametrize("place", [None, "first", "further"])
def test_pairing_never_drops_another_bridge(bridge, annex, tmp_path, place):
    key = paired(bridge, tmp_path).key
    bridge.stop()
    paired(annex, tmp_path, place=place)
    assert Pairing.load(tmp_path).bridge_id == (annex if place == "first" else bridge).id.lower()
    assert {one.bridge_id: one.key == key for one in pairings(tmp_path).values()} == {
        bridge.id.lower(): True,
        annex.id.lower(): False,
    }


def test_a_new_bridge_at_the_old_ones_address_is_used(bridge, annex, tmp_path, monkeypatch):
    monkeypatch.setattr(link, "SEARCH_SECONDS", 0)
    paired(bridge, tmp_path).model_copy(update={"url": annex.https_url}).save(tmp_path)
    paired(annex, tmp_path)
    with house_for(Config(state_dir=tmp_path)) as house:
        assert do(house, "Easel", power=False).obeyed
