"""Splits a sentence that asks for two routines, so that each half can be read alone."""

from __future__ import annotations

from lamplighter.routines.parse.action import plain
from lamplighter.routines.parse.clauses import TIMED, Sentence, cut
from lamplighter.routines.parse.phrases import CUT, find, find_all, has


def halves(text: str) -> list[str]:
    whole = cut(text)
    if (skies := find("two_skies", text)) and whole.all("weather"):
        return [f"{skies.before} {skies.slots[which]} {skies.after}".strip() for which in ("first", "second")]
    if so := find("so", text):
        reason, request = cut(so.before), cut(so.after)
        if reason.all(*TIMED) and request.all(*TIMED) and not has("commanding", plain(reason.rest)):
            return [_with_days(request, reason)]  # "we get up at seven, so put it on at ten to"
    for joint in () if whole.all("ending") else find_all("joint", text):
        if not all(clause.words in joint.before or clause.words in joint.after for clause in whole.clauses):
            continue  # the "and" of "between six and nine"
        if pair := _parted(cut(joint.before), cut(joint.after)):
            return pair
    return [text]


def _parted(first: Sentence, second: Sentence) -> list[str] | None:
    if plain(first.rest) and plain(second.rest) and first.has_trigger != second.has_trigger:
        if has("now", second.rest) and first.has_trigger:
            return [first.text, second.text]
        if second.has_trigger and second.rest.startswith(CUT):
            return [f"{first.text} now", second.text]  # "dim it, and in an hour switch it off"
    if not plain(first.rest) or not (first.has_trigger or has("now", first.rest)):
        return None
    if second.has_trigger and plain(second.rest):
        return [_with_days(first, second), _with_days(second, first)]
    second = second if second.has_trigger else cut(f"at {second.text}")
    if first.all(*TIMED) and second.all(*TIMED) and not plain(second.rest):  # "at seven and at nine"
        return [_with_days(first, second), f"{plain(first.rest)} {_with_days(second, first)}"]
    return None


def _with_days(half: Sentence, other: Sentence) -> str:
    """Days said once hold for both halves, and so does the sun's daily return."""
    if half.all("days", "delay") or not half.has_trigger:
        return half.text
    days = [clause.words for clause in other.all("days")] or ["every day"] * bool(other.all("sun"))
    return " ".join([half.text, *days])
