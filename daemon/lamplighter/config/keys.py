"""The keys of config.yaml, each with its default."""

from __future__ import annotations

from typing import Self

from platformdirs import user_data_path, user_state_path
from pydantic import BaseModel, ConfigDict, Field, SecretStr, model_validator

from lamplighter.config import values

CAREFUL_WHISPER = "whisper-small"


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True, allow_inf_nan=False)


class Hue(Section):
    url: values.BridgeUrl | None = None  # both come from `lamplighter pair` unless set here
    key: SecretStr | None = None


class Devices(Section):
    lamps: list[values.Name] = []  # plugs that count as lamps
    never_touch: list[values.Name] = []


class Wake(Section):
    word: values.WakeWords = ("hey_jarvis",)
    threshold: float = Field(0.5, gt=0, lt=1)


class Audio(Section):
    microphone: str | None = None  # part of its name
    speaker: str | None = None
    quiet_hours: values.Hours | None = None  # always in the form "22:00-07:00"


class Models(Section):
    folder: values.Place = user_data_path("lamplighter") / "models"
    whisper: str = "whisper-quick"
    second_hearing: bool = False  # by a larger Whisper, when in doubt
    voice: str = "en_US-ljspeech-medium"
    llm: values.Place | None = None  # a GGUF file to use instead of the tuned model
    llm_url: values.ServerUrl | None = (
        None  # an OpenAI-compatible server, for the colours of things that we do not know
    )
    llm_name: str | None = None  # which of its models
    threads: int | None = Field(None, ge=1, le=64)

    @property
    def careful_whisper(self) -> str | None:
        return CAREFUL_WHISPER if self.second_hearing and self.whisper != CAREFUL_WHISPER else None


class Location(Section):
    latitude: float | None = Field(None, ge=-90, le=90)
    longitude: float | None = Field(None, ge=-180, le=180)

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if (self.latitude is None) != (self.longitude is None):
            raise ValueError("needs both latitude and longitude")
        return self


class Weather(Section):
    url: values.WeatherUrl = "https://api.open-meteo.com/v1/forecast"


class HomeAssistant(Section):
    url: values.HomeAssistantUrl | None = None
    token: SecretStr | None = None


class Wyoming(Section):
    uri: values.WyomingUri | None = None
    allow: list[values.Network] = []  # addresses or networks; empty allows this machine and Home Assistant
    speech_to_text: values.WyomingUri | None = None


class Satellites(Section):
    port: int = Field(0, ge=0, le=65535)  # where they fetch replies; 0 is any that is free


class Web(Section):
    host: values.Host = "127.0.0.1"
    port: int = Field(8420, ge=0, le=65535)
    token: SecretStr | None = None


class Config(Section):
    room: values.Name | None = None
    state_dir: values.Place = user_state_path("lamplighter")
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
    satellites: Satellites = Satellites()
    web: Web = Web()
