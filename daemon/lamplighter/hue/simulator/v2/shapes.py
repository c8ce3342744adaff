"""Pieces that many v2 resources share."""

from __future__ import annotations

import uuid
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache

from lamplighter.hue.simulator.datastore import Json


@lru_cache(maxsize=8192)
def rid(kind: str, key: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_OID, f"{kind}/{key}"))


def reference(kind: str, key: str) -> Json:
    return {"rid": rid(kind, key), "rtype": kind}


def resource(kind: str, key: str, id_v1: str | None, **fields: object) -> Json:
    return {"id": rid(kind, key), "type": kind, **({"id_v1": id_v1} if id_v1 else {}), **fields}


def device(key: str, name: str, model: str, mac: str, reachable: bool, services: list[Json]) -> list[Json]:
    """The device with its services. `key` is its v1 path, if it has one."""
    id_v1 = key if key.startswith("/") else None
    status = "connected" if reachable else "connectivity_issue"
    services = [*services, resource("zigbee_connectivity", key, id_v1, status=status, mac_address=mac)]
    product = {"model_id": model, "manufacturer_name": "Signify Netherlands B.V.", "product_name": model}
    product_data = product | {"product_archetype": "unknown_archetype", "software_version": "1", "certified": True}
    whole = resource(
        "device",
        key,
        id_v1,
        metadata={"name": name, "archetype": "unknown_archetype"},
        product_data=product_data,
        services=[{"rid": service["id"], "rtype": service["type"]} for service in services],
    )
    return [whole, *(service | {"owner": reference("device", key)} for service in services)]


def xy(point: Sequence[float]) -> Json:
    return {"x": round(point[0], 4), "y": round(point[1], 4)}


def percent(bri: int, lowest: int) -> Json:
    """`lowest` is the `bri` that counts as 0%: 1 on recent firmware, and 0 before."""
    return {"brightness": round((bri - lowest) / (254 - lowest) * 100, 2)}


def bri_of(brightness: float, lowest: int) -> int:
    return round(lowest + brightness / 100 * (254 - lowest))


def stamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now(UTC)).isoformat(timespec="milliseconds").replace("+00:00", "Z")
