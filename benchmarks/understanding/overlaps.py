"""Keeps a figure honest: a case counts only if its words were neither trained on nor studied."""

from __future__ import annotations

import re
from collections.abc import Sequence

from benchmarks.understanding.cases import CASES, Case, load_cases
from lamplighter.language.text import normalise
from training.corpus import read_corpus
from training.homes import PLACEHOLDER

BLIND = ("orchard", "chalet")  # every other home has been studied


def unseen(home: str, cases: Sequence[Case]) -> list[Case]:
    """A training sentence with a placeholder stands for any few words there."""
    if home not in BLIND:
        return list(cases)
    homes = [path.parent.name for path in CASES.glob("*/home.json") if path.parent.name not in BLIND]
    studied = {tuple(map(normalise, case.say)) for other in homes for case in load_cases(other)}
    parts = {tuple(map(normalise, PLACEHOLDER.split(sentence.text)[::2])) for sentence in read_corpus()}
    whole = {part[0] for part in parts if len(part) == 1}
    templates = [part for part in parts if len(part) > 1 and len(" ".join(part).split()) > 2]
    trained = re.compile("|".join(r" ?\S+(?: \S+)? ?".join(map(re.escape, part)) for part in templates))

    def was_seen(said: tuple[str, ...]) -> bool:
        return said in studied or all(text in whole or trained.fullmatch(text) for text in said)

    return [case for case in cases if not was_seen(tuple(map(normalise, case.say)))]
