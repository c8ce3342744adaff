"""Sentences from templates, walked a word at a time. They are never listed, so their number costs nothing."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from hassil import parse_sentence
from hassil.expression import Alternative, Expression, Group, ListReference, RuleReference, TextChunk

WORD = re.compile(r"\d+|[^\W\d_]+|%")


def spelling(text: str) -> tuple[str, ...]:
    """Its words with no case, accents or punctuation. Digits stand apart from letters: "7:30am" is 7, 30, am."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return tuple(WORD.findall(text.lower().replace("'", "").replace("\u2019", "")))


class Choice:
    """Any one of several runs of words and further choices. An empty run makes it optional."""

    def __init__(self, runs: Iterable[Run]) -> None:
        self._runs = list(runs)
        self.wordless = [run for run in self._runs if not run or isinstance(run[0], Choice)]

    @cached_property
    def following(self) -> dict[str, Choice]:
        """What is left after each first word."""
        rests = defaultdict(list)
        for run in self._runs:
            if run and isinstance(run[0], str):
                rests[run[0]].append(run[1:])
        return {word: Choice(runs) for word, runs in rests.items()}


Run = tuple[str | Choice, ...]
Route = tuple[
    Choice | None, Run, str
]  # the choice that is at hand (None at the end), the rest, and the sentence's kind
Place = frozenset[Route]  # everywhere in the templates that the words so far can lead to
NOWHERE: Place = frozenset()


class Grammar:
    """Templates are in hassil's syntax, but for whole words only. `{names}` are text, and never read as syntax."""

    def __init__(self, rules: Mapping[str, str], names: Mapping[str, Iterable[str]]) -> None:
        self._rules = rules
        self._names = {key: Choice(set(filter(None, map(spelling, given)))) for key, given in names.items()}
        self._compiled: dict[str, Choice] = {}

    def start(self, templates: Mapping[str, Iterable[str]]) -> Place:
        """`templates` are by their kind."""
        runs = ((self._run(_parsed(template)), kind) for kind in templates for template in templates[kind])
        return frozenset(route for run, kind in runs for route in _routes(run, kind))

    def _run(self, part: Expression) -> Run:
        if isinstance(part, TextChunk):
            return spelling(part.text)
        if isinstance(part, Alternative):
            return (Choice(map(self._run, part.items)),)
        if isinstance(part, Group):
            return tuple(step for item in part.items for step in self._run(item))
        if isinstance(part, ListReference):
            return (self._names[part.list_name],)
        assert isinstance(part, RuleReference)
        if part.rule_name not in self._compiled:
            self._compiled[part.rule_name] = Choice([self._run(_parsed(f"({self._rules[part.rule_name]})"))])
        return (self._compiled[part.rule_name],)


@lru_cache(maxsize=512)
def after(place: Place, word: str) -> Place:
    """Empty if no sentence goes on with this word."""
    return frozenset(
        route
        for choice, rest, kind in place
        if choice and word in choice.following
        for route in _routes((choice.following[word], *rest), kind)
    )


def choices_at(place: Place) -> set[Choice]:
    return {choice for choice, _, _ in place if choice}


def kind_ending_at(place: Place) -> str | None:
    return min((kind for choice, _, kind in place if not choice), default=None)


def kind_of(text: str, place: Place) -> str | None:
    """None unless the text is a whole sentence from here."""
    for word in spelling(text):
        place = after(place, word)
    return kind_ending_at(place)


def _routes(run: Run, kind: str) -> Iterable[Route]:
    if not run:
        yield None, (), kind
        return
    choice = run[0] if isinstance(run[0], Choice) else _only(run[0])
    if choice.following:
        yield choice, run[1:], kind
    for opening in choice.wordless:
        yield from _routes((*opening, *run[1:]), kind)


@lru_cache(maxsize=4096)
def _only(word: str) -> Choice:
    return Choice([(word,)])


@lru_cache(maxsize=1024)
def _parsed(template: str) -> Expression:
    return parse_sentence(template).expression
