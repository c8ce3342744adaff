"""The routes of the v1 API, with the bridge's keys, link button and rate limits."""

from __future__ import annotations

import json
import secrets
import threading
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from lamplighter.hue.pacing import TokenBucket
from lamplighter.hue.simulator.datastore import Json
from lamplighter.hue.simulator.lights import Lights, error

LINK_SECONDS = 30
RECORD_LENGTH = 2000
MOST_SCENES = 200
TOO_MANY = 429, b"<html>Too many requests</html>"


class Write(NamedTuple):
    path: str  # "/lights/3/state"
    body: Any


class Api:
    def __init__(
        self, store: Json, clock: Callable[[], float], *, rate_limited: bool, bridge_id: str, v2: bool
    ) -> None:
        self.store, self.clock = store, clock
        self.lock = threading.RLock()
        self.bridge_id, self._firmware = bridge_id, "1967054020" if v2 else "1943082030"
        self.keys: set[str] = set()
        self.link_open_until = float("-inf")
        self._limits = {"lights": TokenBucket(10, 25), "groups": TokenBucket(1, 4)} if rate_limited else {}
        self.forget_the_past()

    def forget_the_past(self) -> None:
        self.lights = Lights(self.store, self.clock)
        self.writes: deque[Write] = deque(maxlen=RECORD_LENGTH)
        self.refused: deque[Json] = deque(maxlen=RECORD_LENGTH)
        self.throttled = 0

    def respond(self, method: str, path: str, payload: bytes) -> tuple[int, bytes]:
        parts = [part for part in path.split("/") if part]
        if parts[:1] != ["api"]:
            return 404, b"<html>Not found</html>"
        try:
            body = json.loads(payload)
        except ValueError:
            body = None
        with self.lock:
            if method == "PUT" and len(parts) > 2 and not self.admits(parts[2]):
                return TOO_MANY
            answer = self._route(method, parts[1:], body)
            if method == "PUT":
                self.writes.append(Write("/" + "/".join(parts[2:]), body))
                self.refused += [entry["error"] for entry in answer if "error" in entry]
            return 200, json.dumps(answer).encode()

    def admits(self, kind: str) -> bool:
        """Takes a turn among the commands to "lights" or to "groups", if there is one. Both APIs share them."""
        if limit := self._limits.get(kind):
            if limit.delay():
                self.throttled += 1
                return False
            limit.reserve()
        return True

    def _route(self, method: str, parts: list[str], body: Any) -> Any:
        address = "/" + "/".join(parts[1:])
        match method, parts:
            case "PUT" | "POST", _ if not isinstance(body, dict):
                return [error(2, address, "body contains invalid json")]
            case "POST", []:
                return self._register(body)
            case "GET", ["config"]:
                return self._config()
            case _, []:
                return [error(4, address, f"method, {method}, not available for resource, /")]
            case _, [key, *_] if key not in self.keys:
                return [error(1, address, "unauthorized user")]
            case "GET", [_, "scenes", scene] if scene in self.store["scenes"]:
                return self.store["scenes"][scene]
            case "GET", [_]:
                return self._view()
            case "GET", [_, kind] if kind in (view := self._view()):
                return view[kind]
            case "GET", [_, kind, number] if number in self.store.get(kind, {}):
                return self._view()[kind][number]
            case "POST", [_, "scenes"]:
                return self._add_scene(body)
            case "DELETE", [_, "scenes", scene] if scene in self.store["scenes"]:
                del self.store["scenes"][scene]
                return [{"success": f"/scenes/{scene} deleted"}]
            case "PUT", _ if not body:
                return [error(5, address, "invalid/missing parameters in body")]
            case "PUT", [_, "lights", number, "state"] if number in self.store["lights"]:
                return self.lights.command(number, body)
            case "PUT", [_, "groups", number, "action"] if number == "0" or number in self.store["groups"]:
                return self.lights.command_group(number, body)
        return [error(3, address, f"resource, {address}, not available")]

    def _add_scene(self, body: Json) -> list[Json]:
        lights, states = body.get("lights"), body.get("lightstates", {})
        if not isinstance(body.get("name"), str) or not isinstance(lights, list) or not isinstance(states, dict):
            return [error(5, "/scenes", "invalid/missing parameters in body")]
        if len(self.store["scenes"]) >= MOST_SCENES:
            return [error(402, "/scenes", "Scene could not be created. Scene buffer in bridge full")]
        if not all(isinstance(i, str) and i in self.store["lights"] for i in lights) or states.keys() != set(lights):
            return [error(7, "/scenes/lights", "invalid value for parameter, lights")]
        for number, state in states.items():
            if refusals := self.lights.refusals(number, state):
                self.refused += [refusal["error"] for refusal in refusals]
                return refusals
        self.store["scenes"][key := secrets.token_hex(7)] = {"type": "LightScene", "recycle": False} | body
        self.lights.scenes_made_at[key] = self.clock()
        return [{"success": {"id": key}}]

    def _register(self, body: Json) -> list[Json]:
        if not isinstance(body.get("devicetype"), str):
            return [error(5, "/", "invalid/missing parameters in body")]
        if len(body["devicetype"]) > 40:
            return [error(7, "/devicetype", "invalid value for parameter, devicetype")]
        if self.clock() > self.link_open_until:
            return [error(101, "", "link button not pressed")]
        self.keys.add(key := secrets.token_hex(20))
        return [{"success": {"username": key}}]

    def _config(self) -> Json:
        return {
            "name": "Simulated bridge",
            "bridgeid": self.bridge_id,
            "modelid": "BSB002",
            "swversion": self._firmware,
        }

    def _view(self) -> Json:
        def summarised(group: Json) -> Json:
            states = [self.store["lights"][i].get("state", {}) for i in group["lights"]]
            lit = [bool(state.get("on")) for state in states]
            action = {key: value for key, value in states[0].items() if key != "reachable"} if states else {}
            return group | {"sensors": [], "action": action, "state": {"any_on": any(lit), "all_on": all(lit)}}

        scenes = self.store["scenes"].items()
        return self.store | {
            "groups": {number: summarised(group) for number, group in self.store["groups"].items()},
            "scenes": {i: {key: value for key, value in scene.items() if key != "lightstates"} for i, scene in scenes},
            "config": self._config(),
            "rules": {},
            "schedules": {},
        }
