"""Clean speech: people's recordings, the actors of `wake-talk`, and Piper saying requests."""

from __future__ import annotations

import json
import random
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from lamplighter.voice.pcm import FRAME, RATE, Samples
from lamplighter.waketraining import talk
from lamplighter.waketraining.voices import Speaker
from training.corpus import read_corpus
from training.homes import stage_for

LONGEST_SECONDS = 4.5
SHARE_OF_PLAIN = 0.55
PLAIN = (
    "Turn {power} the {room} lights", "Turn {power} the lights in the {room}", "Switch the {lamp} {power}",
    "Turn the {room} light {power}", "Lights {power} in the {room}", "Switch {power} the {lamp}",
    "Turn {power} all the lights",
    "Set the {room} lights to {colour}", "Set the {room} to {level}%", "Set the brightness to {level}% in the {room}",
    "Dim the {lamp}", "Make the {room} {colour}", "Set a timer for {count} minutes", "Start a {count} second timer",
    "Set an alarm for {clock}", "Wake me up at {clock}", "Cancel the timer", "What time is it", "{word}", "{word}",
)  # fmt: skip
WORDS = ("Stop", "Stop", "Yes", "No", "Undo", "Brighter", "Dimmer", "Warmer", "Cooler", "Snooze", "Thanks", "Okay")


@dataclass(frozen=True)
class Speech:
    sound: Samples
    names: tuple[str, ...] = ()  # of the home's, that it holds


def is_kept_apart(speaker: str) -> bool:
    """A third of the speakers are for measuring."""
    return zlib.crc32(speaker.encode()) % 3 == 0


def index_of(folder: Path) -> list[dict[str, Any]]:
    """A row for each 16 kHz recording in the folder: its `file`, and its `text` and `speaker` if they are known."""
    return list(map(json.loads, (folder / "index.jsonl").read_text().splitlines()))


def trimmed(sound: Samples) -> Samples:
    power = np.square(sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)).mean(axis=1)
    loud = np.flatnonzero(power > power.max() / 300)
    return sound[max(0, loud[0] - 3) * FRAME : (loud[-1] + 5) * FRAME]


def people(folder: Path) -> Iterator[Speech]:
    for row in index_of(folder):
        if not is_kept_apart(row["speaker"]):
            sound = trimmed(soundfile.read(folder / row["file"], dtype="float32")[0])
            if len(sound) < LONGEST_SECONDS * RATE:
                yield Speech(sound)


def actors(recordings: Path, count: int) -> Iterator[Speech]:
    for line in random.Random(0).sample(list(talk.actors(recordings)), count):
        if RATE < len(sound := talk.decoded([line])) < LONGEST_SECONDS * RATE:
            yield Speech(sound)


def requests(say: Speaker, count: int) -> Iterator[Speech]:
    """Many are no plain command, or Whisper would learn to hear one in anything."""
    chance, numbers = random.Random(0), np.random.default_rng(0)
    corpus = [sentence.text for sentence in read_corpus() if len(sentence.text.split()) <= 9]
    for _ in range(count):
        template = _plain(chance) if chance.random() < SHARE_OF_PLAIN else chance.choice(corpus)
        stage = stage_for(template, chance)
        names = (value for key, value in stage.values.items() if key.startswith(("room", "lamp", "place", "plug")))
        yield Speech(say(f"{stage.fill(template)}.", numbers), tuple(names))


def _plain(chance: random.Random) -> str:
    minutes = chance.choice(("", ":30", f":{chance.randrange(60):02}"))
    values = {
        "{power}": chance.choice(("on", "off")),
        "{count}": str(chance.choice((chance.randint(2, 20), chance.randint(2, 90)))),
        "{clock}": f"{chance.randint(1, 12)}{minutes}{chance.choice(('', ' AM', ' PM'))}",
        "{word}": chance.choice(WORDS),
    }
    template = chance.choice(PLAIN)
    for placeholder, value in values.items():
        template = template.replace(placeholder, value)
    return template
