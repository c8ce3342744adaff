"""Public recordings of people, each with the sentences that it is searched for. docs/benchmarks.md has the layout."""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import soundfile
import yaml

from benchmarks.studio.script import NEAR_MISSES
from benchmarks.studio.sounds import SPEECH_DB, VOICES, at_level, say
from lamplighter.language.text import normalise
from lamplighter.understanding.grammar.vocabulary import is_filler
from lamplighter.voice.grammar import Grammar, Place, spelling
from lamplighter.voice.listener import Hints
from lamplighter.voice.pcm import Samples
from training.hearing.speech import index_of, is_kept_apart, trimmed

NAMED_SLOT = "coffeeDrink"  # it stands where a room does in a home


@dataclass(frozen=True)
class Saying:
    sound: Callable[[], Samples]
    names: Sequence[str]
    expected: Place
    effect_of: Callable[[str], Hashable]
    effect: Hashable  # None if it is none of the expected sentences
    is_for_fitting: bool
    words: Mapping[str, bool] = field(default_factory=dict)  # of all the slots, each with whether it was said


def sound_in(path: Path) -> Samples:
    return at_level(trimmed(soundfile.read(path, dtype="float32")[0]), SPEECH_DB)


def rows_in(folder: Path) -> list[dict[str, Any]]:
    """Of speakers on whom the adapter was not trained."""
    return [row for row in index_of(folder) if "speaker" not in row or is_kept_apart(row["speaker"])]


def orders(folder: Path, *, unknown_drink: bool = False) -> Iterator[Saying]:
    """With `unknown_drink`, each is a near miss, like a command for a room that the home does not have."""
    context = yaml.safe_load((folder / "grammar.yaml").read_bytes())["context"]
    templates = [
        re.sub(r"\$(\w+):\w+", r"{\1}", line).translate(str.maketrans("[],", "()|"))
        for lines in context["expressions"].values()
        for line in lines
    ]
    slots = {
        name: {said: value for value in values for said in _spellings(value)}
        for name, values in context["slots"].items()
    }
    longest_first = sorted(((said, name) for name in slots for said in slots[name]), key=lambda one: -len(one[0]))

    def effect_of(text: str) -> Hashable:
        left, found = f" {' '.join(spelling(text))} ", dict[str, str]()
        for said, name in longest_first:
            if name not in found and f" {said} " in left:
                found[name], left = slots[name][said], left.replace(f" {said} ", " _ ", 1)
        return frozenset(found.items())

    whole = Grammar({}, slots).start({"order": templates})
    for number, row in enumerate(rows_in(folder)):
        wanted = {name: value.strip() for name, value in row["slots"].items()}
        names = [drink.capitalize() for drink in slots[NAMED_SLOT]]
        said = {word for value in wanted.values() for one in _spellings(value) for word in one.split()}
        words = {word: word in said for one, _ in longest_first for word in one.split() if not is_filler(word)}
        effect = frozenset(wanted.items())
        saying = Saying(
            partial(sound_in, folder / row["file"]), names, whole, effect_of, effect, number % 2 == 0, words
        )
        if unknown_drink:
            others = [drink for drink in names if wanted[NAMED_SLOT].split()[-1] not in drink.lower()]
            expected = Grammar({}, {**slots, NAMED_SLOT: others}).start({"order": templates})
            saying = replace(saying, names=others, expected=expected, effect=None, words={})
        yield saying


def sentences(folder: Path, home: Hints, *, listed: bool) -> Iterator[Saying]:
    """Read aloud. They are searched for among the home's commands, and are `listed` beside those or are other talk."""
    rows = rows_in(folder)
    read = Grammar({}, {"read": [row["text"] for row in rows if listed]}).start({"read": ["{read}"]})
    for row in rows[listed::2]:
        effect, fits = spelling(row["text"]) if listed else None, zlib.crc32(row["speaker"].encode()) % 2 == 0
        yield Saying(partial(sound_in, folder / row["file"]), home.names, home.requests | read, spelling, effect, fits)


def near_misses(home: Hints) -> Iterator[Saying]:
    """In Piper's voices, since no person has been recorded saying such things."""
    for voice, (number, text) in product(VOICES, enumerate(NEAR_MISSES)):
        yield Saying(partial(say, text, voice), home.names, home.requests, spelling, None, number % 2 == 0)


def _spellings(value: str) -> set[str]:
    return {value, normalise(value), normalise(value).replace("ounce", "oz")}
