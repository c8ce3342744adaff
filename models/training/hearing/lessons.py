"""Makes the lessons: stock Whisper's hearing of clean speech, and that speech in several noisy rooms."""

from __future__ import annotations

import argparse
import pickle
import random
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.random import Generator
from rich.progress import track

from lamplighter.config import Models
from lamplighter.voice.grammar import NOWHERE
from lamplighter.voice.pcm import RATE, Samples, silence
from lamplighter.voice.transcriber import LONG_WINDOW_SECONDS, TUNED_SECONDS, Transcriber, levelled
from lamplighter.waketraining import talk
from lamplighter.waketraining.rooms import as_another_person, in_a_room, stretch_of
from lamplighter.waketraining.voices import piper_speaker
from lamplighter_models.catalog import locate
from training.hearing import speech
from training.hearing.speech import Speech
from training.homes import fillers

TEACHER = "whisper-base.en"
WAKE_PHRASES = ("Hey Jarvis", "Hey Jarvis", "Alexa", "Alexa", "Hey Mycroft", "Hey lamplighter", "Hey Marvin")
ACTORS_LINES, REQUESTS, WAKE_WORDS = 500, 400, 42
ROOMS = 5  # for each lesson, since the teacher takes far longer than mixing does
SHARE_OF_NO_SPEECH, SHARE_CALLED, SHARE_IN_QUIET = 0.04, 0.6, 0.2


class Studio:
    def __init__(self, models: Path, people: Sequence[Path], kept: Path) -> None:
        recordings, say, numbers = locate(talk.RECORDINGS, models), piper_speaker(models), np.random.default_rng(0)
        self.teacher = Transcriber(TEACHER, models, threads=1)
        self.tunes = [tune[: 60 * RATE] for tune in talk.music(recordings)]
        self.actors = _kept(kept / "actors", lambda: speech.actors(recordings, ACTORS_LINES))
        self.requests = _kept(kept / "requests", lambda: speech.requests(say, REQUESTS))
        self.people = [one for folder in people for one in speech.people(folder)]
        phrases = WAKE_PHRASES * (WAKE_WORDS // len(WAKE_PHRASES))
        self.wake_words = [(phrase, say(f"{phrase}.", numbers)) for phrase in phrases]
        voices = random.Random(0).sample(self.actors + self.people, 300)
        self.talk = [np.concatenate([_at(one.sound, 0) for one in voices[start::10]]) for start in range(10)]

    def lesson(self, seed: int) -> dict[str, Any] | None:
        numbers, chance = np.random.default_rng(seed), random.Random(seed)
        said = chance.choice(chance.choices((self.people or self.actors, self.actors, self.requests), (45, 27, 28))[0])
        has_words, opening = chance.random() > SHARE_OF_NO_SPEECH, ""
        parts = [_at(as_another_person(said.sound, numbers, 0.12), 0), silence(chance.uniform(0.1, 0.7))]
        if not has_words:
            parts = [silence(chance.uniform(0.5, 2))]
        if chance.random() < SHARE_CALLED:
            phrase, sound = chance.choice(self.wake_words)
            opening = phrase + "," * has_words
            sound = _at(as_another_person(sound, numbers, 0.15), chance.uniform(-5, 5))
            parts = [sound, silence(chance.uniform(0, 0.7)), *parts]
        clean = np.concatenate([silence(chance.uniform(0.05, 0.7)), *parts])
        if len(clean) > TUNED_SECONDS * RATE:
            return None
        names, teacher = _names(said, chance), self.teacher
        encoded = teacher.encode(levelled(_with_a_hiss(clean, numbers)), LONG_WINDOW_SECONDS)
        written = "." if opening else ""
        if has_words:
            if not (heard := teacher.decode(encoded, len(clean) / RATE, names, NOWHERE, opening)) or not heard.words:
                return None
            written = f" {heard.text}"
        rooms = (
            self._in_a_home(clean, numbers, chance) if written else self._wordless(len(clean), numbers, chance)
            for _ in range(ROOMS)
        )
        return {
            "start": [*teacher.start(names), *teacher.tokens(opening and f" {opening}")],
            "written": np.array(teacher.tokens(written), np.int64),
            "encoded": encoded.astype(np.float16),
            "features": np.stack([teacher.features(levelled(sound)) for sound in rooms]).astype(np.float16),
        }

    def _in_a_home(self, clean: Samples, numbers: Generator, chance: random.Random) -> Samples:
        if chance.random() < SHARE_IN_QUIET:
            return _with_a_hiss(clean, numbers)
        voices, length = chance.choice((0, 0, 1, 1, 4, 8)), len(clean)
        if voices:
            others = np.sum([stretch_of(self.talk, length, numbers) for _ in range(voices)], axis=0)
            clean = clean + _at(others, -chance.uniform(*((8, 20) if voices == 1 else (3, 15))))
        if not voices or chance.random() < 0.2:
            clean = clean + _at(_kitchen(length, numbers), -chance.uniform(2, 18))
        return in_a_room(clean, self.tunes, numbers)

    def _wordless(self, length: int, numbers: Generator, chance: random.Random) -> Samples:
        sound = stretch_of(self.tunes, length, numbers) if chance.random() < 0.5 else _kitchen(length, numbers)
        return in_a_room(sound, self.tunes, numbers)


def _with_a_hiss(clean: Samples, numbers: Generator) -> Samples:
    return clean + numbers.normal(0, 0.01, len(clean)).astype(np.float32)


def _kitchen(length: int, numbers: Generator) -> Samples:
    """A steady noise of any colour, with things knocked and set ringing."""
    hertz = np.fft.rfftfreq(size := 1 << length.bit_length(), 1 / RATE)
    colour = np.interp(hertz, (0, 200, 600, 1500, 3500, 8000), numbers.uniform(0.1, 1, 6) * (4, 4, 2.5, 1.5, 1, 0.7))
    sound = _at(np.fft.irfft(np.fft.rfft(numbers.normal(size=size)) * colour)[:length], 0)
    clock = np.arange(RATE // 4) / RATE
    for start in numbers.integers(0, length, numbers.integers(2 * length // RATE + 1)):
        ring = np.sin(2 * np.pi * numbers.uniform(200, 6000, (4, 1)) * clock).sum(axis=0) * numbers.random()
        knock = (ring + numbers.normal(size=len(clock))) * np.exp(-clock * numbers.uniform(15, 90))
        sound[start : start + len(clock)] += (numbers.uniform(1, 5) * knock)[: length - start]
    return sound


def _at(sound: Any, db: float) -> Samples:
    """Its pauses do not count."""
    power = np.square(sound[: len(sound) // 400 * 400].reshape(-1, 400)).mean(axis=1)
    return np.asarray(sound * 10 ** (db / 20) / np.sqrt(power[power > power.max() / 1000].mean()), np.float32)


def _names(said: Speech, chance: random.Random) -> list[str]:
    """Such as the assistant shows, in some other home. A retry has none."""
    if chance.random() < 0.15:
        return []
    names = [*chance.sample(fillers()["room"], chance.randint(2, 12)), *(said.names if chance.random() < 0.8 else ())]
    return [name.capitalize() for name in dict.fromkeys(chance.sample(names, len(names)))]


def _kept(path: Path, make: Callable[[], Iterable[Speech]]) -> list[Speech]:
    if not path.exists():
        path.write_bytes(pickle.dumps(list(make())))
    return list(pickle.loads(path.read_bytes()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("people", type=Path, nargs="*", help="folders of recordings, each with an index.jsonl")
    parser.add_argument("--clips", type=int, default=1600)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    studio = Studio(Models().folder, arguments.people, arguments.folder)
    for seed in track(range(arguments.clips), "Mixing"):
        if not (path := arguments.folder / f"{seed}.npz").exists() and (lesson := studio.lesson(seed)):
            np.savez(path, **lesson)


if __name__ == "__main__":
    main()
