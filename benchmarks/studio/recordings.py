"""Recorded people, household sounds, music and rooms, as scripts/fetch-recordings.sh unpacks them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from faster_whisper import decode_audio
from numpy.random import Generator
from platformdirs import user_cache_path

from benchmarks.studio.sounds import SPEECH_DB, at_level, convolved, noise
from lamplighter.voice.pcm import RATE, Samples, resample, silence

FOLDER = user_cache_path("lamplighter") / "recordings-1"
PEOPLE_IN_A_CAFE = 8


@cache
def recording(name: str) -> Samples:
    """All the files whose names match, end to end."""
    paths = sorted(FOLDER.rglob(name))
    if not paths:
        raise FileNotFoundError(f"{name} is not in {FOLDER}. Run `make test` once.")
    return np.concatenate([decode_audio(str(path), RATE) for path in paths])


def stretch(names: Sequence[str], seconds: float, random: Generator) -> Samples:
    """Of one of these recordings, from anywhere in it."""
    whole = recording(str(random.choice(names)))
    return np.take(whole, random.integers(len(whole)) + np.arange(round(seconds * RATE)), mode="wrap")


@dataclass(frozen=True)
class Backgrounds:
    """The files that each kind of sound is made from."""

    talkers: tuple[str, ...]
    running: tuple[str, ...]  # water and the like
    clatter: tuple[str, ...]
    tunes: tuple[str, ...]
    rooms: tuple[str, ...]

    def talk(self, seconds: float, random: Generator) -> Samples:
        return stretch(self.talkers, seconds, random)

    def music(self, seconds: float, random: Generator) -> Samples:
        return stretch(self.tunes, seconds, random)

    def kitchen(self, seconds: float, random: Generator) -> Samples:
        water = at_level(stretch(self.running, seconds, random), SPEECH_DB - 3)
        fan = at_level(noise(seconds, int(random.integers(1000))), SPEECH_DB - 3)
        return water + fan + self._clatter(seconds, random)

    def cafe(self, seconds: float, random: Generator) -> Samples:
        talkers = [at_level(self.talk(seconds, random), SPEECH_DB - 6) for _ in range(PEOPLE_IN_A_CAFE)]
        return self.from_afar(np.sum(talkers, axis=0) + self._clatter(seconds, random), random)

    def from_afar(self, sound: Samples, random: Generator) -> Samples:
        """As loud as before, so that the reflections take the place of some of the direct sound."""
        echoing = convolved(sound, recording(str(random.choice(self.rooms)))[: 2 * RATE])
        return np.asarray(echoing * np.linalg.norm(sound) / np.linalg.norm(echoing), np.float32)

    def _clatter(self, seconds: float, random: Generator) -> Samples:
        """About one knock a second, each at its own pitch and level."""
        sound = silence(seconds)
        for start in random.integers(0, len(sound), round(seconds)):
            knock = resample(recording(str(random.choice(self.clatter))), int(random.integers(12, 22)) * 1000, RATE)
            knock = at_level(np.pad(knock, (0, RATE // 10)), SPEECH_DB - random.uniform(0, 12))[: len(sound) - start]
            sound[start : start + len(knock)] += knock
        return sound


TUNING = Backgrounds(
    talkers=("demo-*.g722", "ve9qrp.wav"),
    running=("homedecor_shower.ogg", "fire_small.ogg"),
    clatter=("homedecor_door_open.ogg", "homedecor_gate_open_close.ogg", "insert_coin.ogg"),
    tunes=("macroform-*.wav",),
    rooms=("ir_bathroom1.wav", "Derlon Sanctuary.wav"),
)
HELD_OUT = Backgrounds(
    talkers=("sense_and_sensibility_*.wav", "speech_orig_16k.wav", "vk5qi.wav"),
    running=("homedecor_faucet.ogg", "homedecor_toilet_flush.ogg"),
    clatter=("homedecor_door_close.ogg", "homedecor_book_close.ogg", "homedecor_trash_all.ogg", "toaster.ogg"),
    tunes=("manolo_camp-*.wav", "reno_project-*.wav"),
    rooms=("Concrete Room.wav", "Blatty Plate.wav"),
)
