"""Changes one thing about a stored routine: its time, its days, its action or its name. The rest stays as it was."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from lamplighter.dialogue.descriptions import describe
from lamplighter.dialogue.skill import Answer
from lamplighter.home.devices import Home
from lamplighter.home.naming import listed
from lamplighter.home.plan import Plan, Step, Target
from lamplighter.home.targets import of_devices, of_groups
from lamplighter.language.english import reply
from lamplighter.routines import wording
from lamplighter.routines.manage import undoably
from lamplighter.routines.model import Phrase, Routine
from lamplighter.skills import actions, teaching
from lamplighter.skills.listing import standing
from lamplighter.skills.management import if_any
from lamplighter.skills.new_times import retimed
from lamplighter.skills.registry import Household, MissingError, refusal, say, skill
from lamplighter.skills.selection import NoMatchError, Selection, chosen
from lamplighter.skills.sensors import Sensors
from lamplighter.understanding.events import Event
from lamplighter.understanding.parts import Action, Name, keywords
from lamplighter.understanding.request import read_by
from lamplighter.understanding.resolve.limits import without
from lamplighter.understanding.time.when import NO_TIME, When

MAX_NAME_WORDS = 5

Fields = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Edit(Selection):
    new: When = NO_TIME
    lasts: When = NO_TIME
    action: Action | None = None
    title: Name | None = None
    place: Name | None = None
    events: tuple[Event, ...] = ()
    hints: frozenset[str] = read_by(keywords("edit"), frozenset())

    excuses = ("negation", "exception")  # "8 instead of 7"

    @property
    def is_complete(self) -> bool:
        if self.verb == "rename":
            return bool(self.title and self.title.terms and (self.name or self.noun.pointed or self.noun.thing))
        return bool(self.new or self.lasts or self.action or self.title or self.events or self.verb == "restart")


@skill("change", "extend", "shorten", "restart", "include", "exclude")
@if_any
def edit(request: Edit, household: Household) -> Answer | None:
    """Words are read first, since that can take the model. The change is then made to the row as it is by then."""
    if not (request.new or request.lasts or request.action or request.title or request.events):
        request = (
            replace(request, new=request.time, time=NO_TIME)
            if request.verb != "restart" and not request.noun.thing
            else request
        )
    if request.verb == "change" and "adds" in request.hints:
        request = replace(request, kind=f"include {request.thing}".strip())
    book, almanac = household.book, household.almanac
    ((routine_id, routine),) = chosen(request, household, several=False).items()
    fields: Fields = _named(routine, request.title) if request.title else {}
    sibling = None
    if request.action:
        fields |= _with_action(routine, request.verb, request.action, household)
    if request.events:
        given = [
            Sensors(household, None, lambda: next(iter(routine.targets), None)).sensed(e).trigger
            for e in request.events
        ]
        fields["conditions"] = routine.conditions.model_validate(
            dict(routine.conditions) | {"given": (*routine.conditions.given, *given)}
        )
    if request.new or request.lasts or request.verb == "restart":
        changed, sibling = retimed(
            routine.model_copy(update=fields),
            request.verb,
            request.new,
            request.lasts,
            request.time,
            request.noun.edge,
            almanac,
        )
        fields |= changed
    if not (fields or sibling):
        is_timed = routine.bell or request.verb in ("extend", "shorten")
        raise MissingError(reply("ask_new_time" if is_timed else "ask_change"), "new" if is_timed else "action")

    def change() -> str:
        routines = [book.amend(routine_id, **fields), *filter(None, [sibling])]
        if sibling:
            book.add(sibling)
        if routine.kind == "timer":
            return say("as_it_is", standing(routines[0], almanac))
        return say("changed", ", and ".join(wording.promise(one, almanac) for one in routines))

    return undoably(book, [routine_id], change)


@skill("rename")
def rename(request: Edit, household: Household) -> Answer | None:
    """A name for a stored thing, or else for a look, a room or a lamp."""
    if request.title is None:
        raise MissingError(reply("ask_name"), "title")
    named, title = request.name or request.place, request.title
    is_stored = request.noun.thing or (household.situation.context.routines and not named)
    if not is_stored and (taught := teaching.call(named, title, household)):
        return taught
    try:
        ((routine_id, routine),) = chosen(request, household, several=False).items()
    except NoMatchError:
        raise refusal("nothing_called", named.label if named else request.sort) from None
    book, fields = household.book, _named(routine, title)
    return undoably(
        book, [routine_id], lambda: say("renamed", wording.brief(book.amend(routine_id, **fields), household.almanac))
    )


def _named(routine: Routine, title: Name) -> Fields:
    if routine.kind == "reminder" and routine.bell:
        return {"bell": routine.bell.model_copy(update={"label": title.words})}
    if not 0 < len(title.label.split()) <= MAX_NAME_WORDS:
        raise refusal("name_too_long", MAX_NAME_WORDS)
    if routine.bell:
        return {"bell": routine.bell.model_copy(update={"label": title.label})}
    return {"trigger": Phrase(words=title.label)} if routine.kind == "phrase" else {"name": title.label}


def _with_action(routine: Routine, verb: str, action: Action, household: Household) -> Fields:
    """Words that name no place keep the routine's own. A place alone keeps what the routine does."""
    home, plan, opening = household.home, routine.plan, routine.opening or Plan(steps=())
    if not plan.steps and (routine.kind != "phrase" or verb != "change"):
        raise refusal("no_lights_of_its_own")
    place = actions.place_in(action, household) if plan.steps else None
    if verb == "exclude":
        if place is None:
            raise refusal("no_such_exception", action.words)
        if (steps := _spared(plan, place, home)) == plan.steps or not steps:
            raise refusal("not_in_it" if steps else "nothing_left_to_do", place.label)
        return _with_steps(routine, steps, _spared(opening, place, home), home)
    if place:
        steps, dawn = (tuple(Step(target=place, change=step.change) for step in one.steps) for one in (plan, opening))
        adds = verb == "include"
        return _with_steps(
            routine, plan.steps + steps[-1:] if adds else steps, opening.steps + dawn[-1:] if adds else dawn, home
        )
    it = next(iter(routine.targets), None)
    work = actions.work_of(action, household, home.groups.get(it.groups[0]) if it and it.groups else None, it)
    if verb == "include":
        return _with_steps(routine, plan.steps + work.plan.steps, opening.steps, home)
    return work.fields | {"request": None, "unless_changed": {}}


def _spared(plan: Plan, place: Target, home: Home) -> tuple[Step, ...]:
    steps, dropped = [], {device.id for device in place.select(home)}
    for step in plan.steps:
        target, own = step.target, {device.id for device in step.target.select(home)}
        if own and own <= dropped:
            continue
        if set(place.groups) & set(target.groups) and not (target.devices or target.without):
            target = of_groups([home.groups[i] for i in target.groups if i in home.groups and i not in place.groups])
        elif own & dropped and not (target.groups or target.everywhere):
            target = of_devices([device for device in target.select(home) if device.id not in dropped])
        elif own & dropped:
            target = without(target, [place], home)
        steps.append(Step(target=target, change=step.change))
    return tuple(steps)


def _with_steps(routine: Routine, steps: Sequence[Step], opening: Sequence[Step], home: Home) -> Fields:
    plan = Plan(steps=tuple(steps))
    said = describe(plan, home)
    if opening:  # a sunrise, which its plan does not describe
        before, after = (listed([step.target.label for step in one.steps]) for one in (routine.plan, plan))
        said = routine.action.replace(before, after)
    return {
        "plan": plan,
        "opening": Plan(steps=tuple(opening)) if opening else None,
        "action": said,
        "unless_changed": {},
    }
