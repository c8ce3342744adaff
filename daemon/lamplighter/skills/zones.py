"""Finds the time zone of a city, a country or a zone's name, with no network.

The `tzdata` package supplies the zones' older names, which astral uses and Debian 13 no longer installs.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from astral import LocationInfo, geocoder

from lamplighter.language.english import load

LONGEST_NAME = 4


class Place(NamedTuple):
    zone: str
    said: str


def zones_in(words: Sequence[str]) -> dict[str, ZoneInfo]:
    """By the words that name each. The longest name wins."""
    found: dict[str, ZoneInfo] = {}
    start = 0
    while start < len(words):
        names = (" ".join(words[start:end]) for end in range(min(len(words), start + LONGEST_NAME), start, -1))
        name = next((name for name in names if name in _places()), "")
        found |= {name: ZoneInfo(_places()[name].zone)} if name else {}
        start += len(name.split()) or 1
    return found


def place_name(name: str) -> str:
    """How to say a name that `zones_in` found. One that fits several zones says which: "Sydney, Australia"."""
    return _places()[name].said


@cache
def _places() -> dict[str, Place]:
    """Where a name fits several of astral's cities, it stands for the first, unless places.yaml says otherwise."""
    known, listed, by_country = available_timezones(), load("places"), _country_zones()
    cities = [city for city in geocoder.all_locations(geocoder.database()) if city.timezone in known]
    for city in cities:
        if len(own := by_country[city.region]) == 1:  # astral has some of these wrong
            city.timezone = own[0]
    in_full = {f"{city.name}, {city.region}": city for city in cities}
    countries: dict[str, list[LocationInfo]] = defaultdict(list)
    namesakes: dict[str, list[LocationInfo]] = defaultdict(list)
    for city in cities:
        countries[city.region].append(city)
        namesakes[city.name].append(city)

    def place(name: str, fitting: list[LocationInfo], more_zones: Sequence[str] = ()) -> Place:
        differ = len({_offsets(zone) for zone in (*(city.timezone for city in fitting), *more_zones)}) > 1
        return _exactly(fitting[0]) if differ else Place(fitting[0].timezone, name)

    zones = {zone.rpartition("/")[2].replace("_", " "): zone for zone in sorted(known)}
    places = {name: Place(zone, name) for name, zone in zones.items() if "/" in zone}
    places |= {name: place(name, fitting) for name, fitting in namesakes.items()}
    places |= {name: place(name, fitting, by_country[name]) for name, fitting in countries.items()}
    places |= {name.replace(",", ""): _exactly(city) for name, city in in_full.items()}
    places |= {name: Place(zone, _titled(name)) for zone, names in listed["zones"].items() for name in names}
    places |= {name: _exactly(in_full[city]) for city, names in listed["stand_ins"].items() for name in names}
    return {name.casefold(): found for name, found in places.items()}


def _exactly(city: LocationInfo) -> Place:
    return Place(city.timezone, f"{city.name}, {city.region}")


def _offsets(zone: str) -> tuple[object, ...]:
    year = datetime.now().year
    return tuple(ZoneInfo(zone).utcoffset(datetime(year, month, 1)) for month in (1, 7))


def _country_zones() -> dict[str, list[str]]:
    """By the country's name."""

    def rows(table: str) -> list[list[str]]:
        lines = (files("tzdata") / "zoneinfo" / table).read_text(encoding="utf-8").splitlines()
        return [line.split("\t") for line in lines if not line.startswith("#")]

    names, zones = {row[0]: row[1] for row in rows("iso3166.tab")}, defaultdict(list)
    for row in rows("zone.tab"):
        zones[names[row[0]]].append(row[2])
    return zones


def _titled(name: str) -> str:
    return name.replace(" ", "").upper() if len(name.replace(" ", "")) <= 3 else name.title()
