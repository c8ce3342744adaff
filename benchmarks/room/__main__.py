"""`python -m benchmarks.room`. One process hears every scene, so any state that drifts shows."""

from __future__ import annotations

import json
from dataclasses import asdict
from typing import Annotated, Any

import numpy as np
import typer
from rich.console import Console
from rich.table import Table

from benchmarks.room.scenes import CONDITIONS, HELD_OUT, TUNING, Part, one_word_scenes, scenes
from benchmarks.room.scoring import Verdict, tally, trials
from benchmarks.room.talking_over import ECHO_DB, WORDS, stopped
from benchmarks.studio import people
from benchmarks.studio.rig import Rig, open_rig
from benchmarks.studio.script import OTHER_TALK
from benchmarks.studio.sounds import SPEECH_DB, at_level, join, noise, over
from lamplighter.cli.context import JsonFlag
from lamplighter.voice.pcm import RATE, resample


def commands_obeyed(rig: Rig, part: Part, commands: int) -> dict[str, Any]:
    results = {condition: trials(rig, scenes(part, condition, commands)) for condition in CONDITIONS}
    results["one word"] = trials(rig, one_word_scenes(part, commands))
    return {
        "commands": commands,
        "obeyed": {condition: tally(done)[Verdict.OBEYED] for condition, done in results.items()},
        "verdicts": {condition: tally(done) for condition, done in results.items()},
        "misses": [
            {"condition": condition, "stray": trial.verdict is Verdict.WRONG} | asdict(trial)
            for condition, done in results.items()
            for trial in done
            if trial.verdict is not Verdict.OBEYED
        ],
    }


def talked_over(rig: Rig, part: Part, runs: int) -> dict[str, dict[str, int]]:
    said = {words: [people.say(words, voice) for voice in part.voices[:runs]] for words in WORDS}
    replies = {f"replies, by {words}": stopped(rig, voices, runs) for words, voices in said.items()}
    return replies | {"bells, by Stop.": stopped(rig, said["Stop."], runs, bell=True)}


def other_talk(rig: Rig, part: Part, minutes: float) -> dict[str, Any]:
    """Recorded people, between sentences that are orders or near the wake word, at ever new pitches and levels."""
    rig.reset()
    random, seconds = np.random.default_rng(0), 0.0
    while seconds < 60 * minutes:
        line = random.integers(len(OTHER_TALK))
        spoken = people.say(OTHER_TALK[line], part.voices[line % len(part.voices)])
        talk = join(at_level(part.sounds.talk(4, random), SPEECH_DB), random.uniform(0.1, 1), spoken, 0.3)
        varied = resample(talk, round(RATE * random.uniform(0.88, 1.12)), RATE) * random.uniform(0.3, 2)
        rig.hear(over(varied, noise(10), 35))
        seconds += len(varied) / RATE
    return {"minutes": round(seconds / 60, 1), "requests": len(rig.turns), "commands_sent": len(rig.bridge.writes)}


def main(
    as_json: JsonFlag = False,
    commands: Annotated[int, typer.Option(min=0, help="In each condition.")] = 36,
    talk_minutes: Annotated[float, typer.Option(min=0)] = 60,
    tuning: Annotated[bool, typer.Option("--tuning", help="Use the part that may be studied.")] = False,
) -> None:
    part = TUNING if tuning else HELD_OUT
    with open_rig(part.home) as rig:
        report = commands_obeyed(rig, part, commands)
        report["talking_over"] = talked_over(rig, part, commands // len(ECHO_DB))
        report["other_talk"] = other_talk(rig, part, talk_minutes)
    if as_json:
        print(json.dumps(report))
        return
    console, table = Console(markup=False), Table("Condition", "commands", *Verdict)
    for condition, counts in report["verdicts"].items():
        table.add_row(condition, *map(str, counts.values()))
    console.print(table)
    for miss in report["misses"] if tuning else ():
        console.print("{condition}, {verdict}: {said} -> {heard} {replies}".format(**miss))
    for what, counts in report["talking_over"].items():
        console.print(f"Stopped, of {commands // len(ECHO_DB)} {what} By the level of the echo: {counts}")
    summary = "{minutes} minutes of other talk: {requests} requests, {commands_sent} commands sent"
    console.print(summary.format(**report["other_talk"]))


if __name__ == "__main__":
    typer.run(main)
