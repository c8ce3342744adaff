"""Sensors and switches as v2 shows them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from lamplighter.hue.simulator.datastore import Json
from lamplighter.hue.simulator.v2.shapes import device, reference, resource

LONG_AGO = "2020-01-01T00:00:00.000Z"
EVERY_EVENT = ["initial_press", "repeat", "short_release", "long_release", "long_press"]
EVENTS_BY_MODEL = {"ZGPSWITCH": ["initial_press"], "FOHSWITCH": ["initial_press", "short_release"]}
DIAL = "RDM002"


def view(sensors: Json, contacts: Mapping[str, Json], reports: Mapping[tuple[str, int], Json]) -> list[Json]:
    """`reports` is by a switch's number and its button, which is 0 for a dial."""
    parts: dict[str, dict[str, Json]] = defaultdict(dict)
    for number, sensor in sensors.items():
        if "uniqueid" in sensor:
            parts[sensor["uniqueid"].partition("-")[0]][number] = sensor
    shown = []
    for mac, own in parts.items():
        number, lead = next((n, s) for n, s in own.items() if s["type"] not in ("ZLLTemperature", "ZLLLightLevel"))
        services = [service for n, sensor in own.items() for service in _services(n, sensor, reports)]
        shown += device(f"/sensors/{number}", lead["name"], lead["modelid"], mac, lead["config"]["reachable"], services)
    for index, (name, report) in enumerate(contacts.items()):
        contact = resource("contact", name, None, enabled=True, contact_report=report)
        shown += device(name, name, "SOC001", f"00:17:88:03:00:00:00:{index:02x}", True, [contact])
    return shown


def motion_area(name: str, group: Json, moving: bool) -> list[Json]:
    """A Bridge Pro senses with the lamps. The service that is not in use is disabled, and gives no reading."""
    owner = reference("motion_area_configuration", name)
    services = [
        resource("convenience_area_motion", name, None, owner=owner, enabled=True, motion=_motion(moving)),
        resource("security_area_motion", name, None, owner=owner, enabled=False),
    ]
    references = [reference(service["type"], name) for service in services]
    fields = {"name": name, "group": group, "participants": [], "health": "healthy", "enabled": True}
    return [resource("motion_area_configuration", name, None, services=references, **fields), *services]


def camera(name: str, moving: bool) -> list[Json]:
    motion = resource("camera_motion", name, None, enabled=True, motion=_motion(moving))
    return device(name, name, "CMB001", "", True, [motion])


def _motion(moving: bool) -> Json:
    return {"motion": moving, "motion_valid": True, "motion_report": {"changed": LONG_AGO, "motion": moving}}


def _services(number: str, sensor: Json, reports: Mapping[tuple[str, int], Json]) -> list[Json]:
    state, path = sensor["state"], f"/sensors/{number}"
    changed = LONG_AGO if state["lastupdated"] == "none" else f"{state['lastupdated']}.000Z"

    def measuring(kind: str, holder: str, value: object) -> list[Json]:
        fields = {kind: value, f"{kind}_valid": True, f"{kind}_report": {"changed": changed, kind: value}}
        return [resource(kind, number, path, enabled=sensor["config"]["on"], **{holder: fields})]

    match sensor["type"]:
        case "ZLLPresence":
            return measuring("motion", "motion", state["presence"])
        case "ZLLTemperature":
            return measuring("temperature", "temperature", state["temperature"] / 100)
        case "ZLLLightLevel":
            return measuring("light_level", "light", state["lightlevel"])
    services = []
    for button in (1, 2, 3, 4):
        fields: Json = {"event_values": EVENTS_BY_MODEL.get(sensor["modelid"], EVERY_EVENT)}
        if report := reports.get((number, button)):
            fields |= {"last_event": report["event"], "button_report": report}
        services.append(resource("button", f"{number}/{button}", path, metadata={"control_id": button}, button=fields))
    if sensor["modelid"] == DIAL:
        turned = {"rotary_report": reports[number, 0]} if (number, 0) in reports else {}
        services.append(resource("relative_rotary", number, None, relative_rotary=turned))
    return services
