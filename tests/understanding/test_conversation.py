"""Follow-ups, questions asked back, undo, and what is taught."""

import pytest

from lamplighter.dialogue import pacing
from lamplighter.voice.heard import Heard, clearly
from tests.understanding.talking import HALL, KITCHEN, LIVING, each

CONVERSATIONS = {
    "hall to 30 percent / a little more": {HALL: "17%"},
    "hall to 30 percent / a bit less": {HALL: "24%"},
    "hall to 30 percent / that's too far": {HALL: "43%"},
    "hall to 30 percent / a little more than that": {HALL: "43%"},
    "hall to 70 percent / more": {HALL: "95%"},
    "hall off / kitchen as well": {HALL: "off", KITCHEN: "off"},
    "downstairs off / oh, apart from the hall": {LIVING: "off", KITCHEN: "off"},
    "hall off / no, the kitchen": {KITCHEN: "off"},
    "hall off / put them back on": {},
    "hall to 10 percent / now turn the lights off": {HALL: "10%", LIVING: "off"},
    "left bedside off / no, the other one": {"Right bedside": "off"},
    "turn off the lamp / the sofa one": {"Sofa lamp": "off"},
    "turn off the lamp / both": {"Sofa lamp, Floor lamp": "off"},
    "turn off the lamp / never mind": {},
    "turn off one of the bedside lamps / left": {"Left bedside": "off"},
    "change the colour of the floor lamp / green": {"Floor lamp": "green"},
    "switch off the lights in the / hall": {HALL: "off"},
    "cellar off / sorry, the hall": {HALL: "off"},
    "is the hall on / switch it off": {HALL: "off"},
    "start the dishwasher / turn it off": {},
    "make the kitchen red / hall off / undo / undo that": {},
    "make the kitchen red / hall off / undo all that": {},
    "study off / make the kitchen red / hall off / undo both": {"Desk lamp, Reading lamp, Globe": "off"},
    "sofa lamp red / the globe too / switch them both off": {"Sofa lamp, Globe": "off"},
    "turn off the bedside lamps / not the left one": {"Right bedside": "off"},
    "not the left one": {},
    "left bedside off / now the other one": {"Left bedside, Right bedside": "off"},
    "turn off the lamp / the second one": {"Floor lamp": "off"},
    "turn off the lamp / neither": {},
    "turn off the lamp / all but the sofa lamp": {"Floor lamp": "off"},
    "turn off the lamp / who was that at the door / the sofa one": {"Sofa lamp": "off"},
    "forty / yes": {LIVING: "40%"},
    "blink the hall / that's enough": {},
    "make the globe green / no, more purple": {"Globe": "purple"},
    "downstairs off / just the hall": {HALL: "off"},
    "sunset mode in the hall / stop the sunset": {},
    "switch off the club / yes": {"Globe": "off"},
    "switch off the club / no": {},
    "call the floor lamp Bob / make Bob blue": {"Floor lamp": "blue"},
    "floor lamp red / remember this as dinner / lights off / dinner": {"Floor lamp": "red"},
}


@pytest.mark.parametrize(("conversation", "expected"), CONVERSATIONS.items())
def test_conversation(talk, conversation, expected):
    assert talk.say(conversation).outcome != "failed"
    assert talk.moved() == each(expected)


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("is the stairs light on?", "No, the stairs light is off."),
        ("is the stairs light off", "Yes, the stairs light is off."),
        ("is anything on in the hall", "Yes, the hall light is on."),
        ("are all the hall lights on", "No, the stairs light is off."),
        ("how many lights are on in the hall", "1 of 2 is on."),
        ("how bright is the kitchen", "The kitchen is on, at 50 percent."),
        ("what colour is the sofa lamp", "The sofa lamp is warm white."),
        ("is the kettle on / what about the fairy lights", "No, the fairy lights are off."),
        ("how warm is the bathroom", "I have no thermometer for the bathroom."),
        ("what scenes are there in the bedroom", "The bedroom has Relax and Nightlight."),
        ("where is the globe", "The globe is in the study."),
    ],
)
def test_a_question_never_writes(talk, text, reply):
    talk.given("Stairs light", on=False)
    turn = talk.say(text)
    assert (turn.outcome, turn.reply, talk.bridge.writes) == ("answered", reply, [])


def test_a_mood_stays_where_the_last_colour_went_but_a_need_is_met_here(talk):
    talk.say("left bedside pink / now do a sunset")
    assert set(talk.moved()) == {"Left bedside"}
    talk.say("I have a headache")
    assert set(talk.moved()) == {"Left bedside", *LIVING.split(", ")}


def test_stop_ends_the_one_effect_wherever_it_is(talk):
    talk.given("Globe", effect="colorloop")
    assert (talk.say("stop").outcome, talk.bridge.state("Globe")["effect"]) == ("done", "none")


def test_a_near_name_is_asked_about_and_a_far_one_is_not(talk):
    assert talk.say("switch off the club").reply == "Did you mean the globe?"
    assert (talk.say("switch on the goblin").outcome, talk.bridge.writes) == ("declined", [])


def test_context_lapses_before_undo_does(talk_with):
    talk, now = talk_with(), [1000]
    talk.core.assistant.clock = lambda: now[0]
    talk.say("hall to 10 percent")
    now[0] += 121
    talk.say("turn it off")
    assert talk.moved() == each({HALL: "10%", LIVING: "off"})
    now[0] += 3500
    assert [talk.say("undo").outcome, talk.say("undo").outcome] == ["done", "declined"]
    assert talk.moved() == each({HALL: "10%"})


def test_lessons_outlast_a_restart_until_forgotten(talk_with):
    talk_with().say("call the globe Atlas / sofa lamp green / save this as tea and toast / sofa lamp red")
    talk = talk_with()
    talk.say("Atlas off / switch to tea and toast")
    assert talk.moved() == {"Globe": "off", "Sofa lamp": "green"}
    talk.say("forget Atlas / forget tea and toast")
    assert (talk.core.lessons.names.all(), talk.core.lessons.looks.all()) == ({}, {})


@pytest.mark.parametrize("text", ["call the globe kitchen", "remember this as off"])
def test_a_name_that_means_something_is_refused(talk, text):
    assert talk.say(text).outcome == "declined"
    assert (talk.core.lessons.names.all(), talk.core.lessons.looks.all()) == ({}, {})


def test_a_retracted_turn_leaves_no_trace(talk):
    talk.say("hall to 10 percent / kitchen off")
    talk.core.assistant.retract("test")
    talk.say("turn it off")
    assert talk.moved() == each({HALL: "off"})


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("kitchen off", pacing.COMPLETE),
        ("kitchen and hall off", pacing.UNSURE),
        ("turn off everything", pacing.WIDE),
        ("kettle on", pacing.WIDE),
        ("turn the kitchen", pacing.UNFINISHED),
        ("turn the kitchen, um", pacing.UNFINISHED),
        ("kitchen off and", pacing.UNFINISHED),
    ],
)
def test_patience(talk, text, seconds):
    assert (talk.core.assistant.assess(Heard(clearly(text))).patience, talk.bridge.writes) == (seconds, [])
