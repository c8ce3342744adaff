"""What is wanted, in terms of meaning. Routines store plans, so a field's name and sense are for ever."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from lamplighter.home.colour import Colour
from lamplighter.home.devices import TIMED_EFFECTS, XY, Device, Home, Kind, State, Verb
from lamplighter.home.frozen import Frozen
from lamplighter.home.showing import Selection

MAX_FADE_SECONDS = 6000  # a Hue bridge fades for no longer
MAX_TIMED_SECONDS = 21600  # but for a sunrise or a sunset; also the longest signal

Percent = Annotated[float, Field(ge=0, le=100)]


class Target(Frozen):
    """Ids are resolved when the plan is applied, so a new bulb joins in. One that is gone selects nothing."""

    label: str  # as it is said: "the kitchen"
    groups: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()
    everywhere: bool = False
    kinds: tuple[Kind, ...] = (Kind.LAMP,)  # what `groups` and `everywhere` select; never plugs
    without: tuple[str, ...] = ()  # ids of groups and devices
    only: Selection | None = None

    def select(self, home: Home) -> list[Device]:
        def expand(ids: tuple[str, ...]) -> list[str]:
            return [member for i in ids for member in (home.groups[i].device_ids if i in home.groups else (i,))]

        swept = [
            home.devices[i] for i in (home.devices if self.everywhere else expand(self.groups)) if i in home.devices
        ]
        chosen = {device.id: device for device in swept if device.kind in self.kinds and not device.protected}
        chosen |= {i: home.devices[i] for i in self.devices if i in home.devices}
        spared = set(expand(self.without))
        left = [device for device in chosen.values() if device.id not in spared]
        return self.only.among(left) if self.only else left


class Setting(Frozen):
    """One lamp's part in a saved look."""

    on: bool
    level: Percent | None = None
    kelvin: float | None = None
    xy: XY | None = None
    effect: str | None = None
    gradient: tuple[XY, ...] = ()

    @classmethod
    def of(cls, state: State) -> Setting:
        effect = None if state.effect in TIMED_EFFECTS else state.effect
        return cls(
            on=state.on, level=state.level, kelvin=state.kelvin, xy=state.xy, effect=effect, gradient=state.gradient
        )


class Change(Frozen):
    power: bool | None = None
    toggle: bool = False
    level: Percent | None = None  # or the place on another device's dial
    step: float | None = None  # percentage points; on a dial, 25 is one of its steps
    never_brighter: bool = False  # `level` is a ceiling for lamps that are on
    warmth: float | None = None  # mireds; more is warmer
    palette: tuple[Colour, ...] = ()  # spread over the target's lamps
    look: str | None = None  # its name. A lamp that cannot show a look's colours does its best, unremarked
    scenes: tuple[str, ...] = ()  # ids
    settings: dict[str, Setting] = Field(default_factory=dict)  # by device id
    effect: Literal["blink", "flash", "loop", "stop"] | None = None  # flash is a single blink
    fade_seconds: Annotated[float, Field(ge=0, le=MAX_TIMED_SECONDS)] | None = None
    degrees: float | None = None
    degrees_step: float | None = None
    verb: Verb | None = None
    source: str | None = None
    animation: str | None = None  # the effect that takes the palette's place, on the lamps that have it
    dynamic: bool = False  # the scenes are to be played
    blink_seconds: Annotated[float, Field(gt=0, le=MAX_TIMED_SECONDS)] | None = None  # for lamps that can time it
    layered: bool = False  # each lamp takes the share of `level` and `palette` that suits its role
    stays_dark: bool = False  # a lamp that is off stays off

    @property
    def is_relative(self) -> bool:
        absolute = self.power is not None or self.level is not None or self.palette or self.scenes or self.settings
        return not absolute and (self.step is not None or self.warmth is not None)


class Step(Frozen):
    target: Target
    change: Change

    @property
    def adjusts(self) -> bool:
        """It is meant for the lamps that are on, because they are on."""
        return self.change.power is None and (self.change.is_relative or self.target.only is not None)

    @property
    def depends_on_state(self) -> bool:
        change = self.change
        return bool(self.target.only or change.toggle or change.step or change.warmth or change.never_brighter)


class Plan(Frozen):
    """Where two steps set the same thing on one device, the later wins."""

    steps: tuple[Step, ...]
