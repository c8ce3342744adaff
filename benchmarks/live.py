"""What a person feels, with the real service on a real PortAudio device: `python -m benchmarks.live`.

Times come from listening in on the virtual microphone and speaker, so they include the audio buffers.
"""

from __future__ import annotations

import json
import tempfile
import threading
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Annotated, Any

import numpy as np
import typer
import yaml
from rich.console import Console

from benchmarks.studio.recordings import HELD_OUT
from benchmarks.studio.rig import settings_for
from benchmarks.studio.script import EXPLICIT, MOODS
from benchmarks.studio.service import Service, memory_mb
from benchmarks.studio.sound_card import SoundCard, wait_for
from benchmarks.studio.sounds import join, over, request, room_noise, say
from benchmarks.studio.stock import StockEar
from lamplighter.cli.context import JsonFlag
from lamplighter.config import Models
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.voice.pcm import RATE, Samples

SCRIPT = {
    "one room": EXPLICIT,
    "plug or several rooms": ("Turn off all the lights.", "Turn on the fairy lights.", "Turn off the upstairs lights."),
    "rooms by name": (
        "Turn off the kitchen and the hall.",
        "Dim the bedroom and the study.",
        "Kitchen and bedroom off.",
    ),
    "mood": MOODS,
}
IN_A_KITCHEN = "one room, in kitchen noise"
SETTLE_SECONDS = 3.5
NOISE_BEFORE_SECONDS = 2.0


def time_request(
    card: SoundCard, bridge: SimulatedBridge, speech: Samples, noise: Samples | None
) -> dict[str, float] | None:
    """Milliseconds, or None if no lamp moved or nothing was said."""
    bridge.reset()
    written_at: list[float] = []
    sound = join(0.3, speech, SETTLE_SECONDS)
    if noise is not None:
        sound = over(join(NOISE_BEFORE_SECONDS, speech, SETTLE_SECONDS), noise, 6)
    with card.tap("microphone") as microphone, card.tap("speaker") as speaker:
        player = threading.Thread(target=card.play, args=[sound])
        player.start()
        while player.is_alive():
            written_at += [time.monotonic()] * (len(bridge.writes) - len(written_at))
            time.sleep(0.003)
    reply = [at for at in speaker.audible_at if written_at and at > written_at[-1]]
    if not reply:
        return None
    spoke_until = microphone.audible_at[-1]
    if noise is not None:  # which is audible from the start
        spoke_until = microphone.audible_at[0] + NOISE_BEFORE_SECONDS + len(speech) / RATE
    return {
        "last sound to lights": (written_at[-1] - spoke_until) * 1000,
        "lights to reply": (reply[0] - written_at[-1]) * 1000,
    }


def idle_percent(card: SoundCard, service: Service, seconds: float) -> float:
    sound = room_noise(seconds)
    cpu, started = service.cpu_seconds(), time.monotonic()
    card.play(sound)
    return round(100 * (service.cpu_seconds() - cpu) / (time.monotonic() - started), 2)


def measure(requests: int, idle_seconds: float) -> dict[str, Any]:
    speech = {kind: [request(text) for text in islice(cycle(texts), requests)] for kind, texts in SCRIPT.items()}
    kitchen = HELD_OUT.kitchen(20, np.random.default_rng(0))
    speech[IN_A_KITCHEN] = speech["one room"]
    stock = StockEar(Models())
    stock_ms = median(stock.transcribe(say(text)).stages["transcribe"] for text in EXPLICIT[:requests])
    report: dict[str, Any] = {"median_ms": {}, "missed": {}, "stock_transcription_ms": round(stock_ms)}
    with tempfile.TemporaryDirectory() as name, SimulatedBridge() as bridge, SoundCard(Path(name)) as card:
        config = Path(name) / "config.yaml"
        config.write_text(yaml.safe_dump(settings_for(bridge, Path(name))))
        with Service(config, environment=card.environment) as service:
            service.wait_until_ready()
            for kind, spoken in speech.items():
                noise = kitchen if kind == IN_A_KITCHEN else None
                timed = [times for samples in spoken if (times := time_request(card, bridge, samples, noise))]
                report["missed"][kind] = len(spoken) - len(timed)
                if kind == "one room":
                    turns = wait_for(lambda: service.turns)
                    report["transcription_ms"] = round(median(turn["timings"]["transcribe"] for turn in turns))
                if timed:
                    report["median_ms"][kind] = {span: round(median(t[span] for t in timed)) for span in timed[0]}
            report["idle_cpu_percent"] = idle_percent(card, service, idle_seconds)
            report["peak_memory_mb"] = round(memory_mb(service.process.pid, "VmHWM"))
    return report


def main(
    as_json: JsonFlag = False,
    requests: Annotated[int, typer.Option(min=1, help="Of each kind.")] = 20,
    idle_seconds: Annotated[float, typer.Option(min=1)] = 30,
) -> None:
    report = measure(requests, idle_seconds)
    print(json.dumps(report)) if as_json else Console().print(yaml.safe_dump(report, sort_keys=False))


if __name__ == "__main__":
    typer.run(main)
