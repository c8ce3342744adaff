"""A routine, a look or a name is about a device, and not about whatever has its number."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from lamplighter.cli.wiring import open_core
from lamplighter.config import Config
from lamplighter.health.checks import check_routines
from lamplighter.hue import link
from lamplighter.hue.pairing import forget
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.routines.run.firing import run_by_hand
from tests.hue.support import config_for, device, eventually, house_for, paired

RELEASED_STORE = Path(__file__).parents[1] / "appliance/store_format_1.sql"


def problems(book):
    return [check.remedy for check in check_routines(book)]


def test_a_lamp_that_gets_an_old_number_inherits_nothing(home):
    routine = home.make("turn on the fairy lights every day at 7 pm")
    home.say("call the sofa lamp reading corner / save this as my evening look")
    assert problems(home.book) == []
    for old, new, kind in (("Fairy lights", "Heater", "plug"), ("Sofa lamp", "Night lamp", "colour")):
        home.bridge.remove_lamp(old)
        home.bridge.add_lamp(new, kind, "Living room")
    home.bridge.set("Night lamp", on=False)
    before = home.bridge.states()
    assert run_by_hand(home.book, routine)[0].outcome != "done"
    (look,) = home.core.lessons.plans().values()
    home.core.house.apply(look, now := home.core.house.read())
    assert home.core.lessons.names_by_id().keys().isdisjoint(now.devices)
    assert home.bridge.changed_since(before) == set()
    assert "no longer has the fairy lights" in problems(home.book)[0]


def test_a_lamp_that_is_renamed_or_added_again_is_still_itself(bridge, config):
    with house_for(config) as house:
        lamp, hardware = device(house.read(), "Sofa lamp").id, bridge.light("Sofa lamp")["uniqueid"]
        bridge.remove_lamp("Sofa lamp")
        bridge.add_lamp("Usurper", "colour", "Hall")
        house.read()
    bridge.add_lamp("Couch lamp", "colour", "Hall")
    bridge.light("Couch lamp")["uniqueid"] = hardware
    with house_for(config) as house:
        assert device(house.read(), "Couch lamp").id == lamp


def test_a_sensor_that_gets_an_old_number_sets_nothing_off(home):
    home.make("when there is motion in the hall, turn on the globe")
    home.bridge.set("Globe", on=False)
    home.bridge.remove_sensor("Hall sensor")
    home.bridge.add_motion_sensor("Cellar sensor", "Garden")
    home.wait()
    home.bridge.sense("Cellar sensor", motion=True)
    assert home.wait() == set()
    assert "no longer has its motion sensor for the hall" in problems(home.book)[0]


@pytest.mark.parametrize("secure", [False, True], ids=["v1", "v2"])
def test_a_room_is_itself_when_renamed_or_made_again_and_not_otherwise(bridge, tmp_path, secure):
    def ids():
        with house_for(config_for(bridge, tmp_path, secure)) as house:
            return {group.name: group.id for group in house.read().groups.values()}

    before = ids()
    bridge.store["groups"]["3"]["name"] = "Guest room"
    for gone in ("Study", "Hall"):
        bridge.remove_room(gone)
    for new in ("Hall", "Nursery"):  # each takes the other's number
        bridge.add_room(new)
    after = ids()
    assert (after["Guest room"], after["Hall"]) == (before["Bedroom"], before["Hall"])
    assert after["Nursery"] not in before.values()


@pytest.mark.parametrize("was_read", [False, True], ids=["never read since the upgrade", "read"])
def test_what_the_first_release_stored_does_not_pass_to_a_new_bridge(bridge, tmp_path, monkeypatch, was_read):
    monkeypatch.setattr(link, "SEARCH_SECONDS", 0)
    with closing(sqlite3.connect(tmp_path / "store.sqlite3")) as db:
        db.executescript(RELEASED_STORE.read_text())
    config, old = Config(state_dir=tmp_path), paired(bridge, tmp_path)
    if was_read:
        with house_for(config) as house:
            house.read()
    bridge.stop()
    forget(tmp_path, old.bridge_id.upper())
    with SimulatedBridge() as other:
        paired(other, tmp_path)
        with open_core(config) as core:
            for entry in core.routines.list():
                run_by_hand(core.routines, entry.id)
            assert len([problem for problem in problems(core.routines) if "no longer has" in problem]) == 3
        assert not other.writes


def test_lamps_that_move_to_a_new_bridge_keep_their_routines(bridge, tmp_path):
    config, old = Config(state_dir=tmp_path), paired(bridge, tmp_path)
    with open_core(config) as core:
        routine = core.assistant.ask("turn off the hall every day at 7 pm").routine.id
    forget(tmp_path, old.bridge_id)
    with SimulatedBridge({"rooms": {"Den": {"Other": "colour"}, "Hall": {"Hall light": "ambiance"}}}) as new:
        new.light("Hall light")["uniqueid"] = bridge.light("Hall light")["uniqueid"]
        paired(new, tmp_path)
        with open_core(config) as core:
            run_by_hand(core.routines, routine)
        eventually(lambda: {name for name, state in new.states().items() if not state["on"]} == {"Hall light"})
