"""Changes what a routine does: its whole action, or one place more or less."""

from __future__ import annotations

from collections.abc import Sequence

from lamplighter.dialogue.descriptions import describe
from lamplighter.dialogue.skill import Request
from lamplighter.home.naming import listed, sentence
from lamplighter.home.plan import Plan, Step, Target
from lamplighter.home.targets import of_devices, of_groups
from lamplighter.routines.model import Routine
from lamplighter.routines.parse.action import Action, action_of, plain
from lamplighter.routines.parse.draft import Draft, UnusableError
from lamplighter.routines.parse.phrases import has, rewrite
from lamplighter.routines.talk.changing import Edit
from lamplighter.understanding.resolve.limits import without

NO_ACTION = "That one has no lights of its own to change. Ask for it again as you want it."


def with_new_action(routine: Routine, words: str, request: Request) -> Edit:
    """Words that name no place keep the routine's own targets, and a place alone keeps what it does."""
    words = plain(rewrite("new_action", words))
    if routine.plan.steps and (place := request.find_target(words)):
        return _with_steps(routine, _moved(routine.plan, place), _moved(routine.opening, place), request)
    if not routine.plan.steps and routine.kind != "phrase":
        raise UnusableError(NO_ACTION)
    action = _action(routine, words if has("commanding", words) or not routine.targets else f"make it {words}", request)
    fields = {"plan": action.plan, "opening": action.opening, "action": action.words}
    return Edit(fields | {"request": None, "unless_changed": {}})


def with_more(routine: Routine, words: str, request: Request) -> Edit:
    """A place alone gets what the routine does last."""
    if not routine.plan.steps:
        raise UnusableError(NO_ACTION)
    words, opening = plain(rewrite("new_action", words)), routine.opening.steps if routine.opening else ()
    if place := request.find_target(words):
        steps = (*routine.plan.steps, *_moved(routine.plan, place)[-1:])
        return _with_steps(routine, steps, (*opening, *_moved(routine.opening, place)[-1:]), request)
    return _with_steps(routine, (*routine.plan.steps, *_action(routine, words, request).plan.steps), opening, request)


def with_less(routine: Routine, words: str, request: Request) -> Edit:
    if not (place := request.find_target(words)):
        raise UnusableError(f"I don't know of {words}, so I've changed nothing.")
    steps = _spared(routine.plan, place, request)
    if steps == routine.plan.steps:
        raise UnusableError(sentence(f"{place.label} isn't in that routine"))
    if not steps:
        raise UnusableError("That would leave it nothing to do. You can tell me to delete it.")
    return _with_steps(routine, steps, _spared(routine.opening, place, request), request)


def _action(routine: Routine, words: str, request: Request) -> Action:
    it = next(iter(routine.targets), None)
    return action_of(
        words, request, Draft(words), request.home.groups.get(it.groups[0]) if it and it.groups else None, it
    )


def _moved(plan: Plan | None, place: Target) -> tuple[Step, ...]:
    return tuple(Step(target=place, change=step.change) for step in (plan.steps if plan else ()))


def _spared(plan: Plan | None, place: Target, request: Request) -> tuple[Step, ...]:
    home, steps = request.home, []
    dropped = {device.id for device in place.select(home)}
    for step in plan.steps if plan else ():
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


def _with_steps(routine: Routine, steps: Sequence[Step], opening: Sequence[Step], request: Request) -> Edit:
    plan = Plan(steps=tuple(steps))
    said = describe(plan, request.home)
    if opening:  # a sunrise, which its plan does not describe
        before, after = (listed([step.target.label for step in one.steps]) for one in (routine.plan, plan))
        said = routine.action.replace(before, after)
    dawn = Plan(steps=tuple(opening)) if opening else None
    return Edit({"plan": plan, "opening": dawn, "action": said, "unless_changed": {}})
