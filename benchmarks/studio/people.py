"""Speech in Kokoro's voices. It is slow to make, so each sentence is kept on disk."""

from __future__ import annotations

import hashlib
import os
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from platformdirs import user_cache_path

from benchmarks.studio.sounds import SPEECH_DB, at_level, join
from lamplighter.config import Models
from lamplighter.voice.pcm import Samples
from lamplighter.voice.runtime import thread_count

if TYPE_CHECKING:
    from lamplighter.voice.kokoro import Kokoro

FOLDER = user_cache_path("lamplighter") / "speech-1"
HEART, MICHAEL, EMMA = "af_heart", "am_michael", "bf_emma"


@cache
def _kokoro() -> Kokoro:
    from lamplighter.voice.kokoro import Kokoro

    return Kokoro(Models().folder, thread_count(Models()))


def say(text: str, voice: str = HEART, pace: float = 1.0) -> Samples:
    path = FOLDER / f"{hashlib.sha256(f'{voice} {pace:g} {text}'.encode()).hexdigest()[:24]}.npy"
    if not path.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        np.save(partial := path.with_suffix(f".{os.getpid()}.npy"), _kokoro().say(text, voice, pace))
        partial.rename(path)
    return at_level(np.load(path), SPEECH_DB)


def request(text: str, voice: str = HEART, pause: float = 0.5) -> Samples:
    return join(say("Hey Jarvis.", voice), pause, say(text, voice))
