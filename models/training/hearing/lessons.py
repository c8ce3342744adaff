"""Makes the lessons: what stock Whisper writes for clean speech in a long window, and that speech in noisy rooms."""

from __future__ import annotations

import argparse
import random
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from numpy.random import Generator
from rich.progress import track

from lamplighter.config import Models
from lamplighter.language.english import load
from lamplighter.voice.listener import Hints
from lamplighter.voice.pcm import RATE, Samples, silence
from lamplighter.voice.transcriber import LONG_WINDOW_SECONDS, TUNED_SECONDS, Transcriber, levelled
from lamplighter.waketraining import talk
from lamplighter.waketraining.rooms import as_another_person, in_a_room, stretch_of
from lamplighter.waketraining.voices import piper_speaker
from lamplighter_models.catalog import locate
from training.corpus import read_corpus
from training.homes import fillers, stage_for

TEACHER = "whisper-base"
WAKE_PHRASES = ("Hey Jarvis", "Hey Jarvis", "Alexa", "Hey Mycroft", "Hey lamplighter", "Hey Marvin")
ROOMS_PER_CLIP = 4  # the first is no room at all
KEPT_TOKENS = 24  # the likeliest, at each step
SHARE_OF_PEOPLE, SHARE_OF_NO_SPEECH, SHARE_CUT_SHORT = 0.5, 0.1, 0.06
# The teacher makes up words for music and noise, which is not to be learnt.
NOTHING_SAID: dict[str, Any] = {
    "written": [],
    "likeliest": np.zeros((0, KEPT_TOKENS), np.int64),
    "logits": np.zeros((0, KEPT_TOKENS), np.float32),
    "no_speech": 1.0,
}


class Studio:
    def __init__(self, folder: Path) -> None:
        recordings = locate(talk.RECORDINGS, folder)
        self.lines = list(talk.actors(recordings))
        self.tunes = [tune[: 60 * RATE] for tune in talk.music(recordings)]
        self.backgrounds = [*self.tunes, *(talk.decoded(self.lines[n::200]) for n in range(6))]
        self.sentences = [s.text for s in read_corpus() if len(s.text.split()) <= (9 if "{" in s.text else 5)]
        self.say, self.teacher = piper_speaker(folder), Transcriber(TEACHER, folder, threads=1, workers=2)

    def lesson(self, seed: int) -> dict[str, Any] | None:
        numbers, chance = np.random.default_rng(seed), random.Random(seed)
        wake = chance.choice(WAKE_PHRASES)
        is_speech = chance.random() >= SHARE_OF_NO_SPEECH
        speech = self._speech(wake, numbers, chance) if is_speech else self._wordless(numbers, chance)
        clean = np.concatenate([silence(chance.uniform(0.05, 0.5)), speech, silence(chance.uniform(0.05, 0.4))])
        clean = clean + numbers.normal(0, clean.std() / 300, len(clean)).astype(np.float32)
        if not 0.4 < (seconds := len(clean) / RATE) < TUNED_SECONDS:
            return None
        teacher, prompt = self.teacher, self.teacher.prompt(_hints(wake, seconds, chance))
        if not (taught := self._heard_by_the_teacher(clean, prompt) if is_speech else NOTHING_SAID):
            return None
        backgrounds = self.backgrounds if is_speech else self.tunes
        sounds = [clean, *(in_a_room(clean, backgrounds, numbers) for _ in range(ROOMS_PER_CLIP - 1))]
        features = np.stack([teacher.features(levelled(sound)) for sound in sounds]).astype(np.float16)
        return taught | {"start": teacher.start(prompt), "features": features}

    def _heard_by_the_teacher(self, clean: Samples, prompt: list[int]) -> dict[str, Any] | None:
        encoded = self.teacher.encode(levelled(clean), LONG_WINDOW_SECONDS)
        if not (result := self.teacher.decode(encoded, prompt, len(clean) / RATE)):
            return None
        logits = np.stack([np.asarray(step).ravel() for step in result.logits[0]])
        likeliest = np.argpartition(-logits, KEPT_TOKENS)[:, :KEPT_TOKENS]
        return {
            "written": result.sequences_ids[0],
            "likeliest": likeliest,
            "logits": np.take_along_axis(logits, likeliest, 1),
            "no_speech": result.no_speech_prob,
        }

    def _wordless(self, numbers: Generator, chance: random.Random) -> Samples:
        length = round(RATE * chance.uniform(0.5, 3))
        hiss = numbers.normal(0, 0.003, length).astype(np.float32)
        return stretch_of(self.tunes, length, numbers) + hiss if chance.random() < 0.75 else hiss

    def _speech(self, wake: str, numbers: Generator, chance: random.Random) -> Samples:
        if (roll := chance.random()) < SHARE_OF_PEOPLE:
            speech = as_another_person(talk.decoded([chance.choice(self.lines)]), numbers, 0.15)
        else:
            text = chance.choice(load("prompt")["short_examples"].split(". ") if roll > 0.95 else self.sentences)
            speech = self.say(f"{stage_for(text, chance).fill(text).rstrip('.')}.", numbers)
        if chance.random() < SHARE_CUT_SHORT:
            speech = speech[: round(len(speech) * chance.uniform(0.5, 0.9))]
        if chance.random() < 0.4:
            called = self.say(f"{wake}.", numbers)
            called *= speech.std() / called.std()
            return np.concatenate([called, silence(chance.uniform(0, 0.9)), speech])
        return speech


def _hints(wake: str, seconds: float, chance: random.Random) -> Hints:
    """Such as the assistant gives, in some other home. A retry has none."""
    wordings = load("prompt")
    if chance.random() < 0.15:
        return Hints()
    names: Sequence[str] = [room.capitalize() for room in chance.sample(fillers()["room"], chance.randint(2, 14))]
    examples = [t.format(room=f"the {chance.choice(fillers()['room'])}", wake=wake) for t in wordings["examples"]]
    sentences = " ".join(example[0].upper() + example[1:] for example in examples)
    return Hints(names, wordings["short_examples"] if seconds < 1.5 else sentences)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--clips", type=int, default=1800)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    studio = Studio(Models().folder)

    def keep(seed: int) -> None:
        if not (path := arguments.folder / f"{seed}.npz").exists() and (lesson := studio.lesson(seed)):
            np.savez(path, **lesson)

    with ThreadPoolExecutor(2) as pool:
        list(track(pool.map(keep, range(arguments.clips)), "Speaking and listening", arguments.clips))


if __name__ == "__main__":
    main()
