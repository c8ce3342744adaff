"""Whisper's decoder, a step at a time, for many branches of one clip's transcript at once."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lamplighter.voice.runtime import onnx_session

Floats = NDArray[np.float32]
Tokens = tuple[int, ...]
HIDDEN = -1e9


class Decoder:
    def __init__(self, folder: Path, threads: int) -> None:
        self.sound, self.step = onnx_session(folder / "sound.onnx", 1), onnx_session(folder / "step.onnx", threads)
        self.tokens, self.positions = (np.load(folder / f"{name}.npy", "r") for name in ("tokens", "positions"))
        self.sound_names = [output.name for output in self.sound.get_outputs()]
        self.cache_names = [output.name.removeprefix("more_") for output in self.step.get_outputs()[:-1]]


class Decoding:
    """Every token that has been read stays in one cache, so branches share what they have in common."""

    def __init__(self, decoder: Decoder, encoded: Floats) -> None:
        self._decoder = decoder
        sound = decoder.sound.run(None, {"encoded": encoded})
        self._sound = dict(zip(decoder.sound_names, sound, strict=True))
        self._cache = [sound[1][:, :0]] * len(decoder.cache_names)
        self._rows: dict[Tokens, list[int]] = {(): []}  # where the tokens of each branch are in the cache

    def logits_after(self, branches: Sequence[Tokens]) -> Floats:
        """A row for each branch. All must be new, or the beginning of a new one."""
        decoder, cached = self._decoder, len(self._rows) - 1
        new: list[Tokens] = []
        for branch in branches:
            known = next(length for length in range(len(branch), -1, -1) if branch[:length] in self._rows)
            for length in range(known + 1, len(branch) + 1):
                self._rows[branch[:length]] = [*self._rows[branch[: length - 1]], cached + len(new)]
                new.append(branch[:length])
        mask = np.full((len(new), cached + len(new)), HIDDEN, np.float32)
        for row, branch in zip(mask, new, strict=True):
            row[self._rows[branch]] = 0
        tokens = decoder.tokens[[branch[-1] for branch in new]].astype(np.float32)
        given = {
            "embedded": tokens + decoder.positions[[len(branch) - 1 for branch in new]],
            "mask": mask,
            "wanted": np.array([self._rows[branch][-1] - cached for branch in branches]),
        }
        cache = dict(zip(decoder.cache_names, self._cache, strict=True))
        *self._cache, logits = decoder.step.run(None, given | cache | self._sound)
        return np.asarray(logits)
