"""Sums verdicts up, and prints them."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import median

from rich import box
from rich.console import Console
from rich.table import Column, Table

from benchmarks.understanding.verdict import Fault, Verdict

WIDE = 200  # columns; a narrow terminal should wrap a figure, and not cut it


@dataclass(frozen=True)
class Summary:
    cases: dict[str, int]  # by kind, and under "all"
    percent_right: dict[str, float]
    stray: int  # cases, as is `rejected`
    rejected: int
    median_ms: float  # of a turn


def summarise(verdicts: Sequence[Verdict]) -> Summary:
    kinds = {kind: [v for v in verdicts if v.case.kind == kind] for kind in (v.case.kind for v in verdicts)}
    kinds["all"] = list(verdicts)
    return Summary(
        cases={kind: len(own) for kind, own in kinds.items()},
        percent_right={kind: round(100 * sum(v.right for v in own) / len(own), 1) for kind, own in kinds.items()},
        stray=sum(verdict.has(Fault.STRAY) for verdict in verdicts),
        rejected=sum(verdict.has(Fault.REJECTED) for verdict in verdicts),
        median_ms=round(median(time for verdict in verdicts for time in verdict.milliseconds), 1),
    )


def collect(verdicts: Iterable[Verdict], label: str, verbose: bool) -> Summary:
    """With `verbose`, explains each failure on standard error as it comes."""
    seen = []
    for verdict in verdicts:
        seen.append(verdict)
        if verbose and not verdict.right:
            print(f"{verdict.case.id} ({label})\n{explain(verdict)}", file=sys.stderr)
    return summarise(seen)


def explain(verdict: Verdict) -> str:
    lines = [f"  > {turn.text}\n  < {turn.reply} [{turn.outcome}, {turn.route}]" for turn in verdict.turns]
    return "\n".join(lines + [f"  {fault}: {detail}" for fault, detail in verdict.findings])


def print_table(title: str, rows: Mapping[str, Summary]) -> None:
    cases = next(iter(rows.values())).cases
    headings = (Column(heading, justify="right") for heading in (*cases, "stray", "rejected", "median ms"))
    table = Table(f"{title}, % right", *headings, box=box.MARKDOWN)
    table.add_row("(cases)", *map(str, cases.values()))
    for label, row in rows.items():
        figures = (*row.percent_right.values(), row.stray, row.rejected, row.median_ms)
        table.add_row(label, *(f"{figure:.0f}" for figure in figures))
    Console(width=WIDE).print(table)
