"""How late a timer rings, and how often a bare "stop" ends it, on a real audio device: `python -m benchmarks.ringing`.

The microphone hears the speaker at full level. "Stop" is said at a different point of the ringing each time.
"""

from __future__ import annotations

import json
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Annotated, Any

import typer
import yaml
from rich.console import Console

from benchmarks.room.scenes import HELD_OUT
from benchmarks.studio.people import say
from benchmarks.studio.rig import settings_for
from benchmarks.studio.service import Service
from benchmarks.studio.sound_card import SoundCard, wait_for
from benchmarks.studio.sounds import join
from lamplighter.cli.context import JsonFlag
from lamplighter.cli.wiring import Core, open_core
from lamplighter.config import load_config
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.voice.pcm import Samples

CYCLE_SECONDS = 6.0  # two rings, the first with its announcement


def ring_once(card: SoundCard, core: Core, stop: Samples, pause: float) -> tuple[float, bool]:
    """The milliseconds from the timer's end to its first sound, and whether one "stop" ended it."""
    book = core.routines
    with card.tap("speaker") as speaker:
        made = core.assistant.ask("set a timer for 2 seconds").routine
        due = book.almanac.next_run(book.get(made.id)) if made else None
        assert due
        due_at = time.monotonic() + (due - book.almanac.clock.now()).total_seconds()
        late = wait_for(lambda: [at for at in speaker.audible_at if at > due_at - 0.5])[0] - due_at
    card.play(join(pause, stop), "speaker")
    with suppress(TimeoutError):
        wait_for(lambda: not book.rings.sounding(), seconds=4)
    stopped = not book.rings.sounding()
    book.rings.stop()
    time.sleep(1.5)
    return late * 1000, stopped


def measure(timers: int) -> dict[str, Any]:
    stops = [say("Stop.", HELD_OUT.voices[n % len(HELD_OUT.voices)]) for n in range(timers)]
    with tempfile.TemporaryDirectory() as name, SimulatedBridge() as bridge, SoundCard(Path(name)) as card:
        config = Path(name) / "config.yaml"
        config.write_text(yaml.safe_dump(settings_for(bridge, Path(name))))
        card.hear_from("speaker")
        with Service(config, environment=card.environment) as service, open_core(load_config(config)) as core:
            service.wait_until_ready()
            runs = [ring_once(card, core, stop, CYCLE_SECONDS * n / timers) for n, stop in enumerate(stops)]
    late = [round(milliseconds) for milliseconds, _ in runs]
    stopped = [was_stopped for _, was_stopped in runs]
    return {"timers": timers, "late_ms": {"median": median(late), "most": max(late)}, "stopped": sum(stopped)}


def main(as_json: JsonFlag = False, timers: Annotated[int, typer.Option(min=1)] = 12) -> None:
    report = measure(timers)
    print(json.dumps(report)) if as_json else Console().print(yaml.safe_dump(report, sort_keys=False))


if __name__ == "__main__":
    typer.run(main)
