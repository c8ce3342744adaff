"""Finds phrases inside a sentence. The phrases are in data/, as hassil templates.

hassil itself matches only whole sentences, so each template is turned into a pattern that can be searched for.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import count
from typing import Any

import yaml
from hassil import parse_sentence
from hassil.expression import Alternative, Expression, Group, ListReference, RuleReference, TextChunk

from lamplighter.understanding.text import normalise

CUT = "~"  # stands where a phrase was taken out
_GAP = "(?: |(?<= ))"
_BEFORE_NORMALISING = [
    (re.compile(r"(?<![a-z])([ap])\. ?m\b\.?", re.IGNORECASE), r"\1m"),
    (re.compile(r"(?<![\d.])(\d\d?)[.h]([0-5]\d)(?!\d| ?(?:deg|°|hour|min))"), r"\1:\2"),
    (re.compile(r"(?<![\w:])[-\u2212](?=\d)"), "minus "),
    (re.compile(r"(?<=\d)-(?=[0-5]\d(?!\d))(?!1[0-2])"), ":"),
    (re.compile(r"(?<=[\dm]) ?[-\u2013] ?(?=\d)"), " to "),
    (re.compile("@"), " at "),
    (re.compile(r"(?<!\d)([1-9])/([2-9]|10)(?!\d)"), r"\1 out of \2"),
]
_PAUSE = re.compile(r"(?:[;!?\u2014]|,(?!\d{3})|[.:](?!\d))+")


@dataclass(frozen=True)
class Found:
    words: str
    slots: dict[str, str]
    before: str
    after: str


def tidy(text: str) -> str:
    """Normalised words, with contractions spelt out and each pause kept as a comma."""
    for pattern, spelling in _BEFORE_NORMALISING:
        text = pattern.sub(spelling, text)
    words = " , ".join(filter(None, map(normalise, _PAUSE.split(text))))
    pattern, spellings = _respellings()
    return pattern.sub(lambda match: spellings[match[0]], words)


def find_all(kind: str, text: str) -> Iterator[Found]:
    """Matches of each template of that kind, in the templates' order."""
    padded = f" {text} "
    for template in _data()["phrases"][kind]:
        if _may_match(template, padded):
            yield from (_found(match) for match in _compiled(template).finditer(padded))


def find(kind: str, text: str) -> Found | None:
    return next(find_all(kind, text), None)


def has(kind: str, text: str) -> bool:
    return find(kind, text) is not None


def rewrite(kind: str, text: str) -> str:
    """Applies each of a list of replacements in turn. A replacement may use the template's slots."""
    for template, replacement in _data()["rewrites"][kind].items():
        if _may_match(template, f" {text} "):
            padded = _compiled(template).sub(lambda m, r=replacement: r.format(**_found(m).slots) + " ", f" {text} ")  # type: ignore[misc]
            text = " ".join(padded.split())
    return text


def _found(match: re.Match[str]) -> Found:
    slots = {}
    for group, words in match.groupdict().items():
        if words is not None:
            slot, value, _ = group.split("__")
            slots[slot] = value or words.strip()
    return Found(match[0].strip(), slots, match.string[: match.start()].strip(), match.string[match.end() :].strip())


@cache
def _data() -> dict[str, dict[str, Any]]:
    merged: dict[str, dict[str, Any]] = {}
    for file in files(__package__).joinpath("data").iterdir():
        for section, entries in yaml.load(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)).items():
            merged.setdefault(section, {}).update(entries)
    return merged


@cache
def _respellings() -> tuple[re.Pattern[str], dict[str, str]]:
    spellings = {said: meant for meant, forms in _data()["spellings"].items() for said in forms}
    choices = "|".join(sorted(spellings, key=len, reverse=True))
    return re.compile(f"(?<![^ ])(?:{choices})(?![^ ])"), spellings


@cache
def _parsed(template: str) -> Expression:
    return parse_sentence(template).expression


def _may_match(template: str, padded: str) -> bool:
    """Most templates are ruled out by a missing word, and are then never compiled."""
    return all(any(word in padded for word in choices) for choices in _needs(template))


@cache
def _needs(template: str) -> list[set[str]]:
    return _needed(_parsed(template))


def _needed(part: Expression) -> list[set[str]]:
    if isinstance(part, TextChunk):
        return [{word} for word in part.text.split()]
    if isinstance(part, Alternative):
        return _needed_by_any([_needed(item) for item in part.items])
    if isinstance(part, Group):
        return [choices for item in part.items for choices in _needed(item)]
    name = _name(part)
    if name in _data()["lists"]:
        return _needed_by_any([_needs(template) for template in _data()["lists"][name].values()])
    return _needs(_data()["rules"][name]) if name in _data()["rules"] else []


def _needed_by_any(branches: list[list[set[str]]]) -> list[set[str]]:
    if not all(branches):
        return []
    return [set().union(*(max(branch, key=lambda choices: min(map(len, choices))) for branch in branches))]


def _name(part: Expression) -> str:
    assert isinstance(part, RuleReference | ListReference)
    return part.rule_name if isinstance(part, RuleReference) else part.list_name


@cache
def _compiled(template: str) -> re.Pattern[str]:
    return re.compile(f"(?<= ){_pattern(_parsed(template), count())}{_GAP}")


def _pattern(part: Expression, serial: Iterator[int]) -> str:
    if isinstance(part, TextChunk):
        return _GAP.join(map(re.escape, re.split(r"\s+", part.text)))
    if isinstance(part, Group):
        items = [_pattern(item, serial) for item in part.items]
        return f"(?:{'|'.join(items)})" if isinstance(part, Alternative) else "".join(items)
    name, data = _name(part), _data()
    slot = part.slot_name if isinstance(part, ListReference) else None

    def captured(pattern: str, value: str = "") -> str:
        return f"(?P<{slot}__{value}__{next(serial)}>{pattern})" if slot else f"(?:{pattern})"

    if name in data["lists"]:
        choices = [captured(_pattern(_parsed(said), serial), value) for value, said in data["lists"][name].items()]
        return f"(?:{'|'.join(choices)})"
    if name in data["rules"]:
        return captured(_pattern(_parsed(data["rules"][name]), serial))
    return captured(re.sub(r"<(\w+)>", lambda rule: _pattern(RuleReference(rule[1]), serial), data["shapes"][name]))
