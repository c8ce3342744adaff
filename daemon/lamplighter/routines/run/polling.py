"""Follows the sensors, the devices and the weather, each only while a routine needs it."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Collection
from dataclasses import replace

from lamplighter.errors import UnavailableError
from lamplighter.home.devices import Sensor
from lamplighter.news import Report
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import Button, Contact, DeviceState, Motion, Temperature, Trigger, needs_forecast
from lamplighter.routines.run import weather
from lamplighter.routines.run.readings import Readings
from lamplighter.routines.run.watching import Pace

log = logging.getLogger(__name__)

STALE_SECONDS = 10  # a light that came on this long after a press would be a surprise


class Poller:
    def __init__(self, book: RoutineBook, pace: Pace) -> None:
        self.readings = Readings()
        self._book, self._pace = book, pace
        self._next: dict[str, float] = {}
        self._fetching: threading.Thread | None = None
        self._weather_failed = False
        self._sensed: dict[str, dict[str, Sensor]] = {}  # by hub
        self._backlog: list[Report] = []
        self._reported = self._polled_at = book.house.news.number

    def poll(self, triggers: Collection[Trigger], conditions: Collection[Trigger]) -> None:
        """Conditions on sensors and devices are read when a routine fires, so only their weather is polled."""
        house = self._book.house
        self._polled_at = house.news.number
        self._poll_sensors(triggers)
        if not any(isinstance(trigger, DeviceState) for trigger in triggers):
            self.readings.home = None
        elif self._is_time("devices", self._pace.tick if house.is_live else self._pace.devices):
            self._poll_devices()
        if not any(needs_forecast(trigger) for trigger in (*triggers, *conditions)):
            self.readings.forecast = None
            self._next.pop("weather", None)
        elif not self.awaits_weather and self._is_time("weather", self._pace.weather):
            # On its own thread, since a slow internet must not hold up a motion light.
            self._fetching = threading.Thread(target=self._fetch, name="weather", daemon=True)
            self._fetching.start()

    @property
    def awaits_weather(self) -> bool:
        return self._fetching is not None and self._fetching.is_alive()

    def wait(self, seconds: float) -> None:
        """Until it is time for the next poll, or until there is news."""
        if not self._backlog:
            self._book.house.news.wait(self._polled_at, seconds)

    def _poll_sensors(self, triggers: Collection[Trigger]) -> None:
        quick = {i for t in triggers if isinstance(t, Motion) for i in t.sensors}
        quick |= {t.sensor for t in triggers if isinstance(t, Button | Contact)}
        wanted = quick | {t.sensor for t in triggers if isinstance(t, Temperature) and t.sensor}
        hubs = [hub for hub in self._book.house.hubs if any(i.startswith(f"{hub.prefix}:") for i in wanted)]
        self._sensed = {hub.prefix: self._sensed.get(hub.prefix, {}) for hub in hubs}
        for hub in hubs:
            source, pace = ("sensors", self._pace.sensors) if quick else ("thermometers", self._pace.thermometers)
            if hub.is_live or self._is_time(f"{source} of {hub.prefix}", pace):
                try:
                    self._sensed[hub.prefix] = {sensor.id: sensor for sensor in hub.read_sensors()}
                except UnavailableError:
                    self._sensed[hub.prefix] = {}
                    self._postpone(f"sensors of {hub.prefix}", self._pace.retry / 3)
        self._replay(wanted)

    def _replay(self, wanted: set[str]) -> None:
        """One report a round, so that two quick presses count as two. Until its turn, a sensor stays as it was."""
        reports = self._book.house.news.reports(self._reported)
        self._reported = reports[-1].number if reports else self._reported
        now = time.monotonic()
        self._backlog = [r for r in (*self._backlog, *reports) if r.sensor.id in wanted and now - r.at < STALE_SECONDS]
        sensors, earlier = {i: s for own in self._sensed.values() for i, s in own.items()}, self.readings.sensors
        sensors |= {i: earlier[i] for report in self._backlog if (i := report.sensor.id) in earlier}
        if self._backlog:
            sensor = self._backlog.pop(0).sensor
            sensors[sensor.id] = sensor
            for prefix, own in self._sensed.items():  # which may not be read again for a while
                if sensor.id.startswith(f"{prefix}:"):
                    own[sensor.id] = replace(sensor, last_button=None)
        self.readings.sensors = sensors

    def _poll_devices(self) -> None:
        house = self._book.house
        if not house.lock.acquire(blocking=False):  # a request is under way, and goes first
            return
        house.lock.release()
        try:
            self.readings.home = house.read()
        except UnavailableError:
            self.readings.home = None
            self._postpone("devices", self._pace.retry)

    def _fetch(self) -> None:
        self.readings.forecast = forecast = weather.fetch(self._book.config)
        if forecast is None:
            self._postpone("weather", min(self._pace.weather, self._pace.weather_retry))
            if not self._weather_failed:
                log.warning("The weather service gave no usable answer, so weather routines wait. Check weather.url.")
        self._weather_failed = forecast is None

    def _is_time(self, source: str, interval: float) -> bool:
        if self._book.almanac.clock.elapsed() < self._next.get(source, float("-inf")):
            return False
        self._postpone(source, interval)
        return True

    def _postpone(self, source: str, seconds: float) -> None:
        self._next[source] = self._book.almanac.clock.elapsed() + seconds
