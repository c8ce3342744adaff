"""Trains the adapter on a CPU. Run it again after a stop, and it goes on from its last checkpoint."""

from __future__ import annotations

import argparse
import json
import random
import time
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer

from training.network import Network, adapter_of, take_up

BATCH = 16
PEAK_RATE = 1.2e-3
WARM_UP_STEPS = 20
CHECKPOINT_STEPS = 10
IGNORED = -100

Example = tuple[list[int], int]  # tokens, and where the answer starts


def read_batches(path: Path, tokenizer: Tokenizer) -> list[list[Example]]:
    """Examples of like length share a batch, so that little is padding."""
    examples = []
    for example in map(json.loads, path.read_text().splitlines()):
        prompt, *answer = (tokenizer.encode(text).ids for text in (example["prompt"], *example["pieces"]))
        examples.append((prompt + [token for piece in answer for token in piece], len(prompt)))
    batches, chance = [], random.Random(1)
    for start in range(0, len(examples), BATCH * 24):
        pool = sorted(examples[start : start + BATCH * 24], key=lambda example: len(example[0]))
        cut = [pool[i : i + BATCH] for i in range(0, len(pool), BATCH)]
        batches += chance.sample(cut, len(cut))
    return batches


def loss_of(network: Network, batch: list[Example]) -> torch.Tensor:
    length = max(len(tokens) for tokens, _ in batch)
    inputs = torch.tensor([tokens + [0] * (length - len(tokens)) for tokens, _ in batch])[:, :-1]
    labels = torch.tensor(
        [[IGNORED] * start + tokens[start:] + [IGNORED] * (length - len(tokens)) for tokens, start in batch]
    )[:, 1:]
    wanted = labels != IGNORED
    return torch.nn.functional.cross_entropy(network.logits(inputs, wanted), labels[wanted], reduction="sum") / len(
        batch
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("base", type=Path, help="the folder of SmolLM2-360M-Instruct")
    parser.add_argument("adapter", type=Path)
    parser.add_argument("--minutes", type=float, default=60, help="it ends then, or after the last example")
    parser.add_argument("--quantisation", default="Q4_0", help="the planner's, in the manifest")
    parser.add_argument("--further", action="store_true", help="go on from the adapter as it is, at half the rate")
    arguments = parser.parse_args()
    torch.manual_seed(1)
    network = Network(arguments.base, arguments.quantisation)
    if arguments.further:
        take_up(network.tuned, load_file(arguments.adapter))
    peak_rate = PEAK_RATE / 2 if arguments.further else PEAK_RATE
    batches = read_batches(arguments.examples, Tokenizer.from_file(str(arguments.base / "tokenizer.json")))
    optimiser = torch.optim.AdamW(network.parameters, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    checkpoint, step, spent = arguments.examples.with_suffix(".checkpoint"), 0, 0.0
    if checkpoint.exists():
        step, spent, values, optimiser_state = torch.load(checkpoint)
        optimiser.load_state_dict(optimiser_state)
        for parameter, value in zip(network.parameters, values, strict=True):
            parameter.data.copy_(value)
    started, losses = time.monotonic() - spent, []
    while (progress := max(step / len(batches), (time.monotonic() - started) / 60 / arguments.minutes)) < 1:
        optimiser.param_groups[0]["lr"] = peak_rate * min((step + 1) / WARM_UP_STEPS, 1, (1 - progress) / 0.7)
        loss = loss_of(network, batches[step])
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        step += 1
        if step % CHECKPOINT_STEPS == 0:
            spent, partial = time.monotonic() - started, checkpoint.with_suffix(".partial")
            torch.save((step, spent, [p.data for p in network.parameters], optimiser.state_dict()), partial)
            partial.replace(checkpoint)
            print(f"step {step}/{len(batches)}, {spent / 60:.1f} min, loss {sum(losses) / len(losses):.3f}", flush=True)
            losses.clear()
    save_file(adapter_of(network.tuned), arguments.adapter)


if __name__ == "__main__":
    main()
