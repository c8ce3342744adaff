"""What things look like and what tasks need: the entries in language/en/knowledge/, one a line.

    darkroom, safelight | deep red | 15 | | developing photographs +rest

The fields are the names, the colours, the level, an effect, and a few words on what it is.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import zip_longest
from pathlib import Path

from rapidfuzz import fuzz, process

from lamplighter.errors import LamplighterError
from lamplighter.home.colour import TINTS
from lamplighter.language.english import FOLDER
from lamplighter.language.phrases import MOODS
from lamplighter.language.text import Phrase, bare, normalise, words_of
from lamplighter.understanding.looks import Look, effect_looks, library
from lamplighter.understanding.names.sounds import sounding_like

KNOWLEDGE = FOLDER / "knowledge"
COLOURS = (
    "red", "deep red", "crimson", "scarlet", "coral", "orange", "amber", "gold", "yellow", "lime", "green",
    "deep green", "emerald", "mint", "teal", "turquoise", "cyan", "sky blue", "ice blue", "blue", "deep blue", "indigo",
    "violet", "purple", "lavender", "magenta", "pink", "rose", "peach",
    "candlelight", "warm white", "white", "cool white", "daylight",
)  # fmt: skip
EFFECTS = ("candle", "fire", "sparkle", "loop")
REST, PAIN = "+rest", "+pain"
LONGEST_NAME = 7  # words
SHORTEST_BY_SOUND, SPELT_NEARLY, SOUNDS_THE_SAME = 5, 60, 0.84


@dataclass(frozen=True, slots=True)
class Entry:
    names: tuple[str, ...]
    colours: tuple[str, ...]
    level: int
    effect: str
    about: str

    @property
    def meaning(self) -> str:
        """The text by which it is found."""
        return f"{', '.join(self.names)}: {self.about.removesuffix(REST).removesuffix(PAIN).strip()}"

    @property
    def look(self) -> Look:
        return Look(
            level=self.level,
            colours=self.colours,
            effect="loop" if self.effect == "loop" else None,
            animation=self.effect if self.effect not in ("", "loop") else None,
            never_brighter=self.about.endswith((REST, PAIN)),
            stays_dark=self.about.endswith(PAIN),
        )


def read_entries(path: Path) -> Iterator[Entry]:
    for number, line in enumerate(path.read_text("utf-8-sig", errors="replace").splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            try:
                yield _entry(line)
            except ValueError as error:
                raise LamplighterError(f"{path}, line {number}: {error}.") from None


def _entry(line: str) -> Entry:
    fields = [" ".join(field.lower().split()) for field in line.split("|")]
    if "\ufffd" in line:
        raise ValueError("save the file as UTF-8")
    if len(fields) != 5:
        raise ValueError("an entry has five fields: names | colours | level | effect | what it is")
    said, colours, level, effect, about = fields
    names = tuple(filter(None, map(normalise, said.split(","))))
    tints, level = [tint for part in colours.split(",") if (tint := part.strip())], level.rstrip("% ")
    if not (names and tints):
        raise ValueError(f"the entry has no {'colour' if names else 'name'}")
    if stranger := next((f'"{tint}"' for tint in tints if tint not in COLOURS), None):
        raise ValueError(f"{stranger} is not one of the colours, which are {', '.join(COLOURS)}")
    if not (level.isdecimal() and 1 <= int(level) <= 100):
        raise ValueError(f'the level "{level}" is not a whole number from 1 to 100')
    if effect and effect not in EFFECTS:
        raise ValueError(f'"{effect}" is not one of the effects, which are {", ".join(EFFECTS)}')
    shared = tuple(COLOURS[COLOURS.index(tint)] for tint in tints)  # one string for thousands of entries
    return Entry(names, shared, int(level), effect, about)


@cache
def entries() -> tuple[Entry, ...]:
    return tuple(entry for path in sorted(KNOWLEDGE.glob("*.txt")) for entry in read_entries(path))


def key_of(name: str) -> str:
    """Alike for "Spider-Man" and "spiderman", and for "poppy", "poppies" and "poppy's"."""
    words = (bare(word) for word in name.removeprefix("the ").split())
    return "".join(
        f"{word[:-3]}y" if word.endswith("ies") and len(word) > 5 else word.removesuffix("s") if len(word) > 3 else word
        for word in words
    )


@cache
def _by_key() -> dict[str, int | str]:
    """An entry's row, or the name of a look of the library, which wins."""
    rows = {key_of(name): row for row, entry in enumerate(entries()) for name in entry.names}
    return {**rows, **{key_of(name): name for name in library()}}


def row_named(name: str) -> int | None:
    return found if isinstance(found := _found(name), int) else None


def entry_named(name: str) -> Entry | None:
    return None if (row := row_named(name)) is None else entries()[row]


def look_named(name: str) -> Look | None:
    """From the library, the lamps' effects or the entries, by any of its names or by their sound."""
    if look := library().get(name) or effect_looks().get(name):
        return look
    found = _found(name)
    return entries()[found].look if isinstance(found, int) else library().get(found or "")


def is_a_name(name: str) -> bool:
    """Exactly so, and not also a colour or a word that any request may hold."""
    is_plain = name in TINTS or name in COLOURS or MOODS.wrapping.words.issuperset(name.split())
    return not is_plain and key_of(name) in _by_key()


def names_in(words: Phrase) -> list[str]:
    """An entry's as it was said. A name within a longer one does not count. The subject does if it sounds like one."""
    found, reached = [], 0
    for start in range(len(words)):
        ends = range(min(len(words), start + LONGEST_NAME), max(start, reached), -1)
        if words[start] != "the" and (end := next((e for e in ends if is_a_name(" ".join(words[start:e]))), None)):
            found.append(" ".join(words[start:end]))
            reached = end
    subject = subject_of(words)
    is_misheard = key_of(subject) not in _by_key() and _found(subject) is not None
    said = [subject] * is_misheard + found
    return list(dict.fromkeys(look if isinstance(look := _found(name), str) else name for name in said))


def subject_of(words: Phrase) -> str:
    """What a wish is for: its longest stretch of words that do more than wrap it."""
    idle, runs = MOODS.wrapping.words | MOODS.beside_a_subject.words, [""]
    for word, following in zip_longest(words, words[1:], fillvalue="it"):
        if word not in idle or (word == "of" and runs[-1] and following not in idle):
            runs[-1] = f"{runs[-1]} {word}".strip()
        else:
            runs.append("")
    return max(runs, key=len)


@lru_cache(maxsize=256)
def _found(name: str) -> int | str | None:
    key, known = key_of(name), _by_key()
    if key in known or len(key) < SHORTEST_BY_SOUND or len(name.split()) > 3:
        return known.get(key)
    near = process.extract(key, known.keys(), scorer=fuzz.ratio, score_cutoff=SPELT_NEARLY, limit=40)
    spellings = {words_of(_spelling(other, known[other])): known[other] for other, *_ in near}
    alike = sounding_like(tuple(name.split()), tuple(spellings))
    return spellings[alike[0][1]] if alike and alike[0][0] >= SOUNDS_THE_SAME else None


def _spelling(key: str, found: int | str) -> str:
    return found if isinstance(found, str) else next(name for name in entries()[found].names if key_of(name) == key)
