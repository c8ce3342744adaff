"""Asking back, undo, and managing routines by voice."""

import pytest

from lamplighter.routines.model import MAX_ROUTINES

GARDEN = "At sunset every day, turn the garden on"
RAIN = "When it's raining, make the study blue"
WAKING = "At {}, wake you with a sunrise in the bedroom, over 15 minutes"
WAKE = WAKING.format("6:45 AM on weekdays")


@pytest.fixture
def three(home):
    for sentence in ("garden on at sunset", "make the study blue when it rains", "wake me gently at 6:45 on weekdays"):
        home.make(sentence)
    home.core.assistant.forget("voice")
    return home


@pytest.mark.parametrize(
    ("said", "left"),
    [
        (["every morning turn on the kitchen", "seven thirty"], ["At 7:30 AM every day, turn the kitchen on"]),
        (["whenever it rains", "make the study blue"], [RAIN]),
        (["make a new routine", "turn on the garden", "at sunset"], [GARDEN]),
        (["lights on when there's motion", "the hall"], ["When there's motion in the hall, turn the hall on"]),
        (["turn off the bedside at 10pm", "the left one"], ["At 10 PM today, turn the left bedside off"]),
        (["turn the hall on tomorrow", "never mind"], []),
        (["garden on at sunset", "undo"], []),
        (["garden on at sunset", "cancel that"], []),
        (["garden on at sunset", "turn the garden on at sunset", "undo"], [GARDEN]),
        (
            ["wake me gently at 6:45 on weekdays", "no, make that 7", "only on Mondays"],
            [WAKING.format("7 AM on Mondays")],
        ),
        (["kitchen on at 7 every day", "no, pm"], ["At 7 PM every day, turn the kitchen on"]),
        (["make the study red when it rains", "make it blue instead"], [RAIN]),
    ],
)
def test_making(home, said, left):
    for sentence in said:
        home.say(sentence)
    assert (home.descriptions(), home.bridge.writes) == (left, [])


@pytest.mark.parametrize(
    ("said", "left"),
    [
        (["delete the rain routine"], [GARDEN, WAKE]),
        (["stop turning the garden on at sunset"], [RAIN, WAKE]),
        (["delete a routine", "the second one"], [GARDEN, WAKE]),
        (["delete the kitchen routine"], [GARDEN, RAIN, WAKE]),
        (["delete all my routines"], []),
        (["delete all my routines", "undo"], [GARDEN, RAIN, WAKE]),
        (["what happens when it rains?", "delete that"], [GARDEN, WAKE]),
        (["move my wake-up to 7:15"], [GARDEN, RAIN, WAKING.format("7:15 AM on weekdays")]),
        (["make the garden routine 20 minutes earlier"], [f"20 minutes before{GARDEN[2:]}", RAIN, WAKE]),
        (["change the rain routine to green"], [GARDEN, RAIN.replace("blue", "green"), WAKE]),
        (["change the rain routine to green", "undo"], [GARDEN, RAIN, WAKE]),
    ],
)
def test_managing(three, said, left):
    for sentence in said:
        three.say(sentence)
    assert (three.descriptions(), three.bridge.writes) == (left, [])


def test_pausing_listing_and_resuming(three):
    three.say("pause the garden routine")
    assert three.say("what routines do I have?").reply == f"You have 3 routines. {GARDEN} (paused). {RAIN}. {WAKE}."
    three.say("turn the garden routine back on")
    assert not any(entry.paused for entry in three.book.list())


@pytest.mark.parametrize("sentence", ["don't wake me tomorrow", "skip tomorrow's wake-up", "skip the next wake up"])
def test_skipping(three, sentence):
    assert three.say(sentence).outcome == "routine"
    assert three.book.list()[2].next_run == "2027-01-15T06:45:00+00:00"


def test_why(three):
    three.wait_until("2027-01-13 16:20")
    assert three.say("why did the lights change?").reply == f"Just now, a routine ran: {GARDEN}."


def test_an_unrelated_request_is_not_taken_for_the_answer(home):
    home.say("turn the hall on tomorrow")
    assert home.say("turn off the kitchen").outcome == "done"
    assert home.descriptions() == []


def test_undoing_a_duration_takes_back_both_halves(home):
    turn = home.say("kettle on for half an hour")
    assert (turn.outcome, turn.routine.trigger, home.is_on("Kettle")) == ("routine", "time", True)
    home.say("undo")
    assert (home.descriptions(), home.is_on("Kettle")) == ([], False)


def test_only_the_first_weather_routine_mentions_the_internet(home):
    assert ["internet" in home.say(f"hall off when it {sky}").reply for sky in ("rains", "snows")] == [True, False]


@pytest.mark.parametrize("sentence", ["hall off when it rains", "hall on at dusk", "hall on from 6pm until sunrise"])
def test_without_a_location_it_says_how_to_set_one(home, sentence):
    home.book.almanac.observer = None
    assert "location.latitude" in home.say(sentence).reply
    assert home.descriptions() == []


def test_the_number_of_routines_is_limited(home):
    routine = home.book.get(home.make("garden on at sunset"))
    with home.book.store.transaction():
        for _ in range(MAX_ROUTINES - 1):
            home.book.routines.add(routine)
    turn = home.say("kettle on for ten minutes")
    assert (turn.outcome, home.is_on("Kettle")) == ("declined", False)
    assert str(MAX_ROUTINES) in turn.reply
