"""The v2 API's resources, and the joins between them and their v1 twins."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from lamplighter.hue.fields import Json, entries, text
from lamplighter.hue.v2.levels import Scale


class Resources:
    """A resource is never changed in place, so a snapshot may keep it."""

    def __init__(self, listed: Iterable[Json] = ()) -> None:
        self._by_type: dict[str, dict[str, Json]] = defaultdict(dict)
        for resource in listed:
            self.put(resource)

    def put(self, resource: Json) -> None:
        self._by_type[text(resource, "type")][text(resource, "id")] = resource

    def all(self, kind: str) -> list[Json]:
        return list(self._by_type[kind].values())

    def named_by(self, reference: Json) -> Json:
        """Empty if there is none."""
        return self._by_type[text(reference, "rtype")].get(text(reference, "rid"), {})

    def known(self, update: Json) -> Json:
        return self._by_type[text(update, "type")].get(text(update, "id"), {})

    def patch(self, update: Json) -> None:
        self.put(_patched(self.known(update), update))


@dataclass(frozen=True)
class SceneTwin:
    resource: Json
    parts: Mapping[str, Json]  # by device id: each lamp that it moves, and how

    @property
    def smart(self) -> bool:
        return text(self.resource, "type") == "smart_scene"


@dataclass(frozen=True)
class Twins:
    """All empty for a bridge without v2."""

    lights: Mapping[str, Json] = field(default_factory=dict)  # by device id
    groups: Mapping[str, Json] = field(default_factory=dict)  # by v1 number
    scenes: Mapping[str, SceneTwin] = field(default_factory=dict)  # by scene id
    scale: Scale = field(default_factory=Scale)


def v1_number(resource: Json, kind: str) -> str:
    """Empty if it has no twin among the v1 resources of that kind."""
    path, prefix = text(resource, "id_v1"), f"/{kind}/"
    return path.removeprefix(prefix) if path.startswith(prefix) else ""


def path_of(resource: Json) -> str:
    return f"{text(resource, 'type')}/{text(resource, 'id')}"


def owner_of(resource: Json) -> str:
    return text(entries(resource, "owner"), "rid")


def _patched(old: Json, update: Json) -> Json:
    """An event holds only the fields that changed."""
    return old | {
        key: _patched(entries(old, key), new) if isinstance(new, dict) else new for key, new in update.items()
    }
