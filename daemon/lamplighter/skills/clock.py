"""Tells the time and the date, here and elsewhere."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from zoneinfo import ZoneInfo

from lamplighter.dialogue.skill import Answer
from lamplighter.home.naming import listed
from lamplighter.language.english import counted, reply
from lamplighter.language.text import words_of
from lamplighter.routines import wording
from lamplighter.skills.registry import Household, MissingError, answered, refusal, skill
from lamplighter.skills.zones import place_name, zones_in
from lamplighter.understanding.parts import PARTS, Name, keywords
from lamplighter.understanding.request import Request, read_by
from lamplighter.understanding.tagger import Clause
from lamplighter.understanding.time.when import NO_TIME, When


@dataclass(frozen=True, kw_only=True)
class Ask(Request):
    time: When = NO_TIME
    place: Name | None = None

    def day(self, today: date) -> date | None:
        if self.time.length and self.time.direction < 0:
            return today - self.time.length
        period = self.time.period(today)
        return period and period[self.time.until_last or self.time.lasting]


def _zones(clause: Clause) -> dict[str, ZoneInfo]:
    marked = {word for span in clause.spans if span.part == "place" for word in words_of(span.words)}
    return zones_in([word for word in words_of(clause.text) if word in marked or word not in PARTS.not_a_place])


@dataclass(frozen=True, kw_only=True)
class AskTheClock(Ask):
    zones: dict[str, ZoneInfo] | None = read_by(_zones)
    about: frozenset[str] = read_by(keywords("clock"), frozenset())


@skill("ask time", "ask date", "ask month", "ask year")
def tell(request: AskTheClock, household: Household) -> Answer:
    almanac, place = household.almanac, request.place
    now, day = almanac.local(), request.day(almanac.local().date())
    if request.zones and not day:
        times = {place_name(name): now.astimezone(zone) for name, zone in request.zones.items()}
        said = [reply("time_there", wording.clock(at.time()), f"{at:%A}", name) for name, at in times.items()]
        return answered("time_is", listed(said))
    if place and not (place.is_one_of("here") or place.target or day):
        raise refusal("no_such_zone", place.words)
    if request.about == {"time", "date"}:
        return answered("time_and_date", wording.clock(now.time()), _in_full(now.date()), subject="date")
    day = day or now.date()
    if request.thing == "time":
        later = almanac.local(almanac.clock.now() + request.time.length) if request.time.length else now
        return answered("time_is" if later is now else "time_will_be", wording.clock(later.time()))
    if request.thing != "date":
        return answered("time_is", f"{day:%B} {day.year}" if request.thing == "month" else day.year)
    ahead = (day - now.date()).days
    which = wording.day(day, almanac) if abs(ahead) <= 1 else reply("that")
    return answered("date_was" if ahead < 0 else "date_is", which, _in_full(day), subject="date")


@skill("ask countdown")
def count_down(request: Ask, household: Household) -> Answer:
    today = household.almanac.local().date()
    if (day := request.day(today)) is None:
        raise MissingError(reply("ask_day"), "time")
    if day == today:
        return answered("date_is", wording.day(day, household.almanac), _in_full(day))
    return answered(
        "days_to_go" if day > today else "days_since", counted(abs((day - today).days), "day"), _in_full(day)
    )


def _in_full(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B} {day.year}"
