"""Whether it hears as well after hours of noise as at first, and nothing grows: `python -m benchmarks.soak`."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer
from rich.console import Console
from rich.table import Table

from benchmarks.room.scenes import TUNING, scenes
from benchmarks.room.scoring import Verdict, tally, trials
from benchmarks.studio.rig import Rig, open_rig
from benchmarks.studio.script import EXPLICIT, MOODS
from benchmarks.studio.service import memory_mb
from benchmarks.studio.sounds import SPEECH_DB, at_level, join, noise, over, request
from lamplighter.cli.context import JsonFlag
from lamplighter.cli.services import background_services
from lamplighter.voice.pcm import RATE, Samples, frames_in
from lamplighter.voice.recording import frames_of
from lamplighter.voice.runtime import release_memory

ROUNDS = 5  # the first warms every model and cache
HEARING_TEST = "kitchen, 6 dB below"


def spoken(turns: int) -> list[Samples]:
    """One in five is a mood. There are no more than the first round can say."""
    script = [MOODS[index // 5] if index % 5 == 4 else text for index, text in enumerate(EXPLICIT)]
    return [over(join(0.5, request(text), 2), noise(10), 30) for text in script[:turns]]


def commands_obeyed(rig: Rig, commands: int) -> int:
    """The same sound each time, so any change is the listener's."""
    return tally(trials(rig, scenes(TUNING, HEARING_TEST, commands)))[Verdict.OBEYED]


def files_in(folder: Path) -> dict[Path, tuple[int, int]]:
    return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in folder.rglob("*")}


def one_round(rig: Rig, requests: Iterator[Samples], turns: int, seconds: float) -> dict[str, float]:
    rig.reset()
    for speech in islice(requests, turns):
        rig.hear(speech)
        rig.sound.clear()
        seconds -= len(speech) / RATE
    before = files_in(rig.core.config.state_dir)
    kitchen = at_level(TUNING.sounds.kitchen(60, np.random.default_rng(0)), SPEECH_DB - 6)
    # With no silence at its end, which could clear what the noise has built up.
    for frame in islice(cycle(frames_of(kitchen)), max(0, frames_in(seconds))):
        rig.loop.hear(frame)
        rig.loop.finish_work()
    release_memory()  # as the service does after each turn
    return {
        "turns": len(rig.turns),
        "memory_mb": round(memory_mb(os.getpid()), 1),
        "threads": len(list(Path("/proc/self/task").iterdir())),
        "file_handles": len(list(Path("/proc/self/fd").iterdir())),
        "history": len(rig.core.history.recent()),
        "files_written_idle": len(files_in(rig.core.config.state_dir).items() - before.items()),
    }


def soak(rig: Rig, turns: int, hours: float, commands: int) -> dict[str, Any]:
    requests = cycle(spoken(turns // ROUNDS))
    with background_services(rig.core, rig.loop.status):
        obeyed = {"commands": commands, "first": commands_obeyed(rig, commands)}
        rounds = [one_round(rig, requests, turns // ROUNDS, 3600 * hours / ROUNDS) for _ in range(ROUNDS)]
        obeyed["last"] = commands_obeyed(rig, commands)
    growth = {name: round(rounds[-1][name] - rounds[0][name], 1) for name in ("memory_mb", "threads", "file_handles")}
    return {"hours": hours, "rounds": rounds, "growth": growth, "obeyed": obeyed}


def show(report: dict[str, Any]) -> None:
    table = Table(*(name.replace("_", " ") for name in report["rounds"][0]), title=f"{report['hours']:g} hours")
    for measured in report["rounds"]:
        table.add_row(*map(str, measured.values()))
    growth = "Growth after the first round: {memory_mb} MB, {threads} threads, {file_handles} handles."
    obeyed = "Of {commands} commands in noise, it obeyed {first} at the start and {last} at the end."
    Console().print(table, growth.format(**report["growth"]), obeyed.format(**report["obeyed"]))


def main(
    as_json: JsonFlag = False,
    turns: Annotated[int, typer.Option(min=ROUNDS)] = 2000,
    hours: Annotated[float, typer.Option(min=0, help="Of audio, the turns included.")] = 24,
    commands: Annotated[int, typer.Option(min=1, help="In noise, at the start and again at the end.")] = 12,
) -> None:
    """Exits 1 if it obeys fewer commands at the end."""
    with open_rig() as rig:
        report = soak(rig, turns, hours, commands)
    print(json.dumps(report)) if as_json else show(report)
    raise typer.Exit(report["obeyed"]["last"] < report["obeyed"]["first"])


if __name__ == "__main__":
    typer.run(main)
