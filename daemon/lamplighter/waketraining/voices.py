"""Synthetic people, who say the phrase and things that are not the phrase."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.random import Generator
from piper import SynthesisConfig

from lamplighter.voice.kokoro import Kokoro
from lamplighter.voice.pcm import RATE, Samples, resample
from lamplighter.voice.speech import Voice
from lamplighter.waketraining.phrase import Phrase
from lamplighter.waketraining.rooms import as_another_person
from lamplighter.waketraining.work import Work

PIPER_VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")
ENDINGS = (".", ".", "!", "?", ",")
ENGLISH = ("a", "b")  # how the names of Kokoro's American and British voices begin

Speaker = Callable[[str, Generator], Samples]


@dataclass(frozen=True)
class Sayings:
    phrase: list[Samples]
    other: list[Samples]


def kokoro_speakers(folder: Path) -> tuple[Speaker, Speaker]:
    """Those to train on, who are blends of two voices, and those who are kept apart."""
    kokoro = Kokoro(folder, threads=1)
    usable = [voice for voice in kokoro.voices if "_" in voice]
    apart = usable[::5]
    rest = [voice for voice in usable if voice not in apart]
    native = [voice for voice in rest if voice.startswith(ENGLISH)]

    def blend(text: str, random: Generator) -> Samples:
        voice = str(random.choice(rest + native))
        other = str(random.choice(native)) if random.random() < 0.5 else None
        return kokoro.say(text, voice, random.uniform(0.8, 1.3), other)

    return blend, lambda text, random: kokoro.say(text, str(random.choice(apart)), random.uniform(0.85, 1.2))


def piper_speaker(folder: Path) -> Speaker:
    voices = [Voice(name, folder, threads=1) for name in PIPER_VOICES]

    def say(text: str, random: Generator) -> Samples:
        voice, (pace, timbre, rhythm) = voices[random.integers(len(voices))], random.uniform(0.4, 1.1, 3)
        style = SynthesisConfig(length_scale=pace + 0.35, noise_scale=timbre, noise_w_scale=rhythm)
        return as_another_person(resample(np.trim_zeros(voice.render(text, style)), voice.rate, RATE), random, 0.15)

    return say


def record(label: str, speaker: Speaker, phrase: Phrase, counts: tuple[int, int], work: Work) -> Sayings:
    """`counts` are of the phrase, and of other words."""
    random = np.random.default_rng(counts)
    texts = [_delivered(phrase.text, random) for _ in range(counts[0])]
    others = (phrase.near_miss if number % 3 else phrase.other_talk for number in range(counts[1]))
    texts += [_delivered(other(random), random) for other in others]
    said = work.each(label, [partial(speaker, t, own) for t, own in zip(texts, random.spawn(len(texts)), strict=True)])
    return Sayings(said[: counts[0]], said[counts[0] :])


def _delivered(text: str, random: Generator) -> str:
    pause = ", " if random.random() < 0.12 else " "
    return text.capitalize().replace(" ", pause, 1) + str(random.choice(ENDINGS))
