"""Whether memory, threads and file handles stay flat over many turns and hours: `python -m benchmarks.soak`."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table

from benchmarks.studio.rig import Rig, open_rig
from benchmarks.studio.script import EXPLICIT, MOODS
from benchmarks.studio.service import memory_mb
from benchmarks.studio.sounds import join, noise, over, request, room_noise
from lamplighter.cli.context import JsonFlag
from lamplighter.cli.services import background_services
from lamplighter.voice.pcm import RATE, Samples, frames_in
from lamplighter.voice.recording import frames_of, play_recording

ROUNDS = 5  # the first warms every model and cache


def spoken(turns: int) -> list[Samples]:
    """One in five is a mood. There are no more than the first round can say."""
    script = [MOODS[index // 5] if index % 5 == 4 else text for index, text in enumerate(EXPLICIT)]
    return [over(join(0.5, request(text), 2), noise(10), 30) for text in script[:turns]]


def files_in(folder: Path) -> dict[Path, tuple[int, int]]:
    return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in folder.rglob("*")}


def one_round(rig: Rig, requests: Iterator[Samples], turns: int, seconds: float) -> dict[str, float]:
    rig.reset()
    for speech in islice(requests, turns):
        rig.hear(speech)
        rig.sound.clear()
        seconds -= len(speech) / RATE
    before = files_in(rig.core.config.state_dir)
    play_recording(rig.loop, islice(cycle(frames_of(room_noise(60))), max(0, frames_in(seconds))))
    return {
        "turns": len(rig.turns),
        "memory_mb": round(memory_mb(os.getpid()), 1),
        "threads": len(list(Path("/proc/self/task").iterdir())),
        "file_handles": len(list(Path("/proc/self/fd").iterdir())),
        "history": len(rig.core.history.recent()),
        "files_written_idle": len(files_in(rig.core.config.state_dir).items() - before.items()),
    }


def soak(rig: Rig, turns: int, hours: float) -> dict[str, Any]:
    requests = cycle(spoken(turns // ROUNDS))
    with background_services(rig.core, rig.loop.status):
        rounds = [one_round(rig, requests, turns // ROUNDS, 3600 * hours / ROUNDS) for _ in range(ROUNDS)]
    growth = {name: round(rounds[-1][name] - rounds[0][name], 1) for name in ("memory_mb", "threads", "file_handles")}
    return {"hours": hours, "rounds": rounds, "growth": growth}


def main(
    as_json: JsonFlag = False,
    turns: Annotated[int, typer.Option(min=ROUNDS)] = 2000,
    hours: Annotated[float, typer.Option(min=0, help="Of audio, the turns included.")] = 24,
) -> None:
    with open_rig() as rig:
        report = soak(rig, turns, hours)
    if as_json:
        print(json.dumps(report))
        return
    table = Table(
        *(name.replace("_", " ") for name in report["rounds"][0]), title=f"{hours:g} hours, in {ROUNDS} rounds"
    )
    for measured in report["rounds"]:
        table.add_row(*map(str, measured.values()))
    Console().print(
        table,
        "Growth after the first round: {memory_mb} MB, {threads} threads, {file_handles} handles".format(
            **report["growth"]
        ),
    )


if __name__ == "__main__":
    typer.run(main)
