"""Reads the model-written, model-labelled sentences in text/.

A line `= place: words; place: words` labels the sentences under it. `{room}` and the like are filled in later.
`= [bright colour] here: dimmer` holds only while the lights look so, and several such lines can share their sentences.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from lamplighter.understanding.looks import library

TEXT = Path(__file__).parent / "text"


@dataclass(frozen=True)
class Sentence:
    text: str
    label: tuple[tuple[str, str], ...]
    given: str = ""  # how the lights must look, or what was last done

    @property
    def look(self) -> str | None:
        return self.label[0][1] if len(self.label) == 1 and not self.given and self.label[0][1] in library() else None


def read_corpus() -> list[Sentence]:
    sentences = []
    for path in sorted(TEXT.glob("*.txt")):
        lines = [line for line in map(str.strip, path.read_text().splitlines()) if line and not line.startswith("#")]
        runs = [list(run) for _, run in groupby(lines, key=lambda line: line.startswith("= "))]
        for labels, texts in zip(runs[::2], runs[1::2], strict=True):
            sentences += [_labelled(text, label) for label in labels for text in texts]
    return list(dict.fromkeys(sentences))


def _labelled(text: str, line: str) -> Sentence:
    given, label = re.findall(r"= (?:\[(.*)\] )?(.*)", line)[0]
    parts = (part.partition(":") for part in label.split(";"))
    return Sentence(text, tuple((place.strip(), words.strip()) for place, _, words in parts), given)
