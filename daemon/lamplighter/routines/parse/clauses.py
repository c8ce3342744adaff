"""Cuts the phrases of time and circumstance out of a sentence, wherever they stand. What is left is the action."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from lamplighter.language.phrases import Found
from lamplighter.routines.parse.phrases import CUT, find, find_all, has

# In this order, so that "for ten minutes" goes to "no motion" before it can be taken for a duration.
EVENTS = ("button", "stillness", "motion", "dry", "temperature", "weather", "darkness")
KINDS = (
    "arriving",
    "period",
    "ending",
    *EVENTS,
    "hours",
    "sun",
    "state",
    "delay",
    "clock",
    "bound",
    "duration",
    "days",
    "loose_clock",
)
SENSED = frozenset({*EVENTS, "state"}) - {"darkness"}
TIMED = frozenset({"sun", "delay", "clock", "loose_clock"})
PICTURESQUE = frozenset({"period", "sun", "days", "darkness", "clock", "loose_clock", "weather"})
TIMES = ("period", "sun", "delay", "clock", "days", "loose_clock")
MAX_CLAUSES = 12


@dataclass(frozen=True)
class Clause:
    kind: str
    words: str
    slots: dict[str, str]
    told: bool = False  # it belongs to a statement: "I have a call in ten minutes"


@dataclass(frozen=True)
class Sentence:
    text: str
    clauses: tuple[Clause, ...]
    rest: str  # with a mark where each clause stood

    def all(self, *kinds: str) -> list[Clause]:
        return [clause for clause in self.clauses if clause.kind in kinds]

    def first(self, *kinds: str) -> Clause | None:
        return next(iter(self.all(*kinds)), None)

    def cut_further(self, phrases: str, kind: str) -> Sentence:
        """Takes each of these phrases out of the rest, as a clause of that kind."""
        clauses, rest = list(self.clauses), self.rest
        while len(clauses) < MAX_CLAUSES and (found := find(phrases, rest)):
            clauses.append(Clause(kind, found.words, found.slots))
            rest = f"{found.before} {CUT} {found.after}".strip()
        return Sentence(self.text, tuple(clauses), rest)

    def only(self, clauses: list[Clause]) -> Sentence:
        """With the words of the other clauses put back."""
        rest = f" {self.text} "
        for clause in clauses:
            rest = rest.replace(f" {clause.words.strip(CUT + ' ')} ", f" {CUT} ", 1)
        return Sentence(self.text, tuple(clauses), rest.strip())

    @property
    def has_trigger(self) -> bool:
        return bool(self.all(*SENSED, *TIMED, "hours"))

    @property
    def unknown_trigger(self) -> Found | None:
        """Words that set a time or a condition, and that were not understood."""
        rest = self.rest
        while polite := find("not_a_trigger", rest):
            rest = f"{polite.before} {CUT} {polite.after}"
        return find("beyond", rest) or find("other_trigger", rest)

    @property
    def has_loose_length(self) -> bool:
        """A length of time that is no clause, no fade, and no part of a statement."""
        if has("fading", self.rest) or has("waking", self.rest):
            return False
        return any(not is_told(found) for found in find_all("loose_length", self.rest))


@lru_cache(maxsize=16)
def cut(text: str) -> Sentence:
    """`text` is tidied."""
    clauses: list[Clause] = []
    rest, searched = text, ""
    while rest != searched:  # "and it's dark" is a clause only once the one before it is out
        searched = rest
        for kind in KINDS if not clauses else (*EVENTS, "state"):
            while len(clauses) < MAX_CLAUSES and (found := _next(kind, rest, clauses)):
                clauses.append(Clause(kind, found.words, found.slots, told=is_told(found)))
                rest = f"{found.before} {CUT * (1 + found.words.startswith(CUT))} {found.after}".replace(
                    CUT * 2, CUT
                ).strip()
    return Sentence(text, _with_waits(clauses), rest)


@lru_cache(maxsize=16)
def cut_times(text: str) -> Sentence:
    """For a sentence that asks nothing of the lights, in which whatever looks like a time is one."""
    sentence = Sentence(text, (), text)
    for kind in TIMES:
        sentence = sentence.cut_further(kind, kind)
    return sentence


def _with_waits(clauses: list[Clause]) -> tuple[Clause, ...]:
    """In "when the lamp goes off, do it after five minutes", the delay counts from the event and not from now."""
    delay = next((clause for clause in clauses if clause.kind == "delay"), None)
    event = next(
        (c for c in clauses if c.kind in ("state", "stillness") and not {"length", "already"} & c.slots.keys()), None
    )
    if not (delay and event):
        return tuple(clauses)
    waiting = replace(event, slots=event.slots | {"length": delay.slots["length"]})
    return tuple(waiting if clause is event else clause for clause in clauses if clause is not delay)


def _next(kind: str, text: str, earlier: list[Clause]) -> Found | None:
    return next((found for found in find_all(kind, text) if _is_clause(kind, found, earlier)), None)


def is_told(found: Found) -> bool:
    lead_in = found.before.rpartition(",")[2].strip(f" {CUT}")
    return has("narrative", lead_in) and not has("leads_to_a_request", lead_in)


def _names_a_thing(kind: str, found: Found, earlier: list[Clause]) -> bool:
    """ "A 2 am snack", "fourth of July colours" and "turn on sunset" set no time."""
    others = f"{found.before} {found.after}"
    if kind == "sun":
        return has("opens_with_on", found.words) and has("names_what_to_turn_on", found.before)
    if "date" in found.slots or "month" in found.slots:
        timed = any(clause.kind in TIMED for clause in earlier) or has("any_clock", others)
        is_a_count = kind == "days" and not has("names_a_month", found.words)  # "turn on the second"
        return not timed and (is_a_count or has("themed", found.after) or has("occasion", found.before))
    if "stretch" in found.slots:  # with nothing to repeat, "for two days" is how long a lamp stays on
        return not any(has(kind, others) for kind in ("repeating", "clock", "sun", "hours", "other_trigger", "waking"))
    if kind == "loose_clock" or (kind == "clock" and has("opens_with_for", found.words)):
        if has("waking", others) or has("repeating", others) or has("new_routine", others) or earlier:
            return False
        if has("goes_on_as_a_request", found.after):
            return False
        return has("opens_with_for", found.words) or has("determiner", found.before) or has("themed", found.after)
    return False


def _is_likely_a_level(found: Found) -> bool:
    """ "At 20", "the heating at 18", and "the hall at 70 percent and the porch at 10"."""
    number = found.slots["clock"]
    return number in ("15", "20") or (number.isdigit() and has("before_a_level", found.before))


def _is_clause(kind: str, found: Found, earlier: list[Clause]) -> bool:
    if has("figure_of_speech", found.words) or _names_a_thing(kind, found, earlier):
        return False
    if kind == "clock" and _is_likely_a_level(found):
        return has("switching_off", f"{found.before} {found.after}")
    if kind == "ending":
        return has("explicitly_on", found.before) or not has("switching_off", found.before)
    if kind == "loose_clock":  # a time with no "at": "7 am every day", but not "midnight blue"
        named = found.slots["clock"] in ("noon", "midnight") and not has("opens_with_for", found.words)
        if named and not (
            (has("switching_off", found.before) and not found.after) or has("an_order_follows", found.after)
        ):
            return False
        if any(clause.kind in TIMED for clause in earlier):
            return False
    polite = find("not_a_trigger", f"{found.before} {found.words}") if kind in SENSED else None
    if polite and len(polite.after) < len(found.words):
        return False
    if kind in PICTURESQUE and not has("plainly_a_time", found.words):
        if has("picture_follows", found.after) and kind != "weather":
            return False
        return not has("simile", found.before.rpartition(",")[2].rpartition(CUT)[2].strip())
    return True
