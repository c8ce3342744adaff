"""Applies a request's limits to whatever it came to, by either route. No lamp outside them can then move."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

from lamplighter.home.colour import Colour, colour_name
from lamplighter.home.devices import Home, State
from lamplighter.home.naming import listed
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.home.targets import of_devices, of_groups
from lamplighter.language.english import reply
from lamplighter.understanding.limits import Likeness, Limits
from lamplighter.understanding.meaning import Act, ImpossibleError, Meaning, Reason, Refusal, Unclear
from lamplighter.understanding.names.mention import Mention


def narrowed(meaning: Meaning, limits: Limits, home: Home) -> Meaning:
    if isinstance(meaning, Unclear) and limits:
        return replace(meaning, limits=limits)  # for the answer
    if not (limits and isinstance(meaning, Act)):
        return meaning
    try:
        steps = [narrow for step in meaning.plan.steps if (narrow := _narrowed(step, meaning.plan, limits, home))]
    except ImpossibleError as error:
        return error.refusal
    return replace(meaning, plan=Plan(steps=tuple(steps))) if steps else Refusal(Reason.LEFT_ALONE)


def target_of(mention: Mention) -> Target:
    """All that it may mean."""
    if not mention.groups and not mention.devices:
        raise ImpossibleError(Reason.NO_SUCH_THING, mention.handle)
    return of_groups(mention.groups) if mention.groups else of_devices(mention.devices)


def without(target: Target, others: Sequence[Target], home: Home) -> Target:
    ids = tuple(i for other in others for i in (*other.groups, *other.devices))
    label = reply("names_except", target.label, listed([other.label for other in others]))
    narrow = target.model_copy(update={"without": target.without + ids, "label": label})
    return narrow if narrow.select(home) != target.select(home) else target


def copied(like: Likeness, home: Home) -> Change:
    source = target_of(like.source)
    if not (lit := [device.state for device in source.select(home) if device.state.on]):
        if like.level and like.colour:
            return Change(power=False)
        raise ImpossibleError(Reason.SOURCE_OFF, source.label)
    # Where some lamps show a colour, the room's white-only ones are beside the point.
    tinted = [state for state in lit if state.xy] or [state for state in lit if state.kelvin]
    palette = dict.fromkeys(Colour(name=colour_name(s) or "", kelvin=s.kelvin, xy=s.xy) for s in tinted if like.colour)
    level = min(100, like.factor * mean(state.level or 100 for state in lit))
    return Change(
        level=level if like.level else None, palette=tuple(palette), power=None if palette or like.level else True
    )


def _narrowed(step: Step, plan: Plan, limits: Limits, home: Home) -> Step | None:
    inside = {device.id for device in step.target.select(home)}
    spared = [_as_it_bears_on(mention, inside) for mention in limits.spared]
    # "Everything off except the hall, and make the hall red" has a wish for what it spares.
    stands_out = any(other.change != step.change for other in plan.steps)
    has_its_own = stands_out and any(inside <= {d.id for d in other.select(home)} for other in spared)
    target = step.target if has_its_own else without(step.target, spared, home)
    if inside and not target.select(home):
        return None
    if limits.only:
        label = reply("chosen_lights" if target.everywhere else "chosen_in", limits.only, target.label)
        target = target.model_copy(update={"only": limits.only, "label": label})
    palette = tuple(tint for tint in step.change.palette if not _is_among(tint, limits.unwanted))
    if step.change.palette and not palette:
        raise ImpossibleError(Reason.UNSURE)
    return Step(target=target, change=step.change.model_copy(update={"palette": palette}))


def _as_it_bears_on(mention: Mention, inside: set[str]) -> Target:
    """ "Not the ceiling" is that of the room that would change, and not the speaker's."""
    fitting = [device for device in mention.others if device.id in inside]
    if fitting and (mention.plural or not inside & mention.device_ids):
        return of_devices(fitting)
    return target_of(mention)


def _is_among(tint: Colour, names: Sequence[str]) -> bool:
    return tint.name in names or colour_name(State(kelvin=tint.kelvin, xy=tint.xy)) in names
