"""Invents a small home around one sentence."""

from __future__ import annotations

import random
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from lamplighter.home.colour import HUE_NAMES, TINTS
from lamplighter.home.devices import Abilities, Device, Dial, Group, Home, Kind, State, Verb
from lamplighter.understanding.knowledge import Entry, entries, entry_named
from lamplighter.understanding.looks import library
from lamplighter.understanding.model.form import WHITES
from training.corpus import TEXT, Sentence

PLACEHOLDER = re.compile(r"\{(\w+)\}")
COMMON_COLOURS = ("red", "green", "blue", "yellow", "orange", "purple", "pink", "white", "warm white")
DEEDS = ("on", "off", "dimmer", "brighter", "warmer", "cooler", "colour", "look")


@cache
def fillers() -> Any:
    return yaml.safe_load((TEXT / "fillers.yaml").read_text())


@dataclass(frozen=True)
class Stage:
    home: Home
    values: dict[str, str]  # by placeholder, which is also the id of the room or device
    scenes: list[str]

    def fill(self, text: str) -> str:
        return PLACEHOLDER.sub(lambda match: self.values[match[1]], text)


def stage_for(text: str, chance: random.Random) -> Stage:
    values: dict[str, str] = {}
    devices, groups = {}, {}
    for placeholder in dict.fromkeys([*PLACEHOLDER.findall(text), "room7", "room8", "lamp9"]):
        kind = placeholder.rstrip("0123456789")
        if kind == "about":
            values["thing"] = _value("thing", chance)
            entry = entry_named(values["thing"])
            values[kind] = f"{entry.about.partition(':')[2]} {kind_of(entry)}" if entry else values["thing"]
            continue
        if kind == "place":
            kind = chance.choice(("room", "room", "lamp"))
        while (value := _value(kind, chance)) in values.values():
            pass
        values[placeholder] = value
        if kind in ("room", "yard"):
            groups[placeholder] = Group(placeholder, value, ())
        elif kind in set(Kind):
            devices[placeholder] = Device(placeholder, value, Kind(kind), _abilities(Kind(kind)), State())
    scenes = [
        value for placeholder, value in values.items() if placeholder.startswith("look") and value not in library()
    ]
    return Stage(Home(devices, groups), values, scenes + chance.sample(fillers()["scene"], 2))


def glimpse_for(sentence: Sentence, chance: random.Random) -> str:
    """As understanding/model/glimpse.py words it. What the label does not depend on is left to chance."""
    look, _, deed = (part.strip() for part in sentence.given.partition("after"))
    if not look:
        tint = chance.choice(("warm", "warm", "warm", "neutral", "cool", "colour", "colour", "loop"))
        look = chance.choices(("off", f"dim {tint}", f"medium {tint}", f"bright {tint}"), (2, 1, 4, 2))[0]
    if not sentence.given and chance.random() < (0.9 if sentence.label[0][0] == "it" else 0.2):
        deed = chance.choice(DEEDS)
    return look.replace("colour", chance.choice(HUE_NAMES)[1]) + (deed and f" after {deed}")


def _value(kind: str, chance: random.Random) -> str:
    def pick(name: str) -> str:
        return str(chance.choice(fillers()[name]))

    match kind:
        case "room" | "nowhere" if chance.random() < 0.12:
            return f"{pick('owner')}'s {chance.choice(('room', 'bedroom', 'office'))}"
        case "lamp":
            return f"{pick('lamp_first')} {pick('lamp_last')}"
        case "colour":
            return chance.choice(COMMON_COLOURS if chance.random() < 0.6 else (*TINTS, *WHITES))
        case "level":
            return str(chance.choice((chance.randint(1, 100), 5 * chance.randint(1, 20))))
        case "degrees":
            return str(chance.choice((chance.randint(16, 25), chance.randint(62, 76))))
        case "tint":
            return chance.choice(COMMON_COLOURS[:7])
        case "thing" | "scenery" | "team" | "task" | "record" | "stranger":
            names = chance.choice(entries_for(kind)).names
            return names[0] if chance.random() < 0.6 else chance.choice(names)
        case "look":
            return pick("scene") if chance.random() < 0.3 else chance.choice(list(library()))
    return pick(kind)


@cache
def entries_for(placeholder: str) -> list[Entry]:
    """By the word with which an entry says what it is: "film: rainy neon city"."""
    kinds = fillers()["kinds"]
    if placeholder == "thing":
        return [entry for entry in entries() if kind_of(entry) not in kinds["task"]]
    found = [entry for entry in entries() if kind_of(entry) in kinds[placeholder]]
    return [entry for entry in found if placeholder != "scenery" or (entry.level >= 40 and not entry.effect)]


def kind_of(entry: Entry) -> str:
    return entry.about.partition(":")[0]


def _abilities(kind: Kind) -> Abilities:
    if kind in (Kind.LAMP, Kind.PLUG):
        return Abilities()
    dial = Dial(5, 90, 1, "degrees") if kind is Kind.THERMOSTAT else Dial()
    return Abilities(dial=dial, verbs=frozenset(Verb), sources=tuple(fillers()["source"]))


TELEVISION = [Device("tv", "screen", Kind.TV, _abilities(Kind.TV), State())]
