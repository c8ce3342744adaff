"""Sets a timer, an alarm or a reminder. Each is a routine that rings."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Self

from lamplighter.dialogue.skill import Answer
from lamplighter.home.targets import of_groups
from lamplighter.language.english import reply
from lamplighter.routines.manage import keep
from lamplighter.routines.model import Bell, Once, Routine
from lamplighter.skills import actions
from lamplighter.skills.registry import Household, MissingError, refusal, say, skill
from lamplighter.skills.schedule import Habit, timings
from lamplighter.speakers import EVERY_ROOM, OWN, Rooms
from lamplighter.understanding.parts import Name
from lamplighter.understanding.request import Request
from lamplighter.understanding.time.when import NO_TIME, When

MOST = {"timer": 1, "alarm": 6, "reminder": 6}  # times of day, in one request


@dataclass(frozen=True, kw_only=True)
class SetBell(Request):
    time: When = NO_TIME
    lasts: When = NO_TIME
    name: Name | None = None
    who: Name | None = None
    place: Name | None = None
    light: Name | None = None  # "with a sunrise"

    @property
    def is_complete(self) -> bool:
        when = self.time
        return bool(when.length or when.interval or when.number or 0 < len(when.instants) <= MOST[self.thing])

    def joined(self, following: Request) -> Self | None:
        """In "the dentist is on Tuesday, set an alarm for one", neither half is a bell by itself."""
        if not (isinstance(following, SetBell) and following.kind == self.kind) or (self.name and following.name):
            return None
        when = None if self.is_complete and following.is_complete else self.time.merged(following.time)
        return (
            replace(self, time=when, name=self.name or following.name, who=self.who or following.who) if when else None
        )


@skill("set timer", "set alarm", "set reminder")
def set_bell(request: SetBell, household: Household) -> Answer:
    almanac, kind, room = household.almanac, request.thing, household.situation.room
    when, lasts = _when(request), request.lasts if request.time else NO_TIME
    if not (when.instants or when.length or when.interval):
        raise MissingError(reply("ask_length" if kind == "timer" else "ask_time"), "time")
    if len(when.instants) > MOST[kind]:
        raise refusal("not_followed", when.words)
    rooms, note = _rooms(request, household)
    routines, now = [], almanac.clock.now()
    for timing in timings(when, almanac, Habit.ALARM if kind == "alarm" else Habit.REMINDER, lasts):
        if timing.trigger is None or timing.span:
            raise refusal("not_followed", f"{when.words} {lasts.words}".strip())
        is_a_timer = kind == "timer" and isinstance(timing.trigger, Once)
        seconds = (
            round((timing.trigger.at - now).total_seconds()) if is_a_timer and isinstance(timing.trigger, Once) else 0
        )
        fields = {
            "label": _label(request),
            "seconds": seconds,
            "room": of_groups([room]) if is_a_timer and room else None,
        }
        bell = Bell.model_validate(
            {"kind": "reminder" if kind == "timer" and not is_a_timer else kind, "rings_in": rooms} | fields
        )
        routine = Routine(
            trigger=timing.trigger, conditions=timing.conditions, bell=bell, single=timing.single, armed_at=now
        )
        if almanac.next_run(routine) is None:
            raise refusal("no_run")
        routines.append(_with_a_sunrise(routine, request, household) if request.light and kind == "alarm" else routine)
    return keep(household.book, sorted(routines, key=lambda one: almanac.next_run(one) or now)).saying_too(note)


def _when(request: SetBell) -> When:
    """A bell rings at one moment, so "before five" is at five. For a timer, a bare number is minutes."""
    when = request.time or request.lasts
    if when.number and (request.thing == "timer" or not when.instants or when.words.lower().startswith("in ")):
        return When(when.words, length=timedelta(minutes=when.number))
    if not (when.instants or when.interval) and (edge := when.after or when.before or when.until or when.latest):
        return replace(when, instants=(edge,), after=None, before=None, until=None, latest=None)
    return (
        replace(when, lasting=False, direction=max(0, when.direction)) if when.says_only("length", "lasting") else when
    )


def _label(request: SetBell) -> str:
    if request.name is None:
        return ""
    if request.thing != "reminder":
        return request.name.label
    is_for_another = request.who and not request.who.is_one_of("speaker")
    return f"{request.who.words}, {request.name.words}" if request.who and is_for_another else request.name.words


def _with_a_sunrise(routine: Routine, request: SetBell, household: Household) -> Routine:
    dawn = actions.sunrise(actions.sleepers_room(request.place, request.who, household))
    return routine.model_copy(
        update=dawn.fields | {"action": reply("after_a_sunrise", dawn.plan.steps[0].target.label)}
    )


def rooms_for(named: Name, household: Household) -> Rooms:
    """Where to be heard by a person, or in a place. A satellite may stand in a room that has no lamps."""
    if named.is_one_of("whole_home"):
        return EVERY_ROOM
    speakers, names = household.book.speakers, list[str]()
    for part in [named] if named.target else named.parted():
        own = [one.room for one in speakers.all() if one.room and part.calls(one.room)]
        groups = [household.home.groups[i] for i in part.target.groups] if part.target else []
        names += own or [group.name for group in groups or actions.rooms_of(part, household)]
    return speakers.rooms_named(names, household.home)


def _rooms(request: SetBell, household: Household) -> tuple[Rooms, str]:
    """Where it was said to ring, or else where it was set. Whoever might expect another place is told."""
    named, source, speakers = request.place or request.who, household.source, household.book.speakers
    here, own = Rooms.of(source.room), Rooms.of(household.book.config.room)
    usual = here if source.origin != OWN and any(one.is_in(here) for one in speakers.all()) else Rooms()
    is_for_another = named is not None and not named.is_one_of("speaker")
    rooms = rooms_for(named, household) if named and is_for_another else usual
    rooms = usual if rooms == Rooms() else rooms
    at_own = source.origin == OWN or (
        own.names and household.home.group_named(own.names[0]) == household.situation.room
    )
    if not is_for_another and (usual.names or at_own):
        return rooms, ""
    return rooms, say("rings_in", sounding.label) if (sounding := speakers.as_rung(rooms, own)) != Rooms() else say(
        "rings_here"
    )
