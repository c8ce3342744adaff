"""Requests that lean on the one before: "more", "the kitchen too", "the other one"."""

from __future__ import annotations

from lamplighter.home.devices import Device, Kind, Verb
from lamplighter.home.fitting import ORDINARY_STEP
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.home.targets import of_devices, of_groups
from lamplighter.language.english import reply
from lamplighter.language.phrases import NAMING, REQUESTS
from lamplighter.language.text import Phrase
from lamplighter.understanding.grammar.clause import Clause
from lamplighter.understanding.limits import Limits
from lamplighter.understanding.meaning import (
    Act,
    AmbiguousError,
    ImpossibleError,
    Meaning,
    Reason,
    Refusal,
    Unclear,
    Undo,
)
from lamplighter.understanding.names.index import stems
from lamplighter.understanding.resolve.changes import WARMTH_STEP
from lamplighter.understanding.resolve.limits import narrowed
from lamplighter.understanding.resolve.looks import carried, look_steps
from lamplighter.understanding.resolve.places import here
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import FollowUp, size_of

ONE_TO_A_ROOM = {Kind.COVER, Kind.FAN, Kind.TV, Kind.SPEAKER}


def follow(clause: Clause, target: Target | None, words: Phrase, situation: Situation) -> Meaning | None:
    wishes, context = set(clause.wishes), situation.context
    if FollowUp.UNDO in wishes:
        return Undo()
    if not context.steps:
        return Refusal(Reason.NO_REFERENT) if wishes and not target else None
    last = context.steps[-1]
    if FollowUp.OTHER in wishes:
        as_well = REQUESTS.follows_on.open(words) or FollowUp.SAME in wishes
        return _act(carried(last.change, other_than(last, situation), situation), reverts_last=not as_well)
    if FollowUp.ANOTHER in wishes:
        return _another_look(situation)
    if wishes & {FollowUp.MORE, FollowUp.LESS}:
        size = size_of(wishes) * (1 if FollowUp.MORE in wishes else -0.5)
        # After "20 percent", "less" and "more than that" speak of the level, and "more" of the way that it went.
        of_the_level = REQUESTS.compares.occur_in(words) or (not last.change.look and REQUESTS.less.occur_in(words))
        lowered = context.lowered and not of_the_level
        change = _further(last.change, size, REQUESTS.again.occur_in(words), lowered)
        return _act([Step(target=target or last.target, change=change)])
    if target and (wishes or not clause.has_verb or REQUESTS.follows_on.open(words)):
        steps = carried(last.change, _of_the_same_kind(target, last.target, situation), situation)
        return _act(steps, reverts_last=FollowUp.INSTEAD in wishes or REQUESTS.narrower.open(words))
    return None


def excepting(limits: Limits, situation: Situation) -> Meaning:
    """ "Oh, except the hall": the last request again, as if that had been said."""
    again = _act(list(situation.context.steps), reverts_last=True)
    narrow = narrowed(again, limits, situation.home) if again.plan.steps else again
    if narrow == Refusal(Reason.LEFT_ALONE):  # it spares all that was changed
        return Undo()
    return Refusal(Reason.LEFT_ALONE) if narrow == again else narrow


def stopping(situation: Situation) -> Step:
    """A bare "stop" ends blinking anywhere and effects nearby; or else what is playing; or else the one effect."""
    home, recent = situation.home, situation.context.target
    near = [*(recent.select(home) if recent else ()), *(home.members(situation.room) if situation.room else ())]
    lamps = [device for device in home.devices.values() if not device.protected]
    moving = [d for d in lamps if d.state.moving or (d.state.looping and d.state.on)]
    if busy := [d for d in lamps if d.state.blinking or (d in moving and d in near)]:
        return _steadied(busy)
    if playing := [d for d in near if d.state.playing or (d.kind is Kind.COVER and recent and d.id in recent.devices)]:
        return Step(target=of_devices(playing[:1]), change=Change(verb=Verb.STOP))
    if any(step.change.effect or step.change.fade_seconds for step in situation.context.steps):
        return Step(target=recent or here(situation), change=Change(effect="stop"))
    if len({(d.state.effect, d.state.scene_id) for d in moving}) > 1:
        rooms = dict.fromkeys(filter(None, (home.room_of(device.id) for device in moving)))
        raise AmbiguousError(Unclear.between([of_groups([room]) for room in rooms], Change(effect="stop")))
    if not moving:
        raise ImpossibleError(Reason.NOTHING_TO_STOP)
    return _steadied(moving)


def ends_a_still_look(words: Phrase, situation: Situation) -> bool:
    """ "Stop the disco" takes that look back, if it was the last thing done and nothing in it moves."""
    steps, home = situation.context.steps, situation.home
    moves = any(device.state.moving or device.state.looping for step in steps for device in step.target.select(home))
    return not moves and any(step.change.look and step.change.look in " ".join(words) for step in steps)


def _steadied(lamps: list[Device]) -> Step:
    return Step(target=of_devices(lamps), change=Change(effect="stop"))


def _act(steps: list[Step], reverts_last: bool = False) -> Act:
    return Act(Plan(steps=tuple(steps)), reverts_last=reverts_last)


def _another_look(situation: Situation) -> Meaning:
    context = situation.context
    if not context.alternatives:
        return Unclear(reply("ask_instead"), target=context.steps[-1].target)
    steps = look_steps(context.alternatives[0], context.steps[0].target, situation, True)[:1]
    return Act(Plan(steps=tuple(steps)), alternatives=context.alternatives[1:])


def _of_the_same_kind(target: Target, last: Target, situation: Situation) -> Target:
    """After "close the study blinds", "the kitchen too" means its blinds."""
    kinds = {device.kind for device in last.select(situation.home)}
    if not (target.groups and len(kinds) == 1 and kinds <= ONE_TO_A_ROOM):
        return target
    alike = target.model_copy(update={"kinds": tuple(kinds)}).select(situation.home)
    return of_devices(alike) if alike else target


def _further(change: Change, size: float, again: bool, lowered: bool) -> Change:
    if change.warmth:
        return Change(warmth=size * (WARMTH_STEP if change.warmth > 0 else -WARMTH_STEP))
    if again and not change.step:
        return change
    if change.verb or change.power is False:
        raise ImpossibleError(Reason.NO_REFERENT)
    lowered = (change.step or change.degrees_step or -lowered) < 0
    return Change(step=size * (-ORDINARY_STEP if lowered else ORDINARY_STEP))


def other_than(last: Step, situation: Situation) -> Target:
    """The lamp in the same room whose name is most like this one's."""
    home, ids = situation.home, last.target.devices
    device = home.devices.get(ids[0]) if len(ids) == 1 else None
    room = home.room_of(device.id) if device and device.kind is not Kind.PLUG else None
    if not (device and room and (others := [d for d in home.members(room) if d != device and d.kind is device.kind])):
        raise ImpossibleError(Reason.WHICH_OTHER)
    common = {d.id: set(stems(device.name)) & set(stems(d.name)) for d in others}
    likeness = {i: (len(words - NAMING.lamp_noun.words), len(words)) for i, words in common.items()}
    likeliest = [d for d in others if likeness[d.id] == max(likeness.values())]
    if len(likeliest) > 1:
        raise AmbiguousError(Unclear.between([of_devices([d]) for d in likeliest], last.change))
    return of_devices(likeliest)
