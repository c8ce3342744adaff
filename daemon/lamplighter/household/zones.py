"""Finds the time zone of a city, a country or a zone's name, with no network."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from astral import geocoder

from lamplighter.language.phrases import ROUTINES

LONGEST_NAME = 4


def zones_in(words: Sequence[str]) -> dict[str, ZoneInfo]:
    """By the words that name each. The longest name wins."""
    found: dict[str, ZoneInfo] = {}
    start = 0
    while start < len(words):
        names = (" ".join(words[start:end]) for end in range(min(len(words), start + LONGEST_NAME), start, -1))
        name = next((name for name in names if name in _zones()), "")
        found |= {name: ZoneInfo(_zones()[name])} if name else {}
        start += len(name.split()) or 1
    return found


@cache
def _zones() -> dict[str, str]:
    """A country has the time of the first of its cities that astral lists."""
    known, places = available_timezones(), list(geocoder.all_locations(geocoder.database()))[::-1]
    names = {zone.rpartition("/")[2].replace("_", " "): zone for zone in sorted(known) if "/" in zone}
    names |= {place.region: place.timezone for place in places} | {place.name: place.timezone for place in places}
    spelt = {name.casefold(): zone for name, zone in names.items()}
    spelt |= {name: zone for zone, said in ROUTINES.sections["zones"].items() for name in said}
    return {name: zone for name, zone in spelt.items() if zone in known}
