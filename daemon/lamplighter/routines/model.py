"""A routine as it is stored. A field's name and sense are for ever."""

from __future__ import annotations

from datetime import date, time
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from lamplighter.home.devices import State
from lamplighter.home.frozen import Frozen
from lamplighter.home.plan import Plan, Target

MAX_ROUTINES = 100


class Once(Frozen):
    kind: Literal["once"] = "once"
    at: AwareDatetime
    is_delay: bool = False  # "in ten minutes" keeps its length when the clock is corrected


class Daily(Frozen):
    kind: Literal["daily"] = "daily"
    at: time


class Sun(Frozen):
    kind: Literal["sun"] = "sun"
    event: Literal["dawn", "sunrise", "sunset", "dusk"]
    offset_minutes: int = 0


class Sky(StrEnum):
    RAIN = "rain"
    SNOW = "snow"
    THUNDER = "thunder"
    FOG = "fog"
    CLOUD = "cloud"
    CLEAR = "clear"
    WIND = "wind"


class Weather(Frozen):
    kind: Literal["weather"] = "weather"
    sky: Sky
    present: bool = True  # False: when it stops


class Temperature(Frozen):
    kind: Literal["temperature"] = "temperature"
    sensor: str | None  # None: outdoors, by the weather service
    label: str
    above: bool
    degrees: float
    fahrenheit: bool = False


class Motion(Frozen):
    kind: Literal["motion"] = "motion"
    sensors: tuple[str, ...]
    label: str
    present: bool = True
    seconds: float = 0  # for how long it must have been so


class Button(Frozen):
    kind: Literal["button"] = "button"
    sensor: str
    label: str
    button: int | None  # None: any
    held: bool = False


class DeviceState(Frozen):
    kind: Literal["state"] = "state"
    target: Target
    state: Literal["on", "off", "open", "closed", "playing", "paused"]
    seconds: float = 0


Moment = Daily | Sun
Timed = Once | Daily | Sun
Circumstance = Weather | Temperature | Motion | DeviceState  # true for a while, so also fit to be a condition
Trigger = Timed | Circumstance | Button


class Conditions(Frozen):
    days: tuple[Annotated[int, Field(ge=0, le=6)], ...] = ()  # Monday is 0; empty is every day
    on_date: date | None = None
    after: Moment | None = None
    before: Moment | None = None
    dark: bool | None = None
    given: tuple[Circumstance, ...] = ()


class Span(Frozen):
    """How long the action lasts. With neither field, as long as the trigger holds."""

    seconds: float | None = None
    until: Moment | None = None
    then_off: bool = False  # it ends with off, and not as things were
    plugs_only: bool = False  # nobody asked for an end, but a plug must not stay on for ever


class Routine(Frozen):
    version: Literal[1] = 1
    trigger: Annotated[Trigger, Field(discriminator="kind")]
    conditions: Conditions = Conditions()
    plan: Plan
    action: str  # the plan in words
    opening: Plan | None = None  # set at once, for the plan to fade from
    span: Span | None = None
    single: bool = False  # it is removed after one run
    unless_changed: dict[str, State] = Field(default_factory=dict)  # lamps that differ by then are spared

    paused: bool = False
    armed_at: AwareDatetime  # nothing that fell due earlier is run
    settled: tuple[AwareDatetime, ...] = ()  # the latest times that were run, missed or skipped
    skip_next: bool = False  # for triggers whose time is not known
    holding: bool = False  # it has fired, and its trigger has not ended yet
    last_run: AwareDatetime | None = None
    last_reply: str | None = None

    @property
    def trigger_name(self) -> str:
        """As the command line reports it."""
        if isinstance(self.trigger, Once | Daily):
            return "time"
        return "weather" if needs_forecast(self.trigger) else self.trigger.kind

    @property
    def watched(self) -> tuple[Trigger, ...]:
        return (self.trigger, *self.conditions.given)


class Ending(Frozen):
    """What a run still owes. It is stored before the run, outlives its routine, and is tried until it is done."""

    version: Literal[1] = 1
    routine_id: int
    description: str
    plan: Plan
    due: AwareDatetime | None  # None: when the routine's trigger ends
    is_delay: bool = False
    unless_changed: dict[str, State] = Field(default_factory=dict)


def needs_forecast(trigger: Trigger) -> bool:
    return isinstance(trigger, Weather) or (isinstance(trigger, Temperature) and trigger.sensor is None)
