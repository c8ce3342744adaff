"""Reads what is wanted of a timer, an alarm or a reminder. It knows nothing of those that exist."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from rapidfuzz.distance import OSA

from lamplighter.routines.parse.clauses import TIMED, Sentence, cut_times
from lamplighter.routines.parse.phrases import CUT, find, find_all, has, rewrite, tidy
from lamplighter.understanding.parsed import Parsed

FEW_WORDS = 4
OFTEN_MISTYPED = ("alarm", "alarms", "reminder")
# Each is tried only while no time has been found: in "remind me at 5 to take 2 pills", 2 is no time.
LOOSER_TIMES = (("delay_for", "delay"), ("clock_for", "clock"), ("any_delay", "delay"), ("any_time", "clock"))


@dataclass(frozen=True)
class Wanted:
    verb: str  # "set", "list", "delete", "change", "restart", "pause", "resume" or "skip"
    kind: str
    times: Sentence  # its rest holds the words around them, without the message
    label: str = ""
    new: str = ""  # for a change, the new time


def wanted_in(parsed: Parsed) -> Wanted | None:
    wanted = _read(tidy(parsed.text))
    if wanted is None or (wanted.kind == "reminder" and wanted.verb == "set" and wanted.label):
        return wanted
    rest = rewrite("without_bells", without_light(wanted.times.rest))
    rest = f" {rest} ".replace(f" {wanted.label} ", " ") if wanted.label else rest
    names_a_device = any(mention.handle in rest for mention in parsed.firm_mentions) and (
        has("moves_a_device", rest) or has("asks_to_be_woken", rest)
    )
    if has("with_light", wanted.times.rest):
        names_a_device = any(not mention.groups for mention in parsed.firm_mentions)
    by_light = wanted.verb == "set" and wanted.kind == "alarm" and has("waking_by_light", rest)
    return None if names_a_device or by_light or has("about_light", rest) else wanted


def without_light(text: str) -> str:
    found = find("with_light", text)
    return f"{found.before} {found.after}" if found else text


def times_in(text: str, kind: str) -> Sentence:
    sentence = cut_times(text)
    if kind == "timer" and not has("any_clock", text):
        return Sentence(text, (), text).cut_further("any_delay", "delay").cut_further("bare_minutes", "delay")
    for phrases, clause_kind in LOOSER_TIMES:
        if not sentence.all(*TIMED) or (phrases == "clock_for" and kind == "alarm" and not sentence.all("delay")):
            sentence = sentence.cut_further(phrases, clause_kind)
    sentence = sentence.cut_further("a_part", "days") if kind == "alarm" else sentence
    return replace(
        sentence, clauses=tuple(replace(c, words=rewrite("not_every_night", c.words)) for c in sentence.clauses)
    )


@lru_cache(maxsize=16)
def _read(tidied: str) -> Wanted | None:
    text = rewrite("bell_talk", " ".join(map(_respelt, tidied.split())))
    if not (named := find("names_a_bell", text)):
        return None
    kind = named.slots["bell"]
    times, message = _times_and_message(text, kind, len(named.before) + len(named.words))
    head = times.text if message and message not in times.text else text.removesuffix(message).strip()
    if has("not_our_bell", head) or not (verb := _verb(head, times, kind, message)):
        return None
    if verb == "change" and (moved := find("moves_a_bell", text)):
        about = f"{moved.slots['about']} {moved.slots.get('also', '')}".strip()
        return Wanted(verb, kind, times_in(about, kind), _label(about), moved.slots["new"])
    return Wanted(verb, kind, times, message or _label(times.rest))


def _respelt(word: str) -> str:
    near = (meant for meant in OFTEN_MISTYPED if len(word) == len(meant) and OSA.distance(word, meant) <= 1)
    return next(near, word)


def _times_and_message(text: str, kind: str, named_by: int) -> tuple[Sentence, str]:
    """Once the time has been said, all that follows "to" is the message, whatever times it holds."""
    for marker in find_all("message_begins", text):
        if len(marker.before) >= named_by and (head := times_in(marker.before, kind)).all(*TIMED):
            tail = cut_times(marker.after)
            days = [
                c for c in tail.all("days", "period") if has("repeating", c.words) or marker.after.endswith(c.words)
            ]
            days = [
                clause for clause in days if not (head.all("days", "period") or has("opens_with_for", clause.words))
            ]
            message = _message(tail.only(days).rest) if kind == "reminder" or marker.words == "to" else ""
            return replace(head, clauses=(*head.clauses, *days)), message
    if kind != "reminder":
        return times_in(text, kind), ""
    times = cut_times(text)
    times = times.only([*times.all(*TIMED)[:1], *times.all("days", "period")]) if times.all(*TIMED) else times
    found = find("message", times.rest)
    if found and not times.all(*TIMED) and (looser := times_in(text, kind)).all(*TIMED) and has("clock_for", text):
        times, found = looser, find("message", looser.rest)
    return times, _message(found.slots["message"]) if found else ""


def _message(words: str) -> str:
    while (trimmed := rewrite("bell_message", words)) != words:
        words = trimmed
    return " ".join(words.replace(CUT, "").split())


def _label(words: str) -> str:
    found = find("bell_label", words)
    return found.slots["label"] if found else ""


def _verb(head: str, times: Sentence, kind: str, message: str) -> str | None:
    is_timed, is_new = bool(times.all(*TIMED)), has("new_bell", head)
    if has("removes_a_bell", head):
        return "skip" if has("holds_a_bell", head) else "delete"
    if has("asks_of_bells", head) and not (is_new and is_timed and has("sets_a_new_bell", head)):
        return "list"
    if has("bell_hearsay", head) and not has("sets_a_new_bell", head) and not has("asks_to_be_woken", head):
        return None
    if not is_timed and kind != "reminder" and not _asks_for_one(head, times):
        return _managing(head, times, kind)
    if is_new or (kind == "reminder" and message and not has("a_reminder", head)):
        return "set"
    verb = _managing(head, times, kind)
    return verb if verb and verb != "list" else "set"


def _asks_for_one(head: str, times: Sentence) -> bool:
    """With no time, "wake me up" and "make it look like an alarm" are about the lights."""
    if has("about_the_room", head):
        return False
    return has("sets_a_bell", head) or bool(times.clauses and not has("several_bells", head))


def _managing(head: str, times: Sentence, kind: str) -> str | None:
    if has("restarts", head) and kind == "timer" and not times.all(*TIMED):
        return "restart"
    if has("moves_a_bell", head):
        return "change"
    if held := find("holds_a_bell", head):
        return held.slots["verb"]
    if has("removal_word", head):
        return "delete"
    is_brief = bool(times.clauses) or len(head.split()) <= FEW_WORDS
    return "list" if is_brief and has("several_bells", head) else None
