"""openWakeWord's embeddings of a whole recording in one pass, which is several times quicker than step by step."""

from __future__ import annotations

import numpy as np
import onnx
from numpy.typing import NDArray

from lamplighter.voice.pcm import RATE, Samples
from lamplighter.voice.runtime import onnx_session
from lamplighter.voice.wake_words import EMBEDDING_SIZE, STEP, stock_folder

WINDOW = 16  # embeddings that a head sees at once
FIRST_END = 76 * 160 + 352  # samples that the first embedding takes
WINDOW_SAMPLES = FIRST_END + (WINDOW - 1) * STEP
PIECE = 5 * RATE // STEP * STEP  # longer ones no longer fit the processor's cache

Floats = NDArray[np.float32]


class Embedder:
    """Safe to share between threads."""

    def __init__(self) -> None:
        self._mel = onnx_session(stock_folder() / "melspectrogram.onnx", threads=1)
        self._network = onnx_session(_for_any_length(onnx.load(stock_folder() / "embedding_model.onnx")), threads=1)

    def embed(self, sound: Samples) -> Floats:
        """One row for each step. Row `n` ends at sample `FIRST_END + n * STEP`."""
        starts = range(0, len(sound) - FIRST_END + 1, PIECE)
        return np.concatenate([self._piece(sound[start : start + PIECE + FIRST_END - STEP]) for start in starts])

    def _piece(self, sound: Samples) -> Floats:
        (mel,) = self._mel.run(None, {"input": (sound.clip(-1, 1) * 32767).round()[None]})
        (embedded,) = self._network.run(None, {"input_1": mel.reshape(1, -1, 32, 1) / 10 + 2})
        return np.asarray(embedded.T, np.float32)


def windows_of(embeddings: Floats) -> Floats:
    """A view of every run of `WINDOW` rows."""
    return np.lib.stride_tricks.sliding_window_view(embeddings, (WINDOW, EMBEDDING_SIZE))[:, 0]


def _for_any_length(model: onnx.ModelProto) -> bytes:
    """The network is all convolutions, and only its two reshapes fix its length."""
    graph = model.graph
    first, last = (node.input[1] for node in graph.node if node.op_type == "Reshape")
    shapes = {first: [1, 1, -1, 34], last: [EMBEDDING_SIZE, -1]}
    for constant in graph.initializer:
        if constant.name in shapes:
            constant.CopyFrom(onnx.numpy_helper.from_array(np.array(shapes[constant.name]), constant.name))
    for end in (graph.input[0], graph.output[0]):
        end.type.tensor_type.ClearField("shape")
    graph.ClearField("value_info")
    return bytes(model.SerializeToString())
