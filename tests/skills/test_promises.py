"""Seeded properties, over every kind of request that stores, deletes or edits."""

import random

import pytest

STORED = [
    "soup timer, 20 minutes",
    "bread timer, 40 minutes",
    "alarm for 6:10 am on weekdays",
    "alarm for 8:40 am",
    "remind me at 7 pm to ring the vet",
    "garden on at 6 pm every day",
    "hall off when it rains",
    "kettle on for an hour",
]
SWEEPS = [
    "cancel all {}timers",
    "delete my {}alarms",
    "get rid of every {}reminder",
    "remove all the {}routines",
    "pause all my {}routines",
]
DELETIONS = [*SWEEPS, "cancel the {}soup timer", "delete the {}rain routine", "skip the {}garden routine"]
CREATIONS = ["set a timer for 9 minutes", "wake me at 5 am", "study off at 9 pm", "when it snows turn the study on"]
UNKNOWN = ["zebra", "quilting", "pontoon", "marzipan", "tuesday's walrus"]
EXCEPTIONS = ["except the {}", "but not the {} one", "apart from the {}", "other than {}", "but keep the {}"]
EDITS = {
    "move it to 8:15": {"trigger"},
    "make it twenty minutes later": {"trigger"},
    "not on Tuesdays": {"conditions"},
    "only on Mondays": {"conditions"},
    "call it dawn patrol": {"name", "bell"},
    "pause it": {"paused", "paused_at"},
}


@pytest.fixture
def outcome(home):
    """Of one sentence, said afresh in a home that has everything: what it took or changed, what it added, and moved."""
    for said in STORED:
        home.make(said)
    stored, lamps = home.book.routines.all(), home.bridge.states()

    def of(sentence):
        home.core.assistant.forget("voice")
        home.say(sentence)
        after = home.book.routines.all()
        for routine_id in after.keys() - stored.keys():
            home.book.routines.delete(routine_id)
        touched = {i for i in stored if after.get(i) != stored[i]}
        for routine_id in touched:
            home.book.routines.put(routine_id, stored[routine_id])
        return touched, len(after.keys() - stored.keys()), home.bridge.changed_since(lamps)

    of.plugs_off = max(stored)
    return of


def test_an_added_exception_number_or_unknown_name_never_does_more(outcome):
    dice = random.Random(21)
    for template in DELETIONS + CREATIONS:
        touched, added, moved = outcome(plain := template.format(""))
        assert (bool(touched or added), moved, outcome.plugs_off in touched) == (True, set(), False), plain
        for name in dice.sample(UNKNOWN, 3):
            exception = dice.choice(EXCEPTIONS)
            narrowed = [f"{plain} {exception.format(one)}" for one in (name, dice.choice(["bread", "garden", "8:40"]))]
            for said in (
                *narrowed,
                f"{plain} {dice.randint(61, 99)}",
                template.format(f"{name} "),
                f"{plain} about {name}",
            ):
                less = outcome(said)
                assert less[0] <= touched and less[1] <= added and not less[2], said
            if template in SWEEPS:
                assert outcome(narrowed[0])[0] == outcome(template.format(f"{name} "))[0] == set(), (narrowed[0], name)


@pytest.mark.parametrize("made", ["alarm for 7 am on weekdays", "hall on at 7 am on weekdays until March"])
def test_an_edit_changes_only_its_field_and_a_narrowing_never_widens(home, made):
    for said, fields in EDITS.items():
        before = home.book.get(routine_id := home.afresh(made).routine.id)
        home.say(said)
        after = home.book.get(routine_id)
        changed = {name for name, value in after if value != getattr(before, name)} - {"armed_at"}
        assert changed and changed <= fields, said
        assert set(after.conditions.days) <= set(before.conditions.days), said
        assert after.conditions.last_day == before.conditions.last_day, said


def test_a_correction_is_kept_and_the_slip_is_dropped(home):
    assert "Friday" in home.say("alarm on Monday, I mean Friday, at 6 am").reply
    home.say("rice timer 9 minutes / stew timer 50 minutes")
    assert home.say("cancel the rice timer, no sorry, the stew timer").reply == "I've cancelled the stew timer."


def test_an_hour_within_a_message_sets_no_second_reminder(home):
    home.say("remind me at 4 pm to book a table for 8 pm")
    (only,) = home.descriptions()
    assert "4 PM" in only and "book a table for 8 pm" in only


def test_looking_lived_in_is_no_mood(home):
    for said in ("have it seem as if somebody is at home", "we're gone all next week, make it look like somebody's in"):
        assert "lived in" in home.afresh(said).reply
    assert home.bridge.writes == []
