"""Knowledge, composing and admitting ignorance, from the words to the lamps."""

import pytest

from tests.understanding.talking import BEDROOM, KITCHEN, LIVING

COLOURED = ("Sofa lamp", "Floor lamp", "Bookshelf strip")


def shown(talk, lamps=COLOURED):
    """The colours that the lamps took, and the highest of their levels."""
    colours = {talk.moved()[lamp].split("% ")[-1] for lamp in lamps}
    return colours, max(talk.bridge.state(lamp)["bri"] for lamp in lamps) / 2.54


@pytest.fixture
def talk(talk):
    talk.given("Living room", ct=200)
    return talk


@pytest.mark.parametrize(
    ("said", "colours", "lowest", "highest"),
    [
        ("make it look like a smurf", {"blue", "neutral white"}, 50, 100),
        ("my nephew adores Shrek, can the lamps go with that", {"green", "orange"}, 40, 100),
        ("I'm getting the telescope out", {"red"}, 1, 10),
        ("just a hint of daffodils", {"yellow", "orange", "green", "neutral white"}, 1, 10),
        ("a meadow in the middle of the night", {"green", "blue", "purple"}, 1, 20),
        ("give me jamaica colours / less green", {"yellow"}, 50, 100),
        ("make it look like a forest / dimmer / add some red", {"red", "green"}, 15, 30),
        ("make it look like a beach / now let it get dark there", {"cyan", "blue"}, 1, 30),
    ],
)
def test_a_look_is_found_or_composed(talk, said, colours, lowest, highest):
    assert talk.say(said).outcome == "done"
    seen, level = shown(talk)
    assert seen <= colours and lowest <= level <= highest
    assert set(talk.moved()) <= set(LIVING.split(", "))


def test_two_are_blended(talk):
    talk.say("half Elmo and half Cookie Monster")
    assert shown(talk)[0] >= {"red", "blue"}


def test_each_room_has_its_own(talk):
    talk.say("the Hulk in the kitchen and a flamingo in the bedroom")
    assert set(talk.moved()) == {*KITCHEN.split(", "), *BEDROOM.split(", ")}
    assert "green" in shown(talk, ["Kitchen pendant", "Counter strip"])[0]
    assert "pink" in shown(talk, ["Left bedside", "Right bedside"])[0]


def test_the_reply_says_what_was_chosen(talk):
    assert talk.say("give me the darkroom look").reply == "Darkroom look for the living room: deep red and low."


def test_less_blue_of_a_white_is_still_warmer(talk):
    talk.say("make it cool white / less blue")
    assert talk.bridge.state("Sofa lamp")["ct"] > 200


def test_it_asks_for_colours_that_it_lacks_and_remembers_them(talk):
    turn = talk.say("make the bedroom look like Zorblax")
    assert (turn.outcome, turn.reply) == ("clarify", "I don't know zorblax. What colours is that?")
    assert not talk.bridge.writes
    assert talk.say("he's green and purple").reply.endswith("green and purple. I'll remember it.")
    assert set(talk.moved()) == set(BEDROOM.split(", "))
    talk.core.assistant.forget("test")
    talk.say("make it look like zorblax")
    assert shown(talk)[0] == {"green", "purple"}


@pytest.mark.parametrize("then", ["make the kitchen green", "never mind", "green / undo", "not green"])
def test_nothing_is_remembered_but_an_answer_that_stands(talk, then):
    talk.say(f"make the bedroom look like Zorblax / {then}")
    assert not talk.core.lessons.looks.all()
    assert not set(talk.moved()) & set(BEDROOM.split(", "))


@pytest.mark.parametrize("said", ["craft fairs this month", "delays on the coast road", "my niece met Pikachu once"])
def test_a_topic_gets_no_look(talk, said):
    assert (talk.say(said).outcome, talk.bridge.writes) == ("declined", [])
