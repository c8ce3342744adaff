"""lamplighter against a careful pipeline and a stock one, on the same requests: `python -m benchmarks.latency`.

All are timed from the end of speech being declared to the bridge's last answer. lamplighter starts work during the
closing silence, which is played at its real pace, so `speedup` counts only what is left after it.
`speedup_all_work` gives no credit for that: it counts every stage in full. Those two are against stock, and
`speedup_careful` counts every stage against the careful pipeline.
"""

from __future__ import annotations

import json
import logging
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer
from rapidfuzz.distance import Levenshtein
from rich.console import Console
from rich.progress import track
from rich.table import Table

from benchmarks.studio.rig import ROOM, Rig, open_rig
from benchmarks.studio.script import EXPLICIT, MOODS
from benchmarks.studio.sounds import VOICES, join, noise, over, request, say
from benchmarks.studio.stock import CarefulPipeline, StockPipeline, Timed
from lamplighter.cli.context import JsonFlag
from lamplighter.cli.voice_loop import ORIGIN, AssistantListener, open_loop
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.language.text import words_of
from lamplighter.turn import Turn
from lamplighter.voice.heard import Heard
from lamplighter.voice.listener import Assessment, Response
from lamplighter.voice.pcm import FRAME, FRAME_SECONDS, Samples
from lamplighter.voice.recording import frames_of, play_recording
from lamplighter.voice.runtime import thread_count

WARM_UP = "Make it feel like a library."
CLOSING_SECONDS = 3.5
SPEEDUPS = {
    "speedup_careful": "over careful, all work counted",
    "speedup_all_work": "over stock, all work counted",
    "speedup": "over stock, after the end is declared",
}


@dataclass(frozen=True)
class Ours(Timed):
    route: str
    after_declared: float
    after_last_sound: float


@dataclass(frozen=True)
class Trial:
    said: str
    kind: str
    stock: Timed
    careful: Timed
    ours: Ours | None  # None if it was not heard as one request


class Stopwatch(AssistantListener):
    """Plays a request through the real loop, and notes when things happen."""

    def __init__(self, rig: Rig) -> None:
        self._turns: list[Turn] = []
        super().__init__(rig.core.assistant, self._turns.append)
        self._rig = rig
        self._loop = open_loop(rig.core.config, self, rig.core.sound, speaks=False)
        self._asked_at = self._answered_at = self._waited = 0.0
        rig.core.house.observers.append(self._note_answer)

    def assess(self, heard: Heard) -> Assessment:
        assessment = super().assess(heard)
        self._waited = assessment.patience
        return assessment

    def ask(self, heard: Heard, timings: dict[str, float]) -> Response:
        self._asked_at = time.perf_counter()
        response = super().ask(heard, timings)
        if self._answered_at < self._asked_at:  # nothing was sent
            self._note_answer()
        return response

    def run(self, speech: Samples) -> Ours | None:
        self._rig.bridge.reset()
        self._rig.core.assistant.forget(ORIGIN)
        self._turns.clear()
        frames = list(frames_of(in_a_room(join(1, speech, CLOSING_SECONDS))))
        spoken = len(join(1, speech)) // FRAME
        for frame in frames[:spoken]:
            self._loop.hear(frame)
            self._loop.finish_work()
        last_sound = time.perf_counter()
        for count, frame in enumerate(frames[spoken:], 1):
            early = last_sound + count * FRAME_SECONDS - time.perf_counter()
            time.sleep(max(0, early))
            self._loop.hear(frame)
            if self._asked_at > last_sound:
                break
        play_recording(self._loop, [])
        if len(self._turns) != 1 or self._asked_at < last_sound:
            return None
        turn, declared = self._turns[0], min(last_sound + self._waited, self._asked_at)
        stages = dict(turn.timings)
        stages["transcribe"] += stages.pop("transcribe_again", 0)
        stages["understand"] = stages.get("understand", 0) + stages.pop("think_ahead", 0) + stages.pop("weigh")
        after = [(self._answered_at - start) * 1000 for start in (declared, last_sound)]
        return Ours(turn.text, stages, turn.route, *after)

    def _note_answer(self, *_: object) -> None:
        self._answered_at = time.perf_counter()


def in_a_room(speech: Samples) -> Samples:
    return over(speech, noise(10), db_below=35)


def run_trials(count: int) -> tuple[list[Trial], int]:
    script = [
        (text, kind)
        for pair in zip(EXPLICIT[:count], MOODS[:count], strict=True)
        for text, kind in zip(pair, ("explicit", "mood"), strict=True)
    ]
    logging.getLogger("phue").disabled = True  # it logs each key that the stock model invents
    with open_rig() as rig, SimulatedBridge(rate_limited=False) as bridge, tempfile.TemporaryDirectory() as folder:
        models = rig.core.config.models
        stock, careful = (kind(models, bridge, ROOM, Path(folder)) for kind in (StockPipeline, CarefulPipeline))
        ours = Stopwatch(rig)
        rig.core.assistant.warm_up()
        trials = []
        for index, (text, kind) in enumerate(track([(WARM_UP, ""), *script], "Speaking", console=Console(stderr=True))):
            voice, pause = VOICES[index % 3], (0.1, 0.6)[index // 2 % 2]
            bridge.reset()  # the same state each time, so stock keeps its prompt cached too
            sound = in_a_room(join(0.2, say(text, voice), 0.3))
            trials.append(
                Trial(text, kind, stock.run(sound), careful.run(sound), ours.run(request(text, voice, pause)))
            )
        return trials[1:], thread_count(models)


def spread(values: Sequence[float]) -> dict[str, float]:
    return {"median": round(float(np.median(values)), 1), "p95": round(float(np.percentile(values, 95)), 1)}


def stage_spreads(runs: Sequence[Timed]) -> dict[str, dict[str, float]]:
    stages = {
        stage: [run.stages.get(stage, 0) for run in runs] for stage in ("transcribe", "read", "understand", "apply")
    }
    return {
        name: spread(ms) for name, ms in (stages | {"all_work": [sum(run.stages.values()) for run in runs]}).items()
    }


def summarise(trials: list[Trial], threads: int) -> dict[str, Any]:
    report: dict[str, Any] = {"threads": threads, **{field: {} for field in SPEEDUPS}, "ms": {}, "counted": {}}
    heard = [(trial, trial.ours) for trial in trials if trial.ours]
    for kind in ("explicit", "mood"):
        counted = [(t, ours) for t, ours in heard if t.kind == kind and (kind != "mood" or ours.route == "model")]
        report["counted"][kind] = len(counted)
        if not counted:
            for field in SPEEDUPS:
                report[field][kind] = None
            continue
        stock, ours = stage_spreads([pair[0].stock for pair in counted]), stage_spreads([pair[1] for pair in counted])
        careful = stage_spreads([pair[0].careful for pair in counted])
        stock["after_declared"] = stock["all_work"]
        ours["after_declared"] = spread([pair[1].after_declared for pair in counted])
        ours["after_last_sound"] = spread([pair[1].after_last_sound for pair in counted])
        report["ms"][kind] = {"lamplighter": ours, "careful": careful, "stock": stock}
        report["speedup_careful"][kind] = round(careful["all_work"]["median"] / ours["all_work"]["median"], 1)
        for field, measure in (("speedup", "after_declared"), ("speedup_all_work", "all_work")):
            report[field][kind] = round(stock[measure]["median"] / ours[measure]["median"], 1)
    medians = np.median([[run.stages["transcribe"] for run in (t.stock, ours, t.careful)] for t, ours in heard], axis=0)
    report["speedup_careful"]["transcription"] = round(medians[2] / medians[1], 1)
    report["speedup"]["transcription"] = report["speedup_all_work"]["transcription"] = round(medians[0] / medians[1], 1)
    report["not_heard"] = [trial.said for trial in trials if not trial.ours]
    report["word_errors"] = {
        "words": sum(len(words_of(trial.said)) for trial in trials),
        "lamplighter": sum(word_errors(trial.said, trial.ours.text if trial.ours else "") for trial in trials),
        "careful": sum(word_errors(trial.said, trial.careful.text) for trial in trials),
        "stock": sum(word_errors(trial.said, trial.stock.text) for trial in trials),
    }
    return report


def word_errors(said: str, heard: str) -> int:
    return Levenshtein.distance(words_of(said), words_of(heard))


def show(report: dict[str, Any]) -> None:
    console = Console()
    for kind, sides in report["ms"].items():
        table = Table("ms: median / p95", *sides, title=f"{kind}, {report['counted'][kind]} requests")
        for stage in sides["lamplighter"]:
            cells = ["{median:.0f} / {p95:.0f}".format(**s[stage]) if stage in s else "" for s in sides.values()]
            table.add_row(stage.replace("_", " "), *cells)
        console.print(table)
    table = Table("Speed-up", *SPEEDUPS.values())
    for name in report["speedup"]:
        table.add_row(name, *(str(report[field][name]) for field in SPEEDUPS))
    console.print(table)
    console.print(
        "Word errors in {words} words: lamplighter {lamplighter}, careful {careful}, stock {stock}".format(
            **report["word_errors"]
        )
    )
    console.print(f"Not heard: {len(report['not_heard'])}. Threads: {report['threads']}.")


def main(
    as_json: JsonFlag = False,
    requests: Annotated[int, typer.Option(min=1, max=len(MOODS), help="Of each kind.")] = len(MOODS),
) -> None:
    report = summarise(*run_trials(requests))
    print(json.dumps(report)) if as_json else show(report)


if __name__ == "__main__":
    typer.run(main)
