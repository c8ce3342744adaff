"""The room and soak benchmarks, in a short form."""

import pytest

from benchmarks import soak
from benchmarks.room import scenes, talking_over
from benchmarks.room.__main__ import commands_obeyed, other_talk
from benchmarks.room.scenes import HELD_OUT, TUNING
from benchmarks.studio.rig import open_rig
from benchmarks.studio.sounds import VOICES, say


@pytest.fixture(scope="module")
def rig():
    with open_rig() as rig:
        yield rig


def test_the_held_out_part_shares_nothing_with_the_other():
    def material(part):
        return {*part.voices, *part.commands, *(name for names in vars(part.sounds).values() for name in names)}

    assert not material(HELD_OUT) & material(TUNING)
    assert len(set(HELD_OUT.commands)) >= 200
    assert len(set(HELD_OUT.voices)) >= 20


def test_commands_are_obeyed_in_a_real_room(rig):
    report = commands_obeyed(rig, TUNING, commands=1)
    assert not [miss for miss in report["misses"] if miss["stray"]]
    assert sum(report["obeyed"].values()) >= len(scenes.CONDITIONS) - 1


@pytest.mark.parametrize("words", talking_over.WORDS)
def test_a_reply_can_be_stopped(rig, words):
    """Piper's replies vary at random, so one may be missed."""
    assert sum(talking_over.is_stopped(rig, say(words, voice), 3, run) for run, voice in enumerate(VOICES)) >= 2


@pytest.mark.parametrize(("words", "stops"), [("Stop.", True), ("Pass the salt.", False)])
def test_a_bell_is_stopped_by_that_word_alone(rig, words, stops):
    assert talking_over.is_bell_stopped(rig, say(words), 3, run=0) is stops


def test_other_talk_moves_nothing(rig):
    report = other_talk(rig, TUNING, minutes=1)
    assert report["minutes"] >= 1
    assert report["commands_sent"] == 0


def test_it_hears_as_well_at_the_end_nothing_grows_and_idle_writes_nothing(rig):
    report = soak.soak(rig, turns=10, hours=0.08, commands=2)
    assert report["obeyed"]["last"] >= report["obeyed"]["first"] > 0
    assert [measured["turns"] for measured in report["rounds"]] == [2] * soak.ROUNDS
    assert not any(measured["files_written_idle"] for measured in report["rounds"])
    assert report["growth"]["memory_mb"] < 30
    assert report["growth"]["threads"] <= 2  # a connection to the bridge may be open
    assert report["growth"]["file_handles"] <= 4
