"""Whether commands are obeyed in a real room's sound, and other talk is not: `python -m benchmarks.room`.

A command is obeyed if every lamp ends as it does when the same words are typed.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from itertools import count
from typing import Annotated, Any

import numpy as np
import typer
from rich.console import Console
from rich.table import Table

from benchmarks.studio import sounds
from benchmarks.studio.rig import Rig, open_rig
from benchmarks.studio.script import EXPLICIT, OTHER_TALK
from benchmarks.studio.sounds import JOHN, LINDA, VOICES, join, over, say
from lamplighter.cli.context import JsonFlag
from lamplighter.voice.pcm import RATE, Samples, resample

DB_BELOW = 10


def television(seed: int) -> Samples:
    return join(*(say(OTHER_TALK[(seed + line) % len(OTHER_TALK)], LINDA) for line in range(4)))


def quiet(speech: Samples, seed: int) -> Samples:
    return over(speech, sounds.noise(10, seed), 35)


CONDITIONS: dict[str, Callable[[Samples, int], Samples]] = {
    "quiet": quiet,
    "quiet microphone": lambda speech, seed: (quiet(speech, seed) * 1000).round() / np.float32(2**15),  # -30 dB
    "loud microphone": lambda speech, seed: (quiet(speech, seed) * 12).clip(-1, 1),
    "noise": lambda speech, seed: over(speech, sounds.noise(10, seed), DB_BELOW),
    "music": lambda speech, seed: over(speech, sounds.music(10, seed), DB_BELOW),
    "echo": lambda speech, seed: quiet(sounds.reverberant(speech, DB_BELOW, seed), seed),
    "television": lambda speech, seed: over(speech, television(seed), DB_BELOW),
}


def commands_obeyed(rig: Rig, commands: int) -> dict[str, Any]:
    obeyed = dict.fromkeys(CONDITIONS, 0)
    misses = []
    for index, text in enumerate(EXPLICIT[:commands]):
        wanted, untouched = rig.effect_of_typing(text), rig.bridge.states()
        allowed = rig.bridge.changed_since(wanted)
        speech = join(4, sounds.request(text, VOICES[index % 3], pause=(0.1, 0.8)[index % 2]), 3)
        for condition, mix in CONDITIONS.items():
            rig.reset()
            turns = rig.hear(mix(speech, index))
            if rig.bridge.states() == wanted:
                obeyed[condition] += 1
            else:
                stray = bool(rig.bridge.changed_since(untouched) - allowed)
                misses.append({"condition": condition, "said": text, "heard": [t.text for t in turns], "stray": stray})
    return {"commands": commands, "obeyed": obeyed, "misses": misses}


def other_talk(rig: Rig, minutes: float) -> dict[str, Any]:
    """A few sentences in ever new orders, pitches and levels, since Piper would take too long to say an hour."""
    rig.reset()
    random, seconds = np.random.default_rng(0), 0.0
    for seed in count():
        if seconds >= 60 * minutes:
            break
        lines = [say(str(random.choice(OTHER_TALK)), str(random.choice([JOHN, LINDA]))) for _ in range(8)]
        varied = [
            resample(line, round(RATE * random.uniform(0.85, 1.15)), RATE) * random.uniform(0.3, 2) for line in lines
        ]
        talk = quiet(join(*(join(line, random.uniform(0.1, 1)) for line in varied)), seed)
        rig.hear(talk)
        seconds += len(talk) / RATE
    return {"minutes": round(seconds / 60, 1), "requests": len(rig.turns), "commands_sent": len(rig.bridge.writes)}


def main(
    as_json: JsonFlag = False,
    commands: Annotated[int, typer.Option(min=0, max=len(EXPLICIT), help="In each condition.")] = len(EXPLICIT),
    talk_minutes: Annotated[float, typer.Option(min=0)] = 60,
) -> None:
    with open_rig() as rig:
        report = commands_obeyed(rig, commands)
        report["other_talk"] = other_talk(rig, talk_minutes)
    if as_json:
        print(json.dumps(report))
        return
    console, table = Console(markup=False), Table("Condition", f"Obeyed, of {commands}")
    for condition, obeyed in report["obeyed"].items():
        table.add_row(condition, str(obeyed))
    console.print(table)
    for miss in report["misses"]:
        console.print("{condition}: {said} -> {heard}".format(**miss), "(moved another lamp)" * miss["stray"])
    console.print(
        "{minutes} minutes of other talk: {requests} requests, {commands_sent} commands sent".format(
            **report["other_talk"]
        )
    )


if __name__ == "__main__":
    typer.run(main)
