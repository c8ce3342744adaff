"""Requests that lean on the one before: "more", "the kitchen too", "the other one", and answers to our questions."""

from __future__ import annotations

from collections.abc import Sequence

from lamplighter.home.devices import Kind, Verb
from lamplighter.home.fitting import ORDINARY_STEP
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.understanding.choosing import look_steps
from lamplighter.understanding.clauses import Clause, Place
from lamplighter.understanding.grounding import Mention
from lamplighter.understanding.language import Phrase
from lamplighter.understanding.meaning import Act, Meaning, Refusal, Unclear, Undo
from lamplighter.understanding.names import GENERIC, stem, stems
from lamplighter.understanding.places import AmbiguousError, here, of_devices, target_for, united
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.sparing import spared, without
from lamplighter.understanding.wishes import WARMTH_STEP, ImpossibleError


def follow(clause: Clause, target: Target | None, words: Phrase, situation: Situation) -> Meaning | None:
    wishes, context = set(clause.wishes), situation.context
    if "undo" in wishes:
        return Undo()
    if not context.steps:
        return Refusal("I'm not sure what that refers to.") if wishes and not target else None
    last = context.steps[-1]
    if "other" in wishes:
        return _act(_carried(last.change, _other_than(last.target, situation), situation), reverts_last=True)
    if "another" in wishes:
        if not context.alternatives:
            return Unclear("What would you like instead?", target=last.target)
        steps = look_steps(context.alternatives[0], context.steps[0].target, situation, True)[:1]
        return Act(Plan(steps=tuple(steps)), alternatives=context.alternatives[1:])
    if wishes & {"more", "less"}:
        size = (0.5 if "slightly" in wishes else 1.8 if "much" in wishes else 1) * (1 if "more" in wishes else -0.5)
        lowered = context.lowered and "than" not in words  # "more than that" speaks of the level
        return _act([Step(target=target or last.target, change=_further(last.change, size, "again" in words, lowered))])
    if target and (wishes or not clause.has_verb or words[0] in ("and", "now")):
        kinds = {device.kind for device in last.target.select(situation.home)}
        if target.groups and len(kinds) == 1 and kinds <= {Kind.COVER, Kind.FAN, Kind.TV, Kind.SPEAKER}:
            alike = target.model_copy(update={"kinds": tuple(kinds)}).select(situation.home)
            target = of_devices(alike) if alike else target
        return _act(_carried(last.change, target, situation), reverts_last="instead" in wishes)
    return None


def excepting(places: Sequence[Place], situation: Situation) -> Meaning:
    """ "Oh, except the hall": the last request again, as if that had been said."""
    try:
        others = spared(places, situation)
        steps = [Step(target=without(s.target, others, situation), change=s.change) for s in situation.context.steps]
    except ImpossibleError as error:
        return Refusal(str(error))
    except AmbiguousError:
        return Refusal("I'm not sure which one you mean.")
    return _act(steps, reverts_last=True)


def answer(pending: Unclear, clause: Clause, words: Phrase, situation: Situation) -> Meaning:
    """Completes a request that lacked only its place."""
    places = clause.places if clause.names_a_place else []
    rooms = {i for place in places if isinstance(place, Mention) for group in place.groups for i in group.device_ids}
    in_rooms = [choice for choice in pending.choices if choice.devices and set(choice.devices) <= rooms]
    if pending.choices and not any(isinstance(place, Mention) for place in places) and {"both", "all"} & set(words):
        target = united(pending.choices)
    elif in_rooms:
        target = united(in_rooms)
    elif places:
        target = target_for(places, situation)
    elif len(pending.choices) == 1 and (not clause.wishes or "lights" in clause.places):
        target = pending.choices[0]
    else:
        return Refusal("Okay, never mind.")
    return _completed(pending, target, situation)


def chosen(pending: Unclear, words: Phrase, situation: Situation) -> Meaning | None:
    """For an answer that picks one of the choices by a word of its name: "number two"."""
    said = set(map(stem, words)) - {"the", "number", "please", "just", "only"}
    said = said - {"1"} or said
    fitting = [choice for choice in pending.choices if said and said <= set(stems(choice.label))]
    return _completed(pending, fitting[0], situation) if len(fitting) == 1 else None


def _completed(pending: Unclear, target: Target, situation: Situation) -> Meaning:
    assert pending.change is not None
    if pending.change.model_copy(update={"fade_seconds": None}) == Change():
        return Unclear(f"What should I do with {target.label}?", target=target)
    try:
        return _act([*pending.settled, *_carried(pending.change, target, situation)])
    except ImpossibleError as error:
        return Refusal(str(error))


def stopping(situation: Situation) -> Step:
    """A bare "stop" ends whatever is going on: blinking anywhere, a loop nearby, or else what is playing."""
    home, recent = situation.home, situation.context.target
    near = [*(recent.select(home) if recent else ()), *(home.members(situation.room) if situation.room else ())]
    busy = [d for d in home.devices.values() if d.state.blinking or (d.state.looping and d.state.on and d in near)]
    if busy := [device for device in busy if not device.protected]:
        return Step(target=Target(label="the lights", devices=tuple(d.id for d in busy)), change=Change(effect="stop"))
    if playing := [d for d in near if d.state.playing or (d.kind is Kind.COVER and recent and d.id in recent.devices)][
        :1
    ]:
        return Step(target=of_devices(playing), change=Change(verb=Verb.STOP))
    if any(step.change.effect or step.change.fade_seconds for step in situation.context.steps):
        return Step(target=recent or here(situation), change=Change(effect="stop"))
    raise ImpossibleError("There's nothing to stop.")


def _act(steps: list[Step], reverts_last: bool = False) -> Act:
    return Act(Plan(steps=tuple(steps)), reverts_last=reverts_last)


def _carried(change: Change, target: Target, situation: Situation) -> list[Step]:
    """A scene or a saved look is found afresh for another place."""
    if change.look and not change.palette:
        return look_steps(change.look, target, situation, True)
    return [Step(target=target, change=change)]


def _further(change: Change, size: float, again: bool, lowered: bool) -> Change:
    if change.warmth:
        return Change(warmth=size * (WARMTH_STEP if change.warmth > 0 else -WARMTH_STEP))
    if again and not change.step:
        return change
    if change.verb or change.power is False:
        raise ImpossibleError("I'm not sure what that refers to.")
    lowered = (change.step or change.degrees_step or -lowered) < 0
    return Change(step=size * (-ORDINARY_STEP if lowered else ORDINARY_STEP))


def _other_than(target: Target, situation: Situation) -> Target:
    """The lamp in the same room whose name is most like this one's."""
    home = situation.home
    if len(target.devices) != 1 or target.devices[0] not in home.devices:
        raise ImpossibleError("I'm not sure which other one you mean.")
    device = home.devices[target.devices[0]]
    room = home.room_of(device.id)
    others = [
        d for d in (home.members(room) if room else []) if d.id != device.id and d.kind is device.kind is not Kind.PLUG
    ]
    if not others:
        raise ImpossibleError("I'm not sure which other one you mean.")
    own = set(stems(device.name))
    likeness = {d.id: (len(own & set(stems(d.name)) - GENERIC), len(own & set(stems(d.name)))) for d in others}
    likeliest = [d for d in others if likeness[d.id] == max(likeness.values())]
    if len(likeliest) > 1:
        error = AmbiguousError([of_devices([d]) for d in likeliest])
        error.unclear = Unclear(
            error.unclear.question, change=situation.context.steps[-1].change, choices=error.unclear.choices
        )
        raise error
    return of_devices(likeliest)
