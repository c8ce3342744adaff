"""A routine as it is stored. A field's name and sense are for ever."""

from __future__ import annotations

from calendar import monthrange
from dataclasses import dataclass, field
from datetime import date, time
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from lamplighter.home.devices import State, Turning
from lamplighter.home.frozen import Frozen
from lamplighter.home.plan import Plan, Target
from lamplighter.speakers import Announcement, Rooms

MAX_ROUTINES = 100
NO_PLAN = Plan(steps=())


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
    earliest: time | None = None  # "but not before 6"
    latest: time | None = None


class Interval(Frozen):
    """Every so many seconds, counted from `start`."""

    kind: Literal["interval"] = "interval"
    start: AwareDatetime
    seconds: Annotated[float, Field(gt=0)]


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
    turn: Turning | Literal["either"] | None = None  # of its dial, and not a button


class Contact(Frozen):
    """A door or a window."""

    kind: Literal["contact"] = "contact"
    sensor: str
    label: str
    open: bool
    seconds: float = 0


class DeviceState(Frozen):
    kind: Literal["state"] = "state"
    target: Target
    state: Literal["on", "off", "open", "closed", "playing", "paused"]
    seconds: float = 0


class Phrase(Frozen):
    kind: Literal["phrase"] = "phrase"
    words: str


class Away(Frozen):
    """Evenings that differ from day to day, in these rooms."""

    kind: Literal["away"] = "away"
    living_rooms: tuple[Target, ...]
    bedrooms: tuple[Target, ...]


class Daylight(Frozen):
    """The white of these lamps follows the day."""

    kind: Literal["daylight"] = "daylight"
    target: Target


Moment = Daily | Sun
Timed = Once | Daily | Sun | Interval
Circumstance = Weather | Temperature | Motion | Contact | DeviceState  # true for a while, so also fit as a condition
Watched = Circumstance | Button
Trigger = Timed | Watched | Phrase | Away | Daylight


class Cycle(Frozen):
    """Days that come round, but not every week: "every other Thursday", "the first of every month"."""

    unit: Literal["day", "week", "month", "year"]
    start: date  # in the first day, week, month or year that counts
    every: Annotated[int, Field(ge=1)] = 1
    day: int | None = None  # of the month; -1 is its last, and so is one that the month lacks
    week: int | None = None  # which of the month's Mondays, or whatever the weekday is; -1 is the last

    def includes(self, on: date) -> bool:
        start, length = self.start, monthrange(on.year, on.month)[1]
        months = (on.year - start.year) * 12 + on.month - start.month
        weeks = ((on - start).days + start.weekday()) // 7
        passed = {"day": (on - start).days, "week": weeks, "month": months, "year": months / 12}[self.unit]
        is_its_day = self.day is None or on.day == (self.day if 0 < self.day <= length else length)
        is_its_week = self.week in (None, (on.day + 6) // 7) or (self.week == -1 and on.day + 7 > length)
        return passed >= 0 and passed % self.every == 0 and is_its_day and is_its_week


class Conditions(Frozen):
    days: tuple[Annotated[int, Field(ge=0, le=6)], ...] = ()  # Monday is 0; empty is every day
    on_date: date | None = None
    after: Moment | None = None
    before: Moment | None = None
    dark: bool | None = None
    given: tuple[Circumstance, ...] = ()
    first_day: date | None = None
    last_day: date | None = None
    cycle: Cycle | None = None

    def allows(self, day: date) -> bool:
        in_period = (self.first_day or day) <= day <= (self.last_day or day)
        is_its_turn = self.cycle is None or self.cycle.includes(day)
        return in_period and is_its_turn and day.weekday() in (self.days or range(7)) and self.on_date in (None, day)


class Span(Frozen):
    """How long the action lasts. With neither field, as long as the trigger holds."""

    seconds: float | None = None
    until: Moment | None = None
    then_off: bool = False  # it ends with off, and not as things were
    plugs_only: bool = False  # nobody asked for an end, but a plug must not stay on for ever


class Bell(Frozen):
    """Makes a routine ring. An alarm's plan is the sunrise that leads up to that, and a timer's follows its end."""

    kind: Literal["timer", "alarm", "reminder"]
    label: str = ""  # in the owner's words
    seconds: float = 0  # a timer's length
    room: Target | None = None  # whose lit lamps pulse
    rings_in: Rooms = Rooms()


@dataclass(frozen=True)
class ClockMark:
    """The clock by which a record's times were reckoned. It is no part of what the record says, so all are equal."""

    epoch: float | None = field(default=None, compare=False)  # the time, less the seconds since the machine started
    zone: str = field(default="", compare=False)


class Clocked(Frozen):
    clock: ClockMark = Field(ClockMark(), exclude=True)  # its table sets and stores this


class Routine(Clocked):
    version: Literal[1] = 1
    trigger: Annotated[Trigger, Field(discriminator="kind")]
    conditions: Conditions = Conditions()
    plan: Plan = NO_PLAN
    action: str = ""  # the plan in words
    bell: Bell | None = None
    announcement: Announcement | None = None  # made at each run, beside the plan if there is one
    request: str | None = None  # for a phrase: words that are asked afresh each time, where no plan can hold them
    name: str | None = None
    opening: Plan | None = None  # set at once, for the plan to fade from
    span: Span | None = None
    single: bool = False  # it is removed after one run
    unless_changed: dict[str, State] = Field(default_factory=dict)  # lamps that differ by then are spared

    paused: bool = False
    paused_at: AwareDatetime | None = None
    paused_until: AwareDatetime | None = None
    armed_at: AwareDatetime  # nothing that fell due earlier is run
    settled: tuple[AwareDatetime, ...] = ()  # the latest times that were run, missed or skipped
    skip_next: bool = False  # for triggers whose time is not known
    holding: bool = False  # it has fired, and its trigger has not ended yet
    dawned_for: AwareDatetime | None = None  # the latest ring whose sunrise was begun
    last_run: AwareDatetime | None = None
    last_reply: str | None = None

    @property
    def trigger_name(self) -> str:
        """As the command line reports it."""
        if isinstance(self.trigger, Once | Daily | Interval | Away | Daylight):
            return "time"
        return "weather" if needs_forecast(self.trigger) else self.trigger.kind

    @property
    def kind(self) -> str:
        return self.bell.kind if self.bell else "phrase" if isinstance(self.trigger, Phrase) else "routine"

    @property
    def targets(self) -> list[Target]:
        """What it moves."""
        if isinstance(self.trigger, Away):
            return [*self.trigger.living_rooms, *self.trigger.bedrooms]
        if isinstance(self.trigger, Daylight):
            return [self.trigger.target]
        return list(dict.fromkeys(step.target for step in self.plan.steps))

    @property
    def watched(self) -> tuple[Trigger, ...]:
        return (self.trigger, *self.conditions.given)


class Ending(Clocked):
    """What a run still owes. It is stored before the run, outlives its routine, and is tried until it is done."""

    version: Literal[1] = 1
    routine_id: int
    description: str
    plan: Plan
    due: AwareDatetime | None  # None: when the routine's trigger ends
    is_delay: bool = False
    is_clock_time: bool = False  # "until 11" stays 11 in a new time zone
    expires: AwareDatetime | None = None  # for the part of a run that a silent hub missed
    unless_changed: dict[str, State] = Field(default_factory=dict)


class Ring(Clocked):
    """A bell that sounds now, or that was missed and has not been spoken of yet."""

    version: Literal[1] = 1
    bell: Bell
    due: AwareDatetime
    until: AwareDatetime
    was_heard: bool = True  # False: we were not running at the time


def needs_forecast(trigger: Trigger) -> bool:
    return isinstance(trigger, Weather) or (isinstance(trigger, Temperature) and trigger.sensor is None)
