"""Says replies with Piper, a clause at a time, so that the first is heard while the rest is made."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import numpy as np
from piper import PiperConfig, PiperVoice, SynthesisConfig

from lamplighter.voice.pcm import Samples, silence
from lamplighter.voice.runtime import loading, onnx_session

OKAY = "Okay,"  # made at the start, so that a confirmation begins at once even on a slow machine
CACHED_CLAUSES = 64
MAX_CACHED_CHARACTERS = 60
CLAUSE_BREAK = re.compile(r"(?<=[.!?;:,])\s+")
AUDIBLE = 0.01
PEAK = 0.9


class Voice:
    def __init__(self, name: str, folder: Path, threads: int) -> None:
        self.cached = lru_cache(CACHED_CLAUSES)(self.render)
        with loading(name, folder) as path:
            config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
            self._piper = PiperVoice(onnx_session(path, threads), config)
            self.rate: int = config.sample_rate
            self.okay = self.render(OKAY)

    def clauses(self, text: str) -> Iterator[Samples]:
        """Each is made when it is asked for."""
        for clause in CLAUSE_BREAK.split(text.strip()):
            yield self.cached(clause) if len(clause) <= MAX_CACHED_CHARACTERS else self.render(clause)

    def render(self, text: str, style: SynthesisConfig | None = None) -> Samples:
        """In one piece, with no silence before it and a short pause after."""
        plain = re.sub(r"[\[\]]", " ", text)  # Piper reads [[...]] as phonemes, and a name could hold that
        parts = [chunk.audio_float_array for chunk in self._piper.synthesize(plain, style)]
        samples = np.concatenate([silence(0), *parts])
        audible = np.flatnonzero(np.abs(samples) > AUDIBLE)
        if not len(audible):
            return silence(0)
        return np.concatenate([samples[audible[0] : audible[-1]] * PEAK, silence(0.12, self.rate)])
