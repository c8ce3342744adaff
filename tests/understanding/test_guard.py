"""Each of the guard's rules, given a proposal that it alone should stop."""

import pytest

from lamplighter.understanding.meaning import Act
from lamplighter.understanding.model import guard
from lamplighter.understanding.model.form import Proposal
from lamplighter.understanding.model.proposed import Proposed
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.situation import Situation

STOPPED = [
    ("unknown_room", "cheer up the attic", {"here": "cheerful"}, {}),
    ("idle_question", "is my soup still warm", {"here": "on?"}, {"refusal": 0.6}),
    ("only_a_question", "is the hall meant to be so gloomy", {"hall": "brighter"}, {}),
    ("only_a_report", "the hall is now off", {"hall": "off"}, {}),
    ("exception_unused", "everything off except the orangery", {"all": "off"}, {}),
    ("sleeper_unused", "everything on but don't wake the lodger", {"all": "on"}, {}),
    ("selection_unused", "kill the lights that flicker", {"here": "off"}, {}),
    ("likeness_unused", "make it as jolly as the kitchen", {"kitchen": "cheerful"}, {}),
    ("negation_unused", "don't make it spooky", {"here": "spooky"}, {}),
    ("one_of_several", "switch off the wonky one", {"here": "off"}, {}),
    ("rest_unused", "cheer up the rest of the kitchen", {"kitchen": "cheerful"}, {}),
    ("colour_unused", "get rid of that green thing", {"here": "off"}, {}),
    ("level_unused", "30 percent is plenty for my eyes", {"here": "dimmer"}, {}),
    ("qualifier_unused", "switch off the lava lamp", {"lamp": "off"}, {}),
    ("qualifier_unused", "switch off the banquet hall", {"hall": "off"}, {}),
    ("name_unused", "darken everything, we're all in the kitchen", {"all": "dimmer"}, {}),
    ("kept_unasked", "ditch the ceiling light", {"here": "off", "ceiling light": "keep"}, {}),
    ("half_talk", "dim it and who won the cup", {"here": "dimmer", "no": "chat"}, {}),
    ("a_title", "play blinding lights", {"here": "bright"}, {}),
    ("another_skills_business", "I should be stirring by 6 am", {"here": "bright"}, {}),
    ("muddled", "sort the lights", {"here": "off blue"}, {}),
    ("anothers_device", "my aunt turns her heating up", {"thermostat": "up"}, {}),
    ("unknown_setting", "make it cozy in the orangery", {"here": "cozy"}, {}),
    ("broken_off", "cheer me up and make the kitchen", {"here": "cheerful", "kitchen": "cheerful"}, {}),
    ("plug_not_asked_for", "the kettle is ancient", {"kettle": "on"}, {}),
    ("nearly_declined", "what a day", {"here": "relax"}, {"refusal": 0.4}),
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
    return guard.checked(Proposed(request, form, proposal, similarity))


@pytest.mark.parametrize(("rule", "text", "answer", "numbers"), STOPPED)
def test_a_rule_says_no(talk, rule, text, answer, numbers):
    assert checked(talk, text, answer, numbers).rule == rule


def test_a_sound_proposal_stands(talk):
    assert isinstance(checked(talk, "make it cozy", {"here": "cozy"}, {}), Act)


def test_every_rule_has_a_reason_and_a_test():
    rules = {*guard.RULES, *guard.RULES_FOR_QUESTIONS}
    assert {rule.__name__ for rule in rules if rule.__doc__} == {row[0] for row in STOPPED}


def test_the_history_names_the_rule(talk):
    talk.say("make the whole house cozy except the orangery")
    assert talk.core.history.recent()[0].understood == "stopped by the rule exception_unused"
