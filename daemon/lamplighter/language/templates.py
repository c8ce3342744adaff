"""Templates in hassil's syntax, `(turn|switch) [the] light[s]`, as patterns or as every wording.

hassil itself matches only whole sentences, so each template is turned into a pattern that can be searched for.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import count
from typing import Any

from hassil import parse_sentence
from hassil.expression import Alternative, Expression, Group, ListReference, RuleReference, TextChunk
from hassil.sample import sample_expression

from lamplighter.language.text import Phrase, bare, words_of

GAP = "(?: |(?<= ))"
Needs = list[set[str]]  # a match holds one word of each set


def expand(templates: Iterable[str]) -> list[Phrase]:
    """For templates that refer to no rule."""
    wordings = (wording for template in templates for wording in sample_expression(_parsed(template)))
    return [tuple(map(bare, words_of(wording))) for wording in wordings]


class Compiler:
    """For templates that refer to these shapes, rules and lists. The text has a space at each end."""

    def __init__(self, sections: Mapping[str, Mapping[str, Any]]) -> None:
        self._shapes, self._rules, self._lists = (sections.get(name, {}) for name in ("shapes", "rules", "lists"))
        self.compiled = cache(self._compile)
        self._needs = cache(lambda template: self._needed(_parsed(template)))

    def may_match(self, template: str, padded: str) -> bool:
        """Most templates are ruled out by a missing word, and are then never compiled."""
        return all(any(word in padded for word in choices) for choices in self._needs(template))

    def _compile(self, *templates: str) -> re.Pattern[str]:
        serial = count()
        return re.compile(f"(?<= )(?:{'|'.join(self._pattern(_parsed(t), serial) for t in templates)}){GAP}")

    def _pattern(self, part: Expression, serial: Iterator[int]) -> str:
        if isinstance(part, TextChunk):
            return GAP.join(map(re.escape, re.split(r"\s+", part.text)))
        if isinstance(part, Group):
            items = [self._pattern(item, serial) for item in part.items]
            return f"(?:{'|'.join(items)})" if isinstance(part, Alternative) else "".join(items)
        name, slot = _name(part), part.slot_name if isinstance(part, ListReference) else None

        def captured(pattern: str, value: str = "") -> str:
            return f"(?P<{slot}__{value}__{next(serial)}>{pattern})" if slot else f"(?:{pattern})"

        if name in self._lists:
            choices = [captured(self._pattern(_parsed(t), serial), value) for value, t in self._lists[name].items()]
            return f"(?:{'|'.join(choices)})"
        if name in self._rules:
            return captured(self._pattern(_parsed(self._rules[name]), serial))
        return captured(re.sub(r"<(\w+)>", lambda r: self._pattern(RuleReference(r[1]), serial), self._shapes[name]))

    def _needed(self, part: Expression) -> Needs:
        if isinstance(part, TextChunk):
            return [{word} for word in part.text.split()]
        if isinstance(part, Alternative):
            return _needed_by_any([self._needed(item) for item in part.items])
        if isinstance(part, Group):
            return [choices for item in part.items for choices in self._needed(item)]
        if (name := _name(part)) in self._lists:
            return _needed_by_any([self._needs(template) for template in self._lists[name].values()])
        return self._needs(self._rules[name]) if name in self._rules else []


@cache
def _parsed(template: str) -> Expression:
    return parse_sentence(template).expression


def _needed_by_any(branches: list[Needs]) -> Needs:
    if not all(branches):
        return []
    return [set().union(*(max(branch, key=lambda choices: min(map(len, choices))) for branch in branches))]


def _name(part: Expression) -> str:
    assert isinstance(part, RuleReference | ListReference)
    return part.rule_name if isinstance(part, RuleReference) else part.list_name
