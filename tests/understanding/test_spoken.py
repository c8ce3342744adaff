"""What is done with words that the recogniser was not sure of."""

import re

import pytest

from lamplighter.understanding.names.sounds import sounding_like
from lamplighter.voice.heard import Heard, Word, clearly
from tests.understanding.talking import BEDROOM, HALL, KITCHEN, LIVING, each

STUDY = "Desk lamp, Reading lamp, Globe"


def words(text):
    """`hall:0.5/study:0.4` is a word with its sureness and a rival, and `~hall` is a faint one."""

    def word(written):
        (said, sureness), *rivals = [(one, float(n or 1)) for one, n in re.findall(r"([^~:/]+):?([\d.]*)", written)]
        return Word(said, sureness, tuple(rivals), faint=written.startswith("~"))

    return tuple(map(word, text.split()))


@pytest.fixture
def aloud(talk):
    talk.core.assistant.forget("voice")
    talk.core.assistant.prefetch()
    return lambda text, **how: talk.core.assistant.ask_aloud(Heard(words(text), **how), {})


@pytest.mark.parametrize(
    ("heard", "expected"),
    [
        ("Turn off the hole:0.6/hall:0.3", {HALL: "off"}),
        ("Turn off the lights and:0.7/in:0.3 the kitchen", {KITCHEN: "off"}),
        ("Turn off the lights and the kitchen", {KITCHEN: "off"}),
        ("Turn off the hall and the kitchen", {HALL: "off", KITCHEN: "off"}),
        ("Turn:0.5 off the:0.4 kitchen lights:0.5/light:0.5", {KITCHEN: "off"}),
    ],
)
def test_the_wording_that_makes_sense_in_this_home_wins(talk, aloud, heard, expected):
    assert aloud(heard).outcome == "done"
    assert talk.moved() == each(expected)


@pytest.mark.parametrize(
    ("heard", "question", "answer", "expected"),
    [
        ("Turn off the hall:0.5/study:0.45", "hall or the study", "The study.", {STUDY: "off"}),
        ("Set the hall to 15%:0.55/50:0.4", "15 percent or 50 percent", "15.", {HALL: "15%"}),
        ("Turn off all:0.7/hall:0.25 lights", "or the hall", "The hall.", {HALL: "off"}),
        ("Turn off the lights in the kitchen:0.02", "", "", {}),
    ],
)
def test_it_asks_about_the_doubtful_part(talk, aloud, heard, question, answer, expected):
    turn = aloud(heard)
    assert (turn.outcome, talk.moved()) == ("clarify", {})
    assert question in turn.reply.lower()
    if answer:
        assert aloud(answer).outcome == "done"
        assert talk.moved() == each(expected)


@pytest.mark.parametrize(
    ("heard", "outcome"),
    [
        ("Dim the hall:0.66/study:0.34", "done"),
        ("Turn off the hall:0.66/study:0.34", "clarify"),
        ("Turn off the hall:0.9/study:0.1", "done"),
        ("Turn on the kettle:0.9/kitchen:0.1", "clarify"),
        ("Turn off all:0.9/hall:0.1 lights", "clarify"),
        ("Turn off all the lights", "done"),
    ],
)
def test_a_costlier_mistake_needs_a_surer_hearing(aloud, heard, outcome):
    assert aloud(heard).outcome == outcome


def test_a_request_that_was_cut_short_does_not_fall_to_the_speakers_room(talk, aloud):
    assert aloud("Turn off the lights", cut=True).reply == "Turn which room off?"
    assert aloud("The bedroom.").outcome == "done"
    assert talk.moved() == each({BEDROOM: "off"})


@pytest.mark.parametrize("heard", ["Turn off the splange:0.2 lights", "Turn off the lights in the frubble:0.3"])
def test_a_lost_name_does_not_fall_to_the_speakers_room(talk, aloud, heard):
    assert aloud(heard).outcome in ("clarify", "declined")
    assert not talk.bridge.writes


def test_a_level_that_may_have_been_cut_off_is_no_bare_on(talk, aloud):
    assert (aloud("Turn on the hall", cut=True).outcome, talk.bridge.writes) == ("clarify", [])
    assert aloud("Yes.").outcome == "done"


def test_a_second_hearing_counts_for_more_than_the_first(talk, aloud):
    aloud("Turn off the bedroom:0.95", earlier=words("Turn off the bathroom:0.6/bedroom:0.3"))
    assert talk.moved() == each({BEDROOM: "off"})


@pytest.mark.parametrize(
    ("heard", "expected"),
    [
        ("Turn off the kitchen ~and ~the ~bedroom", {KITCHEN: "off"}),
        ("Turn off the kitchen. ~All ~of ~them ~went ~home", {KITCHEN: "off"}),
        ("~said ~the ~minister. Turn off the lights.", {LIVING: "off"}),
        ("Turn off the kitchen and the bedroom", {KITCHEN: "off", BEDROOM: "off"}),
        ("Turn off downstairs ~except ~the ~hall", {KITCHEN: "off", LIVING: "off"}),
    ],
)
def test_another_voice_never_adds_a_target(talk, aloud, heard, expected):
    aloud(heard, in_noise=True)
    assert talk.moved() == each(expected)


@pytest.mark.parametrize(
    ("heard", "again"),
    [
        (Heard(clearly("Turn off the kitchen.")), False),
        (Heard(clearly("Do something to cheer me up.")), False),
        (Heard(words("Turn off the kitchen:0.5")), True),
        (Heard(clearly("Turn off the kitchen"), cut=True), True),
        (Heard(clearly("Turn off all the lights."), in_noise=True), True),
    ],
)
def test_only_doubt_is_worth_a_second_hearing(talk, aloud, heard, again):
    assert talk.core.assistant.assess(heard).doubtful is again


@pytest.mark.parametrize(("word", "meant"), [("blew", "blue"), ("din", "dim"), ("glue", None), ("piano", None)])
def test_words_that_sound_alike(word, meant):
    assert [found for _, (found,) in sounding_like((word,), (("blue",), ("dim",), ("green",)))] == [meant] * bool(meant)
