"""The real assistant and scheduler, on the simulated bridge and a clock that the test moves."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import yaml

from lamplighter.cli.wiring import open_core
from lamplighter.config import load_config
from lamplighter.routines.run.scheduler import Scheduler
from lamplighter.routines.run.simulated_weather import SimulatedWeather

LONDON = ZoneInfo("Europe/London")


class SteppedClock:
    zone = LONDON

    def __init__(self):
        self._elapsed = 0.0
        self.jump_to("2027-01-13 14:00")  # a Wednesday

    def now(self):
        return self._now

    def elapsed(self):
        return self._elapsed

    def advance(self, **length):
        self._now += timedelta(**length)
        self._elapsed += timedelta(**length).total_seconds()

    def advance_to(self, local):
        self.advance(seconds=(instant(local) - self._now).total_seconds())

    def jump_to(self, local):
        self._now = instant(local)


def instant(local):
    return datetime.fromisoformat(local).replace(tzinfo=LONDON).astimezone(UTC)


class Household:
    def __init__(self, core, bridge, clock=None):
        self.core, self.bridge, self.book = core, bridge, core.routines
        self.clock = self.book.almanac.clock = clock or SteppedClock()
        self.restart()

    def restart(self):
        self.scheduler = Scheduler(self.book)

    def say(self, conversation):
        """Requests are divided by " / ". Returns the last turn."""
        return [self.core.assistant.ask(text) for text in conversation.split(" / ")][-1]

    def afresh(self, conversation):
        """One home serves a whole table, which is much quicker than one for each row."""
        self.book.routines.clear()
        self.core.assistant.forget("voice")
        return self.say(conversation)

    def ringing(self):
        return [self.book.rings.words(ring) for ring in self.book.rings.sounding().values()]

    def make(self, text):
        turn = self.say(text)
        assert turn.outcome == "routine", turn.reply
        self.wait()
        return turn.routine.id

    def wait(self, **length):
        """Lets time pass, then gives the scheduler a round. Returns the lamps that it changed."""
        before = self.bridge.states()
        self.clock.advance(**length or {"seconds": 2})
        self.scheduler.ringer.step()
        self.scheduler.step()
        if fetching := self.scheduler._poller._fetching:
            fetching.join()
            self.clock.advance(seconds=1)
            self.scheduler.step()
        return self.bridge.changed_since(before)

    def wait_until(self, local):
        self.clock.advance_to(local)
        return self.wait(seconds=0)

    def is_on(self, lamp):
        return self.bridge.state(lamp)["on"]

    def descriptions(self):
        return [entry.description for entry in self.book.list()]

    def runs(self):
        return [turn for turn in reversed(self.core.history.recent()) if turn.origin == "routine"]


@pytest.fixture
def weather(config_file):
    with SimulatedWeather() as running:
        settings = yaml.safe_load(config_file.read_text())
        config_file.write_text(yaml.safe_dump(settings | {"weather": {"url": running.url}}))
        yield running


@pytest.fixture
def home(config_file, bridge, weather):
    with open_core(load_config(config_file)) as core:
        weather.today = date(2027, 1, 13)
        yield Household(core, bridge)
