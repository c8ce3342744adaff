"""Fills a request's fields from the tagger's marks, and accounts for every word that is left."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from datetime import datetime
from typing import Any

from lamplighter.language.text import Phrase, normalise, words_of
from lamplighter.understanding import events
from lamplighter.understanding.accounting import Objection, WordClass, matters, objection, spans
from lamplighter.understanding.marks import FIELDS, TIMES, mended
from lamplighter.understanding.meaning import ImpossibleError, Reason
from lamplighter.understanding.names.search import Search
from lamplighter.understanding.parts import PARTS, Action, Name
from lamplighter.understanding.request import ONLY_ASKS, Request
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.tagger import Clause
from lamplighter.understanding.time.grammar import read_time

AS_MARKED = ("aside", "unknown", "except")  # no other marking may bring these in
NEARLY_AS_LIKELY = 2.5  # as a log. Only such a marking is taken for being complete


def request_from(clause: Clause, made: type[Request], situation: Situation, now: datetime) -> Request:
    """By the likeliest marking that can be read whole. If none can, it raises `ImpossibleError`."""
    own = {one.name for one in fields(made)}
    parts = {part for marks in clause.marks for part, _ in marks if FIELDS.get(part, part) in own}
    parts = parts - {*AS_MARKED} | {part for part in AS_MARKED if clause.has(part)}
    read: list[Request] = []
    for marking in clause.markings(parts):
        if read and marking.cost > NEARLY_AS_LIKELY:
            break
        # No other marking may make light of words that the likeliest took seriously.
        if _size("aside", marking) <= _size("aside", clause) and _size("unknown", marking) >= _size("unknown", clause):
            with suppress(ImpossibleError):
                read.append(_filled(made, marking, situation, now))
                if read[-1].is_complete:
                    return read[-1]
    return read[0] if read else _filled(made, clause, situation, now)


def _size(part: str, clause: Clause) -> int:
    return sum(len(span.words.split()) for span in clause.spans if span.part == part)


def _filled(made: type[Request], clause: Clause, situation: Situation, now: datetime) -> Request:
    own, verb = {one.name: one for one in fields(made)}, clause.kind.partition(" ")[0]
    clause = mended(clause, set(own), situation, now)
    values = {name: one.metadata["reader"](clause) for name, one in own.items() if "reader" in one.metadata}
    said: dict[str, list[str]] = {}
    for span in (span for span in clause.spans if normalise(span.words)):
        said.setdefault(FIELDS.get(span.part, span.part), []).append(span.words.strip(" ,.;!?"))
    if "events" not in own and verb not in ONLY_ASKS and _size("unknown", clause):
        raise ImpossibleError(Reason.CANNOT_TELL_WHEN)
    values |= {name: _value(name, said[name], clause, situation, now) for name in said.keys() & own.keys()}
    changes_something = verb not in ONLY_ASKS and "whole" not in values
    if changes_something and (found := _objection(clause, {*own, "aside"}, made.excuses, situation)):
        raise ImpossibleError(Reason.NOT_FOLLOWED, found.said)
    return made(kind=clause.kind, words=clause.text, marked=clause, **values)


def _value(name: str, said: list[str], clause: Clause, situation: Situation, now: datetime) -> Any:
    words = " ".join(said)
    if name in TIMES:
        if (when := read_time(words, now)) is None:
            raise ImpossibleError(Reason.NOT_FOLLOWED, words)
        return when
    if name == "events":
        return events.events_in(clause.spans, situation, now)
    if name in ("spared", "item"):
        return tuple(Name(re.sub("^and | and$", "", one), situation, now) for one in said)
    return Action(words) if name == "action" else Name(words, situation, now)


def _objection(clause: Clause, taken: set[str], excuses: Sequence[str], situation: Situation) -> Objection | None:
    """To a word that matters, outside the parts that the request has taken."""
    words: Phrase = ()
    used, is_sweeping = set[int](), False
    for span, following in zip(clause.spans, [*clause.spans[1:], None], strict=True):
        said, start = words_of(span.words), len(words)
        if FIELDS.get(span.part, span.part) in taken:
            used.update(range(start, start + len(said)))
        elif following and following.part == "except":  # "all but", "but not"
            used.update(start + i for kind in ("exception", "negation") for found in spans(kind, said) for i in found)
        elif not is_sweeping and not PARTS.negated_order.occur_in(said):  # "no alarm tomorrow"
            used.update(start + i for kind in excuses for found in spans(kind, said) for i in found)
        is_sweeping |= span.part == "which"
        words += said
    for kind in {"harmless", f"harmless_to_{clause.kind.partition(' ')[0]}"} & PARTS.sections["phrases"].keys():
        for idiom in PARTS[kind].find_all(words):
            used.update(range(at := len(idiom.before.split()), at + len(idiom.words.split())))
    mentions = Search(words, situation.home, situation.names, situation.room).mentions()
    used |= {i for mention in mentions if used.intersection(mention.span) for i in mention.span}  # "our {bedroom}"
    names = [mention.span for mention in mentions if not mention.weak]
    of_lamps = (span for kind, span in matters(words, names) if kind in (WordClass.QUALIFIER, WordClass.COMPARISON))
    used |= {i for span in of_lamps for i in span if words[i] in clause.plain}  # "the hall {routine}" is no other hall
    return objection(words, names, used)
