"""A snapshot of the home, in terms that no hub owns. An id begins with its hub, and survives a rename."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Literal

XY = tuple[float, float]
Gamut = tuple[XY, XY, XY]
Turning = Literal["clockwise", "anticlockwise"]

SUNRISE, SUNSET = TIMED_EFFECTS = ("sunrise", "sunset")


def name_key(name: str) -> str:
    """For comparing names. A phone types a curly apostrophe where a keyboard types a straight one."""
    return name.strip().casefold().replace("\u2019", "'")


class Kind(StrEnum):
    LAMP = "lamp"
    PLUG = "plug"
    TV = "tv"
    SPEAKER = "speaker"
    FAN = "fan"
    COVER = "cover"
    THERMOSTAT = "thermostat"
    SCENE = "scene"  # a hub's own scene, whose members we cannot see
    BARRIER = "barrier"  # locks, alarms, garage doors and gates: known only so that they can be refused


class Verb(StrEnum):
    PLAY = "play"
    PAUSE = "pause"
    NEXT = "next"
    PREVIOUS = "previous"
    MUTE = "mute"
    UNMUTE = "unmute"
    STOP = "stop"


@dataclass(frozen=True, slots=True)
class Dial:
    """The one number that a device other than a lamp has: volume, speed, position or target temperature."""

    low: float = 0
    high: float = 100
    step: float = 10  # what "up" and "down" mean
    unit: str = "percent"  # or "degrees"


@dataclass(frozen=True, slots=True)
class Abilities:
    power: bool = True  # for a cover, on is open
    level: bool = False
    kelvin: tuple[float, float] | None = None  # warmest, coolest
    gamut: Gamut | None = None
    loop: bool = False
    blink: bool = False
    dial: Dial | None = None
    verbs: frozenset[Verb] = frozenset()
    sources: tuple[str, ...] = ()
    effects: frozenset[str] = frozenset()  # that the lamp runs by itself: "candle", and the timed ones
    gradient: int = 0  # how many colours it can show along its length
    signal: int | None = None  # in how many colours it can blink for a set time; with 0, in its own


@dataclass(frozen=True, slots=True)
class State:
    """At most one of `kelvin` and `xy` is set: the one that the lamp shows, or would show if on."""

    on: bool = False
    reachable: bool = True
    level: float | None = None  # percent, not rounded, so that it can be restored exactly
    kelvin: float | None = None
    xy: XY | None = None
    looping: bool = False
    blinking: bool = False
    value: float | None = None  # on the device's dial
    playing: bool | None = None
    muted: bool | None = None
    source: str | None = None
    effect: str | None = None
    gradient: tuple[XY, ...] = ()  # `xy` is then one of these
    scene_id: str | None = None  # of a scene that goes on changing it
    signalling: bool = False  # its blinking ends by itself
    fading_to: float | None = None  # `level` is on the way there, in a fade of ours

    @property
    def moving(self) -> bool:
        return self.on and bool(self.effect or self.scene_id)


@dataclass(frozen=True, slots=True)
class Device:
    id: str
    name: str
    kind: Kind
    abilities: Abilities
    state: State
    aliases: tuple[str, ...] = ()
    protected: bool = False  # the owner said never to touch it
    hardware_id: str | None = None  # a Zigbee address, by which two hubs' views of one lamp are matched
    archetype: str = ""  # Hue's word for a lamp's shape: "ceilinground", "table_shade"
    outage: str = ""  # why its hub is silent: "the bridge is not answering". Its state is then unknown


@dataclass(frozen=True, slots=True)
class Group:
    id: str
    name: str
    device_ids: tuple[str, ...]
    is_zone: bool = False
    aliases: tuple[str, ...] = ()
    purpose: str = ""  # the kind of room that it is, whatever its name: "Bedroom"


@dataclass(frozen=True, slots=True)
class Scene:
    id: str
    name: str
    device_ids: tuple[str, ...]
    group_id: str | None = None
    dynamic: bool = False  # it can be played, and its colours then drift
    smart: bool = False  # it follows the time of day, and cannot be shown still or in part
    active: bool = False


@dataclass(frozen=True, slots=True)
class ButtonEvent:
    button: int  # 1 is the top one, and 0 a dial
    held: bool
    stamp: str  # differs from one press to the next
    turn: Turning | None = None


@dataclass(frozen=True, slots=True)
class Sensor:
    """One physical sensor or switch. A reading that it does not make is None."""

    id: str
    name: str
    group_id: str | None = None
    motion: bool | None = None
    celsius: float | None = None
    dark: bool | None = None
    buttons: int = 0
    last_button: ButtonEvent | None = None
    reading: str | None = None  # anything else that it measures, as it would be said: "54 percent"
    aliases: tuple[str, ...] = ()
    open: bool | None = None  # a door or a window
    dial: bool = False
    pushed: bool = False  # `last_button` is then set only in the news of a press, and is never an old one
    hardware_id: str | None = None


@dataclass(frozen=True)
class Home:
    devices: Mapping[str, Device] = field(default_factory=dict)
    groups: Mapping[str, Group] = field(default_factory=dict)
    scenes: Mapping[str, Scene] = field(default_factory=dict)
    sensors: Mapping[str, Sensor] = field(default_factory=dict)
    fahrenheit: bool = False
    outages: tuple[str, ...] = ()  # a speakable sentence for each hub that could not be read
    partial: bool = False  # a busy bridge left out what only its v2 API knows
    spared: frozenset[str] = frozenset()  # the `never_touch` names that a hub matched by itself, as name keys

    @property
    def rooms(self) -> list[Group]:
        return [group for group in self.groups.values() if not group.is_zone]

    @cached_property
    def effects(self) -> frozenset[str]:
        """Those that any lamp has."""
        return frozenset().union(*{device.abilities.effects for device in self.devices.values()})

    @property
    def heard(self) -> Home:
        """Without the devices of silent hubs."""
        return replace(self, devices={i: d for i, d in self.devices.items() if not d.outage}) if self.outages else self

    def members(self, group: Group) -> list[Device]:
        return [self.devices[i] for i in group.device_ids if i in self.devices]

    def room_of(self, device_id: str) -> Group | None:
        return next((room for room in self.rooms if device_id in room.device_ids), None)

    def group_named(self, name: str) -> Group | None:
        """A room wins over a zone of the same name."""
        found = [g for g in self.groups.values() if name_key(name) in map(name_key, (g.name, *g.aliases))]
        return min(found, key=lambda group: group.is_zone, default=None)
