"""Tells of the sun, which is worked out here, and of the weather, which is fetched when it is asked for."""

from __future__ import annotations

from datetime import date
from functools import partial

from lamplighter.dialogue.skill import Answer, Request
from lamplighter.home.naming import sentence
from lamplighter.language.english import reply
from lamplighter.language.phrases import ROUTINES
from lamplighter.routines import wording
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import Sky, Sun
from lamplighter.routines.parse.dates import date_in
from lamplighter.routines.parse.drafting import NO_LOCATION
from lamplighter.routines.parse.phrases import find, has, tidy
from lamplighter.routines.run import weather
from lamplighter.routines.talk.orders import order_in
from lamplighter.turn import Outcome
from lamplighter.understanding.names.index import is_outdoors, stems
from lamplighter.understanding.parsed import Parsed

LIKELY, POSSIBLE = 50, 25  # percent


class SkySkill:
    def __init__(self, book: RoutineBook) -> None:
        self._config, self._almanac = book.config, book.almanac

    def claims(self, parsed: Parsed) -> bool:
        text = tidy(parsed.text)
        if not (has("sun_question", text) or has("a_weather_question", text)):
            return False
        asks_for_more = has("sky_for_the_lights", text) or any(not _is_outside(m.handle) for m in parsed.firm_mentions)
        return not (asks_for_more or order_in(text))

    def answer(self, request: Request) -> Answer | None:
        text = tidy(request.text)
        dated = find("which_date", text)
        if has("a_temperature", text) and not (dated or has("later_on", text)) and _has_a_thermometer(request):
            return None
        if elsewhere := find("somewhere", text):
            return Answer(Outcome.DECLINED, reply("only_here", elsewhere.slots["place"]))
        return self._report(
            text, date_in(dated.slots["date"], self._almanac.local().date()) if dated else None, request
        )

    def tell(self, request: Request) -> Answer | None:
        text = tidy(request.text)
        return self.answer(request) if has("sky_subject", text) and not has("sky_for_the_lights", text) else None

    def _report(self, text: str, day: date | None, request: Request) -> Answer:
        if self._almanac.observer is None:
            return Answer(Outcome.ANSWERED, NO_LOCATION)
        sun = find("sun_question", text) or find("the_other_event", text)
        said = self._sun(sun.slots["event"], day) if sun else self._weather(text, day, request.home.fahrenheit)
        return Answer(Outcome.ANSWERED, said, resume=partial(self._of_another_day, text))

    def _of_another_day(self, text: str, request: Request) -> Answer | None:
        if has("the_other_event", said := tidy(request.text)):
            return self._report(said, None, request)
        found = find("another_day", said)
        return (
            self._report(text, date_in(found.slots["date"], self._almanac.local().date()), request) if found else None
        )

    def _sun(self, event: str, day: date | None) -> str:
        almanac, moment = self._almanac, Sun.model_validate({"event": event})
        at = almanac.on(day, moment) if day else next(almanac.following(moment, almanac.clock.now()), None)
        if at is None:
            return reply("no_sun", event)
        return sentence(reply("sun_was" if at < almanac.clock.now() else "sun_is", event, wording.instant(at, almanac)))

    def _weather(self, text: str, day: date | None, fahrenheit: bool) -> str:
        def degrees(celsius: float) -> str:
            return str(round(celsius * 1.8 + 32 if fahrenheit else celsius)).replace("-", "minus ")

        if (outlook := weather.fetch_outlook(self._config)) is None:
            return reply("no_weather")
        today, days, now = self._almanac.local().date(), outlook.daily, outlook.current
        if (day or today) not in days.time:
            return reply("too_far_ahead", len(days.time))
        index, when = days.time.index(day or today), wording.day(day or today, self._almanac)
        code, chance = days.weather_code[index], days.precipitation_probability_max[index]
        said = reply(
            "forecast",
            when,
            _sky(code),
            *map(degrees, (days.temperature_2m_min[index], days.temperature_2m_max[index])),
        )
        said = sentence(said + (reply("chance_of_rain", chance) if chance and chance >= POSSIBLE else ""))
        is_now = day is None and not has("later_on", text)
        if is_now:
            felt = "" if now.temperature_2m is None else reply("and_degrees", degrees(now.temperature_2m))
            said = f"{reply('weather_now', _sky(now.weather_code), felt)} {said}"
        asked = find("a_weather_question", text)
        element = asked.slots["element"] if asked else ""
        if element == "frost":
            nights = days.temperature_2m_min[index : index + 1 + has("tonight", text)]
            return f"{reply('likely' if nights[-1] <= 1 else 'unlikely', 'Frost')} {said}"
        if element not in ("rain", "snow") or is_now:
            return said
        falls = code in weather.CODES[Sky(element)] or (element == "rain" and (chance or 0) >= LIKELY)
        return f"{reply('likely' if falls else 'unlikely', element.capitalize())} {said}"


def _sky(code: int) -> str:
    return str([words for first, words in ROUTINES.sections["skies"].items() if int(first) <= code][-1])


def _is_outside(name: str) -> bool:
    return is_outdoors(stems(name))


def _has_a_thermometer(request: Request) -> bool:
    rooms = (request.home.groups.get(s.group_id or "") for s in request.home.sensors.values() if s.celsius is not None)
    return any(room and _is_outside(room.name) for room in rooms)
