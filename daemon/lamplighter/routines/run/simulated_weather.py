"""A stand-in for Open-Meteo on loopback, for tests and the demo. It refuses what the real service refuses."""

from __future__ import annotations

import json
import threading
from datetime import UTC, date, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self
from urllib.parse import parse_qs, urlsplit

PATH = "/v1/forecast"
CODES = {"clear": 0, "cloud": 3, "fog": 45, "mist": 51, "drizzle": 53, "rain": 63, "snow": 73, "thunder": 95}
UNITS = {"weather_code": "wmo code", "temperature_2m": "°C", "cloud_cover": "%", "wind_speed_10m": "km/h", "is_day": ""}
DAILY = ("weather_code", "temperature_2m_min", "temperature_2m_max", "precipitation_probability_max")


class SimulatedWeather:
    """`with SimulatedWeather() as weather:` serves at `weather.url`, and `weather.set("rain")` changes the sky."""

    def __init__(self) -> None:
        self.queries: list[dict[str, str]] = []
        self.fault: tuple[int, bytes] | None = None  # a status and a body to give instead of the weather
        self.set("clear")
        self.days = [("clear", 4.0, 12.0, 5)] * 7  # from today: the sky, the low, the high, and the chance of rain
        self.today = date.today()
        simulation = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                status, body = simulation._answer(self.path)
                self.send_response(status)
                self.send_header("Content-Type", "application/json; charset=utf-8")
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, format: str, *args: Any) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"

    def set(self, sky: str, *, celsius: float = 12.0, wind_kmh: float = 8.0, is_day: bool = True) -> None:
        """`sky` is a key of `CODES`."""
        self._current = {
            "weather_code": CODES[sky],
            "temperature_2m": celsius,
            "cloud_cover": 5 if sky == "clear" else 100,
            "wind_speed_10m": wind_kmh,
            "is_day": int(is_day),
        }

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.05,), name="weather", daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, address: str) -> tuple[int, bytes]:
        parts = urlsplit(address)
        query = {name: ",".join(values) for name, values in parse_qs(parts.query).items()}
        self.queries.append(query)
        if self.fault:
            return self.fault
        if parts.path != PATH:
            return _refusal(404, "Not Found")
        try:
            latitude, longitude = float(query["latitude"]), float(query["longitude"])
        except (KeyError, ValueError):
            return _refusal(400, "Parameters 'latitude' and 'longitude' must be numbers")
        if not (abs(latitude) <= 90 and abs(longitude) <= 180):
            return _refusal(400, "Latitude or longitude is out of range")
        answer: dict[str, Any] = {"latitude": latitude, "longitude": longitude, "utc_offset_seconds": 0}
        if "current" in query:
            wanted = query["current"].split(",")
            if unknown := [name for name in wanted if name not in UNITS]:
                return _refusal(400, f"Invalid value {unknown[0]} for 'current'")
            now = datetime.now(UTC)
            quarter = f"{now:%Y-%m-%dT%H}:{now.minute // 15 * 15:02}"
            answer["current_units"] = {"time": "iso8601", "interval": "seconds"} | {n: UNITS[n] for n in wanted}
            answer["current"] = {"time": quarter, "interval": 900} | {name: self._current[name] for name in wanted}
        if "daily" in query:
            if "timezone" not in query:
                return _refusal(400, "Timezone is required")
            skies, *numbers = zip(*self.days, strict=True)
            daily = dict(zip(DAILY, ([CODES[sky] for sky in skies], *numbers), strict=True))
            if unknown := [name for name in query["daily"].split(",") if name not in daily]:
                return _refusal(400, f"Invalid value {unknown[0]} for 'daily'")
            days = [str(self.today + timedelta(days=ahead)) for ahead in range(len(self.days))]
            answer["daily"] = {"time": days} | {name: daily[name] for name in query["daily"].split(",")}
        return 200, json.dumps(answer).encode()


def _refusal(status: int, reason: str) -> tuple[int, bytes]:
    return status, json.dumps({"error": True, "reason": reason}).encode()
