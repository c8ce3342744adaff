"""Reads the model-written, model-labelled sentences in text/.

A line `= place: words; place: words` labels the sentences under it. `{room}` and the like are filled in later.
"""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from lamplighter.understanding.looks import library

TEXT = Path(__file__).parent / "text"


@dataclass(frozen=True)
class Sentence:
    text: str
    label: tuple[tuple[str, str], ...]

    @property
    def look(self) -> str | None:
        return self.label[0][1] if len(self.label) == 1 and self.label[0][1] in library() else None


def read_corpus() -> list[Sentence]:
    sentences = []
    for path in sorted(TEXT.glob("*.txt")):
        label: tuple[tuple[str, str], ...] = ()
        for line in map(str.strip, path.read_text().splitlines()):
            if line.startswith("= "):
                parts = (part.partition(":") for part in line[2:].split(";"))
                label = tuple((place.strip(), words.strip()) for place, _, words in parts)
            elif line and not line.startswith("#"):
                sentences.append(Sentence(line, label))
    return list(dict.fromkeys(sentences))
