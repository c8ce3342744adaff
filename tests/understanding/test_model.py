"""Requests that the tuned model reads, and what happens without it."""

import threading
from statistics import mean

import pytest

from lamplighter.understanding.looks import library
from lamplighter.understanding.model import mind
from lamplighter.understanding.model.planner import Planner
from lamplighter.understanding.model.retrieval import LookIndex
from lamplighter_models.catalog import locate
from tests.understanding.talking import BEDROOM, HALL, KITCHEN, LIVING, each


@pytest.mark.parametrize(
    ("text", "lamps", "lowest", "highest", "seen"),
    [
        ("Do something to cheer me up", LIVING, 60, 100, ""),
        ("Make a party vibe in here", LIVING, 50, 100, "blue|purple|pink|loop"),
        ("I have a headache", LIVING, 1, 20, ""),
        ("we're watching a film", LIVING, 1, 25, ""),
        ("help me relax after a tiring week", LIVING, 10, 60, ""),
        ("make it feel as if we were in a forest", LIVING, 20, 80, "green"),
        ("pretend the bedroom is a campfire", BEDROOM, 20, 60, "orange"),
        ("cozy but bright enough to read", LIVING, 70, 100, ""),
        ("I can barely make out my own feet in the hall", HALL, 60, 100, ""),
    ],
)
def test_goal(talk, text, lamps, lowest, highest, seen):
    turn, moved = talk.say(text), talk.moved()
    assert (turn.outcome, turn.route) == ("done", "model")
    assert set() < set(moved) <= set(lamps.split(", "))
    assert lowest <= mean(talk.bridge.state(lamp)["bri"] for lamp in lamps.split(", ")) / 2.54 <= highest
    assert any(colour in change for colour in seen.split("|") for change in moved.values())


@pytest.mark.parametrize(
    "text",
    [
        "book me a table for two on friday",
        "he turned off the lights and went to bed without a word",
        "what's a good film for a rainy day",
        "make the boot room feel cozy",
        "brighten up Hamish's room",
        "the kettle is on its last legs",
        "switch off the bar room lights",
        "play neon lights",
        "make it romantic in the orangery",
    ],
)
def test_talk_that_asks_nothing_of_us(talk, text):
    assert (talk.say(text).outcome, talk.bridge.writes) == ("declined", [])


@pytest.mark.parametrize(
    "text",
    [
        "I want everything",
        "we need the rest",
        "her cousin drew a big panda",
        "Barcrawls in Chicago",
        "let us go into it",
    ],
)
def test_everyday_talk_moves_nothing(talk, text):
    talk.core.assistant.ask(text, origin="typed")
    assert not talk.bridge.writes


def test_a_reason_for_a_request_moves_no_other_room(talk):
    talk.say("I'm off to read in a moment, make the bedroom cozy")
    assert set(talk.moved()) == set(BEDROOM.split(", "))


def test_the_same_words_mean_one_thing_in_a_red_room_and_another_in_a_bright_one(talk):
    talk.given("Kitchen pendant", xy=[0.68, 0.31])
    talk.say("the kitchen is all a bit much for me")
    assert talk.moved()["Kitchen pendant"] == "warm white"
    talk.given("Kitchen", bri=254)
    talk.core.assistant.forget("test")
    talk.say("the kitchen is all a bit much for me")
    assert talk.moved() == each({KITCHEN: "75%"})


@pytest.mark.parametrize("wish", ["give me something festive", "make it feel like a party"])
def test_another_look_differs(talk, wish):
    talk.say(wish)
    first = talk.moved()
    assert talk.say("try something else").outcome == "done"
    assert talk.moved() not in ({}, first)


def test_a_calming_look_never_brightens(talk):
    talk.given("Living room", bri=3)
    talk.say("I have a headache")
    assert talk.bridge.state("Sofa lamp")["bri"] == 3


def test_the_owners_scene_wins_over_the_library(talk):
    assert "Relax scene" in talk.say("help me relax").reply


def test_the_index_has_every_look():
    assert LookIndex.shipped().names == list(library())


def test_a_model_named_in_the_config_is_shown_examples(talk_with, config):
    talk = talk_with(models={"llm": locate("planner", config.models.folder)})  # without its adapter
    turn = talk.say("I want the hall to remind me of the ocean")
    assert (turn.route, set(talk.moved())) == ("model", set(HALL.split(", ")))


def test_plain_commands_outlive_a_damaged_model(talk_with, tmp_path):
    (tmp_path / "model.gguf").write_bytes(b"GGUF and then nonsense")
    talk = talk_with(models={"llm": tmp_path / "model.gguf"})
    turn = talk.say("do something to cheer me up")
    assert (turn.outcome, turn.reply) == ("failed", mind.NO_MODEL)
    talk.say("hall off")
    assert talk.moved() == each({HALL: "off"})


def test_plain_commands_outlive_a_hung_model(talk_with, monkeypatch):
    talk, released = talk_with(), threading.Event()
    talk.core.assistant.warm_up()
    monkeypatch.setattr(mind, "PATIENCE_SECONDS", 1)
    monkeypatch.setattr(Planner, "propose", lambda *_: released.wait())
    assert talk.say("do something to cheer me up").reply == mind.HUNG
    talk.say("hall off")
    released.set()
    assert talk.moved() == each({HALL: "off"})
