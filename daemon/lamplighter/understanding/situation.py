"""Everything but the words that bears on what a request means."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from lamplighter.home.devices import Device, Group, Home, Scene
from lamplighter.home.plan import Plan, Step, Target
from lamplighter.language.phrases import REQUESTS
from lamplighter.language.text import Phrase, words_of
from lamplighter.understanding.meaning import Question, Reason, Unclear
from lamplighter.understanding.names.index import Names, names_of, spoken
from lamplighter.understanding.names.mention import Mention


@dataclass(frozen=True)
class Context:
    """What the conversation has been about."""

    target: Target | None = None
    steps: tuple[Step, ...] = ()  # of the last thing done
    earlier: tuple[Target, ...] = ()  # what the turns before that one changed
    alternatives: tuple[str, ...] = ()  # looks not tried yet
    pending: Unclear | None = None
    question: Question | None = None  # the last one answered
    lowered: bool = False  # the last thing done made the lights dimmer
    refused: Reason | None = None  # why the last request was
    routines: tuple[int, ...] = ()  # the ids of those last spoken of
    subject: str = ""  # the kind of thing that a skill last spoke of: "timer", "weather"


@dataclass(frozen=True)
class Situation:
    home: Home
    room: Group | None
    context: Context = field(default_factory=Context)
    taught_names: Mapping[str, list[str]] = field(default_factory=dict)  # by the id of a room or device
    saved_looks: Mapping[str, Plan] = field(default_factory=dict)
    late: bool = False

    @cached_property
    def names(self) -> Names:
        return names_of(self.home, self.taught_names)

    @cached_property
    def scenes(self) -> dict[str, list[Scene]]:
        """By name, which repeats from room to room."""
        found: dict[str, list[Scene]] = {}
        for scene in self.home.scenes.values():
            room = self.home.groups.get(scene.group_id or "")
            own = f" {spoken(scene.name)} ".replace(f" {spoken(room.name)} ", " ").strip() if room else ""
            for name in dict.fromkeys((spoken(scene.name), own)):  # "Kitchen evening" is also "evening"
                found.setdefault(name, []).append(scene)
        found.pop("", None)
        return found

    @cached_property
    def sources(self) -> dict[str, str]:
        """Players' inputs, by how they are said."""
        return {spoken(source): source for device in self.home.devices.values() for source in device.abilities.sources}

    def with_symbols_named(self, text: str) -> str:
        """For a scene or a lamp whose whole name is a symbol."""
        if not text.isascii():
            things: list[Scene | Group | Device] = [
                *self.home.scenes.values(),
                *self.home.groups.values(),
                *self.home.devices.values(),
            ]
            for name in {name for thing in things if (name := thing.name.strip()) and not words_of(name)}:
                text = text.replace(name, f" {spoken(name)} ")
        return text

    def own_looks(self, words: Phrase, mentions: Sequence[Mention]) -> list[str]:
        """The owner's looks that these words could mean. Another room's scene counts only if "scene" is said."""
        recent = self.context.target.select(self.home) if self.context.target else []
        groups = [*filter(None, [self.room]), *(group for mention in mentions for group in mention.groups)]
        near = {i for group in groups for i in group.device_ids}
        near |= {device.id for device in (*recent, *(device for mention in mentions for device in mention.devices))}
        anywhere = REQUESTS.scene.occur_in(words)
        scenes = [
            name
            for name, found in self.scenes.items()
            if anywhere or any(near.intersection(s.device_ids) for s in found)
        ]
        return [*scenes, *self.saved_looks]
