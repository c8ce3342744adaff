"""Tells of the sun, which is worked out here, and of the weather, which is fetched when it is asked for."""

from __future__ import annotations

from dataclasses import dataclass

from lamplighter.dialogue.skill import Answer
from lamplighter.language.english import load, reply
from lamplighter.routines import wording
from lamplighter.routines.model import Sky, Sun
from lamplighter.routines.run import weather
from lamplighter.skills.clock import Ask
from lamplighter.skills.registry import Household, answered, refusal, say, skill
from lamplighter.turn import Outcome
from lamplighter.understanding.names.index import is_outdoors, stems
from lamplighter.understanding.parts import keywords
from lamplighter.understanding.request import read_by

LIKELY, POSSIBLE = 50, 25  # percent


@dataclass(frozen=True, kw_only=True)
class AskWeather(Ask):
    about: frozenset[str] = read_by(keywords("weather"), frozenset())


@skill("ask sunrise", "ask sunset")
def sun(request: AskWeather, household: Household) -> Answer:
    almanac = household.almanac
    if unable := _unable(request, household):
        return unable
    event = next((event for event in ("dawn", "dusk") if event in request.about), request.thing)
    moment, day = Sun.model_validate({"event": event}), request.day(almanac.local().date())
    at = almanac.on(day, moment) if day else next(almanac.following(moment, almanac.clock.now()), None)
    if at is None:
        return answered("no_sun", event)
    key = "sun_was" if at < almanac.clock.now() else "sun_is"
    return answered(key, event, wording.instant(at, almanac), subject=request.thing)


@skill("ask weather")
def forecast(request: AskWeather, household: Household) -> Answer | None:
    home, today = household.home, household.almanac.local().date()
    is_now = not (request.time or "later" in request.about)
    thermometers = (home.groups.get(s.group_id or "") for s in home.sensors.values() if s.celsius is not None)
    if (
        is_now
        and "temperature" in request.about
        and any(room and is_outdoors(stems(room.name)) for room in thermometers)
    ):
        return None  # the home's own thermometer knows better
    if unable := _unable(request, household):
        return unable
    if (outlook := weather.fetch_outlook(household.book.config)) is None:
        return answered("no_weather", subject="weather")
    day, days, now = max(today, request.day(today) or today), outlook.daily, outlook.current
    if day not in days.time:
        return answered("too_far_ahead", len(days.time))

    def degrees(celsius: float) -> str:
        return str(round(celsius * 1.8 + 32 if home.fahrenheit else celsius)).replace("-", "minus ")

    at = days.time.index(day)
    code, chance = days.weather_code[at], days.precipitation_probability_max[at] or 0
    lowest, highest = degrees(days.temperature_2m_min[at]), degrees(days.temperature_2m_max[at])
    rain = reply("chance_of_rain", chance) if chance >= POSSIBLE else ""
    said, opening = say("forecast", wording.day(day, household.almanac), _sky(code), lowest, highest, rain), ""
    if "frost" in request.about:
        nights = days.temperature_2m_min[at : at + 1 + (request.time.part == "night")]
        opening = say("likely" if nights[-1] <= 1 else "unlikely", "frost")
    elif is_now:
        opening = say(
            "weather_now",
            _sky(now.weather_code),
            "" if now.temperature_2m is None else reply("and_degrees", degrees(now.temperature_2m)),
        )
    elif fall := next((fall for fall in ("snow", "rain") if fall in request.about), None):
        opening = say(
            "likely" if code in weather.CODES[Sky(fall)] or (fall == "rain" and chance >= LIKELY) else "unlikely", fall
        )
    return Answer(Outcome.ANSWERED, f"{opening} {said}".strip(), subject="weather")


def _unable(request: Ask, household: Household) -> Answer | None:
    if (place := request.place) and not (place.is_one_of("here") or place.target):
        raise refusal("only_here", place.words)
    return answered("no_location") if household.almanac.observer is None else None


def _sky(code: int) -> str:
    return str([words for first, words in load("parts")["skies"].items() if int(first) <= code][-1])
