"""`python -m benchmarks.devices`"""

from __future__ import annotations

import sys
from typing import Annotated

import typer

from benchmarks.devices.checks import Case
from benchmarks.devices.scoring import score
from benchmarks.understanding.ablations import Part, interpreter_without, label
from benchmarks.understanding.cases import CASES, read_cases
from benchmarks.understanding.report import collect, print_table
from lamplighter.errors import LamplighterError


def main(
    name: Annotated[str, typer.Option("--set", metavar="NAME", help="first to fourth, the blind one.")] = "fourth",
    without: Annotated[Part | None, typer.Option(help="Take this part out.")] = None,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show failures. A set is then not blind.")] = False,
) -> None:
    """Score requests by what they do to the devices of a real Home Assistant, which can reach only loopback."""
    try:
        cases = read_cases(CASES / "devices" / f"{name}.jsonl", Case)
        summary = collect(score(cases, interpreter_without(without)), label(without), verbose)
    except LamplighterError as error:
        sys.exit(str(error))
    print_table(f"{name} set", {label(without): summary})


if __name__ == "__main__":
    typer.run(main)
