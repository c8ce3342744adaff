import json
import os
import subprocess
import sys


def devices(config_file, *flags):
    command = [sys.executable, "-c", "from lamplighter.cli.main import main; main()", "--config", config_file]
    environment = os.environ | {"COLUMNS": "120"}
    return subprocess.run([*command, "devices", *flags], capture_output=True, text=True, env=environment)


def test_the_table_shows_names_as_text(bridge, config_file):
    bridge.set("Desk lamp", reachable=False)
    bridge.light("Sofa lamp")["name"] = "[/bold] \x1b[2J"
    lines = [" ".join(line.split()) for line in devices(config_file).stdout.splitlines()]
    assert "Living room [/bold] ● 50%, warm white level, white, colour, loop" in lines
    assert "Study Desk lamp unreachable level, white, colour, loop" in lines
    assert {"Kettle off on/off plug", "Nightlight Bedroom", "Hall sensor Hall no motion, 20.5 °C, dark"} <= set(lines)


def test_json(bridge, config_file):
    bridge.set("Sofa lamp", bri=1, xy=(0.17, 0.7))
    listing = json.loads(devices(config_file, "--json").stdout)
    assert list(listing) == ["rooms", "zones", "devices", "scenes", "sensors", "audio"]
    sofa = listing["devices"][0]
    assert sofa["abilities"] == ["power", "level", "white", "colour", "loop", "blink"]
    assert (sofa["state"]["level"], sofa["state"]["colour"]) == (1, "green")
    assert sofa["id"] in listing["rooms"][0]["devices"]


def test_without_the_bridge_audio_is_still_listed(bridge, config_file):
    bridge.stop()
    result = devices(config_file)
    assert result.returncode == 1
    assert "Audio device" in result.stdout or "No microphone or speaker found" in result.stdout
    assert result.stderr.splitlines()[-1].startswith("lamplighter: The bridge is not answering")
