"""The matcher: whether some words are, hold, open or end with a kind of phrase. The kinds are data, in en/.

A phrasebook has these sections:
    shapes     regular expressions, for what a template cannot say
    rules      templates, used as <rule>, or as {rule} to keep the words
    lists      rules whose {slot} gets the key of whichever template matched
    phrases    the templates of each kind
    rewrites   for each kind, templates and what replaces them
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from lamplighter.language.english import load
from lamplighter.language.templates import Compiler, expand

Said = str | Sequence[str]  # normalised, as one string or word by word


@dataclass(frozen=True)
class Found:
    words: str
    slots: dict[str, str]
    before: str
    after: str


class Phrases:
    """One kind. `said in phrases` holds if the whole of it is one of them."""

    def __init__(self, templates: Sequence[str], compiler: Compiler) -> None:
        self._templates, self._compiler = templates, compiler

    def __contains__(self, said: Said) -> bool:
        return bool(said) and self._any.fullmatch(_padded(said), 1) is not None

    def open(self, said: Said) -> bool:
        return self._any.match(_padded(said), 1) is not None

    def end(self, said: Said) -> bool:
        return self._last.search(_padded(said)) is not None

    def occur_in(self, said: Said) -> bool:
        return self.find(said) is not None

    def find(self, said: Said) -> Found | None:
        return next(self.find_all(said), None)

    def find_all(self, said: Said) -> Iterator[Found]:
        """In the templates' order."""
        padded = _padded(said)
        for template in self._templates:
            if self._compiler.may_match(template, padded):
                yield from map(_found, self._compiler.compiled(template).finditer(padded))

    def readings(self, said: Said) -> Iterator[dict[str, str]]:
        """The slots of each template that is the whole of it."""
        padded = _padded(said)
        likely = (template for template in self._templates if self._compiler.may_match(template, padded))
        matches = (self._compiler.compiled(template).fullmatch(padded, 1) for template in likely)
        return (_found(match).slots for match in matches if match)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for phrase in expand(self._templates) for word in phrase)

    @cached_property
    def _any(self) -> re.Pattern[str]:
        return self._compiler.compiled(*self._templates)

    @cached_property
    def _last(self) -> re.Pattern[str]:
        return re.compile(rf"{self._any.pattern}\Z")


class Phrasebook:
    """Each kind of phrase is an attribute. The files are read when the first is needed."""

    def __init__(self, *files: str) -> None:
        self._files = files

    def __getattr__(self, kind: str) -> Phrases:
        if kind not in self.sections["phrases"]:
            raise AttributeError(f"{kind} is not among the phrases of {', '.join(self._files)}")
        phrases = vars(self)[kind] = Phrases(self.sections["phrases"][kind], self._compiler)
        return phrases

    def __getitem__(self, kind: str) -> Phrases:
        phrases: Phrases = getattr(self, kind)
        return phrases

    def readings(self, kinds: Sequence[str], said: Said) -> list[tuple[str, dict[str, str]]]:
        return [(kind, slots) for kind in kinds for slots in self[kind].readings(said)]

    def rewrite(self, kind: str, text: str) -> str:
        """Applies each replacement in turn. A replacement may use the template's slots."""
        for template, replacement in self.sections["rewrites"][kind].items():
            if self._compiler.may_match(template, padded := _padded(text)):
                text = _replaced(self._compiler.compiled(template), replacement, padded)
        return text

    @cached_property
    def sections(self) -> dict[str, dict[str, Any]]:
        merged: dict[str, dict[str, Any]] = {}
        for file in ("shapes", *self._files):
            for section, entries in load(file).items():
                merged.setdefault(section, {}).update(entries)
        return merged

    @cached_property
    def _compiler(self) -> Compiler:
        return Compiler(self.sections)


def _padded(said: Said) -> str:
    return f" {said if isinstance(said, str) else ' '.join(said)} "


def _replaced(pattern: re.Pattern[str], replacement: str, padded: str) -> str:
    return " ".join(
        pattern.sub(lambda match: replacement.format_map(defaultdict(str, _found(match).slots)) + " ", padded).split()
    )


def _found(match: re.Match[str]) -> Found:
    slots = {}
    for group, words in match.groupdict().items():
        if words is not None:
            slot, value, _ = group.split("__")
            slots[slot] = value or words.strip()
    return Found(match[0].strip(), slots, match.string[: match.start()].strip(), match.string[match.end() :].strip())


NAMING = Phrasebook("naming")
REQUESTS = Phrasebook("requests")
LIMITS = Phrasebook("limits")
MOODS = Phrasebook("moods")
MISHEARD = Phrasebook("misheard")
SPEECH = Phrasebook("speech")
