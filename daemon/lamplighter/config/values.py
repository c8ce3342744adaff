"""The kinds of value in the config. Each takes what people type, and no complaint quotes it: it may be a secret."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import time
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated
from urllib.parse import SplitResult, urlsplit

from pydantic import AfterValidator, BeforeValidator, ValidationInfo

from lamplighter.legible import legible_name

MOST_WAKE_WORDS = 8
HOME_ASSISTANT_PORT = 8123


def _address(text: str, schemes: tuple[str, ...], example: str) -> SplitResult:
    """The first scheme is the one assumed."""
    text = text.strip()
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"{schemes[0]}://{text}")
        host = (parts.hostname or "").encode("idna").decode()
        dangling = parts.netloc.endswith(":") or (parts.port == 0 and parts.scheme != "tcp")
        if parts.scheme in schemes and re.fullmatch(r"[\w.:%-]+", host) and not dangling and " " not in text:
            return parts
    raise ValueError(f"must be an address such as {example}")


def bridge_url(text: str) -> str:
    parts = _address(text, ("https", "http"), "192.168.1.20")
    if "@" in parts.netloc:
        raise ValueError("must be an address such as 192.168.1.20")
    return f"{parts.scheme}://{parts.netloc.lower()}"  # a pasted address may go on to /api/KEY


def _home_assistant_url(text: str) -> str:
    parts = _address(text, ("http", "https"), f"http://homeassistant.local:{HOME_ASSISTANT_PORT}")
    if "://" not in text and parts.port is None:
        parts = parts._replace(netloc=f"{parts.netloc}:{HOME_ASSISTANT_PORT}")
    return parts.geturl().rstrip("/")


def _weather_url(text: str) -> str:
    return _address(text, ("https", "http"), "https://api.open-meteo.com/v1/forecast").geturl()


def _server_url(text: str) -> str:
    """With or without the /v1 and the /chat/completions that people copy."""
    parts = _address(text, ("http", "https"), "http://192.168.1.30:8080")
    path = parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return parts._replace(path=path, query="", fragment="").geturl()


def _wyoming_uri(text: str) -> str:
    parts = _address(text, ("tcp",), "tcp://0.0.0.0:10800")
    if parts.port is None:
        raise ValueError("needs a port, as in tcp://0.0.0.0:10800")
    return f"tcp://{parts.netloc}"


def _network(text: str) -> str:
    try:
        ip_network(text.strip(), strict=False)
    except ValueError:
        raise ValueError("takes addresses and networks, such as 192.168.1.5 or 192.168.1.0/24") from None
    return text.strip()


def _host(text: str) -> str:
    if re.fullmatch(r"[\w.-]+|[\da-fA-F.]*(:[\da-fA-F.]*){2,7}", host := text.strip("[]")):
        return host
    raise ValueError("must be an address alone, such as 127.0.0.1 or 0.0.0.0")


def word_key(phrase: str) -> str:
    """ "Hey, Jarvis" and `hey_jarvis` are one wake word."""
    return "_".join(re.findall(r"[^\W_]+", re.sub("['\u2019]", "", legible_name(phrase).lower())))


def _wake_words(given: str | Sequence[str | Path], info: ValidationInfo) -> tuple[str | Path, ...]:
    texts = [given] if isinstance(given, str) else list(map(str, given))
    words = (
        _place(Path(text), info) if re.search(r"(?i)/|\.(onnx|tflite)$", text) else word_key(text) for text in texts
    )
    distinct = tuple(dict.fromkeys(words))
    if not (0 < len(distinct) <= MOST_WAKE_WORDS and all(word and len(Path(word).name) < 200 for word in distinct)):
        raise ValueError(f"must be a wake word or its .onnx file, or a list of up to {MOST_WAKE_WORDS}")
    return distinct


def _time_of_day(text: str) -> time:
    match = re.fullmatch(r"(\d\d?)(?:[:.](\d\d))? ?([ap]m)?", text.strip())
    if not match or not (match[2] or match[3]):  # a bare "10" could be morning or night
        raise ValueError
    hour, minute = int(match[1]), int(match[2] or 0)
    if match[3]:
        if not 1 <= hour <= 12:
            raise ValueError
        hour = hour % 12 + (12 if match[3] == "pm" else 0)
    return time(0) if (hour, minute) == (24, 0) else time(hour, minute)


def _hours(text: str) -> str:
    try:
        start, end = map(_time_of_day, re.split(r"[-\u2013\u2014]|to", text.lower()))
    except ValueError:
        raise ValueError("must be two times, such as 22:00-07:00") from None
    if start == end:
        raise ValueError("must not start and end at the same time")
    return f"{start:%H:%M}-{end:%H:%M}"


def _place(path: Path, info: ValidationInfo) -> Path:
    """Relative to the config's own folder, so that it means the same to the service and to every command."""
    try:
        return Path((info.context or {}).get("folder", "")) / path.expanduser()
    except RuntimeError:
        raise ValueError("starts with the home folder of an unknown user") from None


Name = Annotated[str, AfterValidator(legible_name)]
BridgeUrl = Annotated[str, AfterValidator(bridge_url)]
HomeAssistantUrl = Annotated[str, AfterValidator(_home_assistant_url)]
WeatherUrl = Annotated[str, AfterValidator(_weather_url)]
ServerUrl = Annotated[str, AfterValidator(_server_url)]
WyomingUri = Annotated[str, AfterValidator(_wyoming_uri)]
Network = Annotated[str, AfterValidator(_network)]
Host = Annotated[str, AfterValidator(_host)]
WakeWords = Annotated[tuple[str | Path, ...], BeforeValidator(_wake_words)]
Hours = Annotated[str, AfterValidator(_hours)]
Place = Annotated[Path, AfterValidator(_place)]
