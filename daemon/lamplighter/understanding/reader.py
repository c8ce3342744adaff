"""The one reader: from a sentence to its typed requests. It changes nothing, and never waits for the language model."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from datetime import datetime
from typing import Any

from lamplighter.language.text import bare, normalise, original
from lamplighter.understanding.fields import request_from
from lamplighter.understanding.marks import TIMES
from lamplighter.understanding.meaning import ImpossibleError, Reason, Refusal
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.parts import PARTS, Action, Name
from lamplighter.understanding.request import ONLY_ASKS, Awaited, ChangeLights, NotFollowed, Request, Unsure
from lamplighter.understanding.routing import (
    MAY_BE_FOR_LIGHTS,
    TAKING,
    is_for_lights,
    is_only_an_order,
    rejoined,
)
from lamplighter.understanding.second_opinions import second_opinion
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.tagger import Clause, Tagger
from lamplighter.understanding.time.grammar import read_time

LIKELY, MAY_BE_A_QUESTION = 0.5, 0.1
ALIKE = (TAKING, ("change", "include", "exclude", "extend", "shorten", "restart"), ("resume", "restart", "run"))
LONGEST_ANSWER = 6  # words, of one that only names something

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Talk:
    """What bears on a sentence, beside the home."""

    now: datetime  # local
    subject: str = ""  # what a skill last spoke of, or "ringing"
    awaited: Awaited | None = None
    phrases: Mapping[int, str] = field(default_factory=dict)  # the owner's own, by their routines' ids


@dataclass(frozen=True, kw_only=True)
class SaidPhrase(Request):
    kind: str = "say phrase"
    routine_id: int


class Reader:
    def __init__(self, tagger: Callable[[], Tagger | None], types: Mapping[str, type[Request]]) -> None:
        """`types` are by kind, or by verb alone. With no tagger, only the lights can be asked for."""
        self._tagger, self._types = tagger, types

    def read(self, parsed: Parsed, talk: Talk) -> list[Request]:
        text, tagger = parsed.text, self._tagger()
        clauses = rejoined(tagger.clauses(text, talk.subject)) if tagger else ()
        log.debug("%s", [(clause.kind, round(clause.sureness, 2), clause.spans) for clause in clauses])
        try:
            if talk.subject == "ringing" and normalise(text) in PARTS.silence:
                return [self._types["stop"](kind="stop", words=text)]
            if known := self._answer(parsed, clauses, talk) or self._phrase(text, clauses, talk):
                return list(known.requests) if isinstance(known, Unsure) and known.confirmed else [known]
            return self._requests(clauses, parsed, talk)
        except ImpossibleError as error:
            return [NotFollowed(words=text, refusal=error.refusal)]
        except ValueError:  # a length or a date that cannot be
            return [NotFollowed(words=text, refusal=Refusal(Reason.LATER))]

    def _requests(self, clauses: Sequence[Clause], parsed: Parsed, talk: Talk) -> list[Request]:
        requests: list[Request] = []
        situation, whole = parsed.situation, parsed if len(clauses) == 1 else None
        clauses = [second_opinion(clause, situation, talk.subject) for clause in clauses]
        for clause in () if is_only_an_order(clauses, parsed) else clauses:
            last = requests[-1] if requests else None
            if not is_for_lights(clause, whole, situation, talk.subject):
                request = self._request(clause, situation, talk)
            elif isinstance(last, ChangeLights):
                text = f"{requests.pop().words} {clause.text}"
                request, last = replace(last, words=text, parsed=Parsed.of(text, situation)), None
            else:
                lights = whole or Parsed.of(clause.text, situation)
                request = ChangeLights(words=clause.text, parsed=lights, follows=last.kind if last else "")
            joined = last and last.joined(request)
            requests[len(requests) - bool(joined) :] = [joined or request]
        is_all_for_lights = all(isinstance(request, ChangeLights) for request in requests)
        if not is_all_for_lights:
            return requests
        return [ChangeLights(words=parsed.text, parsed=parsed, otherwise=self._question(clauses, parsed, talk))]

    def _question(self, clauses: Sequence[Clause], parsed: Parsed, talk: Talk) -> Request | None:
        """The likeliest question that the sentence could be. Answering one in error does no harm."""
        kinds = {k: chance for c in clauses[:1] for k, chance in c.chances.items() if k.startswith(("ask", "show"))}
        is_for_lights = clauses[1:] or parsed.firm_mentions or parsed.situation.context.pending
        if is_for_lights or max(kinds.values(), default=0) < MAY_BE_A_QUESTION:
            return None
        with suppress(ImpossibleError):
            return self._request(replace(clauses[0], kind=max(kinds, key=kinds.__getitem__)), parsed.situation, talk)
        return None

    def _request(self, clause: Clause, situation: Situation, talk: Talk) -> Request:
        verb = clause.kind.partition(" ")[0]
        if verb not in ONLY_ASKS and clause.chance_of(*next((v for v in ALIKE if verb in v), (verb,))) < LIKELY:
            raise ImpossibleError(Reason.UNSURE)
        made = self._types.get(clause.kind) or self._types[verb]
        return request_from(clause, made, situation, talk.now)

    def _phrase(self, text: str, clauses: Sequence[Clause], talk: Talk) -> Request | None:
        """One of the owner's, by its very words, or by another form of the same greeting."""

        def greeting(said: Sequence[Clause]) -> str:
            kinds = [clause.kind for clause in said if clause.sureness >= LIKELY]
            return kinds[0] if kinds in (["greet night"], ["greet morning"], ["greet leaving"]) else ""

        found = [i for key in (phrase_key, normalise) for i, words in talk.phrases.items() if key(words) == key(text)]
        if not found and greeting(clauses) and (tagger := self._tagger()):
            found = [i for i, words in talk.phrases.items() if greeting(tagger.clauses(words, "")) == greeting(clauses)]
        return SaidPhrase(words=text, routine_id=found[-1]) if found else None

    def _answer(self, parsed: Parsed, clauses: Sequence[Clause], talk: Talk) -> Request | None:
        """The awaited request with its missing field, if these words give that."""
        if (awaited := talk.awaited) is None:
            return None
        request, said = awaited.request, normalise(parsed.text)
        if said in PARTS.no or (awaited.field == "confirmed" and said in PARTS.yes):
            return replace(request, confirmed=said not in PARTS.no)
        if value := next(filter(awaited.fits, _answers(awaited, parsed, clauses, talk)), None):
            return replace(request, **{awaited.field: value})
        if awaited.field == "time" and len(clauses) == 1 and self._types.get(clauses[0].kind) is type(request):
            # "When it rains" completes a routine, unless it has an action of its own.
            more, blank = self._request(clauses[0], parsed.situation, talk), type(request)(kind=clauses[0].kind)
            given = {
                f.name: getattr(more, f.name)
                for f in fields(more)
                if f.compare and getattr(more, f.name) != getattr(blank, f.name)
            }
            if more.kind == request.kind and not any(getattr(request, name) for name in given.keys() - {"time"}):
                return replace(request, **given)
        return None


def phrase_key(text: str) -> str:
    key = bare(PARTS.rewrite("around_a_phrase", PARTS.rewrite("around_a_phrase", normalise(text))))
    return key or normalise(text)


def _answers(awaited: Awaited, parsed: Parsed, clauses: Sequence[Clause], talk: Talk) -> Iterator[Any]:
    words = original(PARTS.rewrite("around_an_answer", normalise(parsed.text)), parsed.text)
    is_brief = len(words.split()) <= LONGEST_ANSWER and not (parsed.opens_with_a_verb or parsed.is_question)
    if awaited.field in TIMES:
        if when := read_time(parsed.text, talk.now) or read_time(words, talk.now):
            yield getattr(awaited.request, awaited.field).merged(when) or when
    elif awaited.field == "action":
        is_for_lights = not parsed.is_question and all(
            clause.chance_of("lights") >= MAY_BE_FOR_LIGHTS for clause in clauses
        )
        lacks_only_a_place = awaited.unclear and awaited.unclear.change  # then a whole order is about something else
        if is_brief if lacks_only_a_place else is_for_lights:
            yield Action(parsed.text, awaited.unclear)
    elif awaited.field != "confirmed" and words and (is_brief or awaited.field == "name"):
        name = Name(words, parsed.situation, talk.now)
        yield tuple(name.parted()) if awaited.field == "item" else name
