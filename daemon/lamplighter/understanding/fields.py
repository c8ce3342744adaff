"""Fills a request's fields from the tagger's marks, and accounts for every word that is left."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from datetime import datetime
from itertools import groupby, product
from typing import Any

from lamplighter.language.text import Phrase, normalise, original, words_of
from lamplighter.understanding import events
from lamplighter.understanding.accounting import Objection, objection, spans
from lamplighter.understanding.grammar.tokens import Role
from lamplighter.understanding.meaning import ImpossibleError, Reason
from lamplighter.understanding.names.search import Search
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.parts import PARTS, Action, Name
from lamplighter.understanding.request import ONLY_ASKS, Request
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.tagger import Clause, Span
from lamplighter.understanding.time.grammar import read_time, spelt
from lamplighter.understanding.time.values import TIME

TIMES = ("time", "lasts", "new")
FIELDS = {"except": "spared"} | dict.fromkeys(events.PARTS, "events")  # the other parts have fields of their own names
MOST_GAINED = 5  # words
NAMES = ("name", "title", "except", "item", "place", "who", "which")
AS_MARKED = ("aside", "unknown", "except")  # no other marking may bring these in
NEARLY_AS_LIKELY = 2.5  # as a log. Only such a marking is taken for being complete
OF_LIGHTS = (Role.WISH, Role.LOOK, Role.WISHING_VERB, Role.VERB, Role.NAME, Role.ABSENT)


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
    marked = _with_whole_times(_taken(clause.spans, {*own, "aside"}), now)
    clause = replace(clause, spans=tuple(_tidied(marked, clause.kind, situation)))
    clause = _with_a_strange_name(clause, next((part for part in ("name", "place") if part in own), ""))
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


def _with_a_strange_name(clause: Clause, part: str) -> Clause:
    """In "my zebra alarms" and "make the snuggery follow the day", the unknown word says which, or where."""
    if clause.has(part, "action", "title", "item") or not (part and clause.strange):
        return clause
    for at, span in enumerate(clause.spans):
        for found in () if span.part else PARTS.strange_name.find_all(normalise(span.words)):
            if found.slots["word"] in clause.strange:
                name = Span(part, original(found.slots["word"], span.words))
                rest = Span("", f" {normalise(span.words)} ".replace(f" {found.slots['word']} ", " ", 1))
                return replace(clause, spans=(*clause.spans[:at], rest, name, *clause.spans[at + 1 :]))
    return clause


def _taken(marked: Sequence[Span], own: set[str]) -> list[Span]:
    """A part that the request has no field for is no part. An unknown trigger stays, to be refused."""

    def is_a_part(span: Span) -> bool:
        is_empty = span.part in NAMES and normalise(span.words) in PARTS.empty
        return (FIELDS.get(span.part, span.part) in own and not is_empty) or span.part == "unknown"

    kept = (span if is_a_part(span) else Span("", span.words) for span in marked)
    runs = groupby(kept, key=lambda span: span.part and object())
    return [Span(run[0].part, " ".join(span.words for span in run)) for run in (list(run) for _, run in runs)]


def _with_whole_times(marked: list[Span], now: datetime) -> list[Span]:
    """A time takes the words beside it that matter, if the grammar reads them: "half an {hour}", "except {Sundays}"."""
    for at, side in product(range(len(marked)), (-1, 1)):
        if marked[at].part not in TIMES or not 0 <= at + side < len(marked):
            continue
        part, free = marked[at + side].part, marked[at + side].words.split()[::side]
        for count in range(min(len(free), MOST_GAINED) if part in ("", "action") else 0, 0, -1):
            gained = " ".join(free[:count][::side])
            longer = " ".join([marked[at].words, gained][::side])
            matters = (
                PARTS.opens_a_time.open(words_of(longer)) and side < 0 if part else objection(words_of(gained), (), ())
            )
            if matters and "one" not in gained.lower().split() and read_time(longer, now):
                marked[at], marked[at + side] = (
                    Span(marked[at].part, longer),
                    Span(part, " ".join(free[count:][::side])),
                )
                break
    return marked


def _tidied(marked: list[Span], kind: str, situation: Situation) -> Iterator[Span]:
    """Mends what code can tell better than the tagger."""
    is_correction = [not span.part and normalise(span.words) in PARTS.correction for span in marked]
    for at, span in enumerate(marked):
        before = marked[at - 1] if at else Span("", "")
        is_corrected = span.part and marked[at + 2 :] and is_correction[at + 1] and marked[at + 2].part == span.part
        if is_correction[at] or is_corrected:  # "at seven, no wait, at eight"
            yield Span("aside", span.words)
        elif at == len(marked) - 1 and not span.part and before.part == "title":
            yield Span("title", original(PARTS.rewrite("after_a_title", normalise(span.words)), span.words))
        else:
            yield (
                Span(_part_of_a_routine(span, before, marked, situation), span.words) if kind == "set routine" else span
            )


def _part_of_a_routine(span: Span, before: Span, marked: list[Span], situation: Situation) -> str:
    words, is_a_length = spelt(span.words), span.part in TIMES and spelt(span.words) in TIME.for_a_length
    if words in TIME.darkness:
        return "time"
    if is_a_length and before.part in ("state", "still") and PARTS.has_been.occur_in(normalise(before.words)):
        return before.part  # "if it has been on for an hour"
    if is_a_length:
        return span.part if any(PARTS.waiting.occur_in(normalise(other.words)) for other in marked) else "lasts"
    if span.part == "lasts" and TIME.delay.occur_in(words):
        return "time"
    if span.part in ("", "name", "place", "who") and _is_of_the_action(span, marked, situation):
        return "action"
    return before.part if not span.part and before.part == "weather" else span.part


def _is_of_the_action(span: Span, marked: list[Span], situation: Situation) -> bool:
    """What is left of a routine is its action, so that no colour, verb or name can be dropped from it."""
    words = words_of(span.words)
    if span.part:
        return not any(other.part == "ends" for other in marked)
    is_of_its_timing = any(any(spans(kind, words)) for kind in ("exception", "negation", "condition", "time"))
    if is_of_its_timing or PARTS.thing.occur_in(words) or not words:  # "set up a routine that"
        return False
    return any(token.role in OF_LIGHTS for token in Parsed.of(span.words, situation).tokens)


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
    return objection(words, (mention.span for mention in mentions if not mention.weak), used)
