"""Each of the guard's rules, given a proposal that it alone should stop."""

import pytest

from lamplighter.understanding.meaning import Act
from lamplighter.understanding.model import guard
from lamplighter.understanding.model.form import Proposal
from lamplighter.understanding.model.proposed import Proposed
from lamplighter.understanding.model.talk import chance_of_talk
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.tagger import load_tagger

STOPPED = [
    ("word_unused", "cheer up the attic", {"here": "cheerful"}, {}),
    ("unknown_room", "is it bright in the attic", {"here": "level?"}, {}),
    ("idle_question", "is my soup still warm", {"here": "on?"}, {"refusal": 0.6}),
    ("only_a_question", "is the hall meant to be so gloomy", {"hall": "brighter"}, {}),
    ("only_a_report", "the hall is now off", {"hall": "off"}, {}),
    ("word_unused", "everything off except the orangery", {"all": "off"}, {}),
    ("word_unused", "everything on but don't wake the lodger", {"all": "on"}, {}),
    ("word_unused", "kill the lights that flicker", {"here": "off"}, {}),
    ("word_unused", "make it as jolly as the kitchen", {"kitchen": "cheerful"}, {}),
    ("word_unused", "don't make it spooky", {"here": "spooky"}, {}),
    ("word_unused", "switch off the wonky one", {"here": "off"}, {}),
    ("word_unused", "cheer up the rest of the kitchen", {"kitchen": "cheerful"}, {}),
    ("word_unused", "get rid of that green thing", {"here": "off"}, {}),
    ("word_unused", "30 percent is plenty for my eyes", {"here": "dimmer"}, {}),
    ("word_unused", "switch off the lava lamp", {"lamp": "off"}, {}),
    ("word_unused", "switch off the banquet hall", {"hall": "off"}, {}),
    ("word_unused", "darken everything, we're all in the kitchen", {"all": "dimmer"}, {}),
    ("word_unused", "switch off the bathroom extractor", {"bathroom": "off"}, {}),
    ("word_unused", "make the star light cozy", {"here": "cozy"}, {}),
    ("word_unused", "ditch the lights once the guests have gone", {"here": "off"}, {}),
    ("word_unused", "ditch the lights on Sunday", {"here": "off"}, {}),
    ("word_unused", "my aunt turns her heating up", {"thermostat": "up"}, {}),
    ("mere_particle", "help me clear the kitchen out", {"kitchen": "off"}, {}),
    ("only_named", "only the kitchen", {"kitchen": "off"}, {}),
    ("kept_unasked", "ditch the ceiling light", {"here": "off", "ceiling light": "keep"}, {}),
    ("half_talk", "dim it and who won the cup", {"here": "dimmer", "no": "chat"}, {}),
    ("word_unused", "I should be stirring by 6 am", {"here": "bright"}, {}),
    ("a_title", "skip this and play abba", {"here": "abba"}, {}),
    ("muddled", "sort the lights", {"here": "off blue"}, {}),
    ("word_unused", "make it cozy in the orangery", {"here": "cozy"}, {}),
    ("broken_off", "cheer me up and make the kitchen", {"here": "cheerful", "kitchen": "cheerful"}, {}),
    ("plug_not_asked_for", "the kettle is ancient", {"kettle": "on"}, {}),
    ("nearly_declined", "what a day", {"here": "relax"}, {"refusal": 0.4}),
    ("mere_talk", "the neighbours have bought a parrot", {"here": "jungle"}, {}),
    ("forced", "make it cozy", {"here": "cozy"}, {"fit": 0.3}),
    ("unsure_of_the_place", "make it cozy", {"here": "cozy"}, {"sureness": 0.4}),
    ("room_passed_over", "brighten things for whoever has the study", {"here": "brighter"}, {}),
]


def checked(talk, text, answer, numbers):
    home = talk.core.house.read()
    request = Parsed.of(text, Situation(home, home.group_named("Living room")))
    form, similarity = talk.core.assistant.interpreter.form_for(request)
    parts = tuple((place, tuple(words.split())) for place, words in answer.items())
    proposal = Proposal(parts, **{"refusal": 0, "fit": 1, "sureness": 1} | numbers)
    chance = chance_of_talk(text, load_tagger(talk.core.config.models.folder))
    return guard.checked(Proposed(request, form, proposal, similarity, chance))


@pytest.mark.parametrize(("rule", "text", "answer", "numbers"), STOPPED)
def test_a_rule_says_no(talk, rule, text, answer, numbers):
    assert checked(talk, text, answer, numbers).rule == rule


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("make it cozy", {"here": "cozy"}),
        ("I was up until three, dim the lights", {"here": "dimmer"}),
        ("I can't find my 2 blue socks", {"here": "brighter"}),
        ("a Japanese forest on a night with no stars", {"here": "moonlight"}),
        ("a forest when it's nearly dark", {"here": "forest"}),
        ("like the seaside, except it's snowing", {"here": "winter"}),
        ("I don't want to sit in the dark", {"here": "on"}),
    ],
)
def test_a_reason_or_a_picture_limits_nothing(talk, text, answer):
    assert isinstance(checked(talk, text, answer, {}), Act)


def test_an_order_that_is_spelt_out_outweighs_the_models_guess(talk):
    (step,) = checked(talk, "the lighting here is dreadful, dim it", {"here": "brighter"}, {}).plan.steps
    assert step.change.step < 0


def test_a_negated_phrase_is_no_closing_order(talk):
    (step,) = checked(talk, "the print is tiny and I can't make it out", {"here": "brighter"}, {}).plan.steps
    assert step.change.step > 0


def test_every_rule_has_a_reason_and_a_test():
    rules = {*guard.RULES, *guard.RULES_FOR_QUESTIONS}
    assert {rule.__name__ for rule in rules if rule.__doc__} == {row[0] for row in STOPPED}


def test_the_history_names_the_rule(talk):
    talk.say("make the whole house cozy except the orangery")
    assert talk.core.history.recent()[0].understood == "stopped by the rule word_unused"


def test_a_chore_beside_an_order_gets_no_look(talk):
    meaning = checked(talk, "water the ferns and dim the hall", {"here": "forest", "hall": "dimmer"}, {"refusal": 0.3})
    assert ([step.target.label for step in meaning.plan.steps], len(meaning.left_out)) == (["the hall"], 1)


def test_a_look_that_is_ordered_by_name_is_not_taken_for_off(talk):
    (step,) = checked(talk, "set things to candlelight style", {"here": "off"}, {}).plan.steps
    assert step.change.look == "candlelight"
