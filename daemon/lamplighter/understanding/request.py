"""What every request has. Each kind adds fields that are named after the tagger's parts, and parts.py reads those."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

from lamplighter.home.devices import Kind
from lamplighter.understanding.meaning import Act, Meaning, Refusal, Unclear
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.tagger import Clause

ONLY_ASKS = ("show", "ask", "greet", "mention", "repeat", "other")
SURE = 0.7


@dataclass(frozen=True, kw_only=True)
class Request:
    kind: str  # the tagger's: a verb, and perhaps a thing
    words: str = field(default="", compare=False, repr=False)
    marked: Clause | None = field(default=None, compare=False, repr=False)
    confirmed: bool | None = None  # the answer to our yes-or-no question

    hears_a_no: ClassVar[bool] = False  # otherwise a "no" only drops the request
    excuses: ClassVar[tuple[str, ...]] = ()  # classes of word, in accounting.py, that only help to say this kind

    @property
    def verb(self) -> str:
        return self.kind.partition(" ")[0]

    @property
    def thing(self) -> str:
        return self.kind.partition(" ")[2]

    @property
    def is_complete(self) -> bool:
        """If not, another marking of its words is tried, which may have what this one lacks."""
        return True

    def is_doubtful(self, *verbs: str, sweeps: bool = False) -> bool:
        """Whether it may be none of these, or a word that narrows a sweep may have been missed."""
        if (marked := self.marked) is None:
            return False
        return marked.chance_of(*verbs) < SURE or (sweeps and (marked.completeness < SURE or bool(marked.strange)))

    def joined(self, following: Request) -> Self | None:
        """The one request that this and the next in the sentence make together, if they do."""
        return None


@dataclass(frozen=True, kw_only=True)
class ChangeLights(Request):
    """For the phrase grammar or the language model: an order, a mood or a question about lights and devices."""

    kind: str = "lights"
    parsed: Parsed
    otherwise: Request | None = None  # a question that it may be instead, if the lights make nothing of it
    follows: str = ""  # the kind of the request before it in the sentence

    def parsed_in(self, situation: Situation) -> Parsed:
        """An earlier request in the sentence may have changed what "it" is."""
        return self.parsed if self.parsed.situation.context is situation.context else Parsed.of(self.words, situation)

    def may_be_for_later(self, meaning: Meaning) -> bool:
        """In "an alarm for seven, and put the kettle on", the kettle may not be for now."""
        if not (isinstance(meaning, Act) and self.follows in ("set alarm", "set timer", "set reminder")):
            return False
        home, steps = self.parsed.situation.home, meaning.plan.steps
        only_lamps = all(home.devices[i].kind is Kind.LAMP for i in meaning.moved_in(home))
        return not only_lamps or (self.follows == "set alarm" and any(step.change.power is not False for step in steps))


@dataclass(frozen=True, kw_only=True)
class NotFollowed(Request):
    """A sentence with words that matter, and that no request took."""

    kind: str = "nothing"
    refusal: Refusal


@dataclass(frozen=True, kw_only=True)
class Unsure(Request):
    """What may have been misheard, and waits for a yes."""

    kind: str = "unsure"
    requests: tuple[Request, ...]

    hears_a_no = True


@dataclass(frozen=True)
class Awaited:
    """A request that waits for one of its fields. The next sentence may give it, or be about something else."""

    request: Request
    field: str
    fits: Callable[[Any], bool] = bool  # whether a value can be the answer
    unclear: Unclear | None = None  # for an action, the lights' own question


def read_by(reader: Callable[[Clause], object], default: object = None) -> Any:
    """For a field that is no single part."""
    return field(default=default, metadata={"reader": reader})
