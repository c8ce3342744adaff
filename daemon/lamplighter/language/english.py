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


def reply(key: str, *about: object, **named: object) -> str:
    """Fills a template of replies.yaml, or of a file in replies/."""
    return str(_replies()[key]).format(*about, **named)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


@cache
def _replies() -> dict[str, Any]:
    files = ["replies", *(f"replies/{path.stem}" for path in FOLDER.glob("replies/*.yaml"))]
    return {key: template for file in files for key, template in load(file).items()}
