"""SmolLM2's published weights, with a LoRA merged in, to a quantised GGUF file, without torch.

Tensors are read, merged, quantised and written one at a time, so there is no full-size copy in memory or on disk.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (teaches numpy bfloat16, which the weights are stored in)
import numpy as np
from gguf import GGMLQuantizationType
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file

from lamplighter_models.errors import ModelError

Floats = NDArray[np.float32]
Shapes = dict[str, tuple[int, ...]]


QUANTISATIONS = ("Q8_0", "Q4_0", "F16")
EMBEDDINGS = "model.embed_tokens.weight"
ROWS_AT_ONCE = 512


def convert_llama(source: Path, adapter: Path | None, quantisation: str, output: Path) -> None:
    """Writes the GGUF file `output`.

    `source` holds config.json, tokenizer.json, tokenizer_config.json and model.safetensors. `adapter` holds
    LAYER.lora_a [rank, in] and LAYER.lora_b [out, rank] for any linear layers, with the scale folded in.
    """
    if quantisation not in QUANTISATIONS:
        raise ModelError(f"There is no quantisation {quantisation!r}. Choose from: {', '.join(QUANTISATIONS)}.")
    config = json.loads((source / "config.json").read_bytes())
    gguf_names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with safe_open(source / "model.safetensors", framework="numpy") as weights:
        names = weights.keys()
        shapes = {name: tuple(weights.get_slice(name).get_shape()) for name in names}
        updates = _read_adapter(adapter, shapes) if adapter else {}
        storage = {name: _storage(name, shape, quantisation) for name, shape in shapes.items()}

        with closing(gguf.GGUFWriter(output, "llama")) as writer:
            _describe_model(writer, config, quantisation)
            _describe_tokenizer(writer, config, source)
            for name, shape in shapes.items():
                in_bytes = gguf.quant_shape_to_byte_shape(shape, storage[name])
                gguf_name = gguf_names.get_name(name, try_suffixes=(".weight",))
                assert gguf_name, f"{name} is not a tensor of a llama model"
                writer.add_tensor_info(gguf_name, in_bytes, np.dtype(np.uint8), int(np.prod(in_bytes)), storage[name])
            writer.write_header_to_file()
            writer.write_kv_data_to_file()
            writer.write_ti_data_to_file()

            console = Console(stderr=True)
            for name in track(names, "Quantising", console=console, disable=not console.is_terminal):
                blocks = _merged_blocks(name, weights.get_tensor(name), updates.get(name), config)
                writer.write_tensor_data(np.concatenate([gguf.quantize(block, storage[name]) for block in blocks]))


def _storage(name: str, shape: tuple[int, ...], quantisation: str) -> GGMLQuantizationType:
    if len(shape) == 1:
        return GGMLQuantizationType.F32
    # The embeddings are the output layer too, where four bits cost the most accuracy.
    return (
        GGMLQuantizationType.Q8_0
        if name == EMBEDDINGS and quantisation == "Q4_0"
        else GGMLQuantizationType[quantisation]
    )


def _merged_blocks(
    name: str, weight: NDArray[Any], update: tuple[Floats, Floats] | None, config: dict[str, Any]
) -> Iterator[Floats]:
    order = np.arange(len(weight))
    if name.endswith(("q_proj.weight", "k_proj.weight")):
        # llama.cpp rotates neighbouring rows of a head; the published layout pairs its two halves.
        head_size = config["hidden_size"] // config["num_attention_heads"]
        order = order.reshape(-1, 2, head_size // 2).swapaxes(1, 2).ravel()
    for start in range(0, len(order), ROWS_AT_ONCE):
        rows = order[start : start + ROWS_AT_ONCE]
        block = weight[rows].astype(np.float32)
        if update:
            a, b = update
            block += b[rows] @ a
        yield block


def _read_adapter(path: Path, shapes: Shapes) -> dict[str, tuple[Floats, Floats]]:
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


def _describe_model(writer: gguf.GGUFWriter, config: dict[str, Any], quantisation: str) -> None:
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantisation}"])
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(float(config["rope_theta"]))


def _describe_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any], source: Path) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    vocabulary: dict[str, int] = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.__getitem__)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_pad_token_id(config["pad_token_id"])
    writer.add_add_bos_token(False)  # the chat template opens with it already
    writer.add_chat_template(json.loads((source / "tokenizer_config.json").read_bytes())["chat_template"])
