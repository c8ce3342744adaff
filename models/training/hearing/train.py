"""Trains Whisper's adapter on a CPU, to write each lesson's true words, or that there is no speech."""

from __future__ import annotations

import argparse
import random
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional

from training.hearing.network import Whisper
from training.network import adapter_of, take_up

BATCH = 6
PEAK_RATE = 5e-4
WARM_UP_STEPS = 30
END_OF_TEXT, START_OF_TRANSCRIPT, NO_SPEECH = 50257, 50258, 50362
SILENT_COLUMNS = (30, 70)  # the transcriber's are midway
SHARE_IN_A_LONG_WINDOW, LONG_WINDOW = 0.03, 1000  # long requests still get one


def batches(folder: Path, chance: random.Random) -> Iterator[list[Any]]:
    """Without end."""
    paths = sorted(folder.glob("*.npz"))
    while True:
        chance.shuffle(paths)
        for start in range(0, len(paths), BATCH):
            yield [dict(np.load(path)) for path in paths[start : start + BATCH]]


def loss_of(network: Whisper, batch: list[Any], chance: random.Random) -> Tensor:
    openings, states, wanted = [], [], []
    for lesson in batch:
        features, start = torch.tensor(lesson["features"]).float(), lesson["start"].tolist()
        written = lesson["written"].tolist()
        silent = LONG_WINDOW - features.shape[1] if chance.random() < SHARE_IN_A_LONG_WINDOW else 0
        features = functional.pad(features, (0, silent or chance.randint(*SILENT_COLUMNS)), mode="replicate")
        decoded = network.decode(torch.tensor(start + written), network.encode(features))
        openings.append(decoded[start.index(START_OF_TRANSCRIPT)])
        states.append(decoded[len(start) - 1 :])
        wanted += [*written, END_OF_TEXT]
    logits = network.logits(torch.cat([torch.stack(openings), *states]))
    of_words = functional.cross_entropy(logits[len(batch) :], torch.tensor(wanted), reduction="sum")
    no_speech = logits[: len(batch)].softmax(-1)[:, NO_SPEECH]
    wordless = torch.tensor([float(not len(lesson["written"])) for lesson in batch])
    return (of_words + functional.binary_cross_entropy(no_speech, wordless, reduction="sum")) / len(batch)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", type=Path)
    parser.add_argument("base", type=Path, help="the folder of whisper-base")
    parser.add_argument("adapter", type=Path)
    parser.add_argument("--minutes", type=float, default=15)
    parser.add_argument("--further", action="store_true", help="go on from the adapter as it is")
    parser.add_argument("--rate", type=float, default=PEAK_RATE)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    torch.manual_seed(1)
    network, chance = Whisper(arguments.base), random.Random(arguments.seed)
    if arguments.further:
        take_up(network.tuned, load_file(arguments.adapter))
    optimiser = torch.optim.AdamW(network.parameters, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    started, losses = time.monotonic(), []
    for step, batch in enumerate(batches(arguments.lessons, chance), 1):
        if (progress := (time.monotonic() - started) / 60 / arguments.minutes) >= 1:
            break
        optimiser.param_groups[0]["lr"] = arguments.rate * min(step / WARM_UP_STEPS, 1, (1 - progress) / 0.8)
        (loss := loss_of(network, batch, chance)).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 50 == 0:
            print(f"step {step}, {progress:.0%}, loss {sum(losses[-50:]) / 50:.3f}", flush=True)
    save_file(adapter_of(network.tuned), arguments.adapter)


if __name__ == "__main__":
    main()
