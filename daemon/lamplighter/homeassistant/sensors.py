"""Sensors, binary sensors, and the thermometers of thermostats."""

from __future__ import annotations

import math
from dataclasses import replace

from lamplighter.home.devices import Sensor
from lamplighter.homeassistant.entity import Entity
from lamplighter.legible import legible_name

MAX_READING_CHARACTERS = 80
PRESENCE = ("motion", "occupancy", "presence")
SPOKEN_UNITS = {
    "%": "percent", "W": "watts", "kW": "kilowatts", "Wh": "watt hours", "kWh": "kilowatt hours", "V": "volts",
    "A": "amps", "lx": "lux", "ppm": "parts per million", "ppb": "parts per billion", "hPa": "hectopascals",
    "dB": "decibels", "μg/m³": "micrograms per cubic metre", "m³": "cubic metres", "ft³": "cubic feet", "L": "litres",
    "mm": "millimetres", "km/h": "kilometres an hour", "mph": "miles an hour", "min": "minutes", "h": "hours",
}  # fmt: skip
OFF_AND_ON = {
    **dict.fromkeys(("door", "garage_door", "opening", "window"), ("closed", "open")),
    **dict.fromkeys(("smoke", "gas", "carbon_monoxide", "sound", "vibration"), ("clear", "detected")),
    "lock": ("locked", "unlocked"),
    "moisture": ("dry", "wet"),
    "battery": ("normal", "low"),
    "connectivity": ("disconnected", "connected"),
    "running": ("not running", "running"),
    "problem": ("fine", "faulty"),
}


def measured(blank: Sensor, entity: Entity, fahrenheit: bool) -> Sensor | None:
    """`blank`, with what the entity reads now. None for an entity that measures nothing."""
    if entity.domain == "climate":
        degrees = entity.number("current_temperature")
        return None if degrees is None else replace(blank, celsius=_celsius(degrees, "°F" if fahrenheit else "°C"))
    if entity.domain not in ("sensor", "binary_sensor"):
        return None
    if entity.state in ("unavailable", "unknown"):
        return blank
    return _binary(blank, entity) if entity.domain == "binary_sensor" else _numeric(blank, entity)


def _binary(blank: Sensor, entity: Entity) -> Sensor:
    on = entity.state == "on"
    if entity.device_class in PRESENCE:
        return replace(blank, motion=on)
    if entity.device_class == "light":
        return replace(blank, dark=not on)
    words = OFF_AND_ON.get(entity.device_class, ("off", "on"))
    return replace(blank, reading=words[on], open=on if "open" in words else None)


def _numeric(blank: Sensor, entity: Entity) -> Sensor:
    unit = entity.text("unit_of_measurement")
    try:
        value = float(entity.state)
    except ValueError:
        return replace(blank, reading=legible_name(entity.state.replace("_", " "))[:MAX_READING_CHARACTERS])
    if not math.isfinite(value):
        return blank
    if unit in ("°C", "°F"):
        return replace(blank, celsius=_celsius(value, unit))
    return replace(blank, reading=f"{round(value, 2):.10g} {SPOKEN_UNITS.get(unit, unit)}".strip())


def _celsius(degrees: float, unit: str) -> float:
    return (degrees - 32) / 1.8 if unit == "°F" else degrees
