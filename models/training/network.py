"""SmolLM2 with a low-rank adapter, written for speed on a CPU: fused projections, frozen weights."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import gguf
import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from lamplighter_models.precision import storage_of

RANK = 8
SCALE = 2.0
FIRST_TUNED_LAYER = 8  # the backward pass stops here
# Emulated bfloat16 is many times slower than float32.
PRECISION = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
FUSED = {
    "qkv": ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"),
    "out": ("self_attn.o_proj",),
    "up": ("mlp.gate_proj", "mlp.up_proj"),
    "down": ("mlp.down_proj",),
}


class FrozenProduct(torch.autograd.Function):  # type: ignore[misc]
    """The backward pass uses a transposed copy of the weight, which the CPU multiplies much faster."""

    @staticmethod
    def forward(context: Any, inputs: Tensor, weight: Tensor, transposed: Tensor) -> Tensor:
        context.transposed = transposed
        return functional.linear(inputs, weight)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return functional.linear(gradient, context.transposed), None, None


class Projection:
    def __init__(self, parts: dict[str, Tensor], tuned: bool) -> None:
        self.rows = {name: len(weight) for name, weight in parts.items()}
        self.weight, self.tuned = torch.cat(list(parts.values())), tuned
        outputs, inputs = self.weight.shape
        self.transposed = self.weight.t().contiguous()
        self.a = (torch.randn(RANK, inputs) / (3 * inputs) ** 0.5).requires_grad_(tuned)
        self.b = torch.zeros(outputs, RANK, requires_grad=tuned)

    def __call__(self, inputs: Tensor) -> Tensor:
        outputs = FrozenProduct.apply(inputs, self.weight, self.transposed)
        if not self.tuned:
            return outputs
        return torch.addmm(
            outputs, functional.linear(inputs, self.a.to(PRECISION)), self.b.to(PRECISION).t(), alpha=SCALE
        )


def adapter_of(tuned: list[Projection]) -> dict[str, Tensor]:
    tensors: dict[str, Tensor] = {}
    for projection in tuned:
        for name, b in zip(projection.rows, projection.b.detach().split(list(projection.rows.values())), strict=True):
            tensors |= {f"{name}.lora_a": projection.a.detach().half(), f"{name}.lora_b": (b * SCALE).half()}
    return tensors


def take_up(tuned: list[Projection], adapter: dict[str, Tensor]) -> None:
    """The reverse of `adapter_of`."""
    for projection in tuned:
        projection.a.data.copy_(adapter[f"{next(iter(projection.rows))}.lora_a"])
        projection.b.data.copy_(torch.cat([adapter[f"{name}.lora_b"] for name in projection.rows]) / SCALE)


def _rounded(name: str, weight: Tensor, quantisation: str) -> Tensor:
    """As the product stores it, so that the adapter learns to make up for the rounding."""
    storage = storage_of(name, tuple(weight.shape), quantisation)
    return torch.tensor(gguf.dequantize(gguf.quantize(weight.float().numpy(), storage), storage)).to(PRECISION)


class Network:
    def __init__(self, folder: Path, quantisation: str) -> None:
        self.config = json.loads((folder / "config.json").read_text())
        self.weights = {
            name: _rounded(name, weight, quantisation)
            for name, weight in load_file(folder / "model.safetensors").items()
        }
        self.head = Projection({"head": self.weights["model.embed_tokens.weight"]}, tuned=False)
        self.layers = [
            {
                role: Projection(
                    {(key := f"model.layers.{n}.{part}"): self.weights.pop(f"{key}.weight") for part in parts},
                    n >= FIRST_TUNED_LAYER,
                )
                for role, parts in FUSED.items()
            }
            for n in range(self.config["num_hidden_layers"])
        ]
        self.tuned = [projection for layer in self.layers for projection in layer.values() if projection.tuned]
        self.parameters = [matrix for projection in self.tuned for matrix in (projection.a, projection.b)]

    def logits(self, tokens: Tensor, wanted: Tensor) -> Tensor:
        """For the positions of a batch that `wanted` marks."""
        batch, length = tokens.shape
        heads, shared = self.config["num_attention_heads"], self.config["num_key_value_heads"]
        size = self.config["hidden_size"] // heads
        angles = torch.outer(
            torch.arange(length), self.config["rope_theta"] ** -(torch.arange(0, size, 2) / size)
        ).repeat(1, 2)
        cos, sin = angles.cos(), angles.sin() * torch.tensor([-1.0, 1.0]).repeat_interleave(size // 2)
        future = torch.full((length, length), -torch.inf).triu(1).repeat(heads // shared, 1)
        state = self.head.weight[tokens.flatten()].float()
        for n, layer in enumerate(self.layers):
            mixed = (
                layer["qkv"](self._norm(state, f"layers.{n}.input_layernorm"))
                .view(batch, length, -1, size)
                .transpose(1, 2)
                .float()
            )
            turned, values = mixed.split([heads + shared, shared], dim=1)
            queries, keys = (turned * cos + turned.roll(size // 2, -1) * sin).split([heads, shared], dim=1)
            scores = queries.reshape(batch, shared, -1, size) @ keys.transpose(2, 3) / size**0.5 + future
            attended = (scores.softmax(-1) @ values).view(batch, heads, length, size).transpose(1, 2)
            state = state + layer["out"](attended.to(PRECISION).reshape(batch * length, -1))
            gate, up = layer["up"](self._norm(state, f"layers.{n}.post_attention_layernorm")).chunk(2, dim=-1)
            state = state + layer["down"](functional.silu(gate) * up)
        return self.head(self._norm(state[wanted.flatten()], "norm")).float()

    def _norm(self, state: Tensor, name: str) -> Tensor:
        scaled = state * torch.rsqrt(state.square().mean(-1, keepdim=True) + self.config["rms_norm_eps"])
        return scaled.to(PRECISION) * self.weights[f"model.{name}.weight"]
