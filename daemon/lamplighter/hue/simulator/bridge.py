"""The simulated bridge, and the handles by which a test plays the people, the sensors and the faults."""

from __future__ import annotations

import math
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, Literal, Self

from lamplighter.hue.simulator import datastore
from lamplighter.hue.simulator.api import LINK_SECONDS, Api, Write
from lamplighter.hue.simulator.certificate import new_tls_context
from lamplighter.hue.simulator.datastore import Json, find
from lamplighter.hue.simulator.layout import Layout
from lamplighter.hue.simulator.lights import COLOUR_MODES, Extras
from lamplighter.hue.simulator.server import LOOPBACK, Fault, Request, Response, Server
from lamplighter.hue.simulator.v2.routes import V2Api

ZGP_CODES = {"ZGPSWITCH": (34, 16, 17, 18), "FOHSWITCH": (20, 21, 23, 22)}  # the last that each button sends
V2_PATHS = ("/clip/", "/eventstream/")


class SimulatedBridge(Layout):
    """Runs inside `with`. `home` is shaped like home.yaml, the default. States are in the v1 API's own terms."""

    def __init__(
        self,
        home: Json | None = None,
        *,
        speaks: Literal["both", "https", "http"] = "both",  # as the square bridge, the Pro and the round one do
        rate_limited: bool = True,
        clock: Callable[[], float] = time.monotonic,  # for blinking, timed effects and the link button
        v2: bool = True,  # over HTTPS only
        batch_seconds: float = 1,  # the least time between two batches of events
        handshake_seconds: float = 0,  # about 0.24 on a square bridge
    ) -> None:
        self._home = datastore.sample_home() if home is None else home
        self._speaks, self._has_v2, self._handshake_seconds = speaks, v2 and speaks != "http", handshake_seconds
        self.id = f"001788FFFE{secrets.token_hex(3).upper()}"
        self._serial = int(self.id[-4:], 16)
        self.store = datastore.build(self._home, self._serial)
        self._api = Api(self.store, clock, rate_limited=rate_limited, bridge_id=self.id, v2=self._has_v2)
        self.v2 = V2Api(self._api, self._home, batch_seconds)
        self.key = secrets.token_hex(20)
        self._api.keys.add(self.key)
        self.requests = 0
        self.written_at = float("-inf")  # by the monotonic clock
        self._tls = new_tls_context(self.id, by_maker=True)
        self._ports = (0, 0)
        self._servers: list[Server] = []
        self.heal()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def start(self) -> None:
        """After `stop`, it comes back at the same address."""
        plain = Server(self._redirect if self._speaks == "https" else self._respond, self._ports[0])
        secure = Server(partial(self._respond, secure=True), self._ports[1], self._tls, self._handshake_seconds)
        self._servers, self._ports = [plain, secure], (plain.port, secure.port)
        if self._speaks == "http":
            secure.stop()

    def stop(self) -> None:
        for server in self._servers:
            server.stop()

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self._ports[0]}"

    @property
    def https_url(self) -> str:
        return f"https://{LOOPBACK}:{self._ports[1]}"

    # What has happened

    @property
    def writes(self) -> list[Write]:
        with self._api.lock:
            return list(self._api.writes)

    @property
    def refused(self) -> list[Json]:
        """The errors with which it answered commands."""
        with self._api.lock:
            return list(self._api.refused)

    @property
    def throttled(self) -> int:
        return self._api.throttled

    @property
    def connections(self) -> int:
        return sum(server.accepted for server in self._servers)

    def datastore(self) -> Json:
        with self._api.lock:
            return deepcopy(self.store)

    def state(self, lamp: str) -> Json:
        """A copy: `on`, `bri`, `ct`, `xy`, `colormode`, `effect`, `alert`, `reachable`."""
        with self._api.lock:
            return deepcopy(dict(self.light(lamp)["state"]))

    def states(self) -> dict[str, Json]:
        with self._api.lock:
            return {light["name"]: deepcopy(light["state"]) for light in self.store["lights"].values()}

    def resources(self) -> list[Json]:
        """As v2 lists them."""
        with self._api.lock:
            return deepcopy(self.v2.home.listing())

    def extras(self, lamp: str) -> Extras:
        """A copy of what only v2 shows: its effect, gradient, timed effect and signal, and the scene that it plays."""
        with self._api.lock:
            self._api.lights.pass_time()
            return deepcopy(self._api.lights.extras[find(self.store["lights"], lamp)])

    def changed_since(self, states: dict[str, Json]) -> set[str]:
        return {name for name, state in self.states().items() if state != states.get(name)}

    def lamps_in(self, group: str) -> list[str]:
        """The names of a room's or a zone's lamps, without its plugs."""
        lights = [self.store["lights"][i] for i in self.store["groups"][find(self.store["groups"], group)]["lights"]]
        return [light["name"] for light in lights if "plug" not in light["type"]]

    def is_blinking(self, lamp: str) -> bool:
        return self._api.lights.is_blinking(find(self.store["lights"], lamp))

    # What people do

    def light(self, lamp: str) -> Json:
        """The live resource, to rename or to strip of fields."""
        light: Json = self.store["lights"][find(self.store["lights"], lamp)]
        return light

    def set(self, name: str, **state: Any) -> None:
        """Changes a lamp, or the lamps of a room or zone, as a switch would: `set("Hall", on=True, bri=40)`."""
        with self._api.lock:
            is_lamp = any(light["name"] == name for light in self.store["lights"].values())
            for lamp in [name] if is_lamp else self.lamps_in(name):
                current = self.light(lamp)["state"]
                able = {key: list(v) if key == "xy" else v for key, v in state.items() if key in current}
                mode = next((mode for key, mode in COLOUR_MODES.items() if key in able), None)
                current.update(able | ({"colormode": mode} if mode else {}))
                self._api.lights.interrupt(find(self.store["lights"], lamp), able)
            self.v2.events.stir()

    def reset(self) -> None:
        """Back to the home as it was described, with an empty record."""
        with self._api.lock:
            self.store.update(datastore.build(self._home, self._serial))
            self._api.forget_the_past()
            self.v2.home.reset()

    def sense(
        self, sensor: str, *, motion: bool | None = None, celsius: float | None = None, dark: bool | None = None
    ) -> None:
        if sensor in self.v2.home.movements:
            self.v2.home.movements[sensor] = bool(motion)
            self.v2.events.publish()
            return
        readings = {"presence": motion, "temperature": None if celsius is None else round(celsius * 100), "dark": dark}
        readings["lightlevel"] = None if dark is None else 8000 if dark else 25000
        self._report(sensor, {key: value for key, value in readings.items() if value is not None})

    def press(self, switch: str, button: int, *, held: bool = False) -> None:
        """Presses and releases a button; 1 is the top one."""
        with self._api.lock:
            model = self.store["sensors"][number := find(self.store["sensors"], switch)]["modelid"]
            code = ZGP_CODES[model][button - 1] if model in ZGP_CODES else button * 1000 + (3 if held else 2)
            self._report(switch, {"buttonevent": code})
            after = ["long_press", "repeat", "long_release"] if held and model not in ZGP_CODES else ["short_release"]
            for event in ["initial_press", *([] if model == "ZGPSWITCH" else after)]:
                self._control(number, button, {"event": event})

    def turn(self, dial: str, *, clockwise: bool) -> None:
        with self._api.lock:
            rotation = {"direction": "clock_wise" if clockwise else "counter_clock_wise", "steps": 30, "duration": 400}
            for action in ("start", "repeat"):
                self._control(find(self.store["sensors"], dial), 0, {"action": action, "rotation": rotation})

    def swing(self, door: str, *, is_open: bool) -> None:
        with self._api.lock:
            home = self.v2.home
            home.contacts[door] = {"state": "no_contact" if is_open else "contact", "changed": home.next_stamp()}
            self.v2.events.publish()

    def press_link_button(self) -> None:
        self._api.link_open_until = self._api.clock() + LINK_SECONDS

    # What goes wrong

    def inject(self, fault: Fault, *, times: float = math.inf, method: str | None = None, after: int = 0) -> None:
        """Fails requests (only those of `method`, if given), once `after` of them have gone well."""
        with self._api.lock:
            self._fault, self._faults_left, self._faulty_method, self._grace = fault, times, method, after

    def heal(self) -> None:
        self.inject(Fault.RESET, times=0)

    def move(self) -> None:
        """Takes a new address."""
        old, self._ports = self._servers, (0, 0)
        self.start()
        for server in old:
            server.stop()

    def drop_streams(self, *, silently: bool = False) -> None:
        """Silently, the connections stay open and carry nothing more."""
        with self._api.lock:
            for listener in self.v2.events.listeners:
                listener.silenced, listener.dropped = silently, not silently
            self.v2.events.stir()

    def renew_certificate(self, *, by_maker: bool = False) -> None:
        self.stop()
        self._tls = new_tls_context(self.id, by_maker=by_maker)
        self.start()

    def forget_keys(self) -> None:
        self._api.keys.clear()
        self.drop_streams()

    @contextmanager
    def advertised(self) -> Iterator[None]:
        """Answers mDNS queries with its present address, on loopback only."""
        from zeroconf import ServiceInfo, Zeroconf

        service = ServiceInfo(
            "_hue._tcp.local.",
            f"Hue Bridge - {self.id[-6:]}._hue._tcp.local.",
            port=self._ports[0 if self._speaks == "http" else 1],
            properties={"bridgeid": self.id.lower(), "modelid": "BSB002"},
            server=f"{self.id.lower()}.local.",
            parsed_addresses=[LOOPBACK],
        )
        with Zeroconf(interfaces=[LOOPBACK]) as zeroconf:
            zeroconf.register_service(service, cooperating_responders=True)
            yield

    def _report(self, name: str, readings: Json) -> None:
        with self._api.lock:
            sensors = self.store["sensors"]
            mac = sensors[find(sensors, name)]["uniqueid"].partition("-")[0]
            for state in [sensor["state"] for sensor in sensors.values() if sensor.get("uniqueid", "").startswith(mac)]:
                if own := {key: value for key, value in readings.items() if key in state}:
                    # Stamps have whole seconds, and a test presses faster than a person.
                    stamp = datetime.now(UTC).replace(tzinfo=None, microsecond=0)
                    if state["lastupdated"] != "none":
                        stamp = max(stamp, datetime.fromisoformat(state["lastupdated"]) + timedelta(seconds=1))
                    state.update(own, lastupdated=stamp.isoformat())
            self.v2.events.publish()

    def _control(self, number: str, button: int, report: Json) -> None:
        self.v2.home.reports[number, button] = report | {"updated": self.v2.home.next_stamp()}
        self.v2.events.publish()

    def _redirect(self, request: Request) -> Response:
        return 301, b"<html>Moved permanently</html>"

    def _respond(self, request: Request, *, secure: bool = False) -> Response:
        if (fault := self._next_fault(request.method)) and fault is not Fault.LOST_REPLY:
            return fault
        if secure and self._has_v2 and request.path.startswith(V2_PATHS):
            response = self.v2.respond(request)
        else:
            response = self._api.respond(request.method, request.path, request.payload)
        if request.method == "PUT":
            self.written_at = time.monotonic()
        if request.method != "GET":
            self.v2.events.stir()
        return fault or response

    def _next_fault(self, method: str) -> Fault | None:
        with self._api.lock:
            self.requests += 1
            if self._faults_left > 0 and self._faulty_method in (None, method):
                self._grace -= 1
                if self._grace < 0:
                    self._faults_left -= 1
                    return self._fault
            return None
