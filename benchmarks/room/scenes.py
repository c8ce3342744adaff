"""What the microphone hears: who says which command, and in what sound."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.random import Generator

from benchmarks.studio import people, recordings
from benchmarks.studio.recordings import Backgrounds
from benchmarks.studio.sounds import join, noise, over
from lamplighter.voice.pcm import RATE, Samples, resample

PACES = (1.0, 1.25, 0.85, 1.1, 1.0)
BEFORE_SECONDS, AFTER_SECONDS = 3, 2.5
HISS_DB = 40
ONE_WORD = ("Dimmer.", "Brighter.", "Undo.", "Warmer.", "Cooler.")


@dataclass(frozen=True)
class Part:
    """The two parts share no voice, recording, room, command or home."""

    name: str
    voices: tuple[str, ...]
    sounds: Backgrounds

    @property
    def commands(self) -> list[str]:
        return (Path(__file__).parent / self.name / "commands.txt").read_text().splitlines()

    @property
    def home(self) -> dict[str, Any] | None:
        """None is the sample home."""
        path = Path(__file__).parent / self.name / "home.yaml"
        return yaml.safe_load(path.read_bytes()) if path.exists() else None


# A voice's first letter is its accent: American, British, Spanish, French, Hindi, Italian, Portuguese.
TUNING = Part(
    "tuning",
    ("af_heart", "am_michael", "bf_emma", "hm_omega", "af_river", "bm_lewis", "ef_dora", "am_onyx", "im_nicola",
     "af_jessica", "am_puck"),
    recordings.TUNING,
)  # fmt: skip
HELD_OUT = Part(
    "held_out",
    ("af_alloy", "am_adam", "bf_alice", "bm_daniel", "hf_alpha", "af_aoede", "am_echo", "em_alex", "af_bella",
     "bf_isabella", "am_eric", "ff_siwis", "af_kore", "bm_fable", "am_fenrir", "hm_psi", "af_nova", "bf_lily",
     "am_liam", "if_sara", "af_sarah", "bm_george", "pm_alex"),
    recordings.HELD_OUT,
)  # fmt: skip

Condition = Callable[[Samples, Backgrounds, Generator], Samples]


def _beside(sound: Callable[[Backgrounds, float, Generator], Samples], db_below: float) -> Condition:
    return lambda speech, sounds, random: over(speech, sound(sounds, len(speech) / RATE, random), db_below)


def across_a_room(speech: Samples, sounds: Backgrounds, random: Generator) -> Samples:
    return _beside(Backgrounds.kitchen, 12)(sounds.from_afar(speech, random), sounds, random)


CONDITIONS: dict[str, Condition] = {
    "quiet": lambda speech, sounds, random: speech,
    "narrow-band microphone": lambda speech, sounds, random: resample(resample(speech, RATE, 7000), 7000, RATE),
    "clipping microphone": lambda speech, sounds, random: (speech * 12).clip(-1, 1),
    "kitchen, 6 dB below": _beside(Backgrounds.kitchen, 6),
    "café, 6 dB below": _beside(Backgrounds.cafe, 6),
    "music, 6 dB below": _beside(Backgrounds.music, 6),
    "across a room": across_a_room,
    "talk, 15 dB below": _beside(Backgrounds.talk, 15),
    "talk, 10 dB below": _beside(Backgrounds.talk, 10),
}


@dataclass(frozen=True)
class Scene:
    text: str
    voice: str
    sound: Samples
    after: str = ""  # a request that is typed first


def scenes(part: Part, condition: str, count: int, wake_phrase: str = "Hey Jarvis") -> Iterator[Scene]:
    """Each condition takes up the commands where the one before it left off."""
    commands, first = part.commands, list(CONDITIONS).index(condition) * count
    for trial in range(first, first + count):
        random, line = np.random.default_rng(trial), trial % len(commands)
        voice, pace = part.voices[line % len(part.voices)], PACES[line % len(PACES)]
        waker = voice if trial % 4 else str(random.choice(part.voices))  # one may wake it for another
        wake_word = people.say(f"{wake_phrase}.", waker) * 10 ** (random.uniform(-3, 3) / 20)
        pause = float(random.choice([0.1, 0.4, 0.9]))
        speech = join(BEFORE_SECONDS, wake_word, pause, people.say(commands[line], voice, pace), AFTER_SECONDS)
        sound = over(CONDITIONS[condition](speech, part.sounds, random), noise(10, trial), HISS_DB)
        gain = 10 ** (-(trial // 10 % 3) * 12 / 20)  # as microphones differ
        yield Scene(commands[line], voice, np.asarray((sound * gain * 2**15).round() / 2**15, np.float32))


def one_word_scenes(part: Part, count: int) -> Iterator[Scene]:
    for trial in range(count):
        voice, text = part.voices[trial % len(part.voices)], ONE_WORD[trial % len(ONE_WORD)]
        speech = join(BEFORE_SECONDS, people.request(text, voice, pause=(0.05, 0.4, 0.9)[trial % 3]), AFTER_SECONDS)
        after = "make the lights blue" if text == "Undo." else ""
        yield Scene(text, voice, over(speech, noise(10, trial), HISS_DB), after)
