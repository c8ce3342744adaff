"""Whisper's decoder as two ONNX graphs, for searching: CTranslate2 cannot be asked for a single step.

`sound.onnx` turns the encoder's output into each layer's keys and values, once for a clip. `step.onnx` takes any number
of tokens, each with a mask of the earlier ones that it follows, so all the branches of a search share one cache.
"""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Weights = Mapping[str, NDArray[np.float16]]
OPSETS = (("", 17), ("com.microsoft", 1))
HEAD = 64  # the width of an attention head, in every size of Whisper


def write_decoder(weights: Weights, layers: int, folder: Path) -> None:
    _sound(_Graph(weights), layers).save(folder / "sound.onnx")
    _step(_Graph(weights), layers).save(folder / "step.onnx")
    # Apart from the graph, so that only the rows that are used need be in memory.
    np.save(folder / "tokens.npy", weights["decoder.embed_tokens.weight"])
    np.save(folder / "positions.npy", weights["decoder.embed_positions.weight"])


def _sound(graph: _Graph, layers: int) -> _Graph:
    encoded = graph.input("encoded", 2)
    for layer in range(layers):
        at = f"decoder.layers.{layer}.encoder_attn"
        keys = graph.op("Transpose", graph.heads(encoded, f"{at}.k_proj"), perm=[0, 2, 1])
        graph.output(f"sound_keys_{layer}", keys, 3)
        graph.output(f"sound_values_{layer}", graph.heads(encoded, f"{at}.v_proj"), 3)
    return graph


def _step(graph: _Graph, layers: int) -> _Graph:
    state, mask = graph.input("embedded", 2), graph.input("mask", 2)
    for layer in range(layers):
        at = f"decoder.layers.{layer}"
        normal, cached = graph.norm(state, f"{at}.self_attn_layer_norm"), []
        for name in ("keys", "values"):
            new = graph.heads(normal, f"{at}.self_attn.{name[0]}_proj")
            cached.append(graph.op("Concat", graph.input(f"{name}_{layer}", 3), new, axis=1))
            graph.output(f"more_{name}_{layer}", cached[-1], 3)
        keys = graph.op("Transpose", cached[0], perm=[0, 2, 1])
        state = graph.op("Add", state, graph.attention(normal, keys, cached[1], f"{at}.self_attn", mask))
        keys, values = (graph.input(f"sound_{name}_{layer}", 3) for name in ("keys", "values"))
        normal = graph.norm(state, f"{at}.encoder_attn_layer_norm")
        state = graph.op("Add", state, graph.attention(normal, keys, values, f"{at}.encoder_attn"))
        widened = graph.linear(graph.norm(state, f"{at}.final_layer_norm"), f"{at}.fc1")
        state = graph.op("Add", state, graph.linear(graph.op("Gelu", widened, domain="com.microsoft"), f"{at}.fc2"))
    state = graph.op("Gather", state, graph.input("wanted", 1, onnx.TensorProto.INT64))
    graph.output("logits", graph.linear(graph.norm(state, "decoder.layer_norm"), "decoder.embed_tokens"), 2)
    return graph


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._model = helper.make_model(
            helper.make_graph([], "decoder", [], []),
            opset_imports=[helper.make_opsetid(*opset) for opset in OPSETS],
            ir_version=8,
        )
        self._graph = self._model.graph

    def save(self, path: Path) -> None:
        onnx.save(self._model, path)

    def input(self, name: str, rank: int, kind: int = onnx.TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, [None] * rank))
        return name

    def output(self, name: str, value: str, rank: int) -> None:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [None] * rank))

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        self._graph.node.append(helper.make_node(kind, names, [name := f"n{len(self._graph.node)}"], **attributes))
        return name

    def norm(self, rows: str, at: str) -> str:
        return self.op("LayerNormalization", rows, self._floats(f"{at}.weight"), self._floats(f"{at}.bias"))

    def linear(self, rows: str, at: str) -> str:
        """In eight bits. Each row is scaled alone, so that one branch's score does not depend on the others."""
        weight = self._weights[f"{at}.weight"]
        scales = (np.abs(weight).max(axis=1).astype(np.float32) / 127).clip(1e-8)
        # Unsigned, since signed products overflow on x86 without VNNI.
        rounded = (np.rint(weight / scales[:, None]) + 128).astype(np.uint8).T
        peaks = self.op("ReduceMax", self.op("Abs", rows), axes=[1])
        given = self.op("Div", rows, peaks), rounded, scales, np.full(len(scales), 128, np.uint8)
        product = self.op("Mul", self.op("DynamicQuantizeMatMul", *given, domain="com.microsoft"), peaks)
        return self.op("Add", product, self._floats(f"{at}.bias")) if f"{at}.bias" in self._weights else product

    def heads(self, rows: str, at: str) -> str:
        split = self.op("Reshape", self.linear(rows, at), np.array([0, -1, HEAD]))
        return self.op("Transpose", split, perm=[1, 0, 2])

    def attention(self, rows: str, keys: str, values: str, at: str, mask: str | None = None) -> str:
        queries = self.op("Mul", self.heads(rows, f"{at}.q_proj"), np.array(HEAD**-0.5, np.float32))
        scores = self.op("MatMul", queries, keys)
        shares = self.op("Softmax", self.op("Add", scores, mask) if mask else scores)
        attended = self.op("Transpose", self.op("MatMul", shares, values), perm=[1, 0, 2])
        return self.linear(self.op("Reshape", attended, np.array([0, -1])), f"{at}.out_proj")

    def _floats(self, name: str) -> NDArray[np.float32]:
        return self._weights[name].astype(np.float32)

    def _constant(self, value: NDArray[Any]) -> str:
        self._graph.initializer.append(numpy_helper.from_array(value, name := f"c{len(self._graph.initializer)}"))
        return name
