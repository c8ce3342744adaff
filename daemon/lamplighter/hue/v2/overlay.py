"""Lays v2's resources over the home that v1 describes, so that names and ids are the same with either."""

from __future__ import annotations

from dataclasses import replace

from lamplighter.home.devices import Home, Scene
from lamplighter.hue.datastore import Snapshot
from lamplighter.hue.fields import Json, entries, items, text
from lamplighter.hue.lights import light_id
from lamplighter.hue.v2.levels import Scale
from lamplighter.hue.v2.lights import with_twin
from lamplighter.hue.v2.resources import Resources, SceneTwin, Twins, owner_of, v1_number
from lamplighter.hue.v2.sensors import is_connected

GROUP_TYPES = ("room", "zone", "bridge_home")


def overlaid(v1: Snapshot, resources: Resources, scale: Scale) -> Snapshot:
    """But for the sensors, which change far more often."""
    lights = {_device_id(light): light for light in resources.all("light")}
    links = {owner_of(link): link for link in resources.all("zigbee_connectivity")}
    twins = _scene_twins(resources)
    scenes = {**v1.home.scenes, **{i: s for i, twin in twins.items() if (s := _scene(i, twin, v1.home, resources))}}
    playing = {lamp: i for i, twin in twins.items() if i in scenes for lamp in _played_on(twin, lights)}
    playing |= {lamp: i for i, twin in twins.items() if twin.smart and scenes[i].active for lamp in twin.parts}
    devices = dict(v1.home.devices)
    for i in devices.keys() & lights.keys():
        lamp = with_twin(devices[i], lights[i], is_connected(links.get(owner_of(lights[i]), {})))
        is_played = i in playing and lamp.state.on
        devices[i] = replace(lamp, state=replace(lamp.state, scene_id=playing[i])) if is_played else lamp
    groups = {v1_number(group, "groups"): group for kind in GROUP_TYPES for group in resources.all(kind)}
    return replace(v1, home=replace(v1.home, devices=devices, scenes=scenes), v2=Twins(lights, groups, twins, scale))


def _device_id(light: Json) -> str:
    return light_id(v1_number(light, "lights"))


def _scene_twins(resources: Resources) -> dict[str, SceneTwin]:
    def parts(scene: Json) -> dict[str, Json]:
        actions = items(scene, "actions")
        return {_device_id(resources.named_by(entries(a, "target"))): entries(a, "action") for a in actions}

    twins = {f"hue:scene:{v1_number(s, 'scenes')}": SceneTwin(s, parts(s)) for s in resources.all("scene")}
    for smart in resources.all("smart_scene"):
        slots = [slot for day in items(smart, "week_timeslots") for slot in items(day, "timeslots")]
        scenes = [resources.named_by(entries(slot, "target")) for slot in reversed(slots)]
        if every_part := {i: part for scene in scenes for i, part in parts(scene).items()}:
            twins[f"hue:scene:{text(smart, 'id')}"] = SceneTwin(smart, every_part)
    return twins


def _scene(scene_id: str, twin: SceneTwin, v1_home: Home, resources: Resources) -> Scene | None:
    resource = twin.resource
    if twin.smart:
        group_id = f"hue:group:{v1_number(resources.named_by(entries(resource, 'group')), 'groups')}"
        name = text(entries(resource, "metadata"), "name") or "Smart scene"
        active = text(resource, "state") == "active"
        placed = group_id if group_id in v1_home.groups else None
        return Scene(scene_id, name, tuple(twin.parts), placed, smart=True, active=active)
    if scene_id not in v1_home.scenes:
        return None
    palette = entries(resource, "palette")
    dynamic = len(items(palette, "color")) + len(items(palette, "color_temperature")) > 1
    active = text(entries(resource, "status"), "active") in ("static", "dynamic_palette")
    return replace(v1_home.scenes[scene_id], dynamic=dynamic, active=active)


def _played_on(twin: SceneTwin, lights: dict[str, Json]) -> list[str]:
    if text(entries(twin.resource, "status"), "active") != "dynamic_palette":
        return []
    return [i for i in twin.parts if text(entries(lights.get(i, {}), "dynamics"), "status") == "dynamic_palette"]
