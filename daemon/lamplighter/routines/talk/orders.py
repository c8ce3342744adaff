"""Reads what is to be done to routines that exist."""

from __future__ import annotations

from dataclasses import dataclass

from lamplighter.routines.parse.clauses import cut, cut_times
from lamplighter.routines.parse.phrases import CUT, find, has, rewrite


@dataclass(frozen=True)
class Order:
    verb: str  # "list", "show", "agenda", "change", "rename", "add", "drop", or a key of the `manage` list
    about: str = ""
    new: str = ""


def order_in(text: str) -> Order | None:
    if has("agenda", text) and cut_times(text).all("days") and not cut(text).has_trigger:
        return Order("agenda")
    if has("not_about_routines", text) or (has("new_routine", text) and not has("question", text)):
        return None
    if has("list", text) and has("question", text):
        return Order("list", _kind_in(text))
    if found := next(filter(None, (_edit(verb, text) for verb in ("rename", "drop", "add"))), None):
        return found
    if has("not_then", text):
        return Order("skip")
    return _managing(text) or _asking(text) or _refusing(text)


def _kind_in(text: str) -> str:
    return "phrase" if has("names_phrases", text) else ""


def _edit(verb: str, text: str) -> Order | None:
    found = find(verb, text)
    return Order(verb, found.slots["about"], found.slots["new"]) if found else None


def _managing(text: str) -> Order | None:
    if found := find("manage", text):
        verb, times = found.slots["manage"], cut_times(found.slots["about"])
        if verb in ("pause", "delete", "skip") and cut_times(text).all("period"):
            return Order("pause", times.only(times.all("period")).rest.replace(CUT, ""))
        return Order("skip" if verb in ("pause", "delete") and has("for_one_day", text) else verb, found.slots["about"])
    if has("list", text):
        return Order("list", _kind_in(text))
    found = find("change", text)
    if found and "until" in found.slots:
        return Order("change", found.slots["about"], f"until {found.slots['until']}")
    return Order("change", found.slots["about"], found.slots.get("new", "")) if found else None


def _asking(text: str) -> Order | None:
    found = find("show", text) or (find("what_happens", text) if cut(text).has_trigger else None)
    return Order("show", found.slots["about"]) if found else None


def _refusing(text: str) -> Order | None:
    """ "Don't wake me tomorrow", "stop turning the porch on at sunset"."""
    if not has("refusing", text) or not (_names_a_time(text) or has("wake_word", text)):
        return None
    return Order("skip" if has("one_day", text) else "delete", rewrite("refusal", text))


def _names_a_time(text: str) -> bool:
    """ "No more blue light tonight" and "don't leave him in the dark" are for now."""
    sentence = cut(text)
    if has("enough", text):
        return sentence.has_trigger
    return any(not has("in_the_dark", clause.words) for clause in sentence.clauses)
