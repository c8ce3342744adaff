"""Dates, and changes to routines that exist. It is 2 PM on Wednesday 13 January."""

import pytest

from lamplighter.routines.book import RoutineError
from lamplighter.skills import actions

GARDEN, HALL = "garden on at 6 pm and off at 11 pm every day", "hall on at 7 am on weekdays"
LEFT = {
    "garden on at 6 pm every day until Friday": ["At 6 PM every day until Friday, turn the garden on"],
    "garden on at 6 pm in December": ["At 6 PM every day in December, turn the garden on"],
    "for a week, garden on at sunset": ["At sunset every day until Tuesday, turn the garden on"],
    "garden off at 9 pm on the 22nd": ["At 9 PM on Friday 22 January, turn the garden off"],
    "garden off at 9 pm from the 2nd to the 4th of May": [
        "At 9 PM every day starting on Sunday 2 May until Tuesday 4 May, turn the garden off"
    ],
    "garden off at 9 pm every day but Sunday": ["At 9 PM every day but Sundays, turn the garden off"],
    f"{GARDEN} / change the off time to midnight": ["At 6 PM every day, turn the garden on, then off at midnight"],
    f"{GARDEN} / change the 11 pm to 10": ["At 6 PM every day, turn the garden on, then off at 10 PM"],
    f"{GARDEN} / move the on time to 5": ["At 5 PM every day, turn the garden on, then off at 11 PM"],
    f"{HALL} / make it 9 on weekends": [
        "At 7 AM on weekdays, turn the hall on",
        "At 9 AM at weekends, turn the hall on",
    ],
    f"{HALL} / make it 8 on Fridays": [
        "At 7 AM from Monday to Thursday, turn the hall on",
        "At 8 AM on Fridays, turn the hall on",
    ],
    f"{HALL} / make it 9 on weekends / undo": ["At 7 AM on weekdays, turn the hall on"],
    f"{HALL} / only for the next ten days": ["At 7 AM on weekdays until Friday 22 January, turn the hall on"],
    f"{HALL} / and the study too": ["At 7 AM on weekdays, turn the hall and the study on"],
    f"{HALL} / add the study to that routine / take the hall out of it": ["At 7 AM on weekdays, turn the study on"],
    f"{HALL} / not the stairs light": ["At 7 AM on weekdays, turn the hall except the stairs light on"],
    f"{HALL} / call it Early Start": ["Early Start: At 7 AM on weekdays, turn the hall on"],
    f"{HALL} / call it early start / hello / delete the early start routine": [],
    f"{HALL} / {GARDEN} / when does the hall routine run / thanks / delete it": [
        "At 6 PM every day, turn the garden on, then off at 11 PM"
    ],
    "sofa lamp off at 9 pm daily / delete the lounge routine": [],
    f"{HALL} / delete the blue hall routine": ["At 7 AM on weekdays, turn the hall on"],
    f"{HALL} / delete the blue hall routine / yes": [],
}


def next_runs(home):
    return [entry.next_run and entry.next_run[:16] for entry in home.book.list()]


def test_what_is_left(home):
    def left(said):
        home.afresh(said)
        return home.descriptions()

    assert {said: left(said) for said in LEFT} == LEFT
    assert home.bridge.writes == []


def test_a_period_includes_its_last_day_and_no_more(home):
    home.make("hall off at 6 pm every day until Friday")
    for day in range(13, 18):
        home.wait_until(f"2027-01-{day} 18:00")
    assert (len(home.runs()), home.descriptions()) == (3, [])


def test_until_morning(home):
    home.make("keep the kettle on until morning")
    assert (home.wait_until("2027-01-14 06:59"), home.wait_until("2027-01-14 07:00")) == (set(), {"Kettle"})


def test_a_pause_until_a_day_ends_by_itself_and_spares_alarms(home):
    home.say("hall off at 6 pm every day / alarm at 8 daily / pause everything until Monday")
    assert next_runs(home) == ["2027-01-18T18:00", "2027-01-14T08:00"]
    assert home.wait_until("2027-01-17 18:00") == home.wait_until("2027-01-18 00:01") == set()
    assert home.wait_until("2027-01-18 18:00") == set(home.bridge.lamps_in("Hall"))


def test_tonight(home):
    home.say(f"{GARDEN} / {HALL}")
    home.core.assistant.forget("voice")
    told = home.say("what's going to happen tonight?").reply
    assert told == "At 6 PM today, I'll turn the garden on, then off at 11 PM."
    home.say("not tonight")
    assert next_runs(home) == ["2027-01-14T18:00", "2027-01-14T07:00"]


def test_a_one_off_whose_time_passed_in_a_pause_does_not_fire_on_resuming(home):
    routine_id = home.make("kettle on in 10 seconds")
    home.book.pause(routine_id)
    home.wait(minutes=1)
    with pytest.raises(RoutineError, match="time passed"):
        home.book.resume(routine_id)
    assert home.wait() == set()


@pytest.mark.parametrize("meanwhile", ["delete", "pause"])
def test_an_edit_is_made_to_the_row_as_it_is_by_then(home, monkeypatch, meanwhile):
    routine_id, read = home.make(HALL), actions.work_of

    def slowly(*arguments):
        getattr(home.book, meanwhile)(routine_id)
        return read(*arguments)

    monkeypatch.setattr(actions, "work_of", slowly)
    home.say("change the hall routine to 20 percent")
    left = [(entry.paused, entry.description) for entry in home.book.list()]
    assert left == ([] if meanwhile == "delete" else [(True, "At 7 AM on weekdays, set the hall to 20 percent")])


def test_undoing_an_edit_does_not_bring_back_a_one_off_that_has_run(home):
    home.say("hall off in ten minutes / make that five")
    home.wait(minutes=5)
    assert "too late" in home.say("undo").reply
    assert home.descriptions() == []


def test_a_timed_mood_ends_as_things_were_when_it_began(home, monkeypatch):
    interpreter = home.core.assistant.interpreter
    read = interpreter.read

    def slowly(parsed):
        monkeypatch.undo()
        home.core.assistant.ask("bedroom off", origin="web")
        return read(parsed)

    monkeypatch.setattr(interpreter, "read", slowly)
    home.make("make the bedroom red for ten minutes")
    home.wait(minutes=10)
    assert not any(home.is_on(lamp) for lamp in home.bridge.lamps_in("Bedroom"))


def test_a_renamed_room_is_spoken_of_and_found_by_its_new_name(home):
    home.make("turn the hall on when there's motion in the hall")
    next(group for group in home.bridge.store["groups"].values() if group["name"] == "Hall")["name"] = "Vestibule"
    assert home.say("pause the vestibule routine").outcome == "routine"
    assert "hall" not in home.descriptions()[0].partition(",")[2]


def test_an_added_order_may_hold_the_word_on(home):
    reply = home.say("study off at 11 pm every night / also switch on the porch light in this routine").reply
    assert "study off" in reply and "porch light on" in reply
