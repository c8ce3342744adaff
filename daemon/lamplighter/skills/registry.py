"""Which skill takes which kind of request, and what a skill has to work with."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, TypeVar, get_type_hints

from lamplighter.dialogue.lessons import Lessons
from lamplighter.dialogue.skill import Answer
from lamplighter.errors import RefusalError
from lamplighter.home.devices import Home
from lamplighter.home.naming import sentence
from lamplighter.home.targets import united
from lamplighter.language.english import reply
from lamplighter.routines.almanac import Almanac
from lamplighter.routines.book import RoutineBook
from lamplighter.turn import Outcome, Source
from lamplighter.understanding.meaning import Reading, Unclear
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.request import Awaited, Request
from lamplighter.understanding.situation import Context, Situation
from lamplighter.voice.settings import SoundControls


@dataclass(frozen=True)
class Household:
    """As it stands for one request."""

    book: RoutineBook
    lessons: Lessons
    sound: SoundControls  # of the speaker that was spoken to
    situation: Situation
    source: Source
    interpret: Callable[[Parsed], Reading]  # what some words mean for the lights. It changes nothing
    read: Callable[[str], list[Request]]  # the requests in an owner's phrase. It changes nothing
    ask: Callable[[str], Answer]  # answers what an owner's phrase stands for
    last_reply: str = ""

    @property
    def home(self) -> Home:
        return self.situation.home

    @property
    def almanac(self) -> Almanac:
        return self.book.almanac


class MissingError(Exception):
    """The request lacks this field. The message is the question that asks for it."""

    def __init__(self, question: str, field: str, fits: Callable[[Any], bool] = bool, unclear: Unclear | None = None):
        super().__init__(question)
        self.field, self.fits, self.unclear = field, fits, unclear


Skill = Callable[[Any, Household], Answer | None]  # None passes the request on to the lights
Function = TypeVar("Function", bound=Skill)
_skills: dict[str, Skill] = {}


def skill(*kinds: str) -> Callable[[Function], Function]:
    """Takes these kinds. A verb alone stands for that verb with any thing that has no skill of its own."""

    def register(function: Function) -> Function:
        _skills.update(dict.fromkeys(kinds, function))
        return function

    return register


@cache
def request_types() -> dict[str, type[Request]]:
    """By kind. A skill's first parameter says which type it wants."""
    for module in pkgutil.iter_modules(importlib.import_module("lamplighter.skills").__path__):
        importlib.import_module(f"lamplighter.skills.{module.name}")
    return {kind: next(iter(get_type_hints(function).values())) for kind, function in _skills.items()}


def carry_out(request: Request, household: Household) -> Answer | None:
    if request.confirmed is False and not request.hears_a_no:
        return answered("never_mind")
    try:
        return (_skills.get(request.kind) or _skills[request.verb])(request, household)
    except MissingError as missing:
        awaited = Awaited(request, missing.field, missing.fits, missing.unclear)
        return Answer(Outcome.CLARIFY, str(missing), awaited=awaited)


def context_after(answer: Answer, context: Context, book: RoutineBook) -> Context:
    """What "it" is now: the last thing of any kind. A question about something else leaves that as it was."""
    stored = book.routines.all()
    last = next((stored[i] for i in reversed(answer.routines) if i in stored), None)
    if answer.outcome is Outcome.CLARIFY or not (last or answer.undo):
        subject = context.subject if context.routines else answer.subject or context.subject
        return replace(context, pending=None, question=None, subject=subject)
    kind = "" if last is None else last.kind if last.bell else "routine"
    subject = answer.subject or kind or (context.subject if context.routines else "")
    steps = tuple(step for step, _ in answer.result.fitting.fitted) if answer.result else ()  # "on for ten minutes"
    target = united([step.target for step in steps]) if steps else context.target
    return Context(target, steps, routines=answer.routines, subject=subject)


def within_a_sentence(context: Context, book: RoutineBook) -> Context:
    """In "hall off at ten, and dim it now", "it" is the hall. A later "make it cozy" is not about the hall."""
    targets = [
        target for i, routine in book.routines.all().items() if i in context.routines for target in routine.targets
    ]
    return replace(context, target=united(targets)) if targets else context


def say(key: str, *about: object) -> str:
    """A template of language/en/replies/, as a sentence."""
    return sentence(reply(key, *about))


def answered(key: str, *about: object, subject: str = "") -> Answer:
    return Answer(Outcome.ANSWERED, say(key, *about), subject=subject)


def refusal(key: str, *about: object) -> RefusalError:
    return RefusalError(say(key, *about))
