"""Reads the model-written, model-labelled sentences in text/. Its README has the format."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from lamplighter.understanding.knowledge import entries

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Line:
    kinds: tuple[str, ...]  # of each request in it
    marked: str  # with its {part: words}, and with // between requests
    subjects: tuple[str, ...] = ()  # it holds only after talk of one of these
    has_parts: bool = True  # False: they have not been marked


def own_lines() -> Iterator[Line]:
    for path in sorted(FOLDER.glob("text/*.txt")):
        kinds = subjects = ""
        for line in map(str.strip, path.read_text().splitlines()):
            if line.startswith("= "):
                kinds, _, subjects = line[2:].partition(" after ")
            elif line and not line.startswith("#"):
                each = tuple(kind.strip() for kind in kinds.split("//"))
                yield Line(
                    each * (line.count("//") + 1) if len(each) == 1 else each, line, tuple(re.findall(r"\w+", subjects))
                )


def filled(text: str, dice: random.Random, borrowed: Mapping[str, Sequence[str]]) -> str:
    """With each <filler> replaced, and each (choice|of words) made. Half of the time, a `borrowed` one is used."""

    def filler(found: re.Match[str]) -> str:
        return dice.choice(dice.choice([one[found[1]] for one in (_fillers(), borrowed) if found[1] in one]))

    while re.search(r"<\w+>", text):
        text = re.sub(r"<(\w+)>", filler, text)
    while re.search(choice := r"\(([^()]*)\)", text):
        text = re.sub(choice, lambda found: dice.choice(found[1].split("|")), text)
    return re.sub(r"\b(the|my|a) (the|my) ", r"\1 ", " ".join(text.split()))


@cache
def _fillers() -> dict[str, list[str]]:
    pictures = [entry.names[0] for entry in entries() if not re.search(r"[()<>|{}/]", entry.names[0])]
    return {"picture": pictures, **yaml.load((FOLDER / "fillers.yaml").read_bytes(), yaml.CBaseLoader)}
