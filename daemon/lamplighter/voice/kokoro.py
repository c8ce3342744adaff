"""Kokoro's voices, which stand in for people. They are far more varied than Piper's, and too slow for replies."""

from __future__ import annotations

import json
import tarfile
from pathlib import Path

import numpy as np
from piper.phonemize_espeak import EspeakPhonemizer

from lamplighter.voice.pcm import RATE, Samples, resample
from lamplighter.voice.runtime import loading, onnx_session

MODEL = "kokoro"
MODEL_RATE = 24_000
STYLE_SIZE = 256
AUDIBLE = 0.02  # of the peak


class Kokoro:
    def __init__(self, folder: Path, threads: int) -> None:
        with loading(MODEL, folder) as path, tarfile.open(path / "voices.tgz") as archive:
            self._session = onnx_session(path / "model.onnx", threads)
            self._ids: dict[str, int] = json.loads((path / "tokenizer.json").read_bytes())["model"]["vocab"]
            # A voice holds one style for each length of sentence.
            self._styles = {
                Path(member.name).stem: np.frombuffer(file.read(), np.float32).reshape(-1, STYLE_SIZE)
                for member in archive
                if member.name.endswith(".bin") and (file := archive.extractfile(member))
            }
        self._phonemizer = EspeakPhonemizer()

    @property
    def voices(self) -> list[str]:
        return sorted(self._styles)

    def say(self, text: str, voice: str, pace: float = 1.0, blended_with: str | None = None) -> Samples:
        """From the first sound to the last. A voice of another language speaks English with its accent."""
        sentences = self._phonemizer.phonemize("en-gb-x-rp" if voice.startswith("b") else "en-us", text)
        styles = self._styles[voice]
        if blended_with:
            styles = (styles[: len(other := self._styles[blended_with])] + other[: len(styles)]) / 2
        phonemes = " ".join(map("".join, sentences))[: len(styles) - 1]
        tokens = [0, *(self._ids[phoneme] for phoneme in phonemes if phoneme in self._ids), 0]
        given = {"input_ids": [tokens], "style": styles[None, len(tokens) - 2], "speed": np.array([pace], np.float32)}
        samples = resample(self._session.run(None, given)[0].ravel(), MODEL_RATE, RATE)
        audible = np.flatnonzero(np.abs(samples) > AUDIBLE * np.abs(samples).max())
        return samples[audible[0] : audible[-1]]
