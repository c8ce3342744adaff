"""SmolLM2's published weights to a quantised GGUF file, and its adapter to another, without torch.

Tensors are read, quantised and written one at a time, so there is no full-size copy in memory or on disk.
"""

from __future__ import annotations

import json
from contextlib import closing
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (teaches numpy bfloat16, which the weights are stored in)
import numpy as np
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track
from safetensors import safe_open

from lamplighter_models.adapters import Floats, read_adapter
from lamplighter_models.catalog import ADAPTER_FILE
from lamplighter_models.errors import ModelError
from lamplighter_models.precision import QUANTISATIONS, storage_of

ROWS_AT_ONCE = 512


def convert_llama(source: Path, adapter: Path | None, quantisation: str, output: Path) -> None:
    """Writes the GGUF file `output`, and the adapter beside it.

    `source` holds config.json, tokenizer.json, tokenizer_config.json and model.safetensors.
    """
    if quantisation not in QUANTISATIONS:
        raise ModelError(f"There is no quantisation {quantisation!r}. Choose from: {', '.join(QUANTISATIONS)}.")
    config = json.loads((source / "config.json").read_bytes())
    with safe_open(source / "model.safetensors", framework="numpy") as weights:
        names = weights.keys()
        shapes = {name: tuple(weights.get_slice(name).get_shape()) for name in names}
        if adapter:
            _write_adapter(read_adapter(adapter, shapes), config, output.with_name(ADAPTER_FILE))
        storage = {name: storage_of(name, shape, quantisation) for name, shape in shapes.items()}

        with closing(gguf.GGUFWriter(output, "llama")) as writer:
            _describe_model(writer, config, quantisation)
            _describe_tokenizer(writer, config, source)
            for name, shape in shapes.items():
                in_bytes = gguf.quant_shape_to_byte_shape(shape, storage[name])
                gguf_name = _gguf_name(name, config)
                writer.add_tensor_info(gguf_name, in_bytes, np.dtype(np.uint8), int(np.prod(in_bytes)), storage[name])
            writer.write_header_to_file()
            writer.write_kv_data_to_file()
            writer.write_ti_data_to_file()

            console = Console(stderr=True)
            for name in track(names, "Quantising", console=console, disable=not console.is_terminal):
                rows = _in_rotary_order(name, weights.get_tensor(name), config)
                blocks = (rows[n : n + ROWS_AT_ONCE].astype(np.float32) for n in range(0, len(rows), ROWS_AT_ONCE))
                writer.write_tensor_data(np.concatenate([gguf.quantize(block, storage[name]) for block in blocks]))


def _write_adapter(updates: dict[str, tuple[Floats, Floats]], config: dict[str, Any], output: Path) -> None:
    """It is not merged in, because four bits would round most of it away."""
    with closing(gguf.GGUFWriter(output, "llama")) as writer:
        writer.add_type(gguf.GGUFType.ADAPTER)
        writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
        for name, (a, b) in updates.items():
            writer.add_tensor(f"{_gguf_name(name, config)}.lora_a", a)
            writer.add_tensor(f"{_gguf_name(name, config)}.lora_b", _in_rotary_order(name, b, config))
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()


def _gguf_name(name: str, config: dict[str, Any]) -> str:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    found: str | None = names.get_name(name, try_suffixes=(".weight",))
    assert found, f"{name} is not a tensor of a llama model"
    return found


def _in_rotary_order(name: str, rows: NDArray[Any], config: dict[str, Any]) -> NDArray[Any]:
    """llama.cpp rotates neighbouring rows of a head; the published layout pairs its two halves."""
    if not name.endswith(("q_proj.weight", "k_proj.weight")):
        return rows
    head_size = config["hidden_size"] // config["num_attention_heads"]
    return rows[np.arange(len(rows)).reshape(-1, 2, head_size // 2).swapaxes(1, 2).ravel()]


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
