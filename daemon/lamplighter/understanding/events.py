"""A routine's trigger or condition, other than a time: what its words say, before it is tied to a sensor."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from lamplighter.language.phrases import Phrasebook
from lamplighter.language.text import normalise, respelled, words_of
from lamplighter.understanding.meaning import ImpossibleError, Reason
from lamplighter.understanding.parts import Name
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.tagger import Span
from lamplighter.understanding.time import values
from lamplighter.understanding.time.grammar import spelt
from lamplighter.understanding.time.when import Part

EVENTS = Phrasebook("events")
KINDS = ("button", "motion", "still", "weather", "heat", "state", "ends")  # the likeliest trigger first
PARTS = (*KINDS, "source", "unknown")


@dataclass(frozen=True)
class Event:
    kind: str
    words: str
    source: Name | None = None  # where, or what
    seconds: float = 0  # for how long it must have been so
    only_if: bool = False  # it is a condition, if anything else is a trigger
    lasting: bool = False  # "while"
    throughout: bool = False  # "whenever it is", which a plug must not outlast
    next_time: bool = False
    # By kind
    skies: tuple[str, ...] = ()
    present: bool = True
    part: Part | None = None  # "on foggy mornings"
    above: bool | None = None
    degrees: float | None = None
    scale: str | None = None
    freezing: bool = False
    outdoors: bool | None = None
    button: int | None = None  # -1 is the last
    held: bool = False
    counted: bool = False  # "twice"
    turn: str | None = None
    state: str = ""
    already: bool = False  # "is on", and not "comes on"


def events_in(spans: Sequence[Span], situation: Situation, now: datetime) -> tuple[Event, ...]:
    """Each "when", "if" or "and" opens one, whose source is any that follows before the next."""
    groups: list[list[Span]] = []
    for span in (span for span in spans if span.part in PARTS and normalise(span.words)):
        has_words = groups and any(one.part != "source" for one in groups[-1])
        if not groups or (has_words and span.part != "source" and EVENTS.opener.open(normalise(span.words))):
            groups.append([])
        groups[-1].append(span)
    events = []
    for group in groups:
        said, source = (" ".join(s.words for s in group if (s.part == "source") == wanted) for wanted in (False, True))
        named = Name(source.strip(" ,."), situation, now) if source else None
        kind = "state" if _is_of_a_device(Name(said, situation, now)) else _kind(group, normalise(said))
        events.append(_event(kind, said, named, situation, now))
    return tuple(sorted(events, key=lambda event: (event.only_if and event.kind != "button", KINDS.index(event.kind))))


def _is_of_a_device(said: Name) -> bool:
    """The tagger cannot know that this home has a "holiday mode", which can come on."""
    words, named = words_of(said.words), [one for one in said.mentions if not one.weak]
    return len(named) == 1 and (*words[: named[0].start], *words[named[0].end :]) in EVENTS.only_a_state


def _kind(group: list[Span], words: str) -> str:
    """The tagger's, unless the words hold a sign only of another."""
    marked = [span.part for span in sorted(group, key=lambda span: -len(span.words)) if span.part in KINDS]
    if not marked or (any(span.part == "unknown" for span in group) and not any(s.part == "source" for s in group)):
        raise ImpossibleError(Reason.CANNOT_TELL_WHEN)
    signs = {"weather": "sky", "state": "state"}
    fitting = (
        kind for kind in (*marked, "still", *KINDS[:-1]) if EVENTS[signs.get(kind, f"sign_of_{kind}")].occur_in(words)
    )
    return next(fitting, marked[0])


def _event(kind: str, said: str, source: Name | None, situation: Situation, now: datetime) -> Event:
    words = normalise(respelled(said, "typed"))
    if source is None and (named := [one.handle for one in Name(said, situation, now).mentions if not one.weak]):
        source = Name(named[0], situation, now)
    length = values.TIME.a_length.find(spelt(said)) if kind != "heat" else None
    seconds = values.length_of(length.words, now.date()).total_seconds() if length else 0
    flags: dict[str, Any] = {
        flag: EVENTS[flag].occur_in(words) for flag in ("only_if", "lasting", "throughout", "next_time")
    }
    event = Event(kind, said, source, seconds, **flags)
    match kind:
        case "weather":
            skies = tuple(dict.fromkeys(_each("sky", words)))
            return replace(event, skies=skies, present=not EVENTS.over.occur_in(words), part=values.part_of(words))
        case "heat":
            return _heat(event, words)
        case "button":
            turn = next(_each("turn", words), "either") if EVENTS.dial.occur_in(words) else None
            button = int(next(_each("button", words), "0").replace("last", "-1")) or None
            held, counted = EVENTS.held.occur_in(words), EVENTS.counted.occur_in(words)
            return replace(event, button=button, held=held, counted=counted, turn=turn)
        case "state":
            state = next(_each("state", words), "")
            state = {"on": "off", "off": "on"}.get(state, "") if EVENTS.unless.occur_in(words) else state
            return replace(event, state=state, already=EVENTS.already.occur_in(words))
    return event


def _heat(event: Event, words: str) -> Event:
    side, degrees = next(_each("side", words), None), next(map(float, _each("degrees", words)), None)
    where = f"{words} {event.source.key if event.source else ''}"
    return replace(
        event,
        above=side == "above" if side else None,
        degrees=degrees and degrees * (-1 if EVENTS.below_zero.occur_in(words) else 1),
        scale=next(_each("scale", words), None),
        freezing=EVENTS.freezing.occur_in(words),
        outdoors=True if EVENTS.outdoors.occur_in(where) else False if EVENTS.indoors.occur_in(where) else None,
    )


def _each(kind: str, words: str) -> Iterator[str]:
    return (found.slots[kind] for found in EVENTS[kind].find_all(words) if kind in found.slots)
