"""Speech from Piper's voices, and the sounds of a room to mix it with. The same call gives the same sound."""

from __future__ import annotations

from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from piper import SynthesisConfig

from lamplighter.config import Models
from lamplighter.voice.pcm import FRAME, RATE, Samples, resample, silence
from lamplighter.voice.runtime import thread_count
from lamplighter.voice.speech import Voice
from lamplighter_models.fetch import fetch

VOICES = JOHN, LINDA, CORI = ("en_US-john-medium", "en_US-ljspeech-medium", "en_GB-cori-high")
SPEECH_DB = -26.0


@cache
def _voice(name: str) -> Voice:
    models = Models()
    fetch([name], models.folder)
    return Voice(name, models.folder, thread_count(models))


@cache
def say(text: str, voice: str = JOHN, pace: float = 1.0) -> Samples:
    """From the first sound to the last."""
    steady = SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=1 / pace)
    speech = np.trim_zeros(_voice(voice).render(text, steady))
    return at_level(resample(speech, _voice(voice).rate, RATE), SPEECH_DB)


def join(*parts: Samples | float) -> Samples:
    """A number is that many seconds of silence."""
    return np.concatenate([part if isinstance(part, np.ndarray) else silence(part) for part in parts])


def request(text: str, voice: str = JOHN, pause: float = 0.5, pace: float = 1.0) -> Samples:
    return join(say("Hey Jarvis.", voice, pace), pause, say(text, voice, pace))


def at_level(samples: Samples, db: float) -> Samples:
    """Scaled so that its RMS level, leaving out pauses, is `db` dBFS."""
    power = (samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME) ** 2).mean(axis=1)
    return np.asarray(samples * 10 ** (db / 20) / np.sqrt(power[power > power.max() / 1000].mean()), np.float32)


def over(speech: Samples, background: Samples, db_below: float) -> Samples:
    return speech + at_level(np.resize(background, len(speech)), SPEECH_DB - db_below)


def noise(seconds: float, seed: int = 0) -> Samples:
    """Pink above 60 Hz, like a fan or traffic."""
    count = round(seconds * RATE)
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=count))
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    return np.asarray(np.fft.irfft(spectrum * (hertz > 60) / np.sqrt(hertz + 1), count), np.float32)


def room_noise(seconds: float, seed: int = 0) -> Samples:
    """A hum at -55 dBFS, and a knock or a clatter about every ten seconds."""
    random = np.random.default_rng(seed)
    sound = at_level(noise(seconds, seed), -55)
    length = RATE // 5
    for start in random.integers(0, len(sound) - length, round(seconds / 10)):
        sound[start : start + length] += random.normal(0, 0.05, length) * np.exp(-np.arange(length) / 400)
    return sound


def music(seconds: float, seed: int = 0) -> Samples:
    """Plucked chords over a drum, with no singer."""
    random = np.random.default_rng(seed)
    clock = np.arange(RATE // 2) / RATE
    beats = []
    for _ in range(round(2 * seconds) + 1):
        root = 110 * 2 ** (random.choice([0, 3, 5, 7, 10]) / 12)
        notes = [root, 1.5 * root, 2.52 * root, root * random.choice([3, 4, 4.5, 6])]
        chord = sum(np.sin(2 * np.pi * note * n * clock) / n for note in notes for n in range(1, 7))
        beats.append(chord * np.exp(-3 * clock) + 2 * random.normal(size=len(clock)) * np.exp(-40 * clock))
    return np.concatenate(beats).astype(np.float32)


def reverberant(samples: Samples, db_below: float, seed: int = 0) -> Samples:
    """With a room's echo, which takes half a second to fall by 60 dB."""
    clock = np.arange(RATE // 2) / RATE
    response = np.random.default_rng(seed).normal(size=len(clock)) * 1000 ** (-2 * clock) * (clock > 0.01)
    response *= 10 ** (-db_below / 20) / np.linalg.norm(response)
    response[0] = 1
    return convolved(samples, response)


def convolved(samples: Samples, response: ArrayLike) -> Samples:
    size = 1 << (len(samples) + np.size(response)).bit_length()
    whole = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(np.asarray(response), size), size)
    return whole[: len(samples)].astype(np.float32)
