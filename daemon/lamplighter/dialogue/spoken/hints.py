"""Tells the recogniser what can be said in this home: language/en/sentences.yaml, filled with the home's names."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from lamplighter.home.devices import Device, Group, Kind, Scene
from lamplighter.language.english import load
from lamplighter.understanding.grammar.vocabulary import everyday_words
from lamplighter.understanding.situation import Situation
from lamplighter.voice.grammar import Grammar, Place, spelling
from lamplighter.voice.listener import Hints

OCCASIONS = ("requests", "short", "answers", "afterthoughts", "hush", "ringing")
Names = tuple[str, ...]


def hints_for(situation: Situation, phrases: Sequence[str] = ()) -> Hints:
    """`phrases` are the owner's own."""
    home, taught = situation.home, situation.taught_names

    def names_of(things: Iterable[Group | Device]) -> Names:
        return tuple(name for thing in things for name in (thing.name, *thing.aliases, *taught.get(thing.id, ())))

    groups = sorted(home.groups.values(), key=lambda group: (group != situation.room, group.is_zone))
    lamps = [device for device in home.devices.values() if device.kind is Kind.LAMP]
    plugs = [device for device in home.devices.values() if device.kind in (Kind.PLUG, Kind.FAN, Kind.TV)]
    scenes = (*(scene.name for scene in home.scenes.values()), *situation.saved_looks)
    shown: list[Group | Device | Scene] = [
        *groups,
        *(home.members(situation.room) if situation.room else ()),
        *home.devices.values(),
        *home.scenes.values(),
    ]
    return Hints(
        list(dict.fromkeys([*(name for names in taught.values() for name in names), *(one.name for one in shown)])),
        everyday_words() | situation.names.spellings,
        **_sentences(names_of(groups), names_of(lamps), names_of(plugs), scenes, tuple(phrases)),
    )


@lru_cache(maxsize=2)
def _sentences(rooms: Names, lamps: Names, plugs: Names, scenes: Names, phrases: Names) -> dict[str, Place]:
    templates = load("sentences")
    names = {"room": _with_synonyms(rooms), "lamp": lamps, "plug": plugs, "scene": scenes, "phrase": phrases}
    grammar = Grammar(templates["rules"], names | _numbers())
    return {occasion: grammar.start(templates[occasion]) for occasion in OCCASIONS}


def _with_synonyms(rooms: Names) -> Names:
    """The hallway is also the hall."""
    own = set(map(spelling, rooms))
    rows = (row for row in load("naming")["same"]["rooms"] if len(own.intersection(map(spelling, row))) == 1)
    return (*rooms, *(name for row in rows for name in row if not name.startswith("our ")))


@cache
def _numbers() -> dict[str, Names]:
    minutes = tuple(f"{minute:02}" for minute in range(60))
    hours = tuple(map(str, range(1, 13)))
    return {
        "1_100": tuple(map(str, range(1, 101))),
        "1_12": hours,
        "00_59": minutes,
        "100_1259": tuple(hour + minute for hour in hours for minute in minutes),
    }
