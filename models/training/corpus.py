"""Reads the model-written, model-labelled sentences in text/.

A line `= place: words; place: words` labels the sentences under it. `{room}` and the like are filled in later.
`= [bright colour] here: dimmer` holds only while the lights look so, and several such lines can share their sentences.
A file with the line `# times: 5` has each of its sentences used five times in a pass.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from lamplighter.understanding.looks import library

TEXT = Path(__file__).parent / "text"
OURS_TOO = {
    "smart_home",
    "change_volume",
    "next_song",
    "play_music",
    "cancel",
    "yes",
    "no",
    "repeat",
    "what_can_i_ask_you",
}
BARE_TOPICS = r"\[IN:(GET_EVENT|GET_INFO_TRAFFIC)"


@dataclass(frozen=True)
class Sentence:
    text: str
    label: tuple[tuple[str, str], ...]
    given: str = ""  # how the lights must look, or what was last done
    times: int = 1

    @property
    def look(self) -> str | None:
        return self.label[0][1] if len(self.label) == 1 and not self.given and self.label[0][1] in library() else None


def read_corpus() -> list[Sentence]:
    sentences = []
    for path in sorted(TEXT.glob("*.txt")):
        written = path.read_text()
        times = int(next(iter(re.findall(r"^# times: (\d+)", written, re.MULTILINE)), 1))
        lines = [line for line in map(str.strip, written.splitlines()) if line and not line.startswith("#")]
        runs = [list(run) for _, run in groupby(lines, key=lambda line: line.startswith("= "))]
        for labels, texts in zip(runs[::2], runs[1::2], strict=True):
            sentences += [_labelled(text, label, times) for label in labels for text in texts]
    return list(dict.fromkeys(sentences))


def _labelled(text: str, line: str, times: int) -> Sentence:
    given, label = re.findall(r"= (?:\[(.*)\] )?(.*)", line)[0]
    parts = (part.partition(":") for part in label.split(";"))
    return Sentence(text, tuple((place.strip(), words.strip()) for place, _, words in parts), given, times)


def read_public_talk(folder: Path) -> list[Sentence]:
    """People's requests to other assistants, none of which wants a light: CLINC150's and TOPv2's."""
    rows = (line.split("\t") for line in (folder / "clinc-train.tsv").read_text().splitlines())
    texts = [text for intent, text in rows if intent not in OURS_TOO]
    parses = (folder / "top-train.txt").read_text().splitlines()
    # Events and directions are often bare topics, and near some look, so they count several times.
    texts += [re.sub(r"\[\S+ | \]", "", p) for p in parses for _ in range(8 if re.match(BARE_TOPICS, p) else 1)]
    return [Sentence(text, (("no", "chat"),)) for text in texts if not re.search(r"[{}]|light|lamp", text.lower())]
