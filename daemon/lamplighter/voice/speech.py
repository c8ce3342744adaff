"""Says replies with Piper, a clause at a time, so that the first is heard while the rest is made."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import numpy as np
from piper import PiperConfig, PiperVoice, SynthesisConfig

from lamplighter.language.phrases import SPEECH
from lamplighter.voice.pcm import Samples, silence
from lamplighter.voice.runtime import loading, onnx_session

OKAY = "Okay,"  # made at the start, so that a confirmation begins at once even on a slow machine
CACHED_CLAUSES = 32
LONGEST_CLAUSE = 50  # characters, for each of which Piper takes over 1 MB while it works
CLAUSE_BREAK = re.compile(r"(?<=[.!?;:,])\s+")
A_BREATH = 0.25  # of the clause: how far from the middle a good place to cut may be
AUDIBLE = 0.01
PEAK = 0.9


def pieces_of(clause: str) -> list[str]:
    """A long one is cut where a speaker would take a breath, or else near its middle. The comma keeps the pitch up."""
    if len(clause) <= LONGEST_CLAUSE:
        return [clause]

    def awkwardness(cut: int) -> float:
        return abs(cut / len(clause) - 0.5) - A_BREATH * SPEECH.after_a_breath.open(clause[cut:].lower().split()[:1])

    cut = min((space.start() for space in re.finditer(r"(?<=\w) (?=\S)", clause[:-2])), key=awkwardness, default=0)
    first, rest = (f"{clause[:cut]},", clause[cut + 1 :]) if cut else (clause[:LONGEST_CLAUSE], clause[LONGEST_CLAUSE:])
    return pieces_of(first) + pieces_of(rest)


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
        return (self.cached(piece) for clause in CLAUSE_BREAK.split(text.strip()) for piece in pieces_of(clause))

    def render(self, text: str, style: SynthesisConfig | None = None) -> Samples:
        """In one piece, with no silence before it and a short pause after."""
        plain = re.sub(r"[\[\]]", " ", text)  # Piper reads [[...]] as phonemes, and a name could hold that
        parts = [chunk.audio_float_array for chunk in self._piper.synthesize(plain, style)]
        samples = np.concatenate([silence(0), *parts])
        audible = np.flatnonzero(np.abs(samples) > AUDIBLE)
        if not len(audible):
            return silence(0)
        return np.concatenate([samples[audible[0] : audible[-1]] * PEAK, silence(0.12, self.rate)])
