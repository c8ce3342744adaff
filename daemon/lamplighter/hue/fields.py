"""Reads a bridge's JSON, where old firmware and other makers' devices leave any field out, or null."""

from __future__ import annotations

import math
from typing import Any

from lamplighter.home.devices import XY
from lamplighter.legible import legible_name

Json = dict[str, Any]


def entries(parent: Json, *path: str) -> Json:
    for key in path:
        child = parent.get(key)
        parent = child if isinstance(child, dict) else {}
    return parent


def resources(parent: Json, key: str) -> dict[str, Json]:
    return {number: child for number, child in entries(parent, key).items() if isinstance(child, dict)}


def text(parent: Json, key: str) -> str:
    value = parent.get(key)
    return legible_name(value) if isinstance(value, str) else ""


def texts(parent: Json, key: str) -> list[str]:
    value = parent.get(key)
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []


def number(parent: Json, key: str) -> float | None:
    value = parent.get(key)
    return value if isinstance(value, int | float) and math.isfinite(value) else None


def point(value: object) -> XY | None:
    match value:
        case [int() | float() as x, int() | float() as y] if 0 <= x <= 1 and 0 <= y <= 1:
            return x, y
    return None


def items(parent: Json, key: str) -> list[Json]:
    value = parent.get(key)
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
