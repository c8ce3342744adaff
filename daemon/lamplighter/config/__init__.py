"""config.yaml: its keys, and how it is found, read and edited."""

from lamplighter.config.keys import (
    Audio,
    Config,
    Devices,
    HomeAssistant,
    Hue,
    Location,
    Models,
    Wake,
    Weather,
    Web,
    Wyoming,
)
from lamplighter.config.loading import find_config, load_config
from lamplighter.config.syntax import ConfigError

__all__ = [
    "Audio",
    "Config",
    "ConfigError",
    "Devices",
    "HomeAssistant",
    "Hue",
    "Location",
    "Models",
    "Wake",
    "Weather",
    "Web",
    "Wyoming",
    "find_config",
    "load_config",
]
