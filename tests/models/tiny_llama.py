"""A one-layer model in SmolLM2's published format, and what it should compute, worked out in numpy."""

import json

import ml_dtypes
import numpy as np
from safetensors.numpy import save_file
from tokenizers.pre_tokenizers import ByteLevel

WIDTH, HEADS, KEY_HEADS, HEAD, INNER = 128, 4, 2, 32, 640
TOKENS = ["<|endoftext|>", "<|im_start|>", "<|im_end|>", *sorted(ByteLevel.alphabet()), "on"]
CHAT_TEMPLATE = "{% for message in messages %}{{ message['content'] }}{% endfor %}"
LAYER = "model.layers.0"
LINEAR = {
    f"{LAYER}.self_attn.q_proj": (WIDTH, WIDTH),
    f"{LAYER}.self_attn.k_proj": (KEY_HEADS * HEAD, WIDTH),
    f"{LAYER}.self_attn.v_proj": (KEY_HEADS * HEAD, WIDTH),
    f"{LAYER}.self_attn.o_proj": (WIDTH, WIDTH),
    f"{LAYER}.mlp.gate_proj": (INNER, WIDTH),
    f"{LAYER}.mlp.up_proj": (INNER, WIDTH),
    f"{LAYER}.mlp.down_proj": (WIDTH, INNER),
}
NORMS = (f"{LAYER}.input_layernorm", f"{LAYER}.post_attention_layernorm", "model.norm")
CONFIG = {
    "vocab_size": len(TOKENS),
    "max_position_embeddings": 256,
    "num_hidden_layers": 1,
    "hidden_size": WIDTH,
    "intermediate_size": INNER,
    "num_attention_heads": HEADS,
    "num_key_value_heads": KEY_HEADS,
    "rms_norm_eps": 1e-5,
    "rope_theta": 100,
    "bos_token_id": 1,
    "eos_token_id": 2,
    "pad_token_id": 2,
}


def publish(folder):
    """Writes the model's files, and returns its weights by layer."""
    random = np.random.default_rng(0)
    matrices = LINEAR | {"model.embed_tokens": (len(TOKENS), WIDTH)}
    weights = {name: random.normal(0, shape[1] ** -0.5, shape) for name, shape in matrices.items()}
    weights |= {name: random.uniform(0.5, 1.5, WIDTH) for name in NORMS}
    stored = {name: weight.astype(ml_dtypes.bfloat16) for name, weight in weights.items()}
    save_file({f"{name}.weight": weight for name, weight in stored.items()}, folder / "model.safetensors")
    tokenizer = {
        "model": {"vocab": {token: index for index, token in enumerate(TOKENS)}, "merges": ["o n"]},
        "added_tokens": [{"content": token, "special": True} for token in TOKENS[:3]],
    }
    (folder / "config.json").write_text(json.dumps(CONFIG))
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    (folder / "tokenizer_config.json").write_text(json.dumps({"chat_template": CHAT_TEMPLATE}))
    return {name: weight.astype(float) for name, weight in stored.items()}


def logits(weights, tokens):
    def norm(x, name):
        return x / np.sqrt((x**2).mean(-1, keepdims=True) + CONFIG["rms_norm_eps"]) * weights[name]

    def linear(x, name):
        return x @ weights[f"{LAYER}.{name}_proj"].T

    def heads(x):
        split = x.reshape(len(tokens), -1, HEAD).swapaxes(0, 1)
        return split.repeat(HEADS // len(split), axis=0)

    def rotate(x):
        angles = np.outer(range(len(tokens)), CONFIG["rope_theta"] ** -(np.arange(0, HEAD, 2) / HEAD))
        turned = (x[..., : HEAD // 2] + 1j * x[..., HEAD // 2 :]) * np.exp(1j * angles)
        return np.concatenate([turned.real, turned.imag], -1)

    x = weights["model.embed_tokens"][tokens]
    q, k, v = (heads(linear(norm(x, NORMS[0]), f"self_attn.{part}")) for part in "qkv")
    attention = np.tril(np.exp(rotate(q) @ rotate(k).swapaxes(1, 2) / HEAD**0.5))
    attended = attention / attention.sum(-1, keepdims=True) @ v
    x = x + linear(attended.swapaxes(0, 1).reshape(len(tokens), WIDTH), "self_attn.o")
    gate, up = (linear(norm(x, NORMS[1]), f"mlp.{part}") for part in ("gate", "up"))
    x = x + linear(gate / (1 + np.exp(-gate)) * up, "mlp.down")
    return norm(x, NORMS[2]) @ weights["model.embed_tokens"].T
