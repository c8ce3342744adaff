"""An entity's state, as Home Assistant last reported it."""

from __future__ import annotations

from dataclasses import dataclass

from lamplighter.homeassistant.connection import Json
from lamplighter.legible import legible_name

PREFIX = "ha"


@dataclass(frozen=True, slots=True)
class Entity:
    id: str
    state: str
    attributes: Json

    @property
    def domain(self) -> str:
        return self.id.partition(".")[0]

    @property
    def name(self) -> str:
        return self.text("friendly_name") or self.id.partition(".")[2].replace("_", " ")

    @property
    def device_class(self) -> str:
        return str(self.attributes.get("device_class") or "")

    @property
    def available(self) -> bool:
        return self.state != "unavailable"

    @property
    def members(self) -> tuple[str, ...]:
        """What a group or a scene would move."""
        return self.texts("entity_id") or self.texts("group_entities")

    def supports(self, features: int) -> bool:
        """Any of them."""
        return bool(int(self.number("supported_features") or 0) & features)

    # Integrations put what they like in attributes, and one odd entity must not cost the whole home.
    def number(self, attribute: str) -> float | None:
        value = self.attributes.get(attribute)
        return float(value) if isinstance(value, int | float) else None

    def text(self, attribute: str) -> str:
        """To be said or shown."""
        return legible_name(str(self.attributes.get(attribute) or ""))

    def texts(self, attribute: str) -> tuple[str, ...]:
        values = self.attributes.get(attribute)
        return tuple(value for value in values if isinstance(value, str)) if isinstance(values, list) else ()

    def patched(self, difference: Json) -> Entity:
        """Applies one change from `subscribe_entities`."""
        added, removed = difference.get("+", {}), difference.get("-", {}).get("a", ())
        kept = {key: value for key, value in self.attributes.items() if key not in removed}
        return Entity(self.id, added.get("s", self.state), kept | added.get("a", {}))


@dataclass(frozen=True, slots=True)
class Call:
    """An action in the entity's own domain."""

    service: str
    data: Json | None = None


def our_id(local_id: str) -> str:
    return f"{PREFIX}:{local_id}"


def entity_id_of(device_id: str) -> str:
    return device_id.removeprefix(f"{PREFIX}:")
