"""The keys of config.yaml, each with its default."""

from __future__ import annotations

from pathlib import Path

import yaml
from platformdirs import user_data_path, user_state_path
from pydantic import BaseModel, ConfigDict, Field, SecretStr


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Hue(Section):
    url: str | None = None  # both come from `lamplighter pair` unless set here
    key: SecretStr | None = None


class Devices(Section):
    lamps: list[str] = []  # plugs that count as lamps
    never_touch: list[str] = []


class Wake(Section):
    word: str = "hey_jarvis"
    threshold: float = Field(0.5, gt=0, lt=1)


class Audio(Section):
    microphone: str | None = None  # part of its name
    speaker: str | None = None
    quiet_hours: str | None = None  # "22:00-07:00"


class Models(Section):
    folder: Path = user_data_path("lamplighter") / "models"
    whisper: str = "whisper-base"
    voice: str = "en_US-ljspeech-medium"
    llm: Path | None = None  # a GGUF file to use instead of the tuned model
    threads: int | None = Field(None, ge=1, le=64)


class Location(Section):
    latitude: float | None = Field(None, ge=-90, le=90)
    longitude: float | None = Field(None, ge=-180, le=180)


class Weather(Section):
    url: str = "https://api.open-meteo.com/v1/forecast"


class HomeAssistant(Section):
    url: str | None = None
    token: SecretStr | None = None


class Wyoming(Section):
    uri: str | None = None
    allow: list[str] = []  # addresses or networks; empty allows any


class Web(Section):
    host: str = "127.0.0.1"
    port: int = Field(8420, ge=0, le=65535)
    token: SecretStr | None = None


class Config(Section):
    room: str | None = None
    state_dir: Path = user_state_path("lamplighter")
    history: bool = True
    hue: Hue = Hue()
    devices: Devices = Devices()
    wake: Wake = Wake()
    audio: Audio = Audio()
    models: Models = Models()
    location: Location = Location()
    weather: Weather = Weather()
    homeassistant: HomeAssistant = HomeAssistant()
    wyoming: Wyoming = Wyoming()
    web: Web = Web()


def load_config(path: Path | None) -> Config:
    return Config.model_validate(yaml.safe_load(path.read_bytes()) or {}) if path else Config()
