"""Mends the tagger's marks, where the grammar of time or the lights' vocabulary can tell better."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby, product

from lamplighter.language.text import normalise, original, words_of
from lamplighter.understanding import events
from lamplighter.understanding.accounting import objection, spans
from lamplighter.understanding.grammar.tokens import Role
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.parts import PARTS
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.tagger import Clause, Span
from lamplighter.understanding.time.grammar import read_time, spelt
from lamplighter.understanding.time.values import TIME

TIMES = ("time", "lasts", "new")
FIELDS = {"except": "spared"} | dict.fromkeys(events.PARTS, "events")  # the other parts have fields of their own names
MOST_GAINED = 5  # words
NAMES = ("name", "title", "except", "item", "place", "who", "which")
OF_LIGHTS = (Role.WISH, Role.LOOK, Role.WISHING_VERB, Role.VERB, Role.NAME, Role.ABSENT)


def mended(clause: Clause, own: set[str], situation: Situation, now: datetime) -> Clause:
    """`own` are the fields of the request that the clause is to become."""
    marked = _with_whole_times(_taken([*_with_corrections_kept(clause.spans)], {*own, "aside"}), now)
    marked = _with_a_missed_length(marked, now) if clause.kind == "set timer" else marked
    clause = replace(clause, spans=tuple(_tidied(marked, clause.kind, situation)))
    clause = _with_its_whole_action(clause) if clause.kind == "set phrase" else clause
    clause = _with_its_whole_message(clause, now) if clause.kind.endswith("reminder") else clause
    return _with_a_strange_name(clause, next((part for part in ("name", "place") if part in own), ""))


def _with_corrections_kept(marked: Sequence[Span]) -> Iterator[Span]:
    """In "Monday, sorry, Tuesday", what follows the apology is no aside."""
    for span in marked:
        found = span.part == "aside" and PARTS.correction.find(normalise(span.words))
        if found and found.before and found.after:
            yield from (Span("aside", f"{found.before} {found.words}"), Span("", original(found.after, span.words)))
        else:
            yield span


def _with_its_whole_action(clause: Clause) -> Clause:
    """All that follows a phrase is what it stands for, which may be any request."""
    parts = [span.part for span in clause.spans]
    if "name" not in parts or "action" not in parts[(after := len(parts) - parts[::-1].index("name")) :]:
        return clause
    said = " ".join(span.words for span in clause.spans[after:]).strip(" ,")
    action = original(PARTS.rewrite("before_an_action", normalise(said)), said)
    return replace(clause, spans=(*clause.spans[:after], Span("action", action)))


def _with_its_whole_message(clause: Clause, now: datetime) -> Clause:
    """A reminder's message is one stretch of words, whatever they are, and no unknown word beside it is left out."""
    marked = list(clause.spans)
    names = [at for at, span in enumerate(marked) if span.part == "name"]
    strange = [at for at, span in enumerate(marked) if not span.part and {*words_of(span.words)} & {*clause.strange}]
    hours = [at for at, s in enumerate(marked) if s.part == "time" and (when := read_time(s.words, now)) and when.times]
    if names and hours[1:] and hours[0] < names[0] and hours[-1] == names[-1] + 1:
        names.append(hours[-1])  # "at nine, to book a table for seven"
    if not names and clause.kind == "set reminder" and strange:
        said = marked[strange[-1]].words
        marked[strange[-1]] = Span("name", original(PARTS.rewrite("around_a_message", normalise(said)), said))
    elif names and (
        clause.kind != "set reminder" or any(s.part == "time" for s in marked[: names[0]] + marked[names[-1] :])
    ):
        end = names[-1] + 1 + (names[-1] + 1 in strange and clause.kind == "set reminder")
        marked[names[0] : end] = [Span("name", " ".join(span.words for span in marked[names[0] : end]))]
    return replace(clause, spans=tuple(marked))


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

    marked = [Span("name", s.words) if s.part == "title" and "title" not in own else s for s in marked]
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
            matters = matters or not (part or read_time(marked[at].words, now))  # "a {minute}"
            if matters and "one" not in gained.lower().split() and read_time(longer, now):
                marked[at], marked[at + side] = (
                    Span(marked[at].part, longer),
                    Span(part, " ".join(free[count:][::side])),
                )
                break
    return marked


def _with_a_missed_length(marked: list[Span], now: datetime) -> list[Span]:
    """Where the tagger found no part at all, the longest run of words that is a length of time is the timer's."""
    words = marked[0].words.split() if [span.part for span in marked] == [""] else []
    for count in range(MOST_GAINED, 1, -1):
        for at in range(len(words) - count + 1):
            if (when := read_time(run := " ".join(words[at : at + count]), now)) and when.length:
                return [Span("", " ".join(words[:at])), Span("time", run), Span("", " ".join(words[at + count :]))]
    return marked


def _tidied(marked: list[Span], kind: str, situation: Situation) -> Iterator[Span]:
    """Mends what code can tell better than the tagger."""
    is_correction = [span.part in ("", "aside") and normalise(span.words) in PARTS.correction for span in marked]
    for at, span in enumerate(marked):
        before = marked[at - 1] if at else Span("", "")
        is_corrected = span.part and marked[at + 2 :] and is_correction[at + 1] and marked[at + 2].part == span.part
        again = next((i for i in range(at + 1, len(marked)) if marked[i].part == span.part == "name"), at)
        if (
            is_correction[at] or is_corrected or (any(is_correction[at:again]) and kind != "set reminder")
        ):  # "at seven, no wait, at eight"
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
    if not span.part and before.part == "action" and _cuts_a_phrase(before, span, situation):
        return "action"
    if span.part in ("", "name", "place", "who") and _is_of_the_action(span, marked, situation):
        return "action"
    return before.part if not span.part and before.part == "weather" else span.part


def _cuts_a_phrase(first: Span, second: Span, situation: Situation) -> bool:
    """As "the hall as" and "well" do."""
    cut, both = len(words_of(first.words)), Parsed.of(f"{first.words} {second.words}", situation)
    return any(token.start < cut < token.end == len(both.words) for token in both.tokens)


def _is_of_the_action(span: Span, marked: list[Span], situation: Situation) -> bool:
    """What is left of a routine is its action, so that no colour, verb or name can be dropped from it."""
    words = words_of(span.words)
    if span.part:
        return not any(other.part == "ends" for other in marked)
    is_of_its_timing = any(any(spans(kind, words)) for kind in ("exception", "negation", "condition", "time"))
    if is_of_its_timing or PARTS.thing.occur_in(words) or not words:  # "set up a routine that"
        return False
    return any(token.role in OF_LIGHTS for token in Parsed.of(span.words, situation).tokens)
