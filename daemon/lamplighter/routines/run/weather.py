"""The weather now, from Open-Meteo."""

from __future__ import annotations

import logging
from http.client import HTTPException
from urllib.parse import urlencode
from urllib.request import urlopen

from pydantic import BaseModel, Field

from lamplighter.config import Config
from lamplighter.routines.model import Sky

TIMEOUT_SECONDS = 10
MAX_ANSWER_BYTES = 65536
WINDY_KMH = 30
CODES = {
    Sky.CLEAR: {0, 1},
    Sky.CLOUD: {3},
    Sky.FOG: {45, 48},
    Sky.RAIN: {*range(51, 68), 80, 81, 82, *range(95, 100)},
    Sky.SNOW: {*range(71, 78), 85, 86},
    Sky.THUNDER: set(range(95, 100)),
}

log = logging.getLogger(__name__)


class Forecast(BaseModel, strict=True):
    weather_code: int = Field(ge=0, le=99)
    temperature_2m: float | None = Field(None, ge=-100, le=70)
    wind_speed_10m: float | None = Field(None, ge=0, le=500)
    is_day: int = 1

    def shows(self, sky: Sky) -> bool | None:
        if sky is Sky.WIND:
            return None if self.wind_speed_10m is None else self.wind_speed_10m >= WINDY_KMH
        return self.weather_code in CODES[sky] and (sky is not Sky.CLEAR or bool(self.is_day))


class _Answer(BaseModel):
    current: Forecast


def fetch(config: Config) -> Forecast | None:
    """None for an outage or a malformed answer."""
    latitude, longitude = config.location.latitude, config.location.longitude
    if latitude is None or longitude is None:
        return None
    # The service may log coordinates, so they are rounded to about ten kilometres.
    query = {
        "latitude": round(latitude, 1),
        "longitude": round(longitude, 1),
        "current": ",".join(Forecast.model_fields),
    }
    url = config.weather.url + ("&" if "?" in config.weather.url else "?") + urlencode(query, safe=",")
    try:
        with urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            return _Answer.model_validate_json(response.read(MAX_ANSWER_BYTES)).current
    except (OSError, HTTPException, ValueError) as error:
        log.debug("No weather: %s", type(error).__name__)  # the message could quote a key in the URL
        return None
