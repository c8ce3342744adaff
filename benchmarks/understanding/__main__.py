"""`python -m benchmarks.understanding`"""

from __future__ import annotations

import json
import sys
from dataclasses import asdict
from typing import Annotated

import typer

from benchmarks.understanding.ablations import Part, interpreter_without, label
from benchmarks.understanding.cases import load_cases, load_home
from benchmarks.understanding.overlaps import BLIND, unseen
from benchmarks.understanding.report import collect, print_table
from benchmarks.understanding.scoring import score
from lamplighter.errors import LamplighterError


def main(
    home: Annotated[str, typer.Option(metavar="NAME", help="A folder under benchmarks/cases.")] = BLIND[0],
    kind: Annotated[list[str] | None, typer.Option(help="Only this kind of case. Can be repeated.")] = None,
    every: Annotated[int, typer.Option(min=1, metavar="N", help="Only every Nth case of each kind.")] = 1,
    without: Annotated[Part | None, typer.Option(help="Only the row that lacks this part.")] = None,
    ablations: Annotated[bool, typer.Option(help="After the full system, take out each part in turn.")] = True,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show failures. A set is then not blind.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Score requests by what they do to the lights of a simulated bridge."""
    parts = [without] if without or not ablations else [None, *Part]
    try:
        layout, cases = load_home(home), unseen(home, load_cases(home, kind or (), every))
        rows = {label(p): collect(score(layout, cases, interpreter_without(p)), label(p), verbose) for p in parts}
    except LamplighterError as error:
        sys.exit(str(error))
    if as_json:
        print(json.dumps({name: asdict(row) for name, row in rows.items()}))
    else:
        print_table(home, rows)


if __name__ == "__main__":
    typer.run(main)
