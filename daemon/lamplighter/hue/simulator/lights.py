"""What a bridge and its lamps do with a command, refusals and quirks included."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from lamplighter.home import colour
from lamplighter.hue.simulator.datastore import Json

BLINK_SECONDS = 15
INTEGERS = {
    "bri": range(256), "sat": range(256), "hue": range(65536), "ct": range(153, 501), "transitiontime": range(65536),
    "bri_inc": range(-254, 255), "sat_inc": range(-254, 255),
    "hue_inc": range(-65534, 65535), "ct_inc": range(-65534, 65535),
}  # fmt: skip
WORDS = {"alert": ("none", "select", "lselect"), "effect": ("none", "colorloop")}
ATTRIBUTES = {"on", "xy", *INTEGERS, *WORDS}
COLOUR_MODES = {"xy": "xy", "ct": "ct", "hue": "hs", "sat": "hs"}  # the first one in a body wins


def error(kind: int, address: str, description: str) -> Json:
    return {"error": {"type": kind, "address": address, "description": description}}


def _is_valid(attribute: str, value: Any) -> bool:
    match attribute, value:
        case "on", bool():
            return True
        case "xy", [int() | float() as x, int() | float() as y]:
            return 0 <= x <= 1 and 0 <= y <= 1
    if attribute in INTEGERS:
        return type(value) is int and value in INTEGERS[attribute]
    return value in WORDS.get(attribute, ())


def _answer(address: str, attribute: str, value: Any, *, available: bool, lit: bool = True) -> Json:
    address = f"{address}/{attribute}"
    if not available or attribute not in ATTRIBUTES:
        return error(6, address, f"parameter, {attribute}, not available")
    if not _is_valid(attribute, value):
        return error(7, address, f"invalid value, {value}, for parameter, {attribute}")
    if not lit and attribute not in ("on", "alert", "transitiontime"):
        return error(201, address, f"parameter, {attribute}, is not modifiable. Device is set to off.")
    return {"success": {address: value}}


class Lights:
    def __init__(self, store: Json, clock: Callable[[], float]) -> None:
        self._store, self._clock = store, clock
        self._blink_ends: dict[str, float] = {}
        self._faded_out: set[str] = set()

    def is_blinking(self, number: str) -> bool:
        asked = self._store["lights"][number]["state"].get("alert") == "lselect"
        return asked and self._clock() < self._blink_ends.get(number, 0)

    def command(self, number: str, body: Json) -> list[Json]:
        state = self._store["lights"][number]["state"]
        lit = body["on"] if isinstance(body.get("on"), bool) else state["on"]
        answers, accepted = [], {}
        for attribute, value in body.items():
            available = attribute == "transitiontime" or attribute.removesuffix("_inc") in state
            answers.append(_answer(f"/lights/{number}/state", attribute, value, available=available, lit=lit))
            if "success" in answers[-1]:
                accepted[attribute] = value
        self._apply(number, accepted)
        return answers

    def command_group(self, group: str, body: Json) -> list[Json]:
        """Members skip what they cannot do, and the answer is success all the same."""
        address, rest = f"/groups/{group}/action", {key: value for key, value in body.items() if key != "scene"}
        answers = [_answer(address, attribute, value, available=True) for attribute, value in rest.items()]
        members = list(self._store["lights"] if group == "0" else self._store["groups"][group]["lights"])
        bodies = dict.fromkeys(members, rest)
        if "scene" in body:
            if (scene := self._store["scenes"].get(str(body["scene"]))) is None:
                return [error(7, f"{address}/scene", f"invalid value, {body['scene']}, for parameter, scene")]
            answers.append({"success": {f"{address}/scene": body["scene"]}})
            bodies = {
                i: {"transitiontime": 0} | state | rest for i, state in scene["lightstates"].items() if i in members
            }
        for number, own in bodies.items():
            self.command(number, own)
        return answers

    def _apply(self, number: str, body: Json) -> None:
        light = self._store["lights"][number]
        state = light["state"]
        for attribute in [key for key in body if key.endswith("_inc")]:
            absolute = attribute.removesuffix("_inc")
            body.setdefault(absolute, state[absolute] + body.pop(attribute))
        if "IKEA" in light.get("manufacturername", "") and "bri" in body and body.get("transitiontime") != 0:
            body = {key: value for key, value in body.items() if key not in COLOUR_MODES}
        if body.get("on") is False and "transitiontime" in body and "bri" in state:
            self._faded_out.add(number)
        elif body.get("on") and number in self._faded_out:
            self._faded_out.remove(number)
            state["bri"] = 1  # the trap: after a fade to off, a plain "on" comes up at the minimum
        if body.get("alert") == "lselect":
            self._blink_ends[number] = self._clock() + BLINK_SECONDS
        if mode := next((mode for attribute, mode in COLOUR_MODES.items() if attribute in body), None):
            state["colormode"] = mode
        state.update({key: _nearest(light, key, value) for key, value in body.items() if key != "transitiontime"})


def _nearest(light: Json, attribute: str, value: Any) -> Any:
    control = light.get("capabilities", {}).get("control", {})
    match attribute:
        case "bri" | "sat":
            return min(254, max(value, 1 if attribute == "bri" else 0))
        case "hue":
            return value % 65536
        case "ct":
            span = control.get("ct", {})
            return min(500, span.get("max", 500), max(value, 153, span.get("min", 153)))
        case "xy" if "colorgamut" in control:
            return [round(part, 4) for part in colour.within(control["colorgamut"], value)]
    return value
