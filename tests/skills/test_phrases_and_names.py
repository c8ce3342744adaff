"""The owner's phrases, greetings, groups, and what is remembered."""

import json
import subprocess

from lamplighter.routines.almanac import SystemClock
from tests.routines.test_service import LAMPLIGHTER

BEDTIME = "when I say bedtime turn off downstairs and set the bedroom to ten percent"


def lit(home):
    return {name for name, state in home.bridge.states().items() if state["on"]}


def test_a_phrase_acts_at_once_and_can_be_changed_and_forgotten(home):
    turn = home.say(BEDTIME)
    assert (turn.routine.trigger, home.bridge.writes) == ("phrase", [])
    assert home.say("Okay, bedtime!").outcome == "done"
    assert (home.is_on("Hall light"), home.bridge.state("Left bedside")["bri"]) == (False, 25)
    home.say("undo / when I say bedtime, study off / bedtime should also turn off the garden")
    assert home.descriptions() == ['When you say "bedtime", turn the study and the garden off']
    home.say("forget bedtime")
    assert home.descriptions() == []


def test_any_request_can_be_the_action_and_none_can_loop(home):
    assert home.say("when I say tea, start a 4 minute timer / tea").reply == "Timer for 4 minutes, starting now."
    assert home.say("when I say report, is the hall on / report").reply == "Yes, the hall is on."
    assert home.say("when I say what's the time, what's the time / what's the time").outcome == "declined"
    assert home.say("when I say stop, turn everything off").outcome == "declined"


def test_a_greeting_is_offered_once_and_moves_nothing_without_a_yes(home):
    assert (home.say("good night").outcome, home.bridge.writes) == ("clarify", [])
    assert (home.say("yes please").routine.trigger, lit(home)) == ("phrase", set())
    assert (home.say("hall on / night night").outcome, lit(home)) == ("done", set())
    home.say("hall on / I'm leaving / no thanks")
    assert (home.say("we're heading out").reply, lit(home)) == ("Goodbye.", set(home.bridge.lamps_in("Hall")))


def test_a_taught_name_is_all_that_it_was_given_to_and_nothing_else(home):
    before = lit(home)
    home.say("call the study and the hall light the Quiet End / turn off the quiet end")
    assert before - lit(home) == {*home.bridge.lamps_in("Study"), "Hall light"}
    home.say("undo / call the sink spot the big light / big light off")
    assert before - lit(home) == {"Sink spot"}
    replaced = home.say("call the globe the Quiet End").reply
    assert replaced == "The globe is now also called Quiet End. That replaces the one for the study and the hall light."


def test_all_the_plugs_are_named_first(home):
    turn = home.say("turn on all the plugs")
    assert (turn.reply, home.bridge.writes) == ("That's the fairy lights and the kettle. Are you sure?", [])
    home.say("yes")
    assert home.is_on("Kettle") and home.is_on("Fairy lights")


def test_a_long_list_is_read_a_few_at_a_time(home):
    for hour in range(5, 11):
        home.say(f"hall on at {hour} pm every day")
    first = home.say("what routines do I have")
    assert first.reply.endswith("At 7 PM every day, turn the hall on. 3 more; shall I go on?")
    assert (first.outcome, first.awaits_an_answer) == ("answered", True)
    assert home.say("yes").reply.startswith("At 8 PM")


def test_the_history_tells_why_since_when_and_how_it_was(home, monkeypatch):
    record = home.core.history.record
    monkeypatch.setattr(home.core.history, "record", lambda t: record(t.model_copy(update={"at": home.clock.now()})))
    home.clock.jump_to("2027-01-13 08:00")
    home.say("garden off / desk lamp green / study to 30 percent")
    morning = home.bridge.states()
    home.wait_until("2027-01-13 15:00")
    home.say("study red at 90 percent / kettle on")
    home.wait(minutes=1)
    home.say("garden on")
    home.wait(hours=2)
    assert '"study red at 90 percent"' in home.say("why did the desk lamp change?").reply
    assert home.say("how long has the garden been on").reply.endswith("at 3:01 PM today, about 2 hours ago.")
    assert "can't tell" in home.say("how long has the hall been on").reply
    assert home.say("put the study back as it was this morning").outcome == "done"
    assert {key: home.bridge.state("Desk lamp")[key] for key in ("bri", "xy")} == {
        key: morning["Desk lamp"][key] for key in ("bri", "xy")
    }
    assert home.say("put the hall back as it was this morning").outcome == "declined"


def test_the_command_line_shows_and_deletes_what_is_kept(home, config_file):
    def run(*arguments):
        return subprocess.run([LAMPLIGHTER, "--config", config_file, *arguments], capture_output=True, text=True)

    home.say("remember this as date night / rename date night to Supper / call the hall the lobby")
    assert home.say("what looks have I saved?").reply == "You have 1 saved look: Supper."
    assert [(look["name"], look["means"]) for look in json.loads(run("looks", "--json").stdout)] == [
        ("Supper", "the living room")
    ]
    assert run("looks", "delete", "supper").returncode == 0
    assert "no name 99" in run("names", "delete", "99").stderr
    assert (home.core.lessons.plans(), len(home.core.lessons.names.all())) == ({}, 1)
    assert json.loads(run("history", "--json").stdout)[0]["text"] == "remember this as date night"
    assert (run("history", "clear").returncode, home.core.history.recent()) == (0, [])
    assert run("--version").stdout.startswith("lamplighter 0.")
    helps = [run(*words, "--help").stdout for words in ([], ["ask"], ["wake", "train"], ["wake", "enrol"])]
    assert not any(mark in text for text in helps for mark in ("<bool>", "<list"))


def test_a_machine_answers_to_what_it_makes(home):
    home.bridge.light("Kettle")["name"] = "Coffee machine"
    home.say("switch the coffee on")
    assert home.is_on("Coffee machine")


def test_one_place_goes_back_to_how_it_was(home):
    home.book.almanac.clock = SystemClock()  # which dates the history
    before = home.bridge.states()
    home.say("study at 90 percent / hall off / set the study back the way it was")
    assert home.bridge.changed_since(before) == set(home.bridge.lamps_in("Hall"))
