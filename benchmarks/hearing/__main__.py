"""`python -m benchmarks.hearing FOLDER`. After training the adapter, copy the fitted numbers to sureness.py."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from itertools import islice, pairwise
from pathlib import Path
from statistics import mean
from typing import Annotated, Any

import typer
import yaml

from benchmarks.hearing import fitting, sayings
from benchmarks.hearing.trials import Trial, trials
from benchmarks.studio.rig import open_rig
from lamplighter.cli.context import JsonFlag
from lamplighter.dialogue.spoken.costs import Stakes
from lamplighter.dialogue.spoken.sureness import FITTED

NOISE = ("kitchen, 6 dB below", "café, 6 dB below")
OTHERS = ("quiet", "across a room", "talk, 10 dB below")
BANDS = (0.0, 0.5, 0.7, 0.8, 0.9, 0.95, 1.01)


def measure(people: Path, kept: Path, most: int) -> dict[str, Any]:
    with open_rig() as rig:
        home = rig.core.assistant.hints()
    plan = {
        "orders in noise": (sayings.orders(people / "orders"), NOISE, most),
        "orders otherwise": (sayings.orders(people / "orders"), OTHERS, most // 3),
        "unknown drinks": (sayings.orders(people / "orders", unknown_drink=True), OTHERS + NOISE, most // 8),
        "accents": (sayings.sentences(people / "accents", home, listed=True), OTHERS + NOISE, most // 6),
        "near misses": (sayings.near_misses(home), OTHERS + NOISE, most // 4),
        "other talk": (sayings.sentences(people / "accents", home, listed=False), OTHERS + NOISE, most // 4),
    }
    sets = {name: trials(islice(said, count), sounds, kept / name) for name, (said, sounds, count) in plan.items()}
    every = [trial for found in sets.values() for trial in found]
    checked = [trial for trial in every if not trial.is_for_fitting]
    orders = sets.pop("orders in noise") + sets.pop("orders otherwise")
    rows = {f"orders, {sound}": [one for one in orders if one.condition == sound] for sound in NOISE + OTHERS} | sets
    words = (word for trial in checked for word in trial.free_words)
    return {
        "heard": {name: _tally(found) for name, found in rows.items()},
        "sureness of sentences": _bands(fitting.judged(trial, FITTED) for trial in checked if trial.effects),
        "sureness of free words": _bands((FITTED.word_is_right(sureness), right) for sureness, right in words),
        "fitted": asdict(fitting.fitted([trial for trial in every if trial.is_for_fitting])),
    }


def _tally(found: Sequence[Trial]) -> dict[str, int]:
    judged = [fitting.judged(trial, FITTED) for trial in found]
    acted = [right for sureness, right in judged if (1 - sureness) * Stakes.PLAIN <= 1]
    return {
        "of": len(found),
        "likeliest": sum(right for _, right in judged),
        "obeyed": sum(acted),
        "wrong": acted.count(False),
    }


def _bands(judged: Iterable[tuple[float, bool]]) -> dict[str, Any]:
    every = list(judged)
    bands = {low: [one for one in every if low <= one[0] < high] for low, high in pairwise(BANDS)}
    return {
        f"from {low:.0%}": {
            "of": len(band),
            "sure": round(mean(s for s, _ in band), 2),
            "right": round(mean(float(r) for _, r in band), 2),
        }
        for low, band in bands.items()
        if band
    }


def main(
    people: Annotated[Path, typer.Argument(help="Holds the folders orders/ and accents/.", exists=True)],
    as_json: JsonFlag = False,
    most: Annotated[int, typer.Option(min=12, help="Of the orders. The other sets are in proportion.")] = 248,
    keep: Annotated[Path | None, typer.Option(help="A folder for one model's hearings, to resume from.")] = None,
) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        report = measure(people, keep or Path(scratch), most)
    print(
        json.dumps(report)
        if as_json
        else yaml.safe_dump(report, sort_keys=False, default_flow_style=None, allow_unicode=True)
    )


if __name__ == "__main__":
    typer.run(main)
