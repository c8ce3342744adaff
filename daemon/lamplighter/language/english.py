"""Loads the files in en/."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent / "en"


@cache
def load(name: str) -> Any:
    """Every scalar stays a string, so that `on` and `no` are words."""
    return yaml.load((FOLDER / f"{name}.yaml").read_bytes(), yaml.CBaseLoader)


def reply(key: str, *about: object) -> str:
    return str(_replies()[key]).format(*about)


@cache
def _replies() -> Any:
    return load("replies") | load("household/replies")
