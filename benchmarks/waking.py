"""How a trained wake word does with a real person, before and after enrolment: `python -m benchmarks.waking`.

The phrase is "pound key", since a recorded telephone voice says that many times. Training has never heard her.
"""

from __future__ import annotations

import re
import tempfile
import time
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel, decode_audio
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from benchmarks.room.scenes import CONDITIONS
from benchmarks.studio.recordings import FOLDER, HELD_OUT, recording
from benchmarks.studio.sounds import SPEECH_DB, at_level, join, noise, over
from lamplighter.config import Config, Models
from lamplighter.voice.ear import Ear
from lamplighter.voice.pcm import RATE, Samples
from lamplighter.voice.recording import frames_of
from lamplighter.voice.transcripts import words
from lamplighter.voice.wake import FAINT_SHARE, Waking
from lamplighter.waketraining import enrolling, training
from lamplighter.waketraining.phrase import Phrase
from lamplighter.waketraining.work import Work
from lamplighter_models.catalog import locate
from lamplighter_models.fetch import fetch

PHRASE = "pound key"
ENROLLED = 5
MAY_SAY_POUND = re.compile(
    "agent|astcc|auth|conf-get|confbridge-pin|demo-[ei]|.*pound|vm-(helpe|in|msgi|newp|re[ce]|toc)"
)
ROOMS = ("quiet", "kitchen, 6 dB below", "café, 6 dB below", "across a room", "talk, 10 dB below")


def link_models(folder: Path) -> None:
    """The installed models, without the owner's wake words."""
    for model in Models().folder.iterdir():
        if model.name != "wake-words":
            (folder / model.name).symlink_to(model)


def best_score(ear: Ear, sound: Samples) -> float:
    return max((ear.hear(frame), ear.wake.score)[1] for frame in frames_of(over(join(2, sound, 1), noise(5), 45)))


def her_speech(folder: Path) -> tuple[list[Samples], Samples]:
    """Each saying of the phrase, cut out where Whisper finds it, and her other recordings with more people's talk."""
    whisper = WhisperModel(str(locate("whisper-base", folder)), compute_type="int8")
    sayings, talk = [], list(map(recording, HELD_OUT.talkers))
    for path in sorted(FOLDER.rglob("*.g722")):
        sound = decode_audio(str(path), RATE)
        if not MAY_SAY_POUND.match(path.stem):
            talk.append(sound)
            continue
        segments, _ = whisper.transcribe(sound, language="en", beam_size=1, word_timestamps=True)
        for first, second in pairwise(word for segment in segments for word in segment.words):
            if words(first.word + second.word) == PHRASE.split():
                sayings.append(at_level(sound[int(first.start * RATE) : int((second.end + 0.1) * RATE)], SPEECH_DB))
    return sayings, np.concatenate(talk)


def row(config: Config, sayings: list[Samples], talk: Samples) -> Iterable[str]:
    ear, threshold = Ear(config), config.wake.threshold
    for room in ROOMS:
        random = np.random.default_rng(0)
        scores = np.array([best_score(ear, CONDITIONS[room](join(2, one, 0.5), HELD_OUT, random)) for one in sayings])
        yield f"{(scores >= threshold).sum()} ({(scores >= FAINT_SHARE * threshold).sum()})"
    yield str(sum(ear.hear(frame).woke is Waking.SURE for frame in frames_of(talk)))


def main() -> None:
    fetch(training.MODELS, Models().folder)
    with tempfile.TemporaryDirectory() as scratch, Progress(disable=True) as progress:
        link_models(Path(scratch))
        config = Config.model_validate({"wake": {"word": PHRASE}, "models": {"folder": scratch}})
        folder, work = config.models.folder, Work(progress, 2)
        (sayings, talk), began = her_speech(folder), time.monotonic()
        training.train(Phrase(PHRASE, folder), folder, work)
        print(f"Training took {time.monotonic() - began:.0f} s.")
        tried, false_wakes = sayings[ENROLLED:], f"False wakes in {len(talk) / RATE / 60:.0f} min"
        table = Table(f"Of {len(tried)}: sure (or faint)", *ROOMS, false_wakes)
        table.add_row("Trained", *row(config, tried, talk))
        enrolling.enrol(Ear(config).wake.called, sayings[:ENROLLED], folder, work)
        table.add_row(f"With {ENROLLED} enrolled", *row(config, tried, talk))
    Console().print(table)


if __name__ == "__main__":
    main()
