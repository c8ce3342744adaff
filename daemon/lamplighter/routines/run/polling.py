"""Reads the sensors, the devices and the weather, each only while a routine needs it."""

from __future__ import annotations

import logging
import threading
from collections.abc import Collection
from contextlib import suppress

from lamplighter.errors import UnavailableError
from lamplighter.home.devices import Sensor
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import Button, DeviceState, Motion, Temperature, Trigger, needs_forecast
from lamplighter.routines.run import weather
from lamplighter.routines.run.readings import Readings
from lamplighter.routines.run.watching import Pace

log = logging.getLogger(__name__)


class Poller:
    def __init__(self, book: RoutineBook, pace: Pace) -> None:
        self.readings = Readings()
        self._book, self._pace = book, pace
        self._next: dict[str, float] = {}
        self._fetching: threading.Thread | None = None
        self._weather_failed = False

    def poll(self, triggers: Collection[Trigger], conditions: Collection[Trigger]) -> None:
        """Conditions on sensors and devices are read when a routine fires, so only their weather is polled."""
        self._poll_sensors(triggers)
        if not any(isinstance(trigger, DeviceState) for trigger in triggers):
            self.readings.home = None
        elif self._is_time("devices", self._pace.devices):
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

    def _poll_sensors(self, triggers: Collection[Trigger]) -> None:
        quick = {i for t in triggers if isinstance(t, Motion) for i in t.sensors}
        quick |= {t.sensor for t in triggers if isinstance(t, Button)}
        wanted = quick | {t.sensor for t in triggers if isinstance(t, Temperature) and t.sensor}
        if not wanted:
            self.readings.sensors = {}
        elif self._is_time(
            "sensors" if quick else "thermometers", self._pace.sensors if quick else self._pace.thermometers
        ):
            sensors: dict[str, Sensor] = {}
            for hub in self._book.house.hubs:
                if any(i.startswith(f"{hub.prefix}:") for i in wanted):
                    with suppress(UnavailableError):
                        sensors |= {sensor.id: sensor for sensor in hub.read_sensors()}
            self.readings.sensors = sensors
            if not sensors:
                self._postpone("sensors", self._pace.retry / 3)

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
