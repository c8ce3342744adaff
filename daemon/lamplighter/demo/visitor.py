"""A synthetic voice in the part of a person: it speaks to the loop, and hears nothing of it but when it is done."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator

import numpy as np
from piper import SynthesisConfig

from lamplighter.config import Config, Models
from lamplighter.demo.stage import SATELLITE_ROOM, Stage
from lamplighter.esphome.simulator import SimulatedSatellite, Step
from lamplighter.voice.kokoro import Kokoro
from lamplighter.voice.loop import State, VoiceLoop
from lamplighter.voice.pcm import FRAME, FRAME_SECONDS, RATE, Samples, frames_in, resample
from lamplighter.voice.recording import frames_of
from lamplighter.voice.runtime import thread_count
from lamplighter.voice.speech import Voice
from lamplighter.voice.wake_words import words_of
from lamplighter_models.catalog import ModelError

KOKORO_VOICE = "af_heart"
LOUDNESS = 0.5
ROOM_NOISE = 3e-4
WAKE_PACES = (1.0, 0.9, 0.8)  # one for each attempt
SAMPLES = (
    "Turn the lights white and blink them continuously",
    "Make a party vibe in here",
    "Turn off the kitchen and make the bedroom blue",
    "Do something to cheer me up",
    "Which lights are on upstairs?",
    "Create a cozy atmosphere whenever it's raining",
)
SAMPLE_ELSEWHERE = "Make it orange in here"


def _speaker(models: Models) -> tuple[str, Callable[[str, float], Samples]]:
    """Its name, and what says a text at a pace. An installation has no Kokoro, and uses the assistant's own voice."""
    try:
        kokoro = Kokoro(models.folder, thread_count(models))
    except ModelError:
        piper = Voice(models.voice, models.folder, thread_count(models))

        def say(text: str, pace: float) -> Samples:
            steady = SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=1 / pace)
            return resample(piper.render(text, steady), piper.rate, RATE)

        return "Piper", say
    return "Kokoro", lambda text, pace: kokoro.say(text, KOKORO_VOICE, pace)


class Visitor:
    def __init__(self, config: Config, loop: VoiceLoop) -> None:
        self.name, self._speak = _speaker(config.models)
        self._wake_phrase, self._loop = words_of(config)[0].phrase, loop
        self._noise = np.random.default_rng(0)

    def request(self, text: str) -> Iterator[Samples]:
        """The wake word, again if it is missed, then the request, then quiet until the reply is over."""
        words = self._speak(text if text.endswith((".", "?", "!")) else f"{text}.", 1.0)
        for pace in WAKE_PACES:
            yield from self.quiet(1)
            yield from frames_of(LOUDNESS * self._speak(f"{self._wake_phrase}.", pace))
            yield from self.quiet(0.6)
            if self._loop.state is not State.ASLEEP:
                yield from frames_of(LOUDNESS * words)
                break
        while self._loop.state is not State.ASLEEP or self._loop.mouth.busy:
            yield from self.quiet(0.1)

    def call_at(self, satellite: SimulatedSatellite, text: str) -> Iterator[Samples]:
        """The satellite spots its own wake word. Our microphone hears only quiet, until the reply there is over."""
        satellite.hear(np.pad(LOUDNESS * self._speak(f"{text}.", 1.0), (RATE // 2, 0)))
        while satellite.voice.step is not Step.IDLE:
            yield from self.quiet(0.1)

    def tour(self, stage: Stage, satellite: SimulatedSatellite, announce: Callable[[str], None]) -> Iterator[Samples]:
        for text in SAMPLES:
            announce(f'{self.name} says: "{self._wake_phrase}. {text}"')
            yield from self.request(text)
            yield from self.quiet(1)
        announce(f'{self.name} says to the satellite in the {SATELLITE_ROOM.lower()}: "{SAMPLE_ELSEWHERE}"')
        yield from self.call_at(satellite, SAMPLE_ELSEWHERE)
        for raining, caption in ((True, "It starts to rain."), (False, "The rain stops.")):
            announce(caption)
            stage.rain(raining)
            yield from self.quiet(6)

    def quiet(self, seconds: float) -> Iterator[Samples]:
        for _ in range(frames_in(seconds)):
            yield self._noise.normal(0, ROOM_NOISE, FRAME).astype(np.float32)


def in_real_time(frames: Iterable[Samples]) -> Iterator[Samples]:
    """Time spent thinking is not made up for afterwards, so that there is time to see each change."""
    for frame in frames:
        due = time.monotonic() + FRAME_SECONDS
        yield frame
        time.sleep(max(0, due - time.monotonic()))
