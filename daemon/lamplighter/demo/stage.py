"""A simulated bridge and sky, and a config that can reach nothing else."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import SecretStr

from lamplighter.config import Config, Hue, Location, Weather, Web
from lamplighter.hue.simulator import SimulatedBridge, demo_home
from lamplighter.routines.run.simulated_weather import SimulatedWeather
from lamplighter.routines.run.watching import Pace

ROOM, SATELLITE_ROOM = "Living room", "Bedroom"
PACE = Pace(weather=1, weather_retry=1, weather_settles=1)  # nobody waits ten minutes for a demo's rain


@dataclass
class Stage:
    config: Config
    bridge: SimulatedBridge
    weather: SimulatedWeather
    raining: bool = False

    def rain(self, raining: bool) -> None:
        self.raining = raining
        self.weather.set("rain" if raining else "clear")


@contextmanager
def staged(own: Config) -> Iterator[Stage]:
    """Of the owner's config, only the models, the wake word and the audio devices carry over."""
    with (
        tempfile.TemporaryDirectory(prefix="lamplighter-demo-") as state_dir,
        SimulatedBridge(demo_home()) as bridge,
        SimulatedWeather() as weather,
    ):
        config = Config(
            room=ROOM,
            state_dir=Path(state_dir),
            hue=Hue(url=bridge.https_url, key=SecretStr(bridge.key)),
            location=Location(latitude=51.5, longitude=0),
            weather=Weather(url=weather.url),
            web=Web(port=0),
            models=own.models,
            wake=own.wake,
            audio=own.audio.model_copy(update={"quiet_hours": None}),
        )
        yield Stage(config, bridge, weather)
