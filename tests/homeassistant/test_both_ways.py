"""The installed command drives Home Assistant, and Home Assistant drives it."""

import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml

from lamplighter.hue.simulator import SimulatedBridge
from tests.homeassistant.instance import eventually

COMMAND = Path(sys.executable).with_name("lamplighter")
ROOMS = ["Attic", "Cellar", "Conservatory", "Gym", "Landing", "Larder", "Library", "Nursery", "Porch", "Workshop"]


def configured(config_file, **sections):
    settings = yaml.safe_load(config_file.read_bytes()) | sections
    config_file.write_text(yaml.safe_dump({key: value for key, value in settings.items() if value is not None}))
    return [COMMAND, "--config", config_file]


@contextmanager
def asking(command):
    with subprocess.Popen(
        [*command, "ask", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:

        def ask(text):
            print(text, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running_as_agent(hass, config_file, **sections):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = configured(
        config_file, homeassistant=hass.settings, wyoming={"uri": f"tcp://127.0.0.1:{port}"}, **sections
    )
    with subprocess.Popen([*command, "run", "--no-microphone"]) as daemon:
        try:
            eventually(lambda: is_listening(port) or daemon.poll() is not None, seconds=180)
            assert daemon.poll() is None
            with hass.agent_at(port) as agent:
                yield lambda text, **asker: hass.call("conversation/process", text=text, agent_id=agent, **asker)
        finally:
            daemon.terminate()


def test_typed_requests_change_its_entities_in_a_home_with_no_bridge(hass, config_file):
    hass.act("media_player.walkman", "media_play")
    hass.act("fan.living_room_fan", "turn_off")
    hass.act("light.bed_light", "turn_off")
    hass.act("climate.hvac", "set_temperature", temperature=21)
    requests = [
        ("pause the walkman", "media_player.walkman", {"state": "paused"}),
        ("turn on the living room fan", "fan.living_room_fan", {"state": "on"}),
        ("set the air conditioning to 19 degrees", "climate.hvac", {"temperature": 19}),
        ("undo", "climate.hvac", {"temperature": 21}),
        ("set the bedroom lights to 40 percent", "light.bed_light", {"brightness": 102}),
    ]
    with asking(configured(config_file, homeassistant=hass.settings, hue=None)) as ask:
        eventually(lambda: ask("is the bed light on")["outcome"] == "answered")
        for text, entity_id, shown in requests:
            assert ask(text)["outcome"] == "done", text
            assert hass.state(entity_id).items() >= shown.items(), text
        assert ask("open the garage door")["outcome"] == "declined"
    assert hass.state("cover.garage_door")["state"] == "closed"


def test_hue_goes_on_and_the_reply_says_what_failed(hass, bridge, config_file):
    with asking(configured(config_file, homeassistant={"url": hass.url, "token": "not-the-token"})) as ask:
        assert ask("turn off the study")["outcome"] == "done"
        assert not bridge.state("Desk lamp")["on"]
        eventually(lambda: "refused the token" in ask("turn on the fan")["reply"], seconds=20)


@pytest.fixture
def satellites(hass):
    """Ten areas, each with a device that stands for its satellite. Any device will do: only its id is sent."""
    used = {
        entry["device_id"]
        for entry in hass.call("config/entity_registry/list")
        if entry["entity_id"].split(".")[0] in ("sensor", "update", "button", "number")
    }
    spare = [d["id"] for d in hass.call("config/device_registry/list") if d["id"] in used and not d["area_id"]]
    areas = [hass.call("config/area_registry/create", name=room)["area_id"] for room in ROOMS]
    for device_id, area_id in zip(spare, areas, strict=False):
        hass.call("config/device_registry/update", device_id=device_id, area_id=area_id)
    yield dict(zip([*ROOMS, "nowhere"], spare, strict=False))
    for area_id in areas:
        hass.call("config/area_registry/delete", area_id=area_id)


def test_its_conversations_reach_us_from_ten_rooms_at_once(hass, config_file, satellites):
    home = {"rooms": {room: {f"{room} bulb": "colour"} for room in ROOMS}}
    levels = {room: 9 * number + 5 for number, room in enumerate(ROOMS)}
    with (
        SimulatedBridge(home) as bridge,
        running_as_agent(hass, config_file, room="Attic", hue={"url": bridge.url, "key": bridge.key}) as process,
    ):
        before = bridge.states()
        assert process("turn off the lights")["response"]["response_type"] == "action_done"
        assert bridge.changed_since(before) == {"Attic bulb"}

        asked_back = process("turn off the lights", device_id=satellites["nowhere"])
        assert asked_back["continue_conversation"] is True
        assert bridge.changed_since(before) == {"Attic bulb"}

        def request(room):
            return process(f"set the lights in here to {levels[room]} percent", device_id=satellites[room])

        with ThreadPoolExecutor(len(ROOMS)) as pool:
            answers = dict(zip(ROOMS, pool.map(request, ROOMS), strict=True))
        for room, answer in answers.items():
            assert str(levels[room]) in answer["response"]["speech"]["plain"]["speech"]
            assert bridge.state(f"{room} bulb")["bri"] == pytest.approx(levels[room] * 2.54, abs=2)

        lit = bridge.states()
        process("undo", device_id=satellites["Gym"])
        assert bridge.changed_since(lit) == {"Gym bulb"}
