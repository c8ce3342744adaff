"""Makes clean speech sound as it might to some microphone, in some room."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from lamplighter.voice.pcm import RATE, Samples, resample


def in_a_room(speech: Samples, backgrounds: Sequence[Samples], random: Generator) -> Samples:
    """As long as before. `backgrounds` are recordings of talk or music."""
    size = 1 << (len(speech) + RATE // 2).bit_length()
    spectrum = np.fft.rfft(speech, size)
    if random.random() < 0.6:
        spectrum *= np.fft.rfft(_reverberation(random), size)
    sound = _at(np.fft.irfft(spectrum * _microphone(size, random), size)[: len(speech)].astype(np.float32), 0)
    sound += _at(_noise(len(speech), random), -random.uniform(6, 50))
    if random.random() < 0.3:
        sound += _at(stretch_of(backgrounds, len(speech), random), -random.uniform(8, 25))
    return _at(sound, random.uniform(-42, -14)).clip(-1, 1)


def as_another_person(speech: Samples, random: Generator, spread: float) -> Samples:
    """Played faster or slower, a voice belongs to someone smaller or larger."""
    return resample(speech, round(RATE * np.exp(random.uniform(-spread, spread)), -2), RATE)


def stretch_of(recordings: Sequence[Samples], length: int, random: Generator) -> Samples:
    whole = recordings[int(random.integers(len(recordings)))]
    return np.take(whole, random.integers(len(whole)) + np.arange(length), mode="wrap")


def _reverberation(random: Generator) -> Samples:
    seconds = random.uniform(0.15, 0.8)  # to fall by 60 dB
    clock = np.arange(RATE // 2) / RATE
    response = random.normal(size=len(clock)) * 1000 ** (-clock / seconds) * (clock > random.uniform(0.002, 0.02))
    response *= 10 ** (random.uniform(-18, 5) / 20) / np.linalg.norm(response)
    response[0] = 1
    return np.asarray(response, np.float32)


def _microphone(size: int, random: Generator) -> Samples:
    hertz, bands = np.fft.rfftfreq(size, 1 / RATE), (0, 150, 400, 900, 1800, 3000, 5000, 8000)
    gains = 10 ** (np.interp(hertz, bands, random.normal(0, 4, len(bands))) / 20)
    highest = random.uniform(3400, 5500) if random.random() < 0.3 else RATE
    return np.asarray(gains * (hertz < highest), np.float32)


def _noise(length: int, random: Generator) -> Samples:
    """From a hiss to a rumble."""
    size = 1 << length.bit_length()
    slope = (np.fft.rfftfreq(size, 1 / RATE).astype(np.float32) + 60) ** -random.uniform(0, 1)
    return np.asarray(np.fft.irfft(np.fft.rfft(random.standard_normal(size, np.float32)) * slope)[:length], np.float32)


def _at(sound: Samples, db: float) -> Samples:
    """With its louder stretches at that level."""
    powers = np.square(sound[: len(sound) // 400 * 400].reshape(-1, 400)).mean(axis=1)
    return np.asarray(sound * 10 ** (db / 20) / np.sqrt(np.percentile(powers, 85) + 1e-12), np.float32)
