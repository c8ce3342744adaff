"""Tells the recogniser what can be said in this home."""

from __future__ import annotations

from functools import lru_cache
from itertools import chain, repeat

from lamplighter.home.devices import Device, Group, Scene
from lamplighter.home.naming import group_label
from lamplighter.language.english import load
from lamplighter.understanding.grammar.vocabulary import everyday_words
from lamplighter.understanding.situation import Situation
from lamplighter.voice.listener import Hints

LONGEST_NAME = 30  # characters, for one that stands in an example


def hints_for(situation: Situation, wake_phrase: str) -> Hints:
    home, templates = situation.home, load("prompt")["examples"]
    groups = sorted(home.groups.values(), key=lambda group: (group != situation.room, group.is_zone))
    shown = [group for group in groups if len(group.name) <= LONGEST_NAME][: sum("{room}" in t for t in templates)]
    rooms = chain(map(group_label, shown), repeat("the lamp"))
    examples = [t.format(room=next(rooms) if "{room}" in t else "", wake=wake_phrase) for t in reversed(templates)]
    things: list[Group | Device | Scene] = [
        *(group for group in groups if group not in shown),
        *(home.members(situation.room) if situation.room else ()),
        *shown,
        *home.devices.values(),
        *home.scenes.values(),
    ]
    taught = [name for names in situation.taught_names.values() for name in names]
    return Hints(
        list(dict.fromkeys([*taught, *(thing.name for thing in things)])),
        " ".join(example[0].upper() + example[1:] for example in reversed(examples)),
        load("prompt")["short_examples"],
        _vocabulary(situation.names.spellings),
        load("prompt")["bell_examples"],
    )


@lru_cache(maxsize=1)
def _vocabulary(name_words: frozenset[str]) -> list[str]:
    return sorted(everyday_words() | name_words | {"undo"})
