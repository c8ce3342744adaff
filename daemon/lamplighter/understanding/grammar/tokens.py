"""A stretch of a request, with the part that it plays."""

from __future__ import annotations

from dataclasses import dataclass
from enum import auto

from lamplighter.home.devices import Kind
from lamplighter.language.text import Phrase
from lamplighter.understanding.meaning import Topic
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.wishes import Named, Wish


class Role(Named):
    """But for names, these are the sections of language/en/lexicon.yaml."""

    WISH, LOOK, WISHING_VERB, SOUND, VERB = auto(), auto(), auto(), auto(), auto()
    PLACE, NAME, ABSENT = auto(), auto(), auto()
    ASPECT, LINK, FILLER, FRAME = auto(), auto(), auto(), auto()
    UNDO, QUESTION, UNKNOWN = auto(), auto(), auto()


class Spot(Named):
    """A place that has no name."""

    HERE, ALL, INDOORS, REST, IT, LIGHTS, LAMP = auto(), auto(), auto(), auto(), auto(), auto(), auto()
    THEM, FLOOR = auto(), auto()  # all that this conversation changed; the speaker's storey
    PLUG, TV, SPEAKER, MEDIA, FAN, COVER, THERMOSTAT = auto(), auto(), auto(), auto(), auto(), auto(), auto()


class Absent(Named):
    """Something that homes have, and this one does not."""

    ROOM, APPLIANCE, BARRIER = auto(), auto(), auto()


class Aspect(Named):
    BRIGHTNESS, COLOUR, TEMPERATURE, VOLUME, SETTING, SCENE = auto(), auto(), auto(), auto(), auto(), auto()


class Link(Named):
    AND, BUT, EXCEPT, KEEP, ALONE, DONT = auto(), auto(), auto(), auto(), auto(), auto()
    CORRECTION, CANCEL = auto(), auto()


class Frame(Named):
    """Filler, but for what it says of its neighbours."""

    FROM, TO, IN = auto(), auto(), auto()


Place = Mention | Spot
Sense = Wish | Place | Absent | Aspect | Link | Frame | Topic

# The kinds that the language model knows too, and then the rest.
KINDS = {
    Spot.TV: (Kind.TV,),
    Spot.MEDIA: (Kind.TV, Kind.SPEAKER),
    Spot.FAN: (Kind.FAN,),
    Spot.COVER: (Kind.COVER,),
    Spot.THERMOSTAT: (Kind.THERMOSTAT,),
}
NOUNS = {**KINDS, Spot.SPEAKER: (Kind.SPEAKER,), Spot.PLUG: (Kind.PLUG,)}


@dataclass(frozen=True)
class Token:
    role: Role
    sense: Sense | None
    start: int
    words: Phrase

    @property
    def end(self) -> int:
        return self.start + len(self.words)

    @property
    def span(self) -> range:
        return range(self.start, self.end)

    @property
    def said(self) -> str:
        return " ".join(self.words)

    @property
    def mention(self) -> Mention | None:
        return self.sense if isinstance(self.sense, Mention) else None

    @property
    def is_filler(self) -> bool:
        return self.role in (Role.FILLER, Role.FRAME)

    @property
    def is_verb(self) -> bool:
        return self.role in (Role.VERB, Role.WISHING_VERB)

    @property
    def is_wish(self) -> bool:
        """And no verb."""
        return self.role in (Role.WISH, Role.LOOK)

    @property
    def is_place(self) -> bool:
        return self.role in (Role.NAME, Role.PLACE, Role.ABSENT)
