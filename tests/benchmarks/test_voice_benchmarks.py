"""The room and soak benchmarks, in a short form."""

import pytest

from benchmarks import room, soak
from benchmarks.studio.rig import open_rig


@pytest.fixture(scope="module")
def rig():
    with open_rig() as rig:
        yield rig


def test_commands_are_obeyed_in_a_real_room(rig):
    report = room.commands_obeyed(rig, commands=2)
    assert [miss for miss in report["misses"] if miss["stray"] or miss["condition"] != "television"] == []


def test_other_talk_moves_nothing(rig):
    report = room.other_talk(rig, minutes=2)
    assert report["minutes"] >= 2
    assert report["commands_sent"] == 0


def test_nothing_grows_and_idle_writes_nothing(rig):
    report = soak.soak(rig, turns=10, hours=0.08)
    assert [measured["turns"] for measured in report["rounds"]] == [2] * soak.ROUNDS
    assert not any(measured["files_written_idle"] for measured in report["rounds"])
    assert report["growth"]["memory_mb"] < 30
    assert report["growth"]["threads"] <= 2  # a connection to the bridge may be open
    assert report["growth"]["file_handles"] <= 4
