"""The disk fills or turns read-only, the clock jumps, and the time zone changes."""

import os
import subprocess
import sys
from zoneinfo import ZoneInfo

import pytest

from lamplighter.cli.wiring import open_core
from tests.appliance.faults import no_room
from tests.routines.conftest import Household


@pytest.mark.parametrize("has_a_spare_file", [True, False], ids=["full", "nothing can be written"])
def test_what_is_saved_goes_on_working(home, has_a_spare_file):
    for said in ("set a timer for 5 minutes", "turn off the globe in 6 minutes", "garden on from 2:10 pm to 2:20 pm"):
        home.make(said)
    home.bridge.set("Garden", on=False)
    folder = home.core.config.state_dir
    if not has_a_spare_file:
        (folder / "store.spare").unlink()
    with no_room(folder):
        home.wait(minutes=5)
        assert home.ringing()
        assert home.say("stop").outcome != "failed"
        assert (home.wait(minutes=1), home.ringing()) == ({"Globe"}, [])
        home.bridge.set("Globe", on=True)
        assert home.wait(minutes=5) == home.wait(minutes=10) == {"Porch light", "Path lights"}
        if has_a_spare_file:
            assert is_quiet_after_a_restart(home)
    home.wait(seconds=20)
    assert is_quiet_after_a_restart(home)


def is_quiet_after_a_restart(home):
    with open_core(home.core.config) as core:
        again = Household(core, home.bridge, home.clock)
        return (again.wait(), again.ringing(), core.routines.rings.missed()) == (set(), [], {})


@pytest.mark.parametrize("jump_to", ["2027-01-13 15:00", "2027-01-13 13:00"])
def test_timers_keep_their_lengths_through_a_jump(home, jump_to):
    home.make("set an egg timer for 1 minute")
    paused = home.make("set a pasta timer for 10 minutes")
    home.book.pause(paused)
    home.wait(minutes=1)
    home.say("set a tea timer for 3 minutes")  # the scheduler has not seen this one yet
    home.clock.jump_to(jump_to)
    home.wait(minutes=2)
    assert ["egg" in words for words in home.ringing()] == [True]
    home.book.rings.stop()
    home.book.resume(paused)
    home.wait(minutes=1)
    assert ["tea" in words for words in home.ringing()] == [True]
    home.book.rings.stop()
    home.wait(minutes=8)
    assert not home.ringing()
    home.wait(minutes=1)
    assert ["pasta" in words for words in home.ringing()] == [True]


def test_a_timer_from_before_a_power_cut_is_not_moved_by_setting_the_clock(home):
    home.make("set a timer for 30 minutes")
    home.clock.jump_to("2027-01-13 13:00")  # with no battery, it starts from the last time that it saved
    home.restart()
    home.wait()
    home.clock.jump_to("2027-01-13 14:31")
    home.wait()
    assert home.ringing()


@pytest.mark.parametrize("zone", ["America/New_York", "Europe/Athens"])
@pytest.mark.parametrize("restarts", [False, True])
def test_times_keep_their_hours_in_a_new_zone(home, zone, restarts):
    ids = [home.make(said) for said in ("set an alarm for 7 am", "set an alarm for 3 pm every day")]
    timer = home.book.get(timer_id := home.make("set a timer for 20 minutes"))
    home.clock.zone = ZoneInfo(zone)
    if restarts:
        home.restart()
    home.wait()
    assert [home.book.show(i).next_run[11:16] for i in ids] == ["07:00", "15:00"]
    assert (home.book.get(timer_id), home.book.rings.missed()) == (timer, {})


def test_a_running_process_follows_the_systems_zone(tmp_path):
    script = """
import importlib.resources, os, pathlib
from lamplighter.routines.almanac import SystemClock
link, clock = pathlib.Path(os.environ["TZ"]), SystemClock()
for zone in ("Asia/Tokyo", "America/Lima"):
    link.unlink(missing_ok=True)
    link.symlink_to(importlib.resources.files("tzdata") / "zoneinfo" / zone)
    print(clock.zone)
"""
    said = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"TZ": str(tmp_path / "localtime")})
    assert said.split() == [b"Asia/Tokyo", b"America/Lima"]


def test_a_record_of_the_first_release_is_left_as_it_is_until_the_zone_changes(home):
    """An upgrade that fails to start goes back to a release that could not read a mark."""
    store, alarm = home.core.store, home.make("set an alarm for 7 am")
    store.write(alarm, "routine", unmarked := home.book.get(alarm).model_dump_json().encode())
    home.restart()
    home.wait()
    assert store.rows("routine")[alarm] == unmarked
    home.clock.zone = ZoneInfo("America/New_York")
    home.wait()
    home.restart()
    assert home.book.show(alarm).next_run[11:16] == "07:00"
