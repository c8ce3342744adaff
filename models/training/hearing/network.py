"""Whisper with a low-rank adapter, on a window of any length.

Only the encoder is tuned. A tuned decoder learns the lessons' wording, and then hears it in place of rarer words.
"""

from __future__ import annotations

import json
from pathlib import Path

from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from training.network import PRECISION, Projection


class Whisper:
    def __init__(self, folder: Path) -> None:
        self.config = json.loads((folder / "config.json").read_text())
        self.weights = {name.removeprefix("model."): w for name, w in load_file(folder / "model.safetensors").items()}
        self.projections = {
            (name := key.removesuffix(".weight")): Projection({name: weight.to(PRECISION)}, name.startswith("encoder"))
            for key, weight in self.weights.items()
            if weight.dim() == 2 and "positions" not in key
        }
        self.tuned = [projection for projection in self.projections.values() if projection.tuned]
        self.parameters = [matrix for projection in self.tuned for matrix in (projection.a, projection.b)]

    def encode(self, features: Tensor) -> Tensor:
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            features = functional.gelu(functional.conv1d(features, *self._weight_and_bias(name), stride, padding=1))
        state = features.t() + self.weights["encoder.embed_positions.weight"][: features.shape[1]]
        for n in range(self.config["encoder_layers"]):
            state = self._fed_forward(self._attended(state, f"encoder.layers.{n}.self_attn"), f"encoder.layers.{n}")
        return self._norm(state, "encoder.layer_norm")

    def decode(self, tokens: Tensor, encoded: Tensor) -> Tensor:
        state = self.weights["decoder.embed_tokens.weight"][tokens]
        state = state + self.weights["decoder.embed_positions.weight"][: len(tokens)]
        for layer in (f"decoder.layers.{n}" for n in range(self.config["decoder_layers"])):
            state = self._attended(state, f"{layer}.self_attn", causal=True)
            state = self._fed_forward(self._attended(state, f"{layer}.encoder_attn", encoded), layer)
        return self._norm(state, "decoder.layer_norm")

    def logits(self, states: Tensor) -> Tensor:
        return self._linear(states, "decoder.embed_tokens")

    def _attended(self, state: Tensor, name: str, source: Tensor | None = None, causal: bool = False) -> Tensor:
        normal, heads = self._norm(state, f"{name}_layer_norm"), self.config["encoder_attention_heads"]
        source = normal if source is None else source
        queries, keys, values = (
            self._linear(given, f"{name}.{part}_proj").view(1, len(given), heads, -1).transpose(1, 2)
            for part, given in (("q", normal), ("k", source), ("v", source))
        )
        attended = functional.scaled_dot_product_attention(queries, keys, values, is_causal=causal)
        return state + self._linear(attended.transpose(1, 2).reshape(state.shape), f"{name}.out_proj")

    def _fed_forward(self, state: Tensor, layer: str) -> Tensor:
        widened = self._linear(self._norm(state, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return state + self._linear(functional.gelu(widened), f"{layer}.fc2")

    def _linear(self, inputs: Tensor, name: str) -> Tensor:
        return self.projections[name](inputs.to(PRECISION)).float() + self.weights.get(f"{name}.bias", 0)

    def _norm(self, state: Tensor, name: str) -> Tensor:
        return functional.layer_norm(state, state.shape[-1:], *self._weight_and_bias(name))

    def _weight_and_bias(self, name: str) -> tuple[Tensor, Tensor]:
        return self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
