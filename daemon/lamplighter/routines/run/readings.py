"""Whether a circumstance holds, by the latest readings. None means that it cannot be told."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from lamplighter.home.devices import Device, Home, Sensor
from lamplighter.routines.model import Circumstance, Contact, DeviceState, Motion, Temperature, Weather
from lamplighter.routines.run.weather import Forecast


@dataclass
class Readings:
    sensors: Mapping[str, Sensor] = field(default_factory=dict)
    home: Home | None = None
    forecast: Forecast | None = None

    def holds(self, circumstance: Circumstance, margin: float = 0) -> bool | None:
        """`margin` widens a temperature's range by that many degrees Celsius."""
        match circumstance:
            case Weather(sky=sky, present=present):
                shown = self.forecast.shows(sky) if self.forecast else None
                return None if shown is None else shown == present
            case Temperature():
                return self._beyond(circumstance, margin)
            case Motion(sensors=sensors, present=present):
                seen = [self.sensors[i].motion for i in sensors if i in self.sensors]
                return any(seen) == present if any(motion is not None for motion in seen) else None
            case Contact(sensor=sensor, open=wanted):
                is_open = self.sensors[sensor].open if sensor in self.sensors else None
                return None if is_open is None else is_open == wanted
            case DeviceState(target=target, state=state):
                devices = [d for d in target.select(self.home) if d.state.reachable] if self.home else []
                active = any(is_active(device, circumstance) for device in devices)
                if state == "paused":
                    return not active and any(device.state.on for device in devices) if devices else None
                return active == (state in ("on", "open", "playing")) if devices else None

    def _beyond(self, threshold: Temperature, margin: float) -> bool | None:
        if threshold.sensor is None:
            celsius = self.forecast.temperature_2m if self.forecast else None
        else:
            celsius = self.sensors[threshold.sensor].celsius if threshold.sensor in self.sensors else None
        if celsius is None:
            return None
        limit = (threshold.degrees - 32) / 1.8 if threshold.fahrenheit else threshold.degrees
        return celsius > limit - margin if threshold.above else celsius < limit + margin


def is_active(device: Device, watched: DeviceState) -> bool:
    return bool(device.state.playing) if watched.state in ("playing", "paused") else device.state.on
