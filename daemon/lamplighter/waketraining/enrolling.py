"""Teaches any wake word the household's own voices, with a second head beside its first."""

from __future__ import annotations

import io
from collections.abc import Sequence
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps
from numpy.random import Generator

from lamplighter.errors import LamplighterError
from lamplighter.voice.pcm import RATE, Samples
from lamplighter.voice.wake_words import FORMAT, Word
from lamplighter.waketraining import voices
from lamplighter.waketraining.embedding import Embedder, Floats
from lamplighter.waketraining.learning import Measures, learn, measure
from lamplighter.waketraining.phrase import Phrase
from lamplighter.waketraining.scenes import Stage
from lamplighter.waketraining.talk import RECORDINGS, load_talk
from lamplighter.waketraining.work import Work, keep

MODELS = (*voices.PIPER_VOICES, RECORDINGS)
SHORTEST_SECONDS, LONGEST_SECONDS = 0.3, 2.5
SCENES_EACH = 80
MOST_KEPT = 100 * SCENES_EACH  # beyond which the oldest go


def saying_in(sound: Samples) -> Samples:
    """From its first sound to its last. Raises `ValueError`, with the cause."""
    sound = np.pad(sound, RATE // 2)
    sound /= 2 * np.abs(sound).max() + 1e-6
    found = get_speech_timestamps(sound, VadOptions(min_silence_duration_ms=500, speech_pad_ms=30))
    sayings = [sound[s["start"] : s["end"]] for s in found if s["end"] - s["start"] > SHORTEST_SECONDS * RATE]
    if not sayings:
        raise ValueError("no word is heard in it")
    if len(sayings) > 1 or len(sayings[0]) > LONGEST_SECONDS * RATE:
        raise ValueError("it holds more than the wake word")
    return sayings[0]


def enrol(word: Word, sayings: Sequence[Samples], folder: Path, work: Work) -> Measures:
    """Adds to those enrolled before. Only embeddings are kept."""
    earlier, embedder, random = _kept(word), Embedder(), np.random.default_rng(0)
    talk = load_talk(folder, embedder, work)
    # Their own voice saying something else, or the head would wake for the voice alone.
    scrambled = [_scrambled(saying, random) for saying in sayings for _ in range(SCENES_EACH // 4)]
    stage, count = Stage(embedder, talk.backgrounds, scrambled, work), SCENES_EACH * len(sayings)
    fresh = stage.scenes("Rooms for your voices", sayings, count), stage.scenes("Other sounds", scrambled, count)
    own, others = (np.concatenate([*old, new])[-MOST_KEPT:] for old, new in zip(earlier, fresh, strict=True))
    wanted, other = list(own), list(others)
    if word.is_spelt:
        counts = work.share(100), work.share(300)
        said = voices.record("Near-misses", voices.piper_speaker(folder), Phrase(word.phrase, folder), counts, work)
        wanted += list(stage.scenes("Rooms for the phrase", said.phrase, len(own) // 2))
        other += list(stage.scenes("Rooms for near-misses", said.other, work.share(900)))
    head = learn(wanted, other, talk, work)
    np.savez(kept := io.BytesIO(), format=FORMAT, own=own.astype(np.float16), others=others.astype(np.float16))
    keep(_numbers_of(word), kept.getvalue(), mode=0o600)
    keep(word.enrolled, head.as_onnx(None))
    return measure(head, own, talk)


def forget(word: Word) -> bool:
    """Whether there was anything to forget."""
    kept = [path for path in (word.enrolled, _numbers_of(word)) if path.exists()]
    for path in kept:
        try:
            path.unlink()
        except OSError as error:
            raise LamplighterError(f"Cannot delete {path}: {error.strerror}.") from None
    return bool(kept)


def _numbers_of(word: Word) -> Path:
    return word.enrolled.with_suffix(".npz")


def _kept(word: Word) -> list[list[Floats]]:
    try:
        with np.load(path := _numbers_of(word)) as kept:
            if kept["format"] != FORMAT:
                raise ValueError
            return [[kept[name].astype(np.float32)] for name in ("own", "others")]
    except FileNotFoundError:
        return [[], []]
    except (OSError, ValueError, KeyError, EOFError, BadZipFile):
        remedy = "Run `lamplighter wake enrol --forget`, and enrol everyone again."
        raise LamplighterError(f"{path} cannot be read, or is from a later version. {remedy}") from None


def _scrambled(saying: Samples, random: Generator) -> Samples:
    """Backwards, or only a part, or with its parts in another order."""
    parts = np.array_split(saying, random.integers(3, 6))
    choices = (saying[::-1], np.concatenate(parts[::-1]), *np.array_split(saying, 2))
    return choices[random.integers(len(choices))]
