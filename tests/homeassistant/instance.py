"""A real Home Assistant with its demo devices, in a network namespace that has only loopback.

`python -m tests.homeassistant.instance` starts one, prints the config that points at it, and runs until it is
interrupted or terminated. `--crowd N` adds N exposed entities in 50 more areas.
"""

import argparse
import asyncio
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import aiohttp
import yaml

from lamplighter.homeassistant.connection import connect
from tests.homeassistant import relay
from tests.homeassistant.crowd import crowded
from tests.homeassistant.relay import HTTP_PORT, INSIDE_PORTS, LOOPBACK, Relay

HERE = Path(__file__).parent
INSTALLER = HERE.parents[1] / "scripts" / "install-home-assistant.sh"
START_SECONDS = 240


def eventually(probe, seconds=60, ignoring=()):
    """The first true value of `probe`."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(*ignoring):
            if value := probe():
                return value
        time.sleep(0.1)
    value = probe()
    assert value, f"still {value!r} after {seconds} seconds"
    return value


def demo_home():
    return yaml.safe_load((HERE / "home.yaml").read_bytes())


class HomeAssistant:
    """Runs inside `with`. `home` is shaped like home.yaml, the default."""

    def __init__(self, home=None):
        self._home = home or demo_home()
        self.token = None

    def __enter__(self):
        self._hass = subprocess.run([INSTALLER], check=True, stdout=subprocess.PIPE, text=True).stdout.strip()
        with ExitStack() as stack:
            self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="hass-")))
            self._write_configuration()
            self._inward = Relay(0, self.folder / "http.sock")
            self._outward = {name: Relay(self.folder / f"{name}.sock") for name in INSIDE_PORTS}
            for one in (self._inward, *self._outward.values()):
                stack.callback(one.close)
            self.url = f"http://{LOOPBACK}:{self._inward.listener.getsockname()[1]}"
            self.start()
            stack.callback(self.stop)
            self._onboard()
            self.wait_until_running()
            self._arrange()
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    @property
    def settings(self):
        """The `homeassistant` section of our config."""
        return {"url": self.url, "token": self.token}

    def start(self):
        isolation = ["unshare", "--net", *(["--map-root-user"] if os.geteuid() else [])]
        inside = [sys.executable, relay.__file__, self.folder, self._hass, "--config", self.folder, "--skip-pip"]
        with (self.folder / "output.log").open("ab") as log:
            self._process = subprocess.Popen(
                isolation + inside, stdin=subprocess.PIPE, stdout=log, stderr=log, start_new_session=True
            )

    def stop(self):
        self._process.communicate()

    def wait_until_running(self):
        self._when_up(lambda: self.call("get_config")["state"] == "RUNNING")

    @contextmanager
    def frozen(self):
        """Its sockets stay open, and nothing answers."""
        os.killpg(self._process.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.killpg(self._process.pid, signal.SIGCONT)

    def call(self, command, token=None, **fields):
        async def once():
            async with connect(self.url, token or self.token) as connection:
                receiving = asyncio.create_task(connection.receive())
                try:
                    return await connection.call(command, **fields)
                finally:
                    receiving.cancel()

        return asyncio.run(once())

    def http(self, path, body=None, method=None):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        with build_opener(ProxyHandler({})).open(
            Request(self.url + path, data, headers, method=method), timeout=60
        ) as answer:
            return json.load(answer)

    def state(self, entity_id):
        """Its attributes, and `state`."""
        found = self.http(f"/api/states/{entity_id}")
        return found["attributes"] | {"state": found["state"]}

    def states(self):
        return {s["entity_id"]: s["attributes"] | {"state": s["state"]} for s in self.http("/api/states")}

    def act(self, entity_id, service, **data):
        self.http(f"/api/services/{entity_id.partition('.')[0]}/{service}", {"entity_id": entity_id, **data})

    def expose(self, *entity_ids, exposed=True):
        self.call(
            "homeassistant/expose_entity", assistants=["conversation"], entity_ids=entity_ids, should_expose=exposed
        )

    def device_of(self, entity_id):
        return self.call("config/entity_registry/get", entity_id=entity_id)["device_id"]

    def place(self, entity_id, area_id):
        if device_id := self.device_of(entity_id):
            self.call("config/device_registry/update", device_id=device_id, area_id=area_id)
        else:
            self.call("config/entity_registry/update", entity_id=entity_id, area_id=area_id)

    def new_users_token(self):
        """For somebody who is not an administrator."""
        client, login = {"client_id": f"{self.url}/"}, {"username": "guest", "password": os.urandom(12).hex()}
        user = self.call("config/auth/create", name="Guest", group_ids=["system-users"])["user"]
        self.call("config/auth_provider/homeassistant/create", user_id=user["id"], **login)
        flow = self.http("/auth/login_flow", client | {"handler": ["homeassistant", None], "redirect_uri": self.url})
        return self._redeem(self.http(f"/auth/login_flow/{flow['flow_id']}", client | login)["result"])

    @contextmanager
    def agent_at(self, port):
        """Adds a Wyoming service that listens outside the namespace."""
        self._outward["agent"].target = port
        with self._integration("wyoming", {"host": LOOPBACK, "port": INSIDE_PORTS["agent"]}):
            yield eventually(lambda: next((i for i in self.states() if i.startswith("conversation.lamplighter")), None))

    @contextmanager
    def paired_with(self, bridge):
        """Adds the simulated bridge through Home Assistant's own Hue integration."""
        self._outward["bridge"].target = int(bridge.url.rpartition(":")[2])
        bridge.press_link_button()
        with self._integration("hue", {"host": LOOPBACK}, {}):
            yield

    @contextmanager
    def driving(self, satellite):
        """Adds the simulated satellite through Home Assistant's own ESPHome integration."""
        self._outward["satellite"].target = satellite.port
        with self._integration("esphome", {"host": LOOPBACK, "port": INSIDE_PORTS["satellite"]}):
            yield

    @contextmanager
    def _integration(self, name, *answers):
        flow = self.http("/api/config/config_entries/flow", {"handler": name})
        for answer in answers:
            flow = self.http(f"/api/config/config_entries/flow/{flow['flow_id']}", answer)
        assert flow["type"] == "create_entry", flow
        try:
            yield
        finally:
            self.http(f"/api/config/config_entries/entry/{flow['result']['entry_id']}", method="DELETE")

    def _write_configuration(self):
        (self.folder / "configuration.yaml").write_text(yaml.safe_dump(self._home["configuration"]))
        (self.folder / ".storage").mkdir()
        # `http:` in the YAML would count as a trial, and revert after five minutes.
        stored = {
            "http": {"server_host": [LOOPBACK], "server_port": HTTP_PORT},
            "core.network": {"configured_adapters": ["lo"]},
        }
        for key, data in stored.items():
            (self.folder / ".storage" / key).write_text(json.dumps({"version": 1, "key": key, "data": data}))

    def _when_up(self, probe):
        def alive_and_true():
            assert self._process.poll() is None, (
                "Home Assistant needs root, or unprivileged user namespaces:\n"
                + (self.folder / "output.log").read_text()
            )
            return probe()

        eventually(alive_and_true, START_SECONDS, ignoring=(OSError, aiohttp.ClientError))

    def _onboard(self):
        self._when_up(lambda: self.http("/api/onboarding"))
        client = {"client_id": f"{self.url}/"}
        owner = {"name": "Owner", "username": "owner", "password": os.urandom(12).hex(), "language": "en"}
        code = self.http("/api/onboarding/users", owner | client)["auth_code"]
        brief = self._redeem(code)
        self.token = self.call("auth/long_lived_access_token", token=brief, client_name="lamplighter", lifespan=7)

    def _redeem(self, code):
        grant = {"grant_type": "authorization_code", "code": code, "client_id": f"{self.url}/"}
        return self.http("/auth/token", urlencode(grant).encode())["access_token"]

    def _arrange(self):
        for name in self._home["new_areas"]:
            self.call("config/area_registry/create", name=name)
        for name, area_ids in self._home["floors"].items():
            floor_id = self.call("config/floor_registry/create", name=name)["floor_id"]
            for area_id in area_ids:
                self.call("config/area_registry/update", area_id=area_id, floor_id=floor_id)
        for area_id, entity_ids in self._home["areas"].items():
            for entity_id in entity_ids:
                self.place(entity_id, area_id)
        for entity_id, aliases in self._home["aliases"].items():
            self.call("config/entity_registry/update", entity_id=entity_id, aliases=[None, *aliases])
        known = set(self.states())
        exposed = {i for i in known if i.partition(".")[0] in self._home["exposed_domains"]} | set(
            self._home["exposed"]
        )
        exposed -= set(self._home["not_exposed"])
        self.expose(*exposed)
        self.expose(*known - exposed, exposed=False)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--crowd", type=int, default=0)
    home = crowded(demo_home(), parser.parse_args().crowd)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), HomeAssistant(home) as running:
        print(json.dumps({"homeassistant": running.settings}), flush=True)  # JSON is YAML too
        signal.pause()


if __name__ == "__main__":
    main()
