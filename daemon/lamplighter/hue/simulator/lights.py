"""What a bridge and its lamps do with a command, refusals and quirks included."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from lamplighter.home import colour
from lamplighter.hue.simulator.datastore import Json

BLINK_SECONDS = 15
STORING_SECONDS = 13  # for a new scene to reach the lamps that are off
FADE_REPORT_SECONDS = 20
INTEGERS = {
    "bri": range(256), "sat": range(256), "hue": range(65536), "ct": range(50, 1001), "transitiontime": range(65536),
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


@dataclass
class Extras:
    """What only v2 shows of a lamp."""

    effect: str | None = None
    gradient: list[Json] = field(default_factory=list)
    playing: str | None = None  # a scene's key
    timed: tuple[str, float, float] | None = None  # its name, start and end
    signal: tuple[Json, float] | None = None  # as asked, and its end
    fade: tuple[int, float, float] | None = None  # the `bri` that it began at, its start and its length


class Lights:
    def __init__(self, store: Json, clock: Callable[[], float]) -> None:
        self._store, self._clock = store, clock
        self._blink_ends: dict[str, float] = {}
        self._faded_out: set[str] = set()
        self.extras: dict[str, Extras] = defaultdict(Extras)
        self.recalled: dict[str, str] = {}  # by lamp: the key of the scene that it shows
        self.scenes_made_at: dict[str, float] = {}

    def interrupt(self, number: str, body: Json) -> None:
        """A colour ends whatever the lamp was running, and so does off."""
        extras, tinted = self.extras[number], not body.keys().isdisjoint(COLOUR_MODES)
        if tinted:
            extras.gradient = []
        if "bri" in body or body.get("on") is False:
            extras.fade = None
        if tinted or body.get("on") is False:
            extras.effect = extras.playing = extras.timed = None
            self.recalled.pop(number, None)

    def pass_time(self) -> None:
        now = self._clock()
        for number, extras in self.extras.items():
            if extras.signal and now >= extras.signal[1]:
                extras.signal = None
            if extras.timed and now >= extras.timed[2] and number in self._store["lights"]:
                risen, extras.timed = extras.timed[0] == "sunrise", None
                self._store["lights"][number]["state"].update(on=risen, bri=254 if risen else 1)

    def reported_bri(self, number: str) -> int:
        """During a long fade, v2 first gives the target, and then levels on the way. v1 gives only the target."""
        target: int = self._store["lights"][number]["state"].get("bri", 0)
        start, began, seconds = self.extras[number].fade or (0, self._clock(), 0)
        passed = self._clock() - began
        if not FADE_REPORT_SECONDS <= passed < seconds:
            return target
        return round(start + (target - start) * (passed - passed % FADE_REPORT_SECONDS) / seconds)

    def is_blinking(self, number: str) -> bool:
        asked = self._store["lights"][number]["state"].get("alert") == "lselect"
        return asked and self._clock() < self._blink_ends.get(number, 0)

    def command(self, number: str, body: Json) -> list[Json]:
        answers, accepted = self._judged(number, body)
        self._apply(number, accepted)
        return answers

    def refusals(self, number: str, body: Json) -> list[Json]:
        return [answer for answer in self._judged(number, body)[0] if "error" in answer]

    def _judged(self, number: str, body: Json) -> tuple[list[Json], Json]:
        state = self._store["lights"][number]["state"]
        lit = body["on"] if isinstance(body.get("on"), bool) else state["on"]
        answers, accepted, whites = [], {}, mireds_of(self._store["lights"][number])
        for attribute, value in body.items():
            available = attribute == "transitiontime" or attribute.removesuffix("_inc") in state
            address = f"/lights/{number}/state"
            answers.append(_answer(address, attribute, value, available=available, lit=lit))
            if attribute == "ct" and "success" in answers[-1] and not 153 <= value <= 500 and value not in whites:
                answers[-1] = error(7, f"{address}/ct", f"invalid value, {value}, for parameter, ct")
            if "success" in answers[-1]:
                accepted[attribute] = value
        return answers, accepted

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
            if self._clock() < self.scenes_made_at.get(body["scene"], -math.inf) + STORING_SECONDS:
                bodies = {i: own for i, own in bodies.items() if self._store["lights"][i]["state"]["on"]}
        for number, own in bodies.items():
            self.command(number, own)
            if "scene" in body:
                self.recalled[number] = body["scene"]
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
        self.interrupt(number, body)
        if "bri" in body and body.get("transitiontime"):
            self.extras[number].fade = state["bri"] if state["on"] else 1, self._clock(), body["transitiontime"] / 10
        if body.get("alert") == "lselect":
            self._blink_ends[number] = self._clock() + BLINK_SECONDS
        if mode := next((mode for attribute, mode in COLOUR_MODES.items() if attribute in body), None):
            state["colormode"] = mode
        state.update({key: _nearest(light, key, value) for key, value in body.items() if key != "transitiontime"})


def mireds_of(light: Json) -> range:
    span = light.get("capabilities", {}).get("control", {}).get("ct", {})
    return range(span["min"], span["max"] + 1) if span.get("min") else range(153, 501)


def _nearest(light: Json, attribute: str, value: Any) -> Any:
    control = light.get("capabilities", {}).get("control", {})
    match attribute:
        case "bri" | "sat":
            return min(254, max(value, 1 if attribute == "bri" else 0))
        case "hue":
            return value % 65536
        case "ct":
            whites = mireds_of(light)
            return min(whites[-1], max(value, whites[0]))
        case "xy" if "colorgamut" in control:
            return [round(part, 4) for part in colour.within(control["colorgamut"], value)]
    return value
