"""Routines on a bridge that pushes its events."""

import pytest

from lamplighter.cli.wiring import open_core
from lamplighter.hue.simulator import SimulatedBridge, demo_home
from lamplighter.routines.run.scheduler import Scheduler
from lamplighter.routines.run.watching import Pace
from tests.hue.support import config_for, eventually
from tests.routines.conftest import Household


@pytest.fixture
def home(tmp_path):
    with SimulatedBridge(demo_home(), batch_seconds=0) as bridge, open_core(config_for(bridge, tmp_path)) as core:
        yield Household(core, bridge)


def after(home, reports, happen):
    """Gives the scheduler a round for each of that many reports, once all have come, and returns the new runs."""
    news, runs = home.core.house.news, len(home.runs())
    known = len(news.reports(0))
    happen()
    eventually(lambda: len(news.reports(0)) == known + reports)
    for _ in range(reports + 1):
        home.wait()
    return len(home.runs()) - runs


def test_two_quick_presses_count_as_two(home):
    home.make("when I press the top button on the bedroom dimmer, dim the hall by 10 percent")
    assert after(home, 2, lambda: [home.bridge.press("Bedroom dimmer", 1) for _ in range(2)]) == 2
    assert home.bridge.state("Hall light")["bri"] == pytest.approx(76, abs=1)


@pytest.mark.parametrize(
    ("words", "heard", "on_opening"),
    [
        ("when the back door opens, turn off the hall", "When the back door is open", True),
        ("turn off the hall when I open the kitchen door", "When the back door is open", True),
        ("when the back door is closed turn off the hall", "When the back door is closed", False),
    ],
)
def test_a_door(home, words, heard, on_opening):
    home.make(words)
    assert home.descriptions()[0].startswith(heard)
    assert after(home, 1, lambda: home.bridge.swing("Back door", is_open=True)) == on_opening
    assert after(home, 1, lambda: home.bridge.swing("Back door", is_open=False)) != on_opening
    assert not home.is_on("Hall light")


def test_a_door_that_opens_and_shuts_between_two_rounds_is_not_missed(home):
    home.make("when the back door opens, turn off the hall")
    assert after(home, 2, lambda: [home.bridge.swing("Back door", is_open=way) for way in (True, False)]) == 1


def test_a_door_without_a_sensor_is_refused(home):
    assert home.say("when the front door opens, turn on the hall").outcome == "declined"


def test_a_dial_counts_only_its_own_direction_and_no_press(home):
    home.make("when I turn the dial clockwise, make the hall brighter")
    assert home.descriptions()[0].startswith("When the living room dial is turned clockwise")
    assert after(home, 1, lambda: home.bridge.turn("Living room dial", clockwise=False)) == 0
    assert after(home, 1, lambda: home.bridge.press("Living room dial", 1)) == 0
    assert after(home, 1, lambda: home.bridge.turn("Living room dial", clockwise=True)) == 1


def test_motion_wakes_the_scheduler_and_nothing_is_polled(home):
    home.bridge.set("Hall", on=False)
    home.make("when there is motion in the hall, turn on the hall light")
    requests = home.bridge.requests
    scheduler = Scheduler(home.book, Pace(tick=600, store=600))
    scheduler.step()
    with scheduler:
        home.bridge.sense("Hall sensor", motion=True)
        eventually(lambda: home.is_on("Hall light"))
    assert home.bridge.requests == requests + 1


def test_flashing_for_a_while_is_timed_by_the_bridge(home):
    before = home.bridge.states()
    turn = home.say("flash red for ten seconds")
    assert (turn.outcome, turn.reply) == ("done", "The living room is red and blinking for 10 seconds.")
    assert home.bridge.extras("Sofa lamp").signal[0]["duration"] == 10_000
    assert (home.bridge.changed_since(before), home.descriptions()) == (set(), [])


def test_a_lamp_that_cannot_signal_is_put_back_by_a_routine(home):
    home.make("flash the study red for ten seconds")
    assert home.bridge.is_blinking("Globe")
    assert home.wait(seconds=10) == {"Globe"}
