"""Turns two public sets of people's sentences, TOPv2 and CLINC150, into lines with our labels."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from training.tagger.text import Line

TOP_VERBS = {
    "CREATE": "set",
    "GET": "show",
    "DELETE": "delete",
    "UPDATE": "change",
    "SILENCE": "stop",
    "PAUSE": "pause",
    "RESUME": "resume",
    "RESTART": "restart",
    "ADD": "extend",
    "SUBTRACT": "shorten",
}
TOP_KINDS = {
    "SNOOZE_ALARM": "snooze",
    "GET_WEATHER": "ask weather",
    "GET_SUNRISE": "ask sunrise",
    "GET_SUNSET": "ask sunset",
    "PLAY_MUSIC": "ask music",
}
# Labels that are too mixed to learn from, and the controls of a player, which a home may have.
TOP_LEFT_OUT = "UNSUPPORTED_(TIMER|ALARM|WEATHER)|UPDATE_REMINDER(_TODO)?|(PAUSE|STOP|REPLAY|.*_TRACK)_MUSIC"
CLINC_KINDS = {
    "alarm": "set alarm",
    "timer": "set timer",
    "time": "ask time",
    "date": "ask date",
    "weather": "ask weather",
    "calculator": "ask sum",
    "measurement_conversion": "ask conversion",
    "shopping_list": "show list",
    "todo_list": "show list",
    "repeat": "repeat",
    "thank_you": "greet thanks",
    "play_music": "ask music",
}
CLINC_LEFT_OUT = "smart_home|reminder.*|.*_list_update|cancel|yes|no|maybe|greeting|goodbye|"
CLINC_LEFT_OUT += "change_volume|whisper_mode|timezone|next_song|what_can.*"
OURS = r"\b(timers?|alarms?|remind\w*|lights?|lamps?|lists?)\b"


def people_lines(folder: Path) -> Iterator[Line]:
    for parse in (folder / "top-train.txt").read_text().splitlines():
        yield from _top(parse.split())
    for intent, text in (row.split("\t") for row in (folder / "clinc-train.tsv").read_text().splitlines()):
        kind = CLINC_KINDS.get(intent, "other")
        if not (re.fullmatch(CLINC_LEFT_OUT, intent) or (kind == "other" and re.search(OURS, text))):
            yield Line((kind,), _plain(text), has_parts=False)


def _top(tokens: list[str]) -> Iterator[Line]:
    intent, text = tokens[0].removeprefix("[IN:"), " ".join(t for t in tokens if t[0] not in "[]")
    if re.fullmatch(TOP_LEFT_OUT, intent) or re.search(r"stop ?watch", text, re.I):
        return
    kind = TOP_KINDS.get(intent, "other")
    if (thing := re.search("TIMER|ALARM|REMINDER", intent)) and kind == "other":
        kind = f"{TOP_VERBS[intent.split('_')[0]]} {thing[0].lower()}"
        kind = re.sub("^pause", "stop", kind) if not re.search("pause|hold|suspend|freeze", text, re.I) else kind
        kind = kind.replace("change", "extend") if re.search(r"\b(add|extend)\b", text, re.I) else kind
        kind = kind.replace("restart", "change") if "to" in tokens and "[SL:DATE_TIME" in tokens else kind
    pieces = [(_part(slots, words, kind), _plain(_joined(words))) for slots, words in _pieces(tokens)]
    marked = " ".join(f"{{{part}: {words}}}" if part else words for part, words in pieces)
    is_vague = kind.split()[0] in ("stop", "snooze") and not re.search("alarm|tim|snooz", text, re.I)
    yield Line((kind,), marked.replace("} 's", "'s}"), ("ringing",) * is_vague, kind not in ("other", "ask music"))


def _pieces(tokens: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Each outermost slot, with the names of those inside it; and the words between them."""
    depth, slots, words = 0, list[str](), list[str]()
    for token in tokens:
        depth += token.startswith("[") - (token == "]")
        if words and ((token.startswith("[") and depth == 2) or (token == "]" and depth < 2)):
            yield slots, words
            slots, words = [], []
        if token.startswith("[SL:"):
            slots.append(token.removeprefix("[SL:"))
        elif token[0] not in "[]":
            words.append(token)


def _part(slots: list[str], words: list[str], kind: str) -> str:
    outer = slots[0] if slots else ""
    if outer == "TODO" or (outer.endswith("_NAME") and len(slots) == 1):
        return "" if words[0].lower() == "wake" else "name"
    if re.search("DATE_TIME|DURATION|PERIOD|_NAME", outer):
        changes = kind.split()[0] in ("change", "extend", "shorten") and outer == "DATE_TIME"
        is_new = outer.endswith("_NEW") or (changes and "reminder" not in kind and words[0] not in ("from", "of"))
        return "new" if is_new else "time"
    if outer == "PERSON_REMINDED":
        return "" if words[0].lower() in ("me", "my", "i", "us", "we", "our", "myself") else "who"
    if outer in ("AMOUNT", "ORDINAL"):
        return "" if kind.startswith("set") else "which"
    return "place" if outer == "LOCATION" else ""


def _joined(words: list[str]) -> str:
    text = re.sub(r"(?<=\d) ([:./]) (?=\d)", r"\1", " ".join(words))
    return re.sub(r" ([.,?!])", r"\1", re.sub(r" ?' (?=\w)| '(?=s\b)", "'", re.sub(r"\b([ap]) \. m\b", r"\1.m", text)))


def _plain(text: str) -> str:
    return re.sub(r"[(){}<>|]|//", " ", text)
