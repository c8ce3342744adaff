"""The speakers of the house, ours and the satellites': which of them rings a bell, and which makes an announcement."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from lamplighter.errors import RefusalError, UnavailableError
from lamplighter.home.devices import Home, name_key
from lamplighter.home.frozen import Frozen
from lamplighter.home.naming import listed, the
from lamplighter.language.english import load
from lamplighter.legible import legible_name
from lamplighter.voice.settings import SoundControls
from lamplighter.voice.status import Status

OWN = "voice"  # the origin of what our own microphone hears
MAX_MESSAGE_CHARACTERS = 300
MOST_WAITING = 5  # announcements, at one speaker


class Rooms(Frozen):
    """Where something is to be heard. With no names, on our own speaker.

    They are names and not ids, since a satellite may stand in a room without lamps, and must ring without a bridge.
    """

    names: tuple[str, ...] = ()
    everywhere: bool = False

    @classmethod
    def of(cls, *names: str | None) -> Rooms:
        return cls(names=tuple(filter(None, names)))

    @property
    def label(self) -> str:
        """Such as "the study and Maya's room"."""
        if self.everywhere or not self.names:
            return _words("every_room" if self.everywhere else "own_speaker")
        return listed([the(name) for name in self.names])


EVERY_ROOM = Rooms(everywhere=True)


class Announcement(Frozen):
    message: str
    rooms: Rooms = EVERY_ROOM


@dataclass(frozen=True)
class Announced:
    reply: str  # where it is said, and where it could not be
    spoken: tuple[str, ...]  # rooms
    missed: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Speaker:
    origin: str
    room: str | None
    status: Status
    sound: SoundControls
    notify: Callable[[], None] = lambda: None  # its status has something new to say

    def is_in(self, rooms: Rooms) -> bool:
        if not (rooms.everywhere or rooms.names):
            return self.origin == OWN
        return rooms.everywhere or name_key(self.room or "") in map(name_key, rooms.names)


class Speakers:
    """Safe to call from any thread, and waits for nothing. Only the running service has any."""

    def __init__(self) -> None:
        self.is_quiet: Callable[[], bool] = lambda: False  # whether these are the quiet hours
        self._by_origin: dict[str, Speaker] = {}

    def add(self, speaker: Speaker) -> None:
        self._by_origin[speaker.origin] = speaker

    def remove(self, origin: str) -> None:
        self._by_origin.pop(origin, None)

    def all(self) -> list[Speaker]:
        return list(self._by_origin.values())

    def sound_of(self, origin: str) -> SoundControls | None:
        """The volume and mute of the satellite, or our own speaker, that a request came through."""
        return speaker.sound if (speaker := self._by_origin.get(origin)) else None

    def rooms_named(self, names: Iterable[str], home: Home) -> Rooms:
        """A zone, such as "upstairs", stands for those of its rooms that have a speaker."""
        found: list[str] = []
        for name in names:
            group = home.group_named(name)
            within = [
                room.name
                for room in home.rooms
                if group and room.device_ids and set(room.device_ids) <= set(group.device_ids)
            ]
            asked = Rooms.of(name, group.name if group else None, *within)
            found += _rooms_of([one for one in self.all() if one.is_in(asked)]) or [group.name if group else name]
        return Rooms.of(*dict.fromkeys(found))

    def announce(self, announcement: Announcement, origin: str | None = None) -> Announced:
        """The speaker at `origin` is left out if there are others. Raises if it can be said nowhere."""
        message, rooms = legible_name(announcement.message), announcement.rooms
        if not any(map(str.isalnum, message)) or len(message) > MAX_MESSAGE_CHARACTERS:
            raise RefusalError(_words("bad_message", MAX_MESSAGE_CHARACTERS))
        if not self._by_origin:
            raise UnavailableError(_words("not_the_service"))
        wanted = [speaker for speaker in self.all() if speaker.is_in(rooms)]
        lacking = [name for name in rooms.names if not any(speaker.is_in(Rooms.of(name)) for speaker in wanted)]
        if not wanted:
            raise RefusalError(_words("no_speaker", rooms.label))
        wanted = [speaker for speaker in wanted if speaker.origin != origin] or wanted
        able = [one for one in wanted if one.status.can_speak and len(one.status.announcements) < MOST_WAITING]
        if not able:
            raise UnavailableError(_words("unreachable", _label(wanted)))
        for speaker in able:
            speaker.status.announcements.append(message)
            speaker.notify()
        away = [speaker for speaker in wanted if speaker.room not in {one.room for one in able}]
        told = [
            _words("announced_softly" if self.is_quiet() else "announced", _label(able)),
            *([_words("unreachable", _label(away))] if away else []),
            *([_words("no_speaker", Rooms.of(*lacking).label)] if lacking else []),
        ]
        return Announced(" ".join(told), _rooms_of(able), (*_rooms_of(away), *lacking))

    def for_a_bell(self, rooms: Rooms) -> list[Speaker]:
        """A bell is never lost: for a room that cannot be reached, our own speaker rings, or failing that all do."""
        everyone = self.all()
        wanted = [speaker for speaker in everyone if speaker.is_in(rooms)]
        places = [Rooms.of(name) for name in rooms.names] or [rooms]
        if all(any(one.status.can_speak and one.is_in(place) for one in wanted) for place in places):
            return wanted
        own = [speaker for speaker in everyone if speaker.origin == OWN and speaker.status.can_speak]
        return list(dict.fromkeys([*wanted, *(own or everyone)]))

    def as_rung(self, rooms: Rooms, own: Rooms) -> Rooms:
        """With our `own` room in place of those that have no speaker. Outside the service, that is not known."""
        if rooms.everywhere or (rooms.names and not self._by_origin):
            return rooms
        served = [name for name in rooms.names if any(one.is_in(Rooms.of(name)) for one in self.all())]
        return Rooms.of(*dict.fromkeys([*served, *(() if served and len(served) == len(rooms.names) else own.names)]))

    def ring(self, bells: Iterable[tuple[Rooms, str]]) -> None:
        """Takes all that sound now, each with its words, and silences the rest."""
        routed = [(self.for_a_bell(rooms), words) for rooms, words in bells]
        for speaker in self.all():
            ringing = " ".join(words for speakers, words in routed if speaker in speakers) or None
            if ringing != speaker.status.ringing:
                speaker.status.ringing = ringing
                speaker.notify()


def _rooms_of(speakers: list[Speaker]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(speaker.room for speaker in speakers if speaker.room))


def _label(speakers: list[Speaker]) -> str:
    return listed(list(dict.fromkeys(Rooms.of(speaker.room).label for speaker in speakers)))


def _words(key: str, *about: object) -> str:
    return str(load("speakers")[key]).format(*about)
