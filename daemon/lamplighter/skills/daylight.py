"""Starts and stops light that follows the day."""

from __future__ import annotations

from dataclasses import dataclass, replace

from lamplighter.dialogue.skill import Answer
from lamplighter.home.targets import EVERYWHERE, of_groups
from lamplighter.language.english import reply
from lamplighter.routines.manage import keep, undoably
from lamplighter.routines.model import Daylight, Routine
from lamplighter.skills.listing import describe
from lamplighter.skills.registry import Household, MissingError, answered, refusal, say, skill
from lamplighter.understanding.parts import Name
from lamplighter.understanding.request import Request
from lamplighter.understanding.resolve.limits import without


@dataclass(frozen=True, kw_only=True)
class FollowTheDay(Request):
    place: Name | None = None
    spared: tuple[Name, ...] = ()

    excuses = ("time", "unit", "negation", "condition")  # "warmer in the evening, when it gets dark"


@skill("set daylight")
def start(request: FollowTheDay, household: Household) -> Answer:
    home, place, here = household.home, request.place, household.situation.room
    if not (place or here or request.spared):
        raise MissingError(reply("ask_room"), "place", lambda name: bool(name.target))
    target = place.known_target() if place else of_groups([here]) if here and not request.spared else EVERYWHERE
    target = without(target, [name.known_target() for name in request.spared], home) if request.spared else target
    if not any(lamp.abilities.kelvin or lamp.abilities.gamut for lamp in target.select(home)):
        raise refusal("no_whites", target.label)
    action, now = reply("follow_the_day", target.label), household.almanac.clock.now()
    answer = keep(household.book, [Routine(trigger=Daylight(target=target), action=action, armed_at=now)])
    return replace(answer, subject="daylight").saying_too(reply("only_lamps_that_are_on"))


@skill("show daylight", "delete daylight")
def show_or_stop(request: FollowTheDay, household: Household) -> Answer:
    book, home = household.book, household.home
    place = request.place.known_target() if request.place else EVERYWHERE
    named = {lamp.id for lamp in place.select(home)}
    lamps = {
        i: {lamp.id for lamp in r.targets[0].select(home)}
        for i, r in book.routines.all().items()
        if isinstance(r.trigger, Daylight)
    }
    if not (following := {i: book.get(i) for i, own in lamps.items() if own & named or not request.place}):
        return answered("nothing_follows")
    if request.verb == "show":
        return replace(describe(following, household.almanac), subject="daylight")
    if request.spared:
        raise refusal("not_followed", request.spared[0].words)

    def change() -> str:
        for routine_id, routine in following.items():
            if lamps[routine_id] <= named:
                book.delete(routine_id)
            else:  # the rest go on following it
                rest = without(routine.targets[0], [place], home)
                book.amend(routine_id, trigger=Daylight(target=rest), action=reply("follow_the_day", rest.label))
        return say("no_longer_follows", place.label)

    return undoably(book, list(following), change)
