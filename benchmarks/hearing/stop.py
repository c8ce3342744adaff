"""How often a person's bare "stop" ends a reply or a bell: `python -m benchmarks.hearing.stop FOLDER`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from benchmarks.hearing.sayings import sound_in
from benchmarks.room.talking_over import stopped
from benchmarks.studio.rig import open_rig
from training.hearing.speech import index_of


def main(people: Annotated[Path, typer.Argument(help="Holds the folder numbers/.", exists=True)]) -> None:
    rows = index_of(people / "numbers")
    voices = [sound_in(people / "numbers" / row["file"]) for row in rows if row["text"] == "stop"]
    with open_rig() as rig:
        for what in ("replies", "bells"):
            print(f"Of {len(voices)} {what}, by the echo: {stopped(rig, voices, len(voices), bell=what == 'bells')}")


if __name__ == "__main__":
    typer.run(main)
