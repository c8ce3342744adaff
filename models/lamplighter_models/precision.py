"""How finely each of a language model's tensors is stored. The adapter is trained on the weights so rounded."""

from __future__ import annotations

from gguf import GGMLQuantizationType

QUANTISATIONS = ("Q8_0", "Q4_0", "F16")
# Four bits cost the most in these. The embeddings are the output layer too.
DELICATE = ("embed_tokens.weight", "k_proj.weight", "v_proj.weight")


def storage_of(name: str, shape: tuple[int, ...], quantisation: str) -> GGMLQuantizationType:
    if len(shape) == 1:
        return GGMLQuantizationType.F32
    return GGMLQuantizationType["Q8_0" if name.endswith(DELICATE) and quantisation == "Q4_0" else quantisation]
