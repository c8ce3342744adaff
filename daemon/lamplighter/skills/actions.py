"""Turns a routine's action into the plan that it will apply."""

from __future__ import annotations

from dataclasses import dataclass, replace

from lamplighter.dialogue.descriptions import describe
from lamplighter.errors import LamplighterError, RefusalError
from lamplighter.home.colour import white
from lamplighter.home.devices import Group, Home
from lamplighter.home.fitting import Obstacle, fit
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.home.targets import of_groups
from lamplighter.language.english import reply
from lamplighter.language.text import normalise
from lamplighter.routines import wording
from lamplighter.skills.registry import Household, MissingError, refusal
from lamplighter.turn import Route
from lamplighter.understanding.meaning import Act, Refusal, Unclear
from lamplighter.understanding.parsed import find_target
from lamplighter.understanding.parts import PARTS, Action, Name

SUNRISE_SECONDS = 900
HOPELESS = (Obstacle.GONE, Obstacle.FORBIDDEN, Obstacle.UNABLE, Obstacle.OUT_OF_RANGE)


@dataclass(frozen=True)
class Work:
    plan: Plan
    words: str  # ours
    opening: Plan | None = None
    route: Route = "grammar"
    notes: tuple[str, ...] = ()  # on the parts that cannot be done

    @property
    def fields(self) -> dict[str, object]:
        """As a routine holds it."""
        return {"plan": self.plan, "action": self.words, "opening": self.opening}

    def with_steps(self, steps: list[Step], home: Home) -> Work:
        plan = Plan(steps=tuple(steps))
        return self if plan == self.plan else replace(self, plan=plan, words=describe(plan, home))


def work_of(action: Action | None, household: Household, room: Group | None = None, it: Target | None = None) -> Work:
    if action is None:
        raise MissingError(reply("ask_action"), "action")
    reading = household.interpret(action.parsed(household.situation, room, it))
    match reading.meaning:
        case Refusal() as refused:
            raise (LamplighterError if refused.failed else RefusalError)(refused.reply)
        case Unclear() as unclear:
            raise MissingError(unclear.question, "action", unclear=unclear)
        case Act(plan=plan, left_out=left_out):
            fitting = fit(plan, household.home)
            if not fitting.fitted and all(obstacle in HOPELESS for _, obstacle in fitting.blocked):
                raise refusal(f"routine_{fitting.blocked[0][1].name.lower()}" if fitting.blocked else "not_ours")
            return Work(plan, describe(plan, household.home), None, reading.route, tuple(n.reply for n in left_out))
    raise refusal("not_ours")


def place_in(action: Action | None, household: Household) -> Target | None:
    """If it is only a place, as in "and the hall at eleven"."""
    return find_target(action.words, household.situation) if action and not action.answers else None


def sunrise(target: Target, seconds: float = SUNRISE_SECONDS) -> Work:
    def sunlight(level: float, kelvin: float, fade_seconds: float) -> Plan:
        change = Change(power=True, level=level, palette=(white(kelvin),), look="sunrise", fade_seconds=fade_seconds)
        return Plan(steps=(Step(target=target, change=change),))

    words = reply("wake_with_a_sunrise", target.label, wording.length(seconds))
    return Work(sunlight(100, 4000, seconds), words, opening=sunlight(1, 2000, 0))


def rooms_of(person: Name, household: Household) -> list[Group]:
    """Those that are named, or named after someone. "The kids" have the rooms that bear a person's name."""
    home = household.home
    found = person.target or find_target(f"{person.label}'s room", household.situation)
    if found and not found.everywhere:
        rooms = (home.room_of(device.id) for device in found.select(home))
        return list(dict.fromkeys(filter(None, rooms)))
    is_owned = (room for room in home.rooms if PARTS.childs_room.occur_in(normalise(room.name)))
    return list(is_owned) if person.is_one_of("children") else []


def sleepers_room(place: Name | None, who: Name | None, household: Household) -> Target:
    if place and place.target:
        return place.target
    if named := place or (who if who and not who.is_one_of("speaker") else None):
        rooms = rooms_of(named, household)
    else:
        here, every = household.situation.room, household.home.rooms
        rooms = [room for room in every if PARTS.bedroom.occur_in(normalise(room.name))]
        main = [room for room in rooms if PARTS.main_bedroom.occur_in(normalise(room.name))] or rooms
        rooms = [here] if here and (here in rooms or not rooms) else main if len(main) == 1 else []
    if not rooms:
        raise MissingError(reply("ask_sleepers_room"), "place", lambda name: bool(name.target))
    return of_groups(rooms)
