"""Plain commands, which never need the model. Every lamp starts on, at 50%, in warm white."""

import pytest

from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.situation import Situation
from tests.understanding.talking import BEDROOM, HALL, KITCHEN, LIVING, each

COMMANDS = {
    "Lights off.": {LIVING: "off"},
    "would you mind switching the lights in the lounge off": {LIVING: "off"},
    "lights out in the hallway": {HALL: "off"},
    "kill the kitchen": {KITCHEN: "off"},
    "bedroom no lights": {BEDROOM: "off"},
    "turn the lights down in the hall": {HALL: "25%"},
    "hall up a touch": {HALL: "63%"},
    "make the hall a whole lot brighter": {HALL: "95%"},
    "take the hall down to fifteen per cent": {HALL: "15%"},
    "take the hall down by 15%": {HALL: "35%"},
    "hall twice as bright": {HALL: "100%"},
    "dim the stairs light all the way": {"Stairs light": "1%"},
    "stairs light at three-quarters": {"Stairs light": "75%"},
    "put the stairs light to its very lowest": {"Stairs light": "1%"},
    "well, hall off then": {HALL: "off"},
    "sink spot 6,000K": {"Sink spot": "cool white"},
    "the lamp by the sofa in hot pink, please": {"Sofa lamp": "pink"},
    "change the floor lamp from red to green": {"Floor lamp": "green"},
    "make the bedside lamps dark blue": {"Left bedside, Right bedside": "30% blue"},
    "turn off the strip in the kitchen": {"Counter strip": "off"},
    "turn the strip off in the kitchen": {"Counter strip": "off"},
    "set the pendant to 20 percent in the kitchen": {"Kitchen pendant": "20%"},
    "lights off kettle on": {LIVING: "off", "Kettle": "on"},
    "you can put the kettle on now": {"Kettle": "on"},
    "turn off the strip": {"Bookshelf strip": "off"},
    "start a colour loop on the floor lamp": {"Floor lamp": "loop"},
    "flash the stairs light": {"Stairs light": "blink"},
    "porch off": {"Porch light": "off"},
    "the study lamps off": {"Desk lamp, Reading lamp, Globe": "off"},
    "could the sofa lamp go midnight blue": {"Sofa lamp": "blue"},
    "outside lights off": {"Porch light, Path lights": "off"},
    "put the kettle on": {"Kettle": "on"},
    "fairy lights on": {"Fairy lights": "on"},
    "kitchen to energize": {KITCHEN: "100% cool white"},
    # Several parts
    "kitchen off hall 10 percent": {KITCHEN: "off", HALL: "10%"},
    "dim the kitchen and the hall to 20": {KITCHEN: "20%", HALL: "20%"},
    "the kitchen at 70 percent and the hall at 10": {KITCHEN: "70%", HALL: "10%"},
    "dim the hall, and the kitchen while you're at it": {KITCHEN: "25%", HALL: "25%"},
    "sofa lamp red and floor lamp blue at 30 percent": {"Sofa lamp": "red", "Floor lamp": "30% blue"},
    "make the left and right bedside green": {"Left bedside, Right bedside": "green"},
    "downstairs off apart from the kitchen and the hall": {LIVING: "off"},
    "turn off downstairs but keep the hall on": {LIVING: "off", KITCHEN: "off"},
    "don't touch the hall, switch off the kitchen": {KITCHEN: "off"},
    "floor lamp to full and the others off": {"Floor lamp": "100%", "Sofa lamp, Bookshelf strip, Ceiling light": "off"},
    "make the sofa lamp red, no wait, blue": {"Sofa lamp": "blue"},
    "switch off the kitchen, I mean the hall": {HALL: "off"},
    "hall off and start the dishwasher": {HALL: "off"},
    # Misheard
    "turn the hall lights of": {HALL: "off"},
    "switch off the kitchin lights": {KITCHEN: "off"},
    "switch off the bed room": {BEDROOM: "off"},
    "make the sofa lamb blew": {"Sofa lamp": "blue"},
    "set the hall two 80 percent": {HALL: "80%"},
    "set the hall to sicksty percent": {HALL: "60%"},
    "switch off the ward robe lite": {"Wardrobe light": "off"},
    "make the floor lamp yell oh": {"Floor lamp": "yellow"},
    "set the hall to for tea percent": {HALL: "40%"},
    "hall an kitchen off": {HALL: "off", KITCHEN: "off"},
    "which off the hall": {HALL: "off"},
    "turn the light screen": {"Sofa lamp, Floor lamp, Bookshelf strip": "green"},
}


@pytest.mark.parametrize(("text", "expected"), COMMANDS.items())
def test_command(talk, text, expected):
    turn = talk.say(text)
    assert (turn.outcome, turn.route, talk.moved()) == ("done", "grammar", each(expected))


def test_an_order_is_done_beside_one_that_is_beyond_us(talk):
    assert "can't" in talk.say("call me a taxi and dim the hall").reply
    assert talk.moved() == each({HALL: "25%"})


def test_white_and_blinking(talk):
    talk.say("Turn the lights white and blink them continuously")
    assert talk.moved() == each({LIVING: "neutral white blink"})


def test_everything_leaves_plugs_alone(talk):
    talk.given("Kettle", on=True)
    talk.say("everything off")
    assert {name for name, state in talk.bridge.states().items() if state["on"]} == {"Kettle"}


def test_a_fade_reaches_the_bridge(talk):
    talk.say("fade the stairs light to 10 percent over two minutes")
    assert [write.body["transitiontime"] for write in talk.bridge.writes] == [1200]


@pytest.mark.parametrize(
    ("text", "outcome", "reply"),
    [
        ("make the stairs light purple", "declined", "can't change colour"),
        ("hall to 140 percent", "declined", "100 percent"),
        ("lights off in the cellar", "declined", "cellar"),
        ("turn off everything except the cellar", "declined", ""),
        ("switch off the spare bathroom", "declined", "spare bathroom"),
        ("turn the strip off in the bathroom", "declined", "strip"),
        ("switch the torch on", "declined", "torch"),
        ("turn the telly off", "declined", "no TV"),
        ("do not switch the hall off", "declined", "leave"),
        ("turn off the hall, no, never mind", "declined", ""),
        ("switch off the", "clarify", "Which"),
        ("set the hall to", "clarify", "hall"),
        ("turn it up", "clarify", "lights"),
        ("turn on the socket", "clarify", "fairy lights"),
        ("lights off " * 60, "declined", "500 characters"),
        ("7" * 500, "declined", "too many words or numbers"),
    ],
)
def test_nothing_moves(talk, text, outcome, reply):
    turn = talk.say(text)
    assert (turn.outcome, talk.bridge.writes) == (outcome, [])
    assert reply in turn.reply


@pytest.mark.parametrize(
    "text",
    [
        "it's too blue in here",
        "knock a little off the hall",
        "no need to put the kettle on",
        "make some green tea",
        "could you not turn the lights on",
        "once in a blue globe",
        "back from the study, lights on",
        "so cold upstairs",
        "we're in the hall",
        "get off the floor",
    ],
)
def test_words_that_only_look_like_a_command_are_left_to_the_model(talk, text):
    home = talk.core.house.read()
    assert Parsed.of(text, Situation(home, home.group_named("Living room"))).plain is None


def test_an_unreachable_lamp_is_named(talk):
    talk.given("Stairs light", reachable=False)
    partly, wholly = talk.say("hall off"), talk.say("stairs light on")
    assert (partly.outcome, wholly.outcome) == ("done", "failed")
    assert "can't reach the stairs light" in partly.reply


def test_the_config_marks_lamps_and_untouchables(talk_with):
    talk = talk_with(devices={"lamps": ["fairy lights"], "never_touch": ["Floor lamp"]})
    talk.given("Fairy lights", on=True)
    assert "never to touch" in talk.say("floor lamp off").reply
    talk.say("lights off")
    assert talk.moved() == each({"Sofa lamp, Bookshelf strip, Ceiling light, Fairy lights": "off"})


def test_a_room_that_does_not_exist_is_asked_for(talk_with):
    talk = talk_with(room="Ballroom")
    assert (talk.say("lights off").outcome, talk.moved()) == ("clarify", {})
    talk.say("the hall")
    assert talk.moved() == each({HALL: "off"})
