"""Writes the plain words, and then the examples: `python -m training.tagger.examples PEOPLE OUT.jsonl`."""

from __future__ import annotations

import json
import random
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from tokenizers import Tokenizer

from lamplighter.config import Models
from lamplighter.language.text import words_of
from lamplighter.understanding.tagger import WORD, encode
from lamplighter_models.catalog import locate
from training.corpus import read_corpus
from training.tagger.people import people_lines
from training.tagger.text import Line, filled, own_lines

SUBJECTS = (
    "timer",
    "timer",
    "alarm",
    "alarm",
    "reminder",
    "routine",
    "routine",
    "ringing",
    "weather",
    "date",
    "list",
    "stopwatch",
    "away",
    "daylight",
)
# How many examples each source gives. The rarer kinds of a source come up more often than their share.
MIX = {"own": 116_000, "people": 36_000, "planner": 32_000, "pairs": 7_000}
AN_ORDER = (
    r"(turn|switch|make|set|put|dim|brighten|give|bring|light|create|do)(?!.*\b(for|when|at|so|now|i)\b)( [^ ,]+){2,7}"
)
FOLLOWS_ON = r"\b(it|that|them|this|too|also|instead|not|no|more|stop|cancel|again|well|actually)\b"
PLANNER_FILLERS = {
    "<space>": ("room", "place", "nowhere", "yard"),
    "<person>": ("owner", "darling"),
    "<number>": ("level", "degrees"),
    "<colour>": ("colour", "tint"),
    "<look>": ("look",),
    "<picture>": ("thing", "scenery", "team", "task", "stranger", "about", "junk"),
}
NOT_THE_PLANNERS = r"timer|alarm|remind|wake|weather|rain|snow|\btime\b|date|list|\d|\bday\b|"
NOT_THE_PLANNERS += r"thank|hello|\bhi\b|night|morning|bye|how many|plus|volume|again|never ?mind"


def planner_lines() -> Iterator[Line]:
    """The language model's own text, less its refusals of what the skills take on."""
    for sentence in read_corpus():
        refusal = dict(sentence.label).get("no", "")
        if refusal != "later" and not (refusal and re.search(NOT_THE_PLANNERS, sentence.text, re.I)):
            text = re.sub(r"(?:the )?\{([a-z]+)\d?\}", _filler, re.sub(r"[()<>|]|//", " ", sentence.text))
            yield Line(("other" if refusal == "chat" else "lights",), text, has_parts=False)


def _filler(found: re.Match[str]) -> str:
    name, article = found[1], found[0].partition("{")[0]
    if name in ("lamp", "plug"):
        return f"<{name}>"
    return article + next((ours for ours, theirs in PLANNER_FILLERS.items() if name in theirs), name)


def borrowed_fillers(people: list[Line], planners: list[Line]) -> dict[str, list[str]]:
    """People's own messages and names, and the planner's orders, which are more varied than fillers.yaml."""

    def names(kind: str) -> list[str]:
        return [
            name for line in people if line.kinds == (kind,) for name in re.findall(r"\{name: (.*?)\}", line.marked)
        ]

    orders = [line.marked for line in planners if line.kinds == ("lights",) and re.fullmatch(AN_ORDER, line.marked)]
    return {"task": names("set reminder"), "subject": names("delete reminder"), "wish": orders}


def drawn(lines: list[Line], count: int, dice: random.Random) -> list[Line]:
    by_kind = defaultdict[tuple[str, ...], int](int)
    for line in lines:
        by_kind[line.kinds] += 1
    return dice.choices(lines, [by_kind[line.kinds] ** -0.3 for line in lines], k=count)


def pairs(lines: list[Line], count: int, dice: random.Random) -> Iterator[Line]:
    """Two requests in one sentence. Nothing follows a reminder or a phrase, whose own words could hold it."""
    brief = [line for line in lines if len(line.kinds) == 1 and not line.subjects and 2 < len(line.marked.split()) < 12]
    brief = [
        line
        for line in brief
        if re.match("(set|delete|show) (timer|alarm)|ask (time|weather)|include list", line.kinds[0])
    ]
    order = Line(("lights",), "<order>")
    for _ in range(count):
        first, second = dice.sample([dice.choice(brief), dice.choice([order, order, dice.choice(brief)])], 2)
        text = f"{first.marked.rstrip('.?! ')} // <joint> {second.marked}"
        yield Line(first.kinds + second.kinds, text, has_parts=first.has_parts and second.has_parts)


def varied(line: Line, dice: random.Random, borrowed: dict[str, list[str]]) -> tuple[Line, str]:
    """As someone might say or type it, and what was spoken of before."""
    text = line.marked
    if "<" not in text and line.kinds[0] in ("set alarm", "set reminder") and text.count("{time:") == 1:
        text = re.sub(r"\{time:.*?\}", "{time: <when>}", text) if dice.random() < 0.4 else text
    if dice.random() < 0.12 and re.match(
        r"(\{action: )?\(?(set|turn|cancel|delete|make|remind|wake|pause|add|switch|start|change|tell|put)\b", text
    ):
        text = f"<asking> {text}"
    text = "<opening> " * (dice.random() < 0.12) + text + " <closing>" * (dice.random() < 0.1 and text[-1] not in ".?!")
    text = filled(text, dice, borrowed)
    style = dice.random()
    text = re.sub(r"[,?!]|\.(?!\d)", "", text) if style < 0.4 else text
    text += "." * (style > 0.7 and text[-1] not in ".?!")
    if dice.random() < 0.08:  # a slip of the finger
        at = dice.choice(
            [found.start() for found in re.finditer(r"(?<=[a-z]{2})[a-z](?![a-z]*:)", text)] or [len(text)]
        )
        text = text[:at] + text[at + 1 :]
    stands_alone = line.kinds[0] not in ("lights", "other", "greet okay") or (
        len(text.split()) > 2 and not re.search(FOLLOWS_ON, text, re.I)
    )
    subject = dice.choice(line.subjects or (SUBJECTS if stands_alone and dice.random() < 0.3 else ("",)))
    return replace(line, marked=text), subject


def example(line: Line, subject: str, tokenizer: Tokenizer) -> dict[str, object]:
    words, parts, requests = list[str](), list[tuple[str, bool]](), list[int]()
    for request, marked in enumerate(line.marked.split("//")):
        for part, inside, between in re.findall(r"\{(\w+):([^}]*)\}|([^{]+)", marked):
            found = WORD.findall(inside or between)
            parts += [(part, bool(part and index)) for index in range(len(found))]
            words += found
            requests += [request] * len(found)
    ids, firsts = encode(tokenizer, words, subject)
    return {
        "ids": ids,
        "firsts": firsts,
        "kinds": line.kinds,
        "requests": requests,
        "parts": parts if line.has_parts else None,
    }


def plain_words(lines: list[Line]) -> list[str]:
    """Those that stand outside every part in several lines. Any other word in a request may be a name."""
    marked = {line.marked for line in lines if line.has_parts}
    counts = Counter(word for text in marked for word in set(words_of(re.sub(r"\{.*?\}|<\w+>", " ", text))))
    return sorted(word for word, count in counts.items() if count > 1)


def main(people: Path, out: Path) -> None:
    dice, own, theirs = random.Random(2), list(own_lines()), list(people_lines(people))
    own += [line for line in own if line.subjects or re.search("<order>|<wish>", line.marked)]  # these are hardest
    own = [replace(line, has_parts=False) if line.kinds in (("lights",), ("other",)) else line for line in own]
    lines = [
        *drawn(own, MIX["own"], dice),
        *drawn(theirs, MIX["people"], dice),
        *pairs(own + theirs, MIX["pairs"], dice),
    ]
    planners = list(planner_lines())
    lines += dice.choices(planners, [1 + 7 * ("<picture>" in line.marked) for line in planners], k=MIX["planner"])
    borrowed = borrowed_fillers(theirs, planners)
    tokenizer = Tokenizer.from_file(str(locate("minilm", Models().folder) / "tokenizer.json"))
    tokenizer.no_padding()
    examples = (example(*varied(line, dice, borrowed), tokenizer) for line in lines)
    rows = [plain_words(own + theirs), *(one for one in examples if one["firsts"])]
    out.write_text("".join(json.dumps(row) + "\n" for row in rows))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
