"""Reads words of time as a run of small phrases, each of which adds something to a `When`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time
from functools import cache, lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lamplighter.language.text import Phrase, normalise
from lamplighter.understanding.time import values
from lamplighter.understanding.time.values import TIME, Slots
from lamplighter.understanding.time.when import DAY, NO_TIME, Clock, Recurrence, When

MOST_WORDS, LONGEST_PHRASE, MOST_READINGS = 30, 10, 3
SMALL_HOURS = 4  # until then, "tomorrow morning" is the coming one
MORNING = Clock((time(7),))
# Where two kinds fit the same words, the earlier wins.
KINDS = (
    *("glue", "only", "daily", "part", "weekdays", "spared", "period", "clock", "darkness", "sun"),
    *("shift", "length", "date", "half", "minutes", "cycle", "hours", "bound"),
)


def read_time(text: str, now: datetime) -> When | None:
    """None unless every word has its place. `now` is local."""
    words = spelt(text)
    when = _read(words, now.date())
    if bare := next(TIME.bare_number.readings(words), None):
        when = replace(when or NO_TIME, number=float(bare["number"]))
    if when is None:
        return None
    if now.hour < SMALL_HOURS and when.on == now.date() + DAY and TIME.tomorrow.occur_in(words):
        mornings = [one.readings[0] for one in when.times if isinstance(one, Clock)]
        if when.part == "morning" or (mornings and all(now.time() < at < time(12) for at in mornings)):
            when = replace(when, on=now.date())
    return replace(when, words=text)


def spelt(text: str) -> Phrase:
    """In the grammar's own spellings, with slips of a letter or two mended."""
    for written, spelling in TIME.sections["respellings"].items():
        text = re.sub(written, spelling, text)
    pattern, spellings, known = _spellings()
    words = pattern.sub(lambda found: spellings[found[0]], normalise(text)).split()
    near = (
        len(w) > 5 and process.extractOne(w, known, scorer=OSA.distance, score_cutoff=len(w) // 7 + 1) for w in words
    )
    return tuple(found[0] if found else word for word, found in zip(words, near, strict=True))


@cache
def _spellings() -> tuple[re.Pattern[str], dict[str, str], list[str]]:
    spellings = {said: meant for meant, forms in TIME.sections["spellings"].items() for said in forms}
    choices = "|".join(sorted(spellings, key=len, reverse=True))
    known = set(re.findall("[a-z]{5,}", str([TIME.sections[name] for name in ("rules", "lists", "phrases")])))
    known |= {f"{word}s" for word in known} | set(TIME.sections["spellings"])
    return re.compile(f"(?<![^ ])(?:{choices})(?![^ ])"), spellings, sorted(known)


@lru_cache(maxsize=256)
def _read(words: Phrase, today: date) -> When | None:
    if len(words) > MOST_WORDS:
        return None
    # From the end backwards: the ways to read all that follows each place, with the longest phrases first.
    tails: dict[int, list[When]] = {len(words): [NO_TIME]}
    for start in reversed(range(len(words))):
        ends = (end for end in range(min(len(words), start + LONGEST_PHRASE), start, -1) if tails[end])
        ways = (head.merged(tail) for end in ends for head in _phrases(words[start:end], today) for tail in tails[end])
        tails[start] = list(dict.fromkeys(way for way in ways if way is not None))[:MOST_READINGS]
    return next((when for when in map(_in_its_month, tails[0]) if when is not None), None)


def _in_its_month(when: When) -> When | None:
    """ "Next month, on the 9th" is one day, if that month has it."""
    if not (when.day_of_month and when.first and when.last) or when.until_last or when.recurrence:
        return when
    days = (when.first + DAY * n for n in range((when.last - when.first).days + 1))
    on = next((day for day in days if day.day == when.day_of_month), None)
    return replace(when, on=on, first=None, last=None) if on else None


def _phrases(words: Phrase, today: date) -> Iterator[When]:
    for kind in (kind for kind in KINDS if words in TIME[kind]):
        with suppress(ValueError, OverflowError):
            yield When(**_fields(kind, " ".join(words), next(TIME[kind].readings(words)), today))
    yield from _edges(words, today)


def _edges(words: Phrase, today: date) -> Iterator[When]:
    """ "Until Friday", "starting on the 5th", "from the 2nd to the 4th of May"."""
    if len(words) < 2 or not (TIME.opens.open(words) or TIME.closes.open(words)):
        return
    if TIME.closes.open(words):
        if last := _day(words[1:], today + DAY * TIME.weekdays.occur_in(words)):
            yield When(last=last, until_last=True)
        return
    for at in (at for at in range(2, len(words) - 1) if TIME.until.open(words[at:])):
        if (first := _day(words[1:at], today)) and (last := _day(words[at + 1 :], first)):
            if TIME.a_month.occur_in(words[at:]) and not TIME.a_month.occur_in(words[:at]):
                first = last.replace(day=min(first.day, last.day))
            if not TIME.weekdays.end(words):  # "from Monday to Friday" is those days of every week
                yield When(first=first, last=last, until_last=True)
    if first := _day(words[1:], today):
        yield When(first=first + DAY * (words[0] == "after"))


def _day(words: Phrase, today: date) -> date | None:
    when = _read(words, today)
    if when is None or when.instants or when.until_last or when.is_repeating or when.length:
        return None
    return when.day(today) or when.first


def _fields(kind: str, words: str, slots: Slots, today: date) -> dict[str, Any]:
    match kind:
        case "only" | "daily":
            return {"only" if kind == "only" else "repeats": True}
        case "part":
            days_ago = TIME.step.occur_in(words)
            on = today - DAY * days_ago if days_ago or TIME.of_today.open(words) else None
            return {"part": values.part_of(words) or "day", "on": on, "repeats": TIME.plural.occur_in(words)}
        case "date" | "weekdays" | "spared" | "period" | "cycle":
            return _days(kind, words, slots, today)
        case "clock" | "sun":
            return {"instants": (values.instant_of(words, today),)}
        case "shift" | "length":
            direction = {"earlier": -1, "later": 1}.get(slots.get("direction", ""), 0)
            return {
                "length": values.length_of(slots["length"], today),
                "lasting": "lasting" in slots,
                "direction": direction,
            }
        case "half" | "minutes":
            return {"half": words} if kind == "half" else {"minutes": values.clock_of(f"{words} 1").readings[0].minute}
        case "hours" | "bound":
            return (
                {"until": MORNING} if "morning" in slots else {k: values.instant_of(v, today) for k, v in slots.items()}
            )
    return {"dark": "dark" in slots} if kind == "darkness" else {}


def _days(kind: str, words: str, slots: Slots, today: date) -> dict[str, Any]:
    match kind:
        case "date":
            number = values.count_of(slots.get("day_number", ""))
            return {"on": values.date_of(slots, today), "day_of_month": number or None}
        case "weekdays":
            repeats = TIME.plural.occur_in(words)
            return {"weekdays": values.weekdays_of(words), "part": values.part_of(words), "repeats": repeats}
        case "spared":
            return {"spared": values.weekdays_of(slots["days"])}
        case "period":
            return dict(zip(("first", "last"), values.stretch_of(slots, today), strict=True))
    return _cycle(slots, today) | {"weekdays": values.weekdays_of(slots.get("days", ""))}


def _cycle(slots: Slots, today: date) -> dict[str, Any]:
    if "week" in slots:
        return {"recurrence": Recurrence("month", week=values.count_of(slots["week"]))}
    count = values.count_of(slots.get("count", "1"))
    if count < 1:
        raise ValueError(slots)
    length = values.length_of(slots.get("length") or slots.get("regularly") or slots.get("unit", "week"), today) * count
    if length < DAY or length % DAY:
        return {"interval": length}
    if TIME.in_months.occur_in(" ".join(slots.values())):
        months = round(length.days / 30.4)
        return {"recurrence": Recurrence("month", months) if months % 12 else Recurrence("year", months // 12)}
    if length == DAY:
        return {"repeats": True, "part": values.part_of(slots.get("unit", ""))}
    return {"recurrence": Recurrence("day", length.days) if length.days % 7 else Recurrence("week", length.days // 7)}
