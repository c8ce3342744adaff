"""Whether another machine's Python gives the same answers as this one's. `make arm` gives it an emulated Pi 4's."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import soundfile
import yaml

from benchmarks.studio.rig import settings_for
from benchmarks.studio.sounds import join, request
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.voice.pcm import RATE

REQUESTS = ("Set the kitchen lights to forty percent.", "Do something to cheer me up.")
# Emulation is so slow that the language model would be taken for hung.
PATIENT_MAIN = """
import platform, sys
from lamplighter.cli.main import main
from lamplighter.understanding.model import mind
mind.PATIENCE_SECONDS = mind.LOADING_SECONDS = 3600
print("Running on", platform.machine(), file=sys.stderr)
main()
"""


def answers(python: list[str], recording: Path) -> tuple[list[list[str]], dict[str, Any]]:
    with SimulatedBridge() as bridge, tempfile.TemporaryDirectory() as folder:
        config = Path(folder) / "config.yaml"
        config.write_text(yaml.safe_dump(settings_for(bridge, Path(folder))))
        options = ["--config", config, "run", "--json", "--input", recording, "--output", Path(folder) / "replies.wav"]
        printed = subprocess.check_output([*python, "-c", PATIENT_MAIN, *map(str, options)])
        turns = [[turn["text"], turn["route"], turn["reply"]] for turn in map(json.loads, printed.splitlines())]
        print(*turns, sep="\n")
        return turns, bridge.states()


def main() -> None:
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        soundfile.write(file.name, join(*(join(1, request(text), 6) for text in REQUESTS)), RATE)
        here, there = (answers(python, Path(file.name)) for python in ([sys.executable], sys.argv[1:]))
    if [route for _, route, _ in there[0]] != ["grammar", "model"] or here[1] != there[1]:
        sys.exit("The answers differ.")
    print("Both left every lamp in the same state.")


if __name__ == "__main__":
    main()
