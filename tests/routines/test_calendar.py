"""Times: a whole year, daylight saving, power cuts, and a clock that jumps."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta

import pytest

from tests.routines.conftest import LONDON, instant


def test_a_year_of_schedules(home):
    home.clock.jump_to("2026-12-31 23:59")
    # Commands are paced in real time, so the daily routines dim a lamp that is off, which sends none.
    home.bridge.set("Desk lamp", on=False)
    sentences = {
        "weekdays": "dim the desk lamp at 6:45 am on weekdays",
        "small hours": "turn off the globe on Sundays at 1:30 am",
        "sunset": "twenty minutes before sunset, dim the desk lamp",
    }
    names = {home.book.show(home.make(sentence)).description: name for name, sentence in sentences.items()}
    runs = defaultdict(list)
    home.core.history.record = lambda turn: runs[names[turn.text]].append(turn.at.astimezone(LONDON))
    for count in range(10_000):
        due = min(datetime.fromisoformat(entry.next_run) for entry in home.book.list())
        if due >= instant("2028-01-01"):
            break
        home.wait(seconds=(due - home.clock.now()).total_seconds())
        if count % 7 == 0:
            home.restart()
        if count % 11 == 0:  # the clock falls back, and comes right again
            right = home.clock.now().astimezone(LONDON)
            home.clock.jump_to(f"{right - timedelta(hours=26):%F %T}")
            home.wait(seconds=1)
            home.wait(seconds=(right - home.clock.now()).total_seconds() + 1)
        if due.month in (3, 10):  # a repeated hour would show here
            home.wait(hours=1)

    assert Counter(f"{at:%H:%M}" for at in runs["weekdays"]) == {"06:45": 261}
    assert {at.weekday() for at in runs["weekdays"]} == {0, 1, 2, 3, 4}
    assert len(runs["sunset"]) == len({at.date() for at in runs["sunset"]}) == 365
    assert len(runs["small hours"]) == len(home.bridge.writes) == 52
    assert [f"{at:%F %H:%M}" for at in runs["small hours"] if at.hour != 1] == ["2027-03-28 02:30"]
    sunsets = {f"{at:%m-%d}": at.hour * 60 + at.minute + 20 for at in runs["sunset"]}
    assert sunsets["06-21"] == pytest.approx(21 * 60 + 21, abs=2)
    assert sunsets["12-21"] == pytest.approx(15 * 60 + 53, abs=2)


@pytest.mark.parametrize(
    ("sentence", "back_at", "changed"),
    [
        ("set the globe to 10% every day at 7 am", "2027-01-14 07:05", {"Globe"}),
        ("wake me gently every day at 7", "2027-01-14 12:00", set()),
        ("turn off the globe every day at 11 pm", "2027-01-14 01:00", {"Globe"}),
        ("turn off the globe every day at 11 pm", "2027-01-14 19:00", set()),
        ("turn off the kettle and the globe at 11 pm", "2027-01-20 19:00", {"Kettle"}),
        ("set the globe to 10% from 6 pm to 11 pm", "2027-01-13 21:00", {"Globe"}),
        ("set the globe to 10% from 6 pm to 11 pm", "2027-01-13 23:30", set()),
    ],
)
@pytest.mark.parametrize("cause", ["power cut", "clock jump"])
def test_a_missed_run(home, sentence, back_at, changed, cause):
    home.bridge.set("Kettle", on=True)
    home.make(sentence)
    home.clock.jump_to(back_at)
    if cause == "power cut":
        home.restart()
    assert home.wait() == changed
    assert home.wait() == set()
    assert len(home.runs()) == 1


@pytest.mark.parametrize("corrected_to", ["2027-01-13 19:00", "2027-01-12 09:00"])
def test_a_delay_keeps_its_length_when_the_clock_is_corrected(home, corrected_to):
    home.wait()
    home.make("turn off the globe in ten minutes")
    home.clock.jump_to(corrected_to)
    assert home.wait(minutes=9) == set()
    assert home.wait(minutes=1) == {"Globe"}


def test_an_unset_clock_fires_nothing(home):
    home.make("turn off the globe every day at 7 am")
    home.clock.jump_to("1970-01-02 08:00")
    home.restart()
    assert home.wait() | home.wait(hours=23) == set()
    home.clock.jump_to("2027-01-14 07:01")
    assert home.wait() == {"Globe"}


def test_a_run_waits_for_the_bridge(home):
    home.make("set the globe to 10% at 3 pm")
    home.bridge.stop()
    home.wait_until("2027-01-13 15:00")
    home.bridge.start()
    assert home.wait(minutes=2) == {"Globe"}


def test_a_pause_is_not_made_up_for(home):
    routine = home.make("turn off the globe every day at 3 pm")
    home.book.pause(routine)
    assert home.wait_until("2027-01-13 15:01") == set()
    home.book.resume(routine)
    assert home.wait() == set()
    assert home.wait_until("2027-01-14 15:00") == {"Globe"}


def test_a_skip_leaves_out_one_run(home):
    routine = home.make("turn off the globe every day at 3 pm")
    assert home.book.skip(routine).next_run == "2027-01-14T15:00:00+00:00"
    assert home.wait_until("2027-01-13 15:00") == set()
    assert home.wait_until("2027-01-14 15:00") == {"Globe"}


def test_from_dusk_until_a_time(home):
    home.make("keep the kettle on from sunset until 11")
    assert home.wait_until("2027-01-13 16:20") == {"Kettle"}
    assert home.wait_until("2027-01-13 22:59") == set()
    assert home.wait_until("2027-01-13 23:00") == {"Kettle"}
