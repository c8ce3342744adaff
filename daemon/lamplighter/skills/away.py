"""Makes the home look lived in until a date, or until "we're back"."""

from __future__ import annotations

from dataclasses import dataclass, replace

from lamplighter.dialogue.skill import Answer
from lamplighter.home.devices import Group
from lamplighter.home.naming import listed
from lamplighter.home.targets import of_groups
from lamplighter.language.english import reply
from lamplighter.language.text import normalise
from lamplighter.routines.manage import keep, undoably
from lamplighter.routines.model import Away, Conditions, Routine
from lamplighter.skills.listing import describe
from lamplighter.skills.registry import Household, MissingError, answered, refusal, say, skill
from lamplighter.understanding.parts import PARTS, Name
from lamplighter.understanding.request import Request
from lamplighter.understanding.time.when import DAY, NO_TIME, When


@dataclass(frozen=True, kw_only=True)
class Trip(Request):
    time: When = NO_TIME
    lasts: When = NO_TIME
    place: Name | None = None
    spared: tuple[Name, ...] = ()

    excuses = ("negation", "condition", "time")  # "in the evenings, while we're not here"


@skill("set away", "mention away")
def start(request: Trip, household: Household) -> Answer:
    trips = _trips(household)
    if request.verb == "mention" and not (trips or request.confirmed):
        raise MissingError(reply("offer_away"), "confirmed")
    earlier = next((trip.trigger for trip in trips.values() if isinstance(trip.trigger, Away)), None)
    away = earlier if earlier and not (request.place or request.spared) else _rooms(request, household)
    names = [room.label for room in (*away.living_rooms[:1], *away.bedrooms, *away.living_rooms[1:])]
    names[2:] = [reply("other_rooms", len(names) - 2)] if len(names) > 3 else names[2:]
    action, now = reply("look_lived_in", listed(names)), household.almanac.clock.now()
    routine = Routine(trigger=away, conditions=_dates(request, household), action=action, armed_at=now)
    return replace(keep(household.book, [routine], replaced=trips), subject="away").saying_too(reply("say_we_are_back"))


@skill("show away")
def show(request: Trip, household: Household) -> Answer:
    trips = _trips(household)
    return replace(describe(trips, household.almanac), subject="away") if trips else answered("not_away")


@skill("delete away")
def end(request: Trip, household: Household) -> Answer | None:
    book, trips = household.book, _trips(household)

    def change() -> str:
        for routine_id in trips:
            book.delete(routine_id)
        for ending_id, ending in book.endings.all().items():
            if ending.routine_id in trips:  # a room that is lit now stays lit for those who have come in
                book.endings.delete(ending_id)
        return say("welcome_back")

    return undoably(book, list(trips), change) if trips else answered("not_away")


def _trips(household: Household) -> dict[int, Routine]:
    return {i: routine for i, routine in household.book.routines.all().items() if isinstance(routine.trigger, Away)}


def _dates(request: Trip, household: Household) -> Conditions:
    """The last day is the day of coming back."""
    when, today = request.time.merged(request.lasts), household.almanac.local().date()
    if when is None:
        raise refusal("not_followed", request.lasts.words)
    when = replace(when, lasting=when.lasting or bool(request.lasts.length), repeats=False)
    if (period := when.period(today)) is None:
        return Conditions(first_day=when.first)
    first, last = period
    is_a_weekend = (first.weekday(), last - first) == (5, DAY)  # which starts on Friday evening
    names_the_return = when.until_last or is_a_weekend or len(when.weekdays) > 1
    return Conditions(first_day=first - DAY * is_a_weekend, last_day=last + DAY * (not names_the_return))


def _rooms(request: Trip, household: Household) -> Away:
    """Those that were named, or else the rooms that people spend an evening in."""
    home = household.home
    named, spared = (
        {device.id for name in names for device in name.known_target().select(home)}
        for names in ([request.place] if request.place else [], request.spared)
    )
    rooms = [
        room
        for room in home.rooms
        if (own := {lamp.id for lamp in of_groups([room]).select(home)})
        and not spared & own
        and (not named or own <= named)
    ]

    def of_kind(kind: str) -> list[Group]:
        return [room for room in rooms if PARTS[kind].occur_in(normalise(f"{room.name} {room.purpose}"))]

    bedrooms = [room for room in of_kind("bedroom") if named or room not in of_kind("spare_room")]
    living = dict.fromkeys([*of_kind("living_room"), *of_kind("day_room"), *(rooms if named else ())])
    if not (living or bedrooms):
        raise refusal("no_rooms_to_live_in")
    living_rooms = tuple(of_groups([room]) for room in living if room not in bedrooms)
    return Away(living_rooms=living_rooms, bedrooms=tuple(of_groups([room]) for room in bedrooms))
