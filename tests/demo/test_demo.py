import json
import os
import subprocess
import sys
import time

import pytest
from rich.console import Console

from lamplighter.cli.services import background_services
from lamplighter.cli.voice_loop import AssistantListener, open_loop
from lamplighter.cli.wiring import open_core
from lamplighter.config import Config
from lamplighter.demo.picture import conversation, rooms
from lamplighter.demo.stage import PACE, staged
from lamplighter.demo.visitor import Visitor
from lamplighter.turn import Outcome, Turn
from lamplighter.voice.recording import play_recording
from lamplighter_models.catalog import DEFAULT_MODELS
from tests.voice.test_commands import configure


def demo(config_file, *flags, **environment):
    command = [sys.executable, "-c", "from lamplighter.cli.main import main; main()", "--config", config_file]
    return subprocess.run([*command, "demo", *flags], capture_output=True, text=True, env=os.environ | environment)


def test_say_speaks_one_request_and_leaves_the_owners_home_alone(bridge, config_file, config, tmp_path):
    result = demo(config_file, "--say", "make the kitchen blue", "--json", TMPDIR=str(tmp_path))
    turn = json.loads(result.stdout)
    assert (result.returncode, turn["outcome"]) == (0, "done")
    assert "kitchen" in turn["reply"]
    assert turn["timings"]["transcribe"] > 0
    assert bridge.requests == 0
    assert not config.state_dir.exists()
    assert not list(tmp_path.glob("lamplighter-demo-*"))


def test_an_installation_without_kokoro_speaks_in_its_own_voice(config_file, config, tmp_path):
    (folder := tmp_path / "models").mkdir()
    for name in DEFAULT_MODELS:
        (folder / name).symlink_to(config.models.folder / name)
    configure(config_file, models={"folder": str(folder)})
    assert json.loads(demo(config_file, "--say", "make the kitchen blue", "--json").stdout)["outcome"] == "done"


@pytest.mark.parametrize("flags", [["--json"], ["--say", " "], ["--say", "x" * 501]])
def test_bad_flags_get_one_line(config_file, flags):
    result = demo(config_file, *flags)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "--say" in result.stderr


def test_a_rain_routine_is_made_by_voice_and_fires_when_it_rains():
    turns = []
    with staged(Config()) as stage, open_core(stage.config) as core:
        loop = open_loop(core.config, AssistantListener(core.assistant, turns.append), core.sound)
        with background_services(core, loop.status, PACE):
            before = stage.bridge.states()
            visitor = Visitor(core.config, loop)
            assert visitor.name == "Kokoro"
            play_recording(loop, visitor.request("Turn the kitchen off whenever it's raining"))
            assert [turn.outcome for turn in turns] == [Outcome.ROUTINE]
            assert not stage.bridge.changed_since(before)
            stage.rain(True)
            deadline, kitchen = time.monotonic() + 60, set(stage.bridge.lamps_in("Kitchen"))
            while stage.bridge.changed_since(before) != kitchen and time.monotonic() < deadline:
                time.sleep(0.1)
            assert stage.bridge.changed_since(before) == kitchen


def drawn(renderable):
    console = Console(width=120, color_system="truecolor", force_terminal=True, no_color=False)
    with console.capture() as capture:
        console.print(renderable)
    return capture.get()


def test_lamps_are_drawn_as_the_bridge_has_them(bridge):
    bridge.set("Sofa lamp", bri=254, xy=(0.69, 0.31))
    bridge.set("Floor lamp", on=False)
    picture = drawn(rooms(bridge, now=0))
    assert "38;2;255;0;0m█\x1b[0m Sofa lamp" in picture
    assert "░░░ Floor lamp" in picture
    assert drawn(rooms(bridge, now=1)) == picture
    bridge.set("Sofa lamp", effect="colorloop")
    assert drawn(rooms(bridge, now=1)) != drawn(rooms(bridge, now=2))


def test_what_was_heard_is_not_markup():
    assert "[/red] on" in drawn(conversation([Turn(text="[/red] on", reply="Done.", outcome=Outcome.DONE)]))
