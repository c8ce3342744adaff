"""Reads a low-rank adapter: LAYER.lora_a [rank, in] and LAYER.lora_b [out, rank], with the scale folded in."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file

from lamplighter_models.errors import ModelError

Floats = NDArray[np.float32]
Shapes = Mapping[str, tuple[int, ...]]


def read_adapter(path: Path, shapes: Shapes) -> dict[str, tuple[Floats, Floats]]:
    """Each adapted weight's (a, b). A tensor that fits nowhere is an error: skipping it would detune the model."""
    try:
        tensors = {name: tensor.astype(np.float32) for name, tensor in load_file(path).items()}
    except (OSError, SafetensorError) as error:
        raise ModelError(f"The adapter {path} cannot be read ({error}). Install lamplighter again.") from error
    updates = {}
    for name, tensor in tensors.items():
        layer, _, part = name.rpartition(".")
        a, b = tensors.get(f"{layer}.lora_a"), tensors.get(f"{layer}.lora_b")
        if (
            part not in ("lora_a", "lora_b")
            or a is None
            or b is None
            or (a.ndim, b.ndim) != (2, 2)
            or (b.shape[0], a.shape[1]) != shapes.get(f"{layer}.weight")
            or b.shape[1] != a.shape[0]
            or not np.isfinite(tensor).all()
        ):
            raise ModelError(f"The adapter {path} does not fit the model at {name}. Train it again for this model.")
        updates[f"{layer}.weight"] = a, b
    return updates
