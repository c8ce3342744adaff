"""Undo takes back the last thing, whatever that was."""

from datetime import timedelta

import pytest

from lamplighter.cli.wiring import open_core
from lamplighter.routines.run.ringer import Ringer
from lamplighter.routines.run.timekeeper import Timekeeper
from tests.hue.support import config_for


def run_now(client, words):
    number = client.ask(words, conversation="phone")["routine"]["id"]
    return client.tap(f"routines/{number}/run")


def test_undoing_the_run_of_an_alarm_silences_it_and_keeps_it(client, core):
    run_now(client, "set an alarm for 6:40 am every day")
    assert core.routines.rings.sounding()
    assert client.undoes().startswith("Run now: At 6:40")
    assert "stopped ringing" in client.tap("undo")["reply"]
    [alarm] = core.routines.list()
    assert alarm.last_run and not core.routines.rings.sounding()


def test_a_run_that_changed_nothing_is_still_the_last_thing(client, core):
    run_now(client, "when I say report, is the hall on")
    assert client.tap("undo")["reply"] == "That left nothing to take back."
    assert core.routines.list()[0].last_reply == "Yes, the hall is on."


def test_undoing_a_run_takes_away_its_ending(client, core, bridge):
    bridge.set("Hall", on=False)
    run_now(client, "every day at 9 pm turn the hall on for one minute")
    assert len(core.routines.endings.all()) == 1
    client.tap("undo")
    assert (bridge.state("Hall light")["on"], core.routines.endings.all()) == (False, {})


def test_a_plug_that_does_not_go_back_keeps_its_ending(client, core, bridge):
    run_now(client, "every day at 9 pm turn the kettle on for one minute")
    bridge.set("Kettle", reachable=False)
    assert client.tap("undo")["outcome"] == "failed"
    assert len(core.routines.endings.all()) == 1


def test_an_unreachable_lamp_does_not_bar_the_way(client, bridge):
    for words in ("study off", "hall off"):
        client.ask(words, conversation="phone")
    bridge.set("Hall", reachable=False)
    assert "can't reach the hall light" in client.tap("undo")["reply"]
    assert client.tap("undo")["outcome"] == "done"
    assert bridge.state("Desk lamp")["on"]


def test_nothing_is_used_up_while_the_bridge_is_away(client, bridge):
    client.ask("study off", conversation="phone")
    bridge.stop()
    assert [client.tap("undo")["outcome"] for _ in range(3)] == ["failed"] * 3
    bridge.start()
    assert client.tap("undo")["outcome"] == "done"
    assert bridge.state("Desk lamp")["on"]


def test_many_moves_of_one_slider_are_one_action(client, core, bridge):
    before = bridge.states()
    client.ask("study off", conversation="phone")
    for level in range(51, 63):
        client.tap("control", target=core.house.read().group_named("Hall").id, level=level)
    slide, _ = core.history.recent()
    assert (slide.text, round(slide.moved[0].before.level), round(slide.moved[0].after.level)) == ("Hall: 62%", 50, 62)
    client.tap("undo")
    assert bridge.changed_since(before) == set(bridge.lamps_in("Study"))


@pytest.mark.parametrize("meanwhile", ["", "right bedside off"])
def test_a_smart_scene_starts_again_unless_that_would_undo_someone_else(bridge, tmp_path, meanwhile):
    with open_core(config_for(bridge, tmp_path)) as core:
        for words in ("natural light in the bedroom", "left bedside red"):
            core.assistant.ask(words)
        assert not bridge.v2.home.running
        core.assistant.ask(meanwhile, origin="typed")
        reply = core.assistant.ask("undo").reply
    assert bool(bridge.v2.home.running) == bridge.state("Right bedside")["on"] == (not meanwhile)
    assert ("couldn't start the Natural light scene" in reply) == bool(meanwhile)


def test_each_run_makes_one_entry_that_tells_how_it_began(client, core):
    number = client.ask("when I say curtains, turn off the study")["routine"]["id"]
    client.ask("curtains")
    client.tap(f"routines/{number}/run")
    client.call("POST", f"/api/routines/{number}/run")
    assert [(turn.origin, turn.tapped) for turn in core.history.recent()[:-1]] == [
        ("routine", True),
        ("web", True),
        ("web", False),
    ]


def test_an_alarm_that_rang_has_run(client, core, monkeypatch):
    client.ask("set an alarm for 6:40 am every day")
    book = core.routines
    due = book.almanac.next_run(*book.routines.all().values())
    monkeypatch.setattr(book.almanac.clock, "now", lambda: due + timedelta(seconds=1))
    Ringer(book, Timekeeper(book)).step()
    assert "6:40" in book.list()[0].last_reply
