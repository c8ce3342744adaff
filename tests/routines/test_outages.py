"""One of two bridges is down, or a stream has died in silence."""

from contextlib import ExitStack

import pytest

from lamplighter.cli.wiring import open_core
from lamplighter.config import Config
from lamplighter.hue import bridges, link
from lamplighter.hue.simulator import Fault, SimulatedBridge
from tests.hue.support import config_for, eventually, paired
from tests.routines.conftest import Household

ANNEX = {"rooms": {"Nursery": {"Night light": "colour", "Cot lamp": "ambiance"}}}


class TwoBridges(Household):
    def __init__(self, config, bridge, annex, running):
        self.config, self.annex, self._running = config, annex, running
        super().__init__(running.enter_context(open_core(config)), bridge)
        self.core.house.read()

    def restart_the_service(self):
        super().__init__(self._running.enter_context(open_core(self.config)), self.bridge, self.clock)

    def mend(self):
        self.annex.start()
        eventually(lambda: not self.core.house.read().outages)


@pytest.fixture
def home(bridge, tmp_path, monkeypatch):
    monkeypatch.setattr(link, "SEARCH_SECONDS", 0)
    monkeypatch.setattr(bridges, "PATIENCE_SECONDS", 20)
    monkeypatch.setattr(bridges, "PROBE_SECONDS", 0.01)
    with SimulatedBridge(ANNEX, speaks="http") as annex, ExitStack() as running:
        for each in (bridge, annex):
            paired(each, tmp_path, each.url)
        yield TwoBridges(Config(state_dir=tmp_path, room="Living room"), bridge, annex, running)


def test_a_silent_bridge_keeps_its_names_and_nothing_is_claimed_of_its_lamps(home):
    home.annex.stop()
    home.restart_the_service()
    for said in ("turn off the night light", "dim the nursery"):
        turn = home.say(said)
        assert (turn.outcome, "is not answering" in turn.reply, home.bridge.writes) == ("failed", True, [])
    home.say("turn everything off")
    assert home.say("is anything on?").reply == (
        "Every light that I can reach is off. I can't reach the night light and the cot lamp. "
        "The bridge at 127.0.0.1 is not answering."
    )


@pytest.mark.parametrize(
    ("hours", "meanwhile", "still_on"),
    [(1, None, set()), (1, "turn on the cot lamp", {"Cot lamp"}), (4, None, {"Cot lamp", "Night light"})],
    ids=["in time", "overtaken", "too late"],
)
def test_what_a_silent_bridge_missed_is_made_up_for(home, hours, meanwhile, still_on):
    home.make("turn everything off at 11 pm")
    home.annex.stop()
    assert "Sofa lamp" in home.wait_until("2027-01-13 23:00")
    home.bridge.set("Sofa lamp", on=True)
    home.wait(hours=hours)
    home.restart_the_service()
    home.mend()
    if meanwhile:
        home.say(meanwhile)
    assert home.wait(seconds=20) == set()
    assert {name for name, state in home.annex.states().items() if state["on"]} == still_on
    assert not home.book.endings.all()
    assert ("too late" in home.runs()[-1].reply) == (hours == 4)


def test_an_ending_waits_for_its_bridge(home):
    home.make("turn on the nursery for 5 minutes")
    home.annex.stop()
    home.wait(minutes=6)
    home.mend()
    home.annex.inject(Fault.WRONG_SHAPE, method="PUT", times=1)
    home.wait(seconds=20)
    home.wait(seconds=20)
    assert not any(state["on"] for state in home.annex.states().values())


def test_a_white_that_a_person_set_outlasts_an_outage(home):
    home.make("make the nursery follow the daylight")
    home.annex.set("Cot lamp", ct=450)
    home.wait(seconds=20)
    home.annex.stop()
    home.wait(seconds=20)
    home.mend()
    home.wait(hours=3)
    assert home.annex.state("Cot lamp")["ct"] == 450 != home.annex.state("Night light")["ct"]


def test_a_silent_stream_relights_nothing_and_gives_no_stale_answer(bridge, tmp_path):
    with open_core(config_for(bridge, tmp_path)) as core:
        home = Household(core, bridge)
        home.make("make the bedroom follow the daylight")
        bridge.drop_streams(silently=True)
        bridge.set("Study", on=False)
        assert home.say("is the study on?").reply.startswith("No")
        bridge.set("Bedroom", on=False)
        assert home.wait(hours=5) == set()
