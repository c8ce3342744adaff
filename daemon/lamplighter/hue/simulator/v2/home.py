"""Every v2 resource of the home, and the state that v1 has no place for."""

from __future__ import annotations

from collections import Counter
from datetime import UTC, datetime, timedelta

from lamplighter.hue.simulator.api import Api
from lamplighter.hue.simulator.datastore import Json, find, scene_key
from lamplighter.hue.simulator.v2 import lights, sensors
from lamplighter.hue.simulator.v2.shapes import device, percent, reference, resource, stamp, xy

WEEK = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]


class V2Home:
    def __init__(self, api: Api, description: Json) -> None:
        self._api, self._store, self._description = api, api.store, description
        self.newer_effects = True  # False is firmware from before `effects_v2`
        self.lowest_bri = 1  # 0 is older firmware, whose levels are in steps of 1/254
        self._stamped = datetime.now(UTC)
        self.reset()

    def reset(self) -> None:
        closed = {"state": "contact", "changed": sensors.LONG_AGO}
        self.contacts: dict[str, Json] = dict.fromkeys(self._description.get("contact_sensors", {}), closed)
        self.reports: dict[tuple[str, int], Json] = {}
        self.smart_scenes = {str(n): smart for n, smart in enumerate(self._description.get("smart_scenes", []))}
        self.running: set[str] = set()  # smart scenes
        self.generations: Counter[str] = Counter()  # by number: a new room has a new id, though its number is old
        described = (self._description.get(kind, {}) for kind in ("motion_areas", "cameras"))
        self.movements = {name: False for names in described for name in names}

    def next_stamp(self) -> str:
        self._stamped = max(datetime.now(UTC), self._stamped + timedelta(milliseconds=1))
        return stamp(self._stamped)

    def listing(self) -> list[Json]:
        store = self._store
        self._api.lights.pass_time()
        zone = {"time_zone": "Europe/London"}
        bridge = resource("bridge", "", None, bridge_id=self._api.bridge_id.lower(), time_zone=zone)
        shown = device("bridge", "Simulated bridge", "BSB002", "00:17:88:00:00:00:00:01", True, [bridge])
        for number, light in store["lights"].items():
            mac, reachable = light.get("uniqueid", "").partition("-")[0], light["state"].get("reachable", True)
            model = light.get("modelid", "")
            shown += device(f"/lights/{number}", light["name"], model, mac, reachable, [self.light(number)])
        shown += sensors.view(store["sensors"], self.contacts, self.reports)
        for name, room in self._description.get("motion_areas", {}).items():
            shown += sensors.motion_area(name, self._reference_to(find(store["groups"], room)), self.movements[name])
        for name in self._description.get("cameras", {}):
            shown += sensors.camera(name, self.movements[name])
        for number in ("0", *store["groups"]):
            shown += self._group(number)
        shown += [self._scene(key, scene) for key, scene in store["scenes"].items() if "group" in scene]
        return shown + [self._smart_scene(key) for key in self.smart_scenes if self.slots_of(key)]

    def light(self, number: str) -> Json:
        extras = self._api.lights.extras[number]
        dimming = percent(self._api.lights.reported_bri(number), self.lowest_bri)
        return lights.view(number, self._store["lights"][number], extras, dimming, newer_effects=self.newer_effects)

    def members(self, group: str) -> list[str]:
        return list(self._store["lights"] if group == "0" else self._store["groups"][group]["lights"])

    def actions(self, key: str) -> dict[str, Json]:
        """A scene's parts by lamp. In the description, a part may also name an `animation`."""
        described = {scene_key(n): scene for n, scene in enumerate(self._description.get("scenes", []), 1)}
        own, actions = described.get(key, {}).get("lights", {}), {}
        for number, state in self._store["scenes"][key]["lightstates"].items():
            action: Json = {"on": {"on": state["on"]}}
            if "bri" in state:
                action["dimming"] = percent(state["bri"], self.lowest_bri)
            if effect := own.get(self._store["lights"][number]["name"], {}).get("animation"):
                action["effects"] = {"effect": effect}
            elif "xy" in state:
                action["color"] = {"xy": xy(state["xy"])}
            elif "ct" in state:
                action["color_temperature"] = {"mirek": state["ct"]}
            actions[number] = action
        return actions

    def palette(self, key: str) -> list[Json]:
        tints = [action["color"] for action in self.actions(key).values() if "color" in action]
        distinct = [tint for n, tint in enumerate(tints) if tint not in tints[:n]]
        return [{"color": tint, "dimming": {"brightness": 100.0}} for tint in distinct] if len(distinct) > 1 else []

    def slots_of(self, smart_key: str) -> list[str]:
        """The keys of its scenes."""
        smart, groups = self.smart_scenes[smart_key], self._store["groups"]
        own = {
            s["name"]: i
            for i, s in self._store["scenes"].items()
            if groups.get(s.get("group"), {}).get("name") == smart["room"]
        }
        return [own[name] for name in smart["scenes"] if name in own]

    def _group(self, number: str) -> list[Json]:
        members, path = self.members(number), f"/groups/{number}"
        devices = [reference("device", f"/lights/{i}") for i in members]
        if number == "0":
            kind, fields = "bridge_home", {"children": devices}
        elif (group := self._store["groups"][number])["type"] in ("Room", "Zone"):
            kind, metadata = group["type"].lower(), {"name": group["name"], "archetype": "other"}
            children = (
                devices + self._sensors_in(number) if kind == "room" else [reference("light", i) for i in members]
            )
            fields = {"children": children, "metadata": metadata}  # type: ignore[dict-item]
        else:
            return []
        lit = {"on": any(self._store["lights"][i]["state"]["on"] for i in members)}
        return [
            resource(kind, self._key_of(number), path, services=[reference("grouped_light", number)], **fields),
            resource("grouped_light", number, path, owner=reference(kind, self._key_of(number)), on=lit),
        ]

    def _sensors_in(self, number: str) -> list[Json]:
        """The description's `sensor_rooms` is known to v2 alone."""
        name, described = self._store["groups"][number]["name"], self._description
        linked = [
            link["links"][0] for link in self._store["resourcelinks"].values() if f"/groups/{number}" in link["links"]
        ]
        placed = [sensor for sensor, room in described.get("sensor_rooms", {}).items() if room == name]
        by_name = described.get("contact_sensors", {}) | described.get("cameras", {})
        others = [sensor for sensor, room in by_name.items() if room == name]
        paths = [f"/sensors/{find(self._store['sensors'], sensor)}" for sensor in placed]
        return [reference("device", key) for key in (*linked, *paths, *others)]

    def _owner(self, scene_key: str) -> Json:
        return self._reference_to(self._store["scenes"][scene_key]["group"])

    def _reference_to(self, group: str) -> Json:
        return reference(self._store["groups"][group]["type"].lower(), self._key_of(group))

    def _key_of(self, group: str) -> str:
        return group + "+" * self.generations[group]

    def _scene(self, key: str, scene: Json) -> Json:
        lamps = self._api.lights
        playing = any(lamps.extras[i].playing == key for i in scene["lights"])
        shown = all(lamps.recalled.get(i) == key for i in scene["lights"])
        return resource(
            "scene",
            key,
            f"/scenes/{key}",
            metadata={"name": scene["name"]},
            group=self._owner(key),
            actions=[{"target": reference("light", i), "action": action} for i, action in self.actions(key).items()],
            palette={"color": self.palette(key), "dimming": [], "color_temperature": []},
            speed=0.5,
            status={"active": "dynamic_palette" if playing else "static" if shown else "inactive"},
        )

    def _smart_scene(self, key: str) -> Json:
        scenes = self.slots_of(key)
        starts = [
            {"kind": "time", "time": {"hour": (7 + 3 * n) % 24, "minute": 0, "second": 0}} for n in range(len(scenes))
        ]
        slots = [{"start_time": at, "target": reference("scene", s)} for at, s in zip(starts, scenes, strict=True)]
        return resource(
            "smart_scene",
            key,
            None,
            metadata={"name": self.smart_scenes[key]["name"]},
            group=self._owner(scenes[0]),
            week_timeslots=[{"timeslots": slots, "recurrence": WEEK}],
            state="active" if key in self.running else "inactive",
        )
