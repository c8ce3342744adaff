"""What is done with a hearing: which wording is taken, and whether that is sure enough."""

import random
import re

import pytest

from lamplighter.dialogue.spoken.hints import hints_for
from lamplighter.home.devices import Abilities, Device, Home, Kind, State
from lamplighter.language.english import load
from lamplighter.understanding.names.sounds import sounding_like
from lamplighter.understanding.situation import Situation
from lamplighter.voice.grammar import Grammar, after, choices_at, kind_ending_at, kind_of
from lamplighter.voice.heard import Heard, Sentence, Word
from tests.understanding.talking import BEDROOM, HALL, KITCHEN, LIVING, each

STUDY = "Desk lamp, Reading lamp, Globe"


@pytest.fixture
def aloud(talk):
    """`hall:0.5` is a word of the free transcript with its sureness. Each sentence comes with its score."""
    assistant = talk.core.assistant
    assistant.forget("voice")
    assistant.prefetch()
    hints = assistant.hints()

    def ask(free, sentences=None, score=-1, **how):
        words = tuple(Word(text, float(sure or 1)) for text, sure in re.findall(r"([^ :]+):?([\d.]*)", free))
        expected = hints.requests | hints.short | hints.answers
        found = tuple(Sentence(text, own, kind_of(text, expected)) for text, own in (sentences or {}).items())
        assert all(sentence.kind for sentence in found)
        return assistant.ask_aloud(Heard(words, score, found, **how), {})

    return ask


@pytest.mark.parametrize(
    ("free", "sentences", "expected"),
    [
        ("Turn off the hole:0.6", {"Turn off the hall": -2}, {HALL: "off"}),
        ("Turn off the lights and:0.7 the kitchen", {"Turn off the lights in the kitchen": -2}, {KITCHEN: "off"}),
        ("Turn off the kitchen", {"Turn off the kitchen": -1, "Turn off the kitchen lights": -1}, {KITCHEN: "off"}),
        ("Tell:0.4 of the kitten:0.5 lies:0.4", {"Turn off the kitchen lights": -3}, {KITCHEN: "off"}),
        ("Turn off the lights", {"Turn off the lights": -1, "Turn on the lights": -7}, {LIVING: "off"}),
    ],
)
def test_a_sentence_of_the_home_wins_over_words_that_make_no_sense(talk, aloud, free, sentences, expected):
    assert aloud(free, sentences).outcome == "done"
    assert talk.moved() == each(expected)


@pytest.mark.parametrize(
    ("free", "sentence", "expected"),
    [
        ("Turn off downstairs except the hall", "Turn off downstairs", {KITCHEN: "off", LIVING: "off"}),
        ("Turn off the kitchen in ten minutes", "Turn off the kitchen", {}),
        ("Turn off the kitchen tomorrow", "Turn off the kitchen lights", {}),
        ("Turn on the fan", "Turn on the lamp", {}),
        ("Turn the kitchen lights to", "Turn the kitchen lights off", {}),
        ("Don't turn off the kitchen", "Turn off the kitchen", {}),
        ("Remind me to turn off the kitchen", "Turn off the kitchen", {}),
        ("Turn off the lights in the attic", "Turn off the lights in the study", {}),
        ("Turn off the lights in the frubble:0.3", "Turn off the lights", {}),
        ("Turn off the splange:0.2 lights", "Turn off the lights", {}),
    ],
)
def test_free_wording_is_not_cut_down_to_a_sentence(talk, aloud, free, sentence, expected):
    aloud(free, {sentence: -4 if len(sentence.split()) < len(free.split()) else -8})
    assert talk.moved() == each(expected)


@pytest.mark.parametrize(
    ("first", "second", "question", "answer", "expected"),
    [
        ("Turn off the hall", "Turn off the study", "hall or the study", "The study.", {STUDY: "off"}),
        ("Set the hall to 15%", "Set the hall to 50%", "15 percent or 50 percent", "15.", {HALL: "15%"}),
        ("Turn off all lights", "Turn off hall lights", "or the hall", "The hall.", {HALL: "off"}),
        ("Turn off the bedroom", "Turn on the bedroom", "off or on", "Off.", {BEDROOM: "off"}),
    ],
)
def test_it_asks_about_the_doubtful_part(talk, aloud, first, second, question, answer, expected):
    turn = aloud(first, {first: -1, second: -1.3})
    assert (turn.outcome, talk.moved()) == ("clarify", {})
    assert question in turn.reply.lower()
    assert aloud(answer).outcome == "done"
    assert talk.moved() == each(expected)


@pytest.mark.parametrize(
    ("first", "second", "lead", "outcome"),
    [
        ("Make the hall darker", "Make the hall warmer", 0.7, "done"),
        ("Dim the hall", "Dim the study", 0.7, "clarify"),
        ("Turn up the hall", "Turn off the hall", 1, "clarify"),
        ("Turn up the hall", "Turn off the hall", 3, "done"),
        ("Turn off the hall", "Turn off the study", 0.7, "clarify"),
        ("Turn off the hall", "Turn off the study", 3, "done"),
        ("Turn off the hall light", "Turn off the hall lights", 2, "done"),
        ("Turn off the hall lights", "Turn off the hall light", 0.7, "clarify"),
        ("Turn on the kettle", "Turn on the kitchen", 3, "clarify"),
        ("Turn off all lights", "Turn off hall lights", 3, "clarify"),
        ("Turn off all lights", "Turn off hall lights", 9, "done"),
        ("Set a timer for 15 minutes", "Set a timer for 50 minutes", 0.7, "clarify"),
        ("Set a timer for 15 minutes", "Set a timer for fifteen minutes", 0, "routine"),
        ("Wake me at 615", "Wake me at 6.15", 0, "routine"),
        ("Cancel the timer", "Pause the timer", 3, "clarify"),
    ],
)
def test_a_costlier_mistake_needs_a_surer_hearing(aloud, first, second, lead, outcome):
    assert aloud(first, {first: -1, second: -1 - lead}).outcome == outcome


@pytest.mark.parametrize(("answer", "outcome"), [("Yes.", "routine"), ("No.", "clarify")])
def test_a_doubtful_timer_is_read_back_first(aloud, answer, outcome):
    turn = aloud("Timer for 15 minutes", {"Timer for 15 minutes": -1, "Timer for 50 minutes": -1.5})
    assert "15 minutes" in turn.reply and turn.routine is None
    assert aloud(answer).outcome == outcome


@pytest.mark.parametrize(
    ("text", "outcome"),
    [("Turn off the hall", "done"), ("Turn off all the lights", "clarify"), ("Cancel all my alarms", "clarify")],
)
def test_what_is_grave_needs_the_wake_word_to_be_borne_out(aloud, text, outcome):
    assert aloud(text, {text: -1}, was_called=False).outcome == outcome


def test_an_unclear_name_in_free_wording_is_asked_about(talk, aloud):
    assert aloud("Get rid of the light in the kitchen:0.02").outcome == "clarify"
    assert not talk.bridge.writes


def any_sentence(place, chance):
    words = []
    while not (kind_ending_at(place) and (not choices_at(place) or chance.random() < 0.5)):
        choice = chance.choice(sorted(sorted(one.following) for one in choices_at(place)))
        words.append(chance.choice(choice))
        place = after(place, words[-1])
    spelled = " ".join(words).replace("whats", "what's").replace("oclock", "o'clock").replace("id like", "I'd like")
    return re.sub(r"\b([ap]) m\b", r"\1.m.", re.sub(r"(\d) (\d\d)\b", r"\1:\2", spelled))


def test_every_template_is_understood(talk):
    names = {"room": ["Bedroom"], "lamp": ["Desk lamp"], "plug": ["Kettle"], "scene": ["Relax"], "phrase": []}
    numbers = {"1_100": ["20"], "1_12": ["7"], "00_59": ["05", "30"], "100_1259": ["730"]}
    grammar, chance, missed = Grammar(load("sentences")["rules"], names | numbers), random.Random(0), []
    for kind, templates in load("sentences")["requests"].items():
        for template in templates if kind != "phrase" else ():
            for text in {any_sentence(grammar.start({kind: [template]}), chance) for _ in range(3)}:
                talk.core.assistant.forget("typed")
                talk.bridge.reset()
                if kind == "deletion" or "timer" in text:
                    talk.core.assistant.ask("set a timer for 20 minutes", origin="typed")
                turn = talk.core.assistant.ask(text, origin="typed")
                if turn.route != "grammar" or (kind != "deletion" and turn.outcome in ("declined", "failed")):
                    missed.append((text, turn.reply))
    assert not missed, "\n".join(map(str, missed))


def test_a_home_of_any_size_is_walked_and_its_names_stay_text():
    names = ["(Odd|{name}", *(f"Lamp {number}" for number in range(2500))]
    lamps = {name: Device(name, name, Kind.LAMP, Abilities(), State()) for name in names}
    requests = hints_for(Situation(Home(lamps), None)).requests
    assert kind_of("Turn off lamp 2499.", requests) == kind_of("turn on the odd name", requests) == "lights"
    assert kind_of("Turn off lamp 2500.", requests) is None
    assert len(after(after(after(requests, "turn"), "off"), "lamp")) < 200


@pytest.mark.parametrize(("word", "meant"), [("blew", "blue"), ("din", "dim"), ("glue", None), ("piano", None)])
def test_words_that_sound_alike(word, meant):
    assert [found for _, (found,) in sounding_like((word,), (("blue",), ("dim",), ("green",)))] == [meant] * bool(meant)
