"""Whisper's published weights to a CTranslate2 folder, without torch."""

from __future__ import annotations

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from ctranslate2.specs.model_spec import index_spec
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from lamplighter_models.adapters import read_adapter
from lamplighter_models.whisper_decoder import write_decoder

Weights = dict[str, NDArray[np.float16]]
NARROWEST = 4


def convert_whisper(source: Path, adapter: Path | None, quantisation: str, output: Path) -> None:
    """Fills the folder `output` with what faster-whisper and the search load, with the adapter merged in."""
    config = json.loads((source / "config.json").read_bytes())
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    weights = _read_weights(source / "model.safetensors")
    shapes = {name: weight.shape for name, weight in weights.items()}
    for name, (a, b) in read_adapter(adapter, shapes).items() if adapter else ():
        weights[name] = (weights[name] + b @ a).astype(np.float16)
    write_decoder(weights, config["decoder_layers"], output)
    _set_weights(spec, weights)
    if adapter:  # only the search runs this model, so CTranslate2's decoder would be 55 MB of idle memory
        _hollow(spec.decoder)

    generation = json.loads((source / "generation_config.json").read_bytes())
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())

    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(index) for index in range(config["vocab_size"])])
    spec.validate()
    spec.optimize(quantisation)
    spec.save(str(output))
    shutil.copyfile(source / "tokenizer.json", output / "tokenizer.json")


def _read_weights(path: Path) -> Weights:
    # Whisper was trained in float16 and is published widened, so narrowing it halves the memory and loses nothing.
    with safe_open(path, framework="numpy") as file:
        names = file.keys()
        return {name.removeprefix("model."): file.get_tensor(name).astype(np.float16) for name in names}


def _set_weights(spec: Any, weights: Weights) -> None:
    encoder, decoder = spec.encoder, spec.decoder
    _set_linear(encoder.conv1, weights, "encoder.conv1")
    _set_linear(encoder.conv2, weights, "encoder.conv2")
    decoder.embeddings.weight = decoder.projection.weight = weights.pop("decoder.embed_tokens.weight")
    for side, stack in (("encoder", encoder), ("decoder", decoder)):
        stack.position_encodings.encodings = weights.pop(f"{side}.embed_positions.weight")
        _set_norm(stack.layer_norm, weights, f"{side}.layer_norm")
        for index, layer in enumerate(stack.layer):
            at = f"{side}.layers.{index}"
            _set_attention(layer.self_attention, weights, f"{at}.self_attn", [["q", "k", "v"], ["out"]])
            if stack is decoder:
                _set_attention(layer.attention, weights, f"{at}.encoder_attn", [["q"], ["k", "v"], ["out"]])
            _set_norm(layer.ffn.layer_norm, weights, f"{at}.final_layer_norm")
            _set_linear(layer.ffn.linear_0, weights, f"{at}.fc1")
            _set_linear(layer.ffn.linear_1, weights, f"{at}.fc2")


def _hollow(decoder: Any) -> None:
    """CTranslate2 loads no Whisper without a decoder, but does not mind how narrow it is."""
    for name, weight in decoder.variables().items():
        if isinstance(weight, np.ndarray) and weight.ndim == 2:
            path, _, field = name.rpartition("/")
            setattr(index_spec(decoder, path), field, weight[:, :NARROWEST].copy())


def _set_attention(spec: Any, weights: Weights, at: str, groups: list[list[str]]) -> None:
    """CTranslate2 wants each group of projections joined into one matrix."""
    _set_norm(spec.layer_norm, weights, f"{at}_layer_norm")
    weights[f"{at}.k_proj.bias"] = np.zeros_like(weights[f"{at}.v_proj.bias"])  # keys have no bias
    for linear, group in zip(spec.linear, groups, strict=True):
        linear.weight = np.concatenate([weights.pop(f"{at}.{part}_proj.weight") for part in group])
        linear.bias = np.concatenate([weights.pop(f"{at}.{part}_proj.bias") for part in group])


def _set_linear(spec: Any, weights: Weights, at: str) -> None:
    spec.weight, spec.bias = weights.pop(f"{at}.weight"), weights.pop(f"{at}.bias")


def _set_norm(spec: Any, weights: Weights, at: str) -> None:
    spec.gamma, spec.beta = weights.pop(f"{at}.weight"), weights.pop(f"{at}.bias")
