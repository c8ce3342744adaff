"""Follows one routine's sensor, device or weather from poll to poll, and says when it begins and ends."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto

from lamplighter.routines.model import Button, Circumstance, Contact, DeviceState, Motion, Temperature, Weather
from lamplighter.routines.run.readings import Readings

TEMPERATURE_MARGIN = 1.0  # Celsius, so that a reading that hovers at the threshold fires once
MAX_RUNS_A_MINUTE = 6  # stops a loop through devices whose effects we cannot see


@dataclass(frozen=True)
class Pace:
    """Seconds. The demo and the tests shorten them."""

    tick: float = 0.25
    store: float = 1  # between looks for routines that another process changed
    sensors: float = 1  # this and the next two are for hubs that push nothing
    thermometers: float = 30
    devices: float = 2
    weather: float = 600
    weather_retry: float = 120
    weather_settles: float = 2700  # a dry spell shorter than this is part of the same shower
    retry: float = 15
    visit: float = 300  # motion after a shorter stillness is the same person, still there


class Phase(Enum):
    TRUE = auto()  # and for long enough
    BEGUN = auto()  # true, and false at the poll before
    ENDED = auto()  # false, and for long enough
    UNSURE = auto()


def is_lasting(trigger: Circumstance | Button) -> bool:
    """A lasting trigger fires whenever it is found true and unanswered; any other only as it turns true."""
    if isinstance(trigger, Motion):
        return not trigger.present or trigger.seconds > 0
    if isinstance(trigger, DeviceState | Contact):
        return trigger.seconds > 0
    return isinstance(trigger, Weather | Temperature)


class Watch:
    def __init__(self, trigger: Circumstance | Button, pace: Pace) -> None:
        self.trigger, self._pace = trigger, pace
        self.truth: bool | None = None
        self.gap = 0.0  # for how long it was false before it last turned true
        self._since = 0.0
        self._stamp: str | None = None
        self._pushed = False
        self._runs: deque[float] = deque(maxlen=MAX_RUNS_A_MINUTE)

    def observe(self, readings: Readings, now: float, holding: bool) -> Phase:
        trigger = self.trigger
        if isinstance(trigger, Button):
            return self._button(trigger, readings)
        truth = readings.holds(trigger, TEMPERATURE_MARGIN if holding else 0)
        before, self.truth = self.truth, truth
        if truth != before:
            self.gap, self._since = now - self._since, now
        if truth is None:
            return Phase.UNSURE
        if now - self._since < self._wait(trigger, truth):
            return Phase.UNSURE
        if not truth:
            return Phase.ENDED
        return Phase.BEGUN if before is False else Phase.TRUE

    def may_run(self, now: float) -> bool:
        if isinstance(self.trigger, DeviceState) and len(self._runs) == MAX_RUNS_A_MINUTE and now - self._runs[0] < 60:
            return False
        self._runs.append(now)
        return True

    def _wait(self, trigger: Circumstance, truth: bool) -> float:
        if isinstance(trigger, Weather):
            return 0 if truth == trigger.present else self._pace.weather_settles
        if isinstance(trigger, Motion) and trigger.present and not truth:
            return self._pace.visit  # a sensor loses sight of someone who sits still
        return trigger.seconds if truth and not isinstance(trigger, Temperature) else 0

    def _button(self, trigger: Button, readings: Readings) -> Phase:
        sensor = readings.sensors.get(trigger.sensor)
        if sensor is None:
            self._stamp, self._pushed = None, False  # a press during an outage is stale by the time we see it
            return Phase.UNSURE
        event = sensor.last_button
        if sensor.pushed != self._pushed:  # a pushed press is always new, and the first that is polled never is
            self._pushed, self._stamp = sensor.pushed, "" if sensor.pushed else None
        before, self._stamp = self._stamp, f"{event.stamp} {event.button} {event.held}" if event else ""
        if event is None or before in (None, self._stamp):
            return Phase.UNSURE
        if trigger.turn or event.turn:
            wanted = event.turn is not None and trigger.turn in ("either", event.turn)
        else:
            wanted = trigger.button in (None, event.button) and trigger.held == event.held
        return Phase.BEGUN if wanted else Phase.UNSURE
