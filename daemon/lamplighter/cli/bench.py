"""`lamplighter bench`: times each stage on this machine, against the simulated bridge. No real light is touched."""

from __future__ import annotations

import platform
import resource
import tempfile
import time
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING

import typer

from lamplighter.cli.context import config_of
from lamplighter.config import Config

if TYPE_CHECKING:
    from lamplighter.cli.wiring import Core

COMMANDS = ("Turn off the kitchen lights.", "Set the bedroom to twenty percent.", "Make the lights green.")
MOODS = ("Make a party vibe in here.", "Do something to cheer me up.", "Make it feel like a beach at sunset.")
WARM_UP = "Make it feel like a library."
BOARD = Path("/proc/device-tree/model")

Milliseconds = dict[str, list[float]]

app = typer.Typer()


@app.command()
def bench(context: typer.Context) -> None:
    """Time each stage on this machine, and print a table to paste into a report. Stop the service first."""
    from lamplighter.cli.wiring import open_core
    from lamplighter.hue.simulator import SimulatedBridge
    from lamplighter.voice.runtime import thread_count

    own = config_of(context)
    with tempfile.TemporaryDirectory() as folder, SimulatedBridge() as bridge:
        hue = {"url": bridge.url, "key": bridge.key}
        config = Config.model_validate(
            {"room": "Living room", "state_dir": folder, "hue": hue, "models": own.models, "wake": own.wake}
        )
        with open_core(config) as core:
            times = _time_stages(core)
    board = BOARD.read_text().strip("\0") if BOARD.exists() else platform.machine()
    print(f"lamplighter {version('lamplighter')} on {board}, Python {platform.python_version()}")
    print(f"{own.models.whisper}, {own.models.voice}, {thread_count(own.models)} threads\n")
    print(f"| {'Stage':<42} | Median ms | Slowest ms |\n|{'-' * 44}|----------:|-----------:|")
    for stage, values in times.items():
        print(f"| {stage:<42} | {median(values):9.0f} | {max(values):10.0f} |")
    print(f"\nPeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


def _time_stages(core: Core) -> Milliseconds:
    from lamplighter.turn import Outcome
    from lamplighter.voice.ear import Ear
    from lamplighter.voice.pcm import RATE, resample
    from lamplighter.voice.recording import frames_of
    from lamplighter.voice.runtime import thread_count
    from lamplighter.voice.speech import Voice
    from lamplighter.voice.transcriber import Transcriber

    models, threads = core.config.models, thread_count(core.config.models)
    ear, voice = Ear(core.config), Voice(models.voice, models.folder, threads)
    transcriber = Transcriber(models.whisper, models.folder, threads)
    core.assistant.ask(WARM_UP)
    hints = core.assistant.hints()
    times: Milliseconds = defaultdict(list)
    for text in (*COMMANDS, *MOODS):
        speech = resample(voice.render(text), voice.rate, RATE)
        started = time.perf_counter()
        for frame in frames_of(speech):
            ear.hear(frame)
        listened = time.perf_counter()
        transcriber.transcribe(speech, hints.names, hints.requests)
        transcribed = time.perf_counter()
        core.assistant.forget("voice")
        turn = core.assistant.ask(text)  # the written words, so that every machine times the same work
        if turn.outcome is Outcome.FAILED:
            typer.echo(f"Left out, since it failed: {text} {turn.reply}", err=True)
            continue
        answered = time.perf_counter()
        next(voice.clauses(turn.reply))
        times["Wake word, for each second of speech"].append((listened - started) * 1000 * RATE / len(speech))
        times["Transcribe"].append((transcribed - listened) * 1000)
        times["Read and set the simulated bridge"].append(turn.timings["read"] + turn.timings.get("apply", 0))
        times["First sound of the reply"].append((time.perf_counter() - answered) * 1000)
        times[f"Understand, by the {turn.route}"].append(turn.timings["understand"])
        times[f"Speech to lights, by the {turn.route}"].append((answered - listened) * 1000)
    return times
