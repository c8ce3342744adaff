"""How many everyday sentences move a light when typed: `python -m benchmarks.talk FOLDER`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from benchmarks.understanding.ablations import interpreter_without
from benchmarks.understanding.rig import ORIGIN, open_rig
from training.talk import read_aloud

HOME = {"here": "Lounge", "rooms": {"Lounge": {"Floor lamp": "colour"}, "Kitchen": {"Pendant": "ambiance"}}}


def main(people: Annotated[Path, typer.Argument(help="Holds the folder accents/.", exists=True)]) -> None:
    sentences, strays = read_aloud(people, kept_apart=True), 0
    with open_rig(HOME, interpreter_without(None)) as rig:
        for text in sentences:
            rig.reset()
            if (turn := rig.core.assistant.ask(text, origin=ORIGIN)).moved:
                strays += 1
                print(f"{text} -> {turn.reply}")
    print(f"{strays} of {len(sentences)} moved a light")


if __name__ == "__main__":
    typer.run(main)
