"""Hears each saying in some room's sound, cut as the voice loop would cut it."""

from __future__ import annotations

import pickle
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.hearing.sayings import Saying
from benchmarks.room.scenes import CONDITIONS
from benchmarks.studio import recordings
from benchmarks.studio.sounds import VOICES, join, say
from lamplighter.config import Models
from lamplighter.voice.grammar import spelling
from lamplighter.voice.heard import Heard
from lamplighter.voice.runtime import thread_count
from lamplighter.voice.transcriber import Transcriber


@dataclass(frozen=True)
class Trial:
    condition: str
    heard: Heard
    effects: Sequence[Hashable]  # of the sentences that were found
    effect: Hashable  # of what was said
    is_for_fitting: bool
    free_words: Sequence[
        tuple[float, bool]
    ]  # Whisper's sureness of each that could be a slot's, and whether it is right


@cache
def _transcriber() -> Transcriber:
    return Transcriber(Models().whisper, Models().folder, thread_count(Models()))


def trials(sayings: Iterable[Saying], conditions: Sequence[str], kept: Path) -> list[Trial]:
    """The conditions take turns. Hearings are `kept`, so that fitting again costs nothing, and a run can be resumed."""
    kept.mkdir(parents=True, exist_ok=True)
    found = []
    for number, saying in enumerate(sayings):
        condition = conditions[number // 2 % len(conditions)]
        if not (path := kept / f"{number}.pickle").exists():
            path.write_bytes(pickle.dumps(_heard(saying, condition, number)))
        heard = pickle.loads(path.read_bytes())
        effects = [saying.effect_of(sentence.text) for sentence in heard.sentences]
        spelled = ((word.sureness, part) for word in heard.words for part in spelling(word.text))
        words = [(sureness, saying.words[part]) for sureness, part in spelled if part in saying.words]
        found.append(Trial(condition, heard, effects, saying.effect, saying.is_for_fitting, words))
    return found


def _heard(saying: Saying, condition: str, seed: int) -> Heard:
    random = np.random.default_rng(seed)
    opening = "Hey Jarvis," if random.random() < 0.5 else ""
    wake_word = say("Hey Jarvis.", VOICES[seed % len(VOICES)]) if opening else 0.0
    speech = join(0.2, wake_word, random.uniform(0.1, 0.4), saying.sound(), 0.3)
    sound = CONDITIONS[condition](speech, recordings.HELD_OUT, random)
    return _transcriber().transcribe(sound, saying.names, saying.expected, opening)
