"""The weather now and in the coming days, from Open-Meteo."""

from __future__ import annotations

import logging
from datetime import date
from http.client import HTTPException
from typing import Annotated, Self, TypeVar
from urllib.parse import urlencode
from urllib.request import urlopen

from pydantic import BaseModel, Field, model_validator

from lamplighter.config import Config
from lamplighter.routines.model import Sky

TIMEOUT_SECONDS, SPOKEN_TIMEOUT_SECONDS = 10, 4
MAX_ANSWER_BYTES = 65536
WINDY_KMH = 30
# 51, the lightest drizzle, is often given for a day on which nobody gets wet.
CODES = {
    Sky.CLEAR: {0, 1},
    Sky.CLOUD: {3},
    Sky.FOG: {45, 48},
    Sky.RAIN: {*range(52, 68), 80, 81, 82, *range(95, 100)},
    Sky.SNOW: {*range(71, 78), 85, 86},
    Sky.THUNDER: set(range(95, 100)),
}

Celsius = Annotated[float, Field(ge=-100, le=70)]

log = logging.getLogger(__name__)


class Forecast(BaseModel, strict=True):
    weather_code: int = Field(ge=0, le=99)
    temperature_2m: Celsius | None = None
    wind_speed_10m: float | None = Field(None, ge=0, le=500)
    is_day: int = 1

    def shows(self, sky: Sky) -> bool | None:
        if sky is Sky.WIND:
            return None if self.wind_speed_10m is None else self.wind_speed_10m >= WINDY_KMH
        return self.weather_code in CODES[sky] and (sky is not Sky.CLEAR or bool(self.is_day))


class Days(BaseModel):
    """Each list has one entry for each day."""

    time: list[date]
    weather_code: list[Annotated[int, Field(ge=0, le=99)]]
    temperature_2m_min: list[Celsius]
    temperature_2m_max: list[Celsius]
    precipitation_probability_max: list[Annotated[int, Field(ge=0, le=100)] | None]

    @model_validator(mode="after")
    def _even(self) -> Self:
        if len({len(values) for _, values in self}) != 1:
            raise ValueError("the lists differ in length")
        return self


class _Now(BaseModel):
    current: Forecast


class Outlook(_Now):
    daily: Days


Body = TypeVar("Body", bound=_Now)


def fetch(config: Config) -> Forecast | None:
    """None for an outage or a malformed answer."""
    answer = _ask(config, _Now, {}, TIMEOUT_SECONDS)
    return answer.current if answer else None


def fetch_outlook(config: Config) -> Outlook | None:
    daily = ",".join(name for name in Days.model_fields if name != "time")
    return _ask(config, Outlook, {"daily": daily, "timezone": "auto"}, SPOKEN_TIMEOUT_SECONDS)


def _ask(config: Config, body: type[Body], more: dict[str, str], timeout: float) -> Body | None:
    latitude, longitude = config.location.latitude, config.location.longitude
    if latitude is None or longitude is None:
        return None
    # The service may log coordinates, so they are rounded to about ten kilometres.
    query = {
        "latitude": round(latitude, 1),
        "longitude": round(longitude, 1),
        "current": ",".join(Forecast.model_fields),
    }
    url = config.weather.url + ("&" if "?" in config.weather.url else "?") + urlencode(query | more, safe=",")
    try:
        with urlopen(url, timeout=timeout) as response:
            return body.model_validate_json(response.read(MAX_ANSWER_BYTES))
    except (OSError, HTTPException, ValueError) as error:
        log.debug("No weather: %s", type(error).__name__)  # the message could quote a key in the URL
        return None
