"""The simulated v2 API, as clients that we did not write see it."""

import asyncio
import json
import ssl
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPSConnection

import pytest
from aiohue import HueBridgeV2
from aiohue.errors import AiohueException
from aiohue.v2.models.feature import EffectStatus

from lamplighter.config import Config, Hue
from lamplighter.hue.simulator import SimulatedBridge, demo_home
from lamplighter.hue.simulator.v2 import routes
from lamplighter.hue.simulator.v2.shapes import rid
from tests.hue.support import do, house_for

SOFA, STRIP, CEILING = (f"/clip/v2/resource/light/{rid('light', number)}" for number in "134")
RED = {"xy": {"x": 0.6, "y": 0.3}}


def request(bridge, method, path, body=None, **headers):
    connection = HTTPSConnection(bridge.https_url.removeprefix("https://"), context=ssl._create_unverified_context())
    connection.request(method, path, body and json.dumps(body), {"hue-application-key": bridge.key} | headers)
    return connection.getresponse()


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.01)


def test_aiohue_reads_commands_and_follows_it(caplog):
    async def visit(bridge):
        async with HueBridgeV2(bridge.https_url.removeprefix("https://"), bridge.key) as hue:
            lamps = {light.metadata.name: light for light in hue.lights}
            assert (lamps.keys(), hue.bridge_id) == (bridge.states().keys(), bridge.id.lower())
            assert (len(hue.groups.room.items), len(hue.scenes.smart_scene.items)) == (7, 1)
            assert lamps["Floor lamp"].gradient.points_capable == 5
            await until(lambda: bridge.v2.events.listeners)

            await hue.lights.set_state(lamps["Sofa lamp"].id, brightness=100, effect=EffectStatus.FIRE)
            assert (bridge.state("Sofa lamp")["bri"], bridge.extras("Sofa lamp").effect) == (254, "fire")
            await until(lambda: lamps["Sofa lamp"].effects.status is EffectStatus.FIRE)
            await hue.scenes.recall(next(s.id for s in hue.scenes.scene if s.palette.color), dynamic=True)
            assert bridge.extras("Floor lamp").playing

            bridge.sense("Hall sensor", motion=True)
            bridge.swing("Back door", is_open=True)
            bridge.press("Bedroom dimmer", 2)
            bridge.turn("Living room dial", clockwise=True)
            await until(lambda: hue.sensors.relative_rotary.items[0].relative_rotary.rotary_report)
            assert [motion.motion.value for motion in hue.sensors.motion] == [True, False]
            assert hue.sensors.contact.items[0].contact_report.state.value == "no_contact"
            assert hue.sensors.button.items[1].button.value.value == "short_release"

            bridge.set("Hall light", reachable=False)
            with pytest.raises(AiohueException, match="communication issues"):
                await hue.request("put", f"clip/v2/resource/light/{lamps['Hall light'].id}", json={"on": {"on": True}})

    with SimulatedBridge(demo_home(), batch_seconds=0) as bridge:
        asyncio.run(visit(bridge))
    assert not [record.message for record in caplog.get_records("call") if record.name.startswith("aiohue")]


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        (SOFA, {"effects_v2": {"action": {"effect": "fire"}}}, 200),
        (CEILING, {"effects_v2": {"action": {"effect": "fire"}}}, 400),
        (STRIP, {"effects": {"effect": "candle"}}, 400),
        (SOFA, {"gradient": {"points": [{"color": RED}] * 2}}, 400),
        (SOFA, {"timed_effects": {"effect": "sunrise", "duration": 21_600_001}}, 400),
        (SOFA, {"signaling": {"signal": "alternating", "duration": 1000, "colors": [RED]}}, 400),
        (f"{SOFA}0", {"on": {"on": True}}, 404),
    ],
)
def test_it_refuses_what_a_lamp_cannot_do(bridge, path, body, status):
    assert request(bridge, "PUT", path, body).status == status


def test_a_colour_defeats_an_effect_in_the_same_body(bridge):
    assert request(bridge, "PUT", SOFA, {"effects": {"effect": "fire"}, "color": RED}).status == 200
    assert bridge.extras("Sofa lamp").effect is None


def test_it_wants_the_key_and_keeps_only_v2_connections(bridge):
    assert request(bridge, "GET", SOFA, **{"hue-application-key": "guess"}).status == 403
    assert [request(bridge, "GET", path).will_close for path in (SOFA, "/api/config")] == [False, True]


def test_more_than_three_requests_at_once_get_429(bridge, monkeypatch):
    monkeypatch.setattr(routes, "ANSWER_SECONDS", 0.3)
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: request(bridge, "GET", SOFA).status, range(8))) == {200, 429}


def test_the_stream_greets_batches_and_replays_on_request(bridge):
    def message(stream):
        return b"".join(iter(stream.readline, b"\n")).decode()

    stream = request(bridge, "GET", "/eventstream/clip/v2")
    assert message(stream) == ": hi\n"
    with bridge._api.lock:
        for _ in range(10):
            bridge.press("Bedroom dimmer", 1)
    assert len(json.loads(message(stream).partition("data: ")[2])) == 20
    replay = request(bridge, "GET", "/eventstream/clip/v2", **{"Last-Event-ID": "0:0"})
    assert len(json.loads([message(replay), message(replay)][1].partition("data: ")[2])) == 15


def test_simulate_prints_what_a_config_needs(tmp_path):
    command = [sys.executable, "-c", "from lamplighter.cli.simulate import app; app()"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            with house_for(Config(state_dir=tmp_path, hue=Hue(**json.loads(process.stdout.readline())))) as house:
                assert do(house, "Sofa lamp", look="fire", animation="fire").obeyed[0].after.effect == "fire"
        finally:
            process.terminate()
    assert process.returncode == 0
