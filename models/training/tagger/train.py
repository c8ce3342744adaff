"""Trains the tagger from its examples and MiniLM's ONNX file. Run it again to resume."""

from __future__ import annotations

import argparse
import json
import random
from pathlib import Path
from typing import Any

import onnx
import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional

RANK, LAYERS, HEADS, WIDTH = 24, 6, 12, 384
BATCH, RATE, WARM_UP, SAVE_EVERY = 32, 2e-3, 100, 250
UNMARKED = -100

Example = dict[str, Any]


class Network(nn.Module):  # type: ignore[misc]
    """MiniLM, read from the file that the product runs, with a LoRA on each of its matrices."""

    def __init__(self, base: Path, kinds: list[str], parts: list[str]) -> None:
        super().__init__()
        graph = onnx.load(base).graph
        stored = {one.name: torch.tensor(onnx.numpy_helper.to_array(one)).float() for one in graph.initializer}
        for name in [key.removesuffix("_quantized") for key in stored if key.endswith("_quantized")]:
            stored[name] = (stored.pop(f"{name}_quantized") - stored[f"{name}_zero_point"]) * stored[f"{name}_scale"]
        self.matrices = {
            node.name.strip("/").rpartition("/")[0].replace("/", "."): node.input[1].removesuffix("_quantized")
            for node in graph.node
            if node.op_type == "MatMulInteger"
        }
        self.stored, shapes = stored, [stored[name].shape for name in self.matrices.values()]
        self.downs = nn.ParameterList(torch.randn(rows, RANK) / rows**0.5 for rows, _ in shapes)
        self.ups = nn.ParameterList(torch.zeros(RANK, columns) for _, columns in shapes)
        # A kind's score is its verb's plus its thing's, so "pause timer" learns from "pause alarm" too.
        terms = sorted({term for kind in kinds for term in enumerate(f"{kind} -".split()[:2])})
        self.terms = torch.tensor([[float(f"{kind} -".split()[at] == word) for at, word in terms] for kind in kinds])
        self.term_head, self.part_head = nn.Linear(WIDTH, len(terms)), nn.Linear(WIDTH, 2 * len(parts) + 1)

    def head(self) -> tuple[Tensor, Tensor]:
        return (
            torch.cat([self.terms @ self.term_head.weight, self.part_head.weight]),
            torch.cat([self.terms @ self.term_head.bias, self.part_head.bias]),
        )

    def forward(self, ids: Tensor) -> Tensor:
        stored = self.stored
        x = stored["embeddings.word_embeddings.weight"][ids] + stored["embeddings.token_type_embeddings.weight"][0]
        x = self._norm("embeddings", x + stored["embeddings.position_embeddings.weight"][: ids.shape[1]])
        x = functional.dropout(x, 0.1)
        for layer in (f"encoder.layer.{n}" for n in range(LAYERS)):
            heads = (self._linear(f"{layer}.attention.self.{role}", x) for role in ("query", "key", "value"))
            q, k, v = (one.unflatten(2, (HEADS, -1)).transpose(1, 2) for one in heads)
            seen = ((q @ k.transpose(2, 3) * q.shape[3] ** -0.5).softmax(3) @ v).transpose(1, 2).flatten(2)
            x = self._norm(f"{layer}.attention.output", x + self._linear(f"{layer}.attention.output.dense", seen))
            wide = functional.gelu(self._linear(f"{layer}.intermediate.dense", x))
            x = self._norm(f"{layer}.output", x + self._linear(f"{layer}.output.dense", wide))
        return functional.linear(x, *self.head()).float()

    def _linear(self, name: str, x: Tensor) -> Tensor:
        at = list(self.matrices).index(name)
        base = functional.linear(x, self.stored[self.matrices[name]].T, self.stored[f"{name}.bias"])
        return base + x @ self.downs[at] @ self.ups[at]

    def _norm(self, name: str, x: Tensor) -> Tensor:
        weight, bias = (self.stored[f"{name}.LayerNorm.{role}"] for role in ("weight", "bias"))
        return functional.layer_norm(x, (WIDTH,), weight, bias, 1e-12)

    def tensors(self) -> dict[str, Tensor]:
        named = dict(zip(("head", "bias"), self.head(), strict=True))
        for name, down, up in zip(self.matrices.values(), self.downs, self.ups, strict=True):
            named |= {f"{name}.down": down, f"{name}.up": up}
        return {name: tensor.detach().half().contiguous() for name, tensor in named.items()}


def batches(examples: list[Example]) -> list[list[Example]]:
    """Of one length each, so that nothing is padded."""
    dice, by_length = random.Random(1), dict[int, list[Example]]()
    for example in dice.sample(examples, len(examples)):
        by_length.setdefault(len(example["ids"]), []).append(example)
    made = [same[at : at + BATCH] for same in by_length.values() for at in range(0, len(same), BATCH)]
    return dice.sample(made, len(made))


def loss_of(scores: Tensor, batch: list[Example], kinds: list[str], parts: list[str]) -> Tensor:
    words = scores[[row for row, e in enumerate(batch) for _ in e["firsts"]], [at for e in batch for at in e["firsts"]]]
    owners = [(row, request) for row, example in enumerate(batch) for request in example["requests"]]
    requests = list(dict.fromkeys(owners))
    shares = functional.normalize(torch.tensor([[float(o == r) for o in owners] for r in requests]), p=1)
    kind = torch.tensor([kinds.index(batch[row]["kinds"][request]) for row, request in requests])
    marks = (mark for example in batch for mark in example["parts"] or [None] * len(example["firsts"]))
    part = torch.tensor([2 * parts.index(mark[0]) + mark[1] if mark else UNMARKED for mark in marks])
    begins = torch.tensor([float(o[1] > 0 and o != before) for before, o in zip([None, *owners], owners, strict=False)])
    return (
        functional.cross_entropy(shares @ words[:, : len(kinds)], kind, label_smoothing=0.02, reduction="sum")
        + functional.cross_entropy(words[:, len(kinds) : -1], part, reduction="sum") / 3
        + functional.binary_cross_entropy_with_logits(words[:, -1], begins, reduction="sum")
    ) / BATCH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("examples", "base", "out"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    plain, *examples = [json.loads(line) for line in arguments.examples.read_text().splitlines()]
    kinds = sorted({kind for example in examples for kind in example["kinds"]})
    parts = sorted({part for example in examples for part, _ in example["parts"] or ()})
    network, work = Network(arguments.base, kinds, parts), batches(examples)
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=0.02, fused=True)
    checkpoint, done, total = arguments.examples.with_suffix(".checkpoint"), 0, 0.0
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    is_quicker_halved = torch.cpu._is_avx512_bf16_supported()
    for name in network.matrices.values() if is_quicker_halved else ():
        network.stored[name] = network.stored[name].bfloat16()
    for step, batch in enumerate(work[done:], done + 1):
        optimiser.param_groups[0]["lr"] = RATE * min(step / WARM_UP, 1.01 - step / len(work))
        with torch.autocast("cpu", enabled=is_quicker_halved):
            scores = network(torch.tensor([example["ids"] for example in batch]))
        loss = loss_of(scores, batch, kinds, parts)
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step()
        optimiser.zero_grad()
        total += loss.item()
        if step % SAVE_EVERY == 0 or step == len(work):
            print(f"{step} of {len(work)}: loss {total / ((step - 1) % SAVE_EVERY + 1):.3f}", flush=True)
            torch.save((step, network.state_dict(), optimiser.state_dict()), checkpoint)
            labels = {"kinds": kinds, "parts": parts, "plain": plain}
            save_file(network.tensors(), arguments.out, {key: json.dumps(value) for key, value in labels.items()})
            total = 0.0


if __name__ == "__main__":
    main()
