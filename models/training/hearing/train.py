"""Trains Whisper's adapter on a CPU, to hear a noisy lesson in a short window as stock Whisper hears the clean one."""

from __future__ import annotations

import argparse
import random
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional

from training.hearing.network import Whisper
from training.network import adapter_of, take_up

BATCH = 4
PEAK_RATE = 1e-3
WARM_UP_STEPS = 30
START_OF_TRANSCRIPT, NO_SPEECH = 50257, 50361
SILENT_COLUMNS = (30, 70)  # the transcriber's are midway
SHARE_IN_A_LONG_WINDOW, LONG_WINDOW = 0.05, 1000  # long requests still get one
STRENGTH = 0.5  # halfway back to stock Whisper, it keeps the short window and hears voices unlike the lessons' better
LIKENESS = 10  # the weight of the encoder's own output, beside that of the words


def batches(folder: Path, chance: random.Random) -> Iterator[list[Path]]:
    """Without end."""
    while paths := sorted(folder.glob("*.npz")):
        chance.shuffle(paths)
        for start in range(0, len(paths), BATCH):
            yield paths[start : start + BATCH]


@cache
def taught(network: Whisper, path: Path) -> Tensor:
    """The decoder's states for the lesson's words, given the teacher's hearing."""
    with np.load(path) as lesson, torch.no_grad():
        tokens = torch.tensor(np.concatenate([lesson["start"], lesson["written"]]))
        return network.decode(tokens, torch.tensor(lesson["encoded"]).float())[len(lesson["start"]) - 1 :].clone()


def loss_of(network: Whisper, path: Path, chance: random.Random) -> Tensor:
    lesson = dict(np.load(path))
    start, written = lesson["start"].tolist(), lesson["written"].tolist()
    features = torch.tensor(chance.choice(list(lesson["features"]))).float()
    columns = features.shape[1]
    silent = LONG_WINDOW - columns if chance.random() < SHARE_IN_A_LONG_WINDOW else chance.randint(*SILENT_COLUMNS)
    encoded = network.encode(functional.pad(features, (0, silent), mode="replicate"))
    decoded = network.decode(torch.tensor(start + written), encoded)
    opening = start.index(START_OF_TRANSCRIPT)
    chances = network.logits(torch.cat([decoded[opening : opening + 1], decoded[len(start) - 1 :]])).log_softmax(-1)
    of_silence = functional.binary_cross_entropy(chances[0, NO_SPEECH].exp(), torch.tensor(float(not written)))
    if not written:
        return of_silence
    wanted = network.logits(taught(network, path)).log_softmax(-1)
    of_words = functional.kl_div(chances[1:], wanted, reduction="sum", log_target=True)
    clean = torch.tensor(lesson["encoded"][: columns // 2]).float()
    unlikeness = 1 - functional.cosine_similarity(encoded[: len(clean)], clean).mean()
    return of_silence + of_words + LIKENESS * unlikeness


def scaled(adapter: dict[str, Tensor], factor: float) -> dict[str, Tensor]:
    return {name: matrix * (factor if name.endswith("lora_b") else 1) for name, matrix in adapter.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", type=Path)
    parser.add_argument("base", type=Path, help="the folder of whisper-base.en")
    parser.add_argument("adapter", type=Path)
    parser.add_argument("--minutes", type=float, default=40)
    parser.add_argument("--further", action="store_true", help="go on from the adapter as it is")
    parser.add_argument("--rate", type=float, default=PEAK_RATE)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    torch.manual_seed(1)
    network, chance = Whisper(arguments.base), random.Random(arguments.seed)
    if arguments.further:
        take_up(network.tuned, scaled(load_file(arguments.adapter), 1 / STRENGTH))
    optimiser = torch.optim.AdamW(network.parameters, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    started, losses = time.monotonic(), []
    for step, batch in enumerate(batches(arguments.lessons, chance), 1):
        if (progress := (time.monotonic() - started) / 60 / arguments.minutes) >= 1:
            break
        optimiser.param_groups[0]["lr"] = arguments.rate * min(step / WARM_UP_STEPS, 1, (1 - progress) / 0.8)
        for path in batch:
            (loss := loss_of(network, path, chance)).backward()
            losses.append(loss.item())
        torch.nn.utils.clip_grad_norm_(network.parameters, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if step % 50 == 0:
            print(f"step {step}, {progress:.0%}, loss {np.mean(losses[-50 * BATCH :]):.3f}", flush=True)
    save_file(scaled(adapter_of(network.tuned), STRENGTH), arguments.adapter)


if __name__ == "__main__":
    main()
