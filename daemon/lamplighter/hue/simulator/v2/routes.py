"""The routes of the v2 API."""

from __future__ import annotations

import json
import threading
import time
from typing import Any

from lamplighter.hue.simulator.api import TOO_MANY, Api, Write
from lamplighter.hue.simulator.datastore import Json
from lamplighter.hue.simulator.server import Request, Response
from lamplighter.hue.simulator.v2 import lights
from lamplighter.hue.simulator.v2.events import Events
from lamplighter.hue.simulator.v2.home import V2Home
from lamplighter.hue.simulator.v2.shapes import rid

MOST_AT_ONCE = 3
ANSWER_SECONDS = 0.002  # long enough for requests to overlap
NOT_FOUND = 404, ["Not Found"]

Verdict = tuple[int, list[str]]  # the status, and the errors


class V2Api:
    def __init__(self, api: Api, description: Json, batch_seconds: float) -> None:
        self._api, self.home = api, V2Home(api, description)
        self.events = Events(self.home.listing, api.lock, batch_seconds)
        self.listing_seconds = 0.0  # a loaded bridge is slow to list everything,
        self.is_too_busy_to_list = False  # or refuses to, while the rest works
        self._at_once = threading.Semaphore(MOST_AT_ONCE)

    def respond(self, request: Request) -> Response:
        if request.headers.get("hue-application-key") not in self._api.keys:
            return 403, b"<html>Forbidden</html>"
        if (request.method, request.path) == ("GET", "/eventstream/clip/v2"):
            return self.events.stream(request.headers.get("last-event-id", ""))
        if request.path == "/clip/v2/resource":
            if self.is_too_busy_to_list:
                return 503, b"<html>Service unavailable</html>"
            time.sleep(self.listing_seconds)
        if not self._at_once.acquire(blocking=False):
            self._api.throttled += 1
            return TOO_MANY
        try:
            time.sleep(ANSWER_SECONDS)
            with self._api.lock:
                return self._route(request)
        finally:
            self._at_once.release()

    def _route(self, request: Request) -> tuple[int, bytes]:
        match request.method, [part for part in request.path.split("/") if part]:
            case "GET", ["clip", "v2", "resource", *wanted] if len(wanted) <= 2:
                found = [r for r in self.home.listing() if [r["type"], r["id"]][: len(wanted)] == wanted]
                return _answer((200, []) if found or len(wanted) < 2 else NOT_FOUND, found)
            case "PUT", ["clip", "v2", "resource", kind, target]:
                if not self._api.admits("lights" if kind == "light" else "groups"):
                    return TOO_MANY
                try:
                    body = json.loads(request.payload)
                except ValueError:
                    body = None
                status, errors = self._put(kind, target, body) if isinstance(body, dict) else (400, ["invalid json"])
                self._api.writes.append(Write(f"/{kind}/{target}", body))
                self._api.refused += [{"type": status, "description": e} for e in errors if status != 207]
                return _answer((status, errors), [{"rid": target, "rtype": kind}] if status < 400 else [])
            case _, ["clip", "v2", "resource", *_]:
                return _answer((405, ["method not allowed"]), [])
        return _answer(NOT_FOUND, [])

    def _put(self, kind: str, target: str, body: Json) -> Verdict:
        store = self._api.store
        keys = {"light": store["lights"], "grouped_light": ["0", *store["groups"]], "scene": store["scenes"]}
        key = next(
            (k for k in (keys | {"smart_scene": self.home.smart_scenes}).get(kind, ()) if rid(kind, k) == target), None
        )
        if key is None:
            return NOT_FOUND
        if kind == "light":
            if objections := lights.objections(self.home.light(key), body):
                return 400, objections
            return self._command({key: body})
        if kind == "grouped_light":
            if not body.keys() <= {"on", "dimming", "color", "color_temperature", "dynamics", "signaling"}:
                return 400, ["a group does not support that"]
            return self._command(dict.fromkeys(self.home.members(key), body))
        match kind, body:
            case "scene", {"recall": {"action": "active" | "static" | "dynamic_palette" as action}}:
                return self._recall(key, action == "dynamic_palette")
            case "smart_scene", {"recall": {"action": "activate"}}:
                verdict = self._recall(self.home.slots_of(key)[0], False)
                self.home.running.add(key)
                return verdict
            case "smart_scene", {"recall": {"action": "deactivate"}}:
                self.home.running.discard(key)
                return 200, []
        return 400, ["invalid value for recall"]

    def _command(self, bodies: dict[str, Json]) -> Verdict:
        """Each lamp skips what it cannot do."""
        for number, body in bodies.items():
            shown = self.home.light(number)
            own = {key: value for key, value in body.items() if not lights.objections(shown, {key: value})}
            lights.obey(self._api.lights, number, own, self._api.clock(), self.home.lowest_bri)
        lost = [n for n in bodies if not self._api.store["lights"][n]["state"].get("reachable", True)]
        errors = [
            f"device (light) {rid('light', n)} has communication issues, command may not have effect" for n in lost
        ]
        return 207 if errors else 200, errors

    def _recall(self, key: str, dynamically: bool) -> Verdict:
        if dynamically and not self.home.palette(key):
            return 400, ["the scene has no palette"]
        actions, lamps = self.home.actions(key), self._api.lights
        verdict = self._command({number: {"dynamics": {"duration": 0}} | own for number, own in actions.items()})
        for number, action in actions.items():
            lamps.recalled[number] = key
            drifts = dynamically and action["on"]["on"] and "colormode" in self._api.store["lights"][number]["state"]
            lamps.extras[number].playing = key if drifts else None
        return verdict


def _answer(verdict: Verdict, data: list[Any]) -> tuple[int, bytes]:
    return verdict[0], json.dumps({"errors": [{"description": error} for error in verdict[1]], "data": data}).encode()
