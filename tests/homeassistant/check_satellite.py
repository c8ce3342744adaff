"""Has the real Home Assistant drive the simulated satellite, so that it is not only our own client that agrees with it.

It needs ffmpeg, and adds packages to Home Assistant, so it is no part of the suite. Run it after changing the
simulator: `.venv/bin/pytest tests/homeassistant/check_satellite.py`.
"""

import json
import os
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.studio.sounds import join, say
from lamplighter.esphome import adding
from lamplighter.esphome.registry import Registry
from lamplighter.esphome.simulator import SimulatedSatellite, Step
from tests.homeassistant.instance import INSTALLER, HomeAssistant, demo_home, eventually
from tests.homeassistant.relay import HTTP_PORT, LOOPBACK, Relay

SATELLITE = "assist_satellite.bedside_assist_satellite"
# The demo's transcriber hears "Turn the Kitchen Lights on", whatever is said, but takes only stereo.
MONO = """
from homeassistant.components.demo.stt import DemoProviderEntity
from homeassistant.components.stt import AudioChannels

async def async_setup(hass, config):
    DemoProviderEntity.supported_channels = [AudioChannels.CHANNEL_MONO]
    return True
"""


class WithMonoTranscriber(HomeAssistant):
    def _write_configuration(self):
        super()._write_configuration()
        (folder := self.folder / "custom_components" / "mono").mkdir(parents=True)
        (folder / "manifest.json").write_text(json.dumps({"domain": "mono", "name": "Mono", "version": "1.0"}))
        (folder / "__init__.py").write_text(MONO)


@pytest.fixture(scope="module")
def hass():
    venv = Path(subprocess.check_output([INSTALLER], text=True).strip()).parents[1]
    (source,) = venv.glob("lib/*/site-packages/homeassistant")
    manifests = [source / "components" / name / "manifest.json" for name in ("esphome", "bluetooth", "usb")]
    needed = [package for path in manifests for package in json.loads(path.read_bytes())["requirements"]]
    install = [os.environ.get("UV", "uv"), "pip", "install", "--quiet", "--python", venv, *needed]
    subprocess.run([*install, "--constraints", source / "package_constraints.txt"], check=True, cwd=venv)
    home = demo_home()
    home["configuration"]["homeassistant"]["internal_url"] = f"http://{LOOPBACK}:{HTTP_PORT}"
    home["configuration"]["mono"] = {}
    with WithMonoTranscriber(home) as running, closing(Relay(HTTP_PORT, running.folder / "http.sock")):
        yield running


def use_demo_speech(hass):
    stt, tts = (next(i for i in hass.states() if i.startswith(f"{kind}.demo")) for kind in ("stt", "tts"))
    (pipeline,) = hass.call("assist_pipeline/pipeline/list")["pipelines"]
    speech = {"stt_engine": stt, "stt_language": "en", "tts_engine": tts, "tts_language": "en"}
    hass.call("assist_pipeline/pipeline/update", pipeline_id=pipeline.pop("id"), **pipeline | speech)


@pytest.mark.parametrize("linux", [False, True], ids=["firmware", "linux-voice-assistant"])
def test_home_assistant_adopts_it_and_talks_through_it(hass, tmp_path, linux):
    with SimulatedSatellite("bedside", linux=linux) as device, hass.driving(device):
        voice = device.voice
        eventually(lambda: linux or device.key)
        eventually(lambda: hass.state(SATELLITE)["state"] == "idle" and device.has_subscriber, ignoring=[OSError])
        if not linux:
            with pytest.raises(adding.KeyNeededError):
                adding.add(Registry(tmp_path), device.address, "Bedroom")
        assert hass.call("assist_satellite/get_configuration", entity_id=SATELLITE)["active_wake_words"] == [
            "okay_nabu"
        ]

        hass.act("media_player.bedside_media_player", "volume_set", volume_level=0.25)
        for service, muted in (("turn_on", True), ("turn_off", False)):
            hass.act("switch.bedside_mute", service)
            eventually(lambda muted=muted: (device.volume, device.muted) == (0.25, muted))

        use_demo_speech(hass)
        hass.act("light.kitchen_lights", "turn_off")
        device.hear(join(0.3, say("Turn the kitchen lights on.")))
        eventually(lambda: voice.events[-1:] == ["RUN_END"] and voice.step is Step.IDLE)
        assert (hass.state("light.kitchen_lights")["state"], len(voice.played)) == ("on", 1), (
            voice.events,
            voice.faults,
        )

        hass.act(SATELLITE, "announce", message="Dinner is ready", preannounce=False)
        assert (voice.played[-1].text, voice.played[-1].is_announcement, voice.faults) == ("Dinner is ready", True, [])
