"""Tells the time and the date, here and elsewhere."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from lamplighter.dialogue.skill import Answer, Request
from lamplighter.home.naming import listed, sentence
from lamplighter.household.zones import place_name, zones_in
from lamplighter.language.english import reply
from lamplighter.routines import wording
from lamplighter.routines.almanac import DAY, Almanac
from lamplighter.routines.parse.dates import date_in
from lamplighter.routines.parse.phrases import CUT, find, find_all, has, rewrite, tidy
from lamplighter.turn import Outcome
from lamplighter.understanding.parsed import Parsed

MOST_STRANGE = 6


@dataclass(frozen=True)
class Query:
    topics: frozenset[str]
    date: str = ""  # its words
    strange: tuple[str, ...] = ()  # words that may name a place
    place: str = ""  # what stands where a place would


class ClockSkill:
    def __init__(self, almanac: Almanac) -> None:
        self._almanac = almanac

    def claims(self, parsed: Parsed) -> bool:
        text = tidy(parsed.text)
        return _query(text) is not None and not (
            has("about_light", text) or (parsed.firm_mentions and has("commanding", text))
        )

    def answer(self, request: Request) -> Answer | None:
        query = _query(tidy(request.text))
        assert query is not None
        if query.place and not zones_in(query.strange):
            return Answer(Outcome.DECLINED, reply("no_such_zone", query.place))
        return Answer(Outcome.ANSWERED, self._told(query), resume=self._of_another_day)

    def tell(self, request: Request) -> Answer | None:
        text = tidy(request.text)
        if not (found := find("clock_subject", text)) or has("about_light", text) or has("of_something_else", text):
            return None
        near, place = find("near_day", rewrite("possessive_days", text)), find("somewhere", text)
        query = Query(frozenset({found.slots["topic"]}), near.words if near else "", tuple(text.split()))
        if place and not zones_in(query.strange):
            return None
        return Answer(Outcome.ANSWERED, self._told(query), resume=self._of_another_day)

    def _told(self, query: Query) -> str:
        now, topics = self._almanac.local(), query.topics
        if zones := zones_in(query.strange) if topics & {"time", "date"} and not query.date else {}:
            times = {name: now.astimezone(zone) for name, zone in zones.items()}
            said = [
                reply("time_there", wording.clock(at.time()), f"{at:%A}", place_name(name))
                for name, at in times.items()
            ]
            return sentence(f"it's {listed(said)}")
        day = date_in(query.date, now.date()) if query.date else now.date()
        if "countdown" in topics:
            days = abs((day - now.date()).days)
            return (
                sentence(reply("days_to_go", wording.length(days * DAY.total_seconds()), _full(day)))
                if days
                else self._date(day)
            )
        time = reply("time_is", wording.clock(now.time())) if "time" in topics else ""
        if topics <= {"month", "year"}:
            return reply("time_is", f"{day:%B} {day.year}" if "month" in topics else day.year)
        return " ".join(filter(None, (time, self._date(day) if topics != {"time"} else "")))

    def _date(self, day: date) -> str:
        ahead = (day - self._almanac.local().date()).days
        return sentence(
            reply(
                "date_was" if ahead < 0 else "date_is",
                wording.day(day, self._almanac) if abs(ahead) <= 1 else "that",
                _full(day),
            )
        )

    def _of_another_day(self, request: Request) -> Answer | None:
        found = find("another_day", tidy(request.text))
        day = date_in(found.slots["date"], self._almanac.local().date()) if found else None
        return Answer(Outcome.ANSWERED, self._date(day), resume=self._of_another_day) if day else None


@lru_cache(maxsize=16)
def _query(text: str) -> Query | None:
    if not has("clock_topic", text):
        return None
    text = rewrite("possessive_days", text)
    dates = list(find_all("which_date", text))
    # "Is today a Friday" asks about today.
    dated = next((found for found in dates if has("near_day", found.words)), None) if len(dates) > 1 else None
    dated = dated or next(iter(dates), None)
    dated = None if has("is_it_that_day", text) else dated
    rest = text
    for found in dates:
        rest = f" {rest} ".replace(f" {found.words} ", f" {CUT} ", 1).strip()
    topics = {found.slots["topic"] for found in find_all("clock_topic", rest if has("clock_topic", rest) else text)}
    strange = tuple(word for word in rest.split() if not has("about_the_clock", word))
    if "countdown" in topics and not dated:
        return None
    unplaced = " ".join(strange)
    for name in zones_in(strange) if strange and len(strange) <= MOST_STRANGE and "time" in topics else ():
        unplaced = unplaced.replace(name, "").strip()
    if not (has("plainly_of_the_clock", text) or (not unplaced and has("asks_of_the_clock", text))):
        return None
    place = find("somewhere", rest)
    return Query(
        frozenset(topics), dated.slots["date"] if dated else "", strange, place.slots["place"] if place else ""
    )


def _full(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B} {day.year}"
