"""Takes "except the hall" and "leave the porch on" out of a target."""

from __future__ import annotations

from collections.abc import Sequence

from lamplighter.home.naming import listed
from lamplighter.home.plan import Target
from lamplighter.understanding.clauses import Place
from lamplighter.understanding.grounding import Mention
from lamplighter.understanding.places import here, of_devices, of_groups, target_for
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import ImpossibleError

LEFT_ALONE = "Okay, I'll leave it as it is."


def spared(places: Sequence[Place], situation: Situation) -> list[Target]:
    """Where a name is ambiguous, all that it may mean is spared."""
    mentions = [place for place in places if isinstance(place, Mention)]
    if stranger := next((m for m in mentions if not m.groups and not m.devices), None):
        raise ImpossibleError(f"I don't know of a {stranger.handle}.")
    if mentions:
        return [of_groups(m.groups) if m.groups else of_devices(m.devices) for m in mentions]
    if "here" in places:
        return [here(situation)]
    return [target_for(places, situation)] if "lamp" in places or ("it" in places and situation.context.target) else []


def without(target: Target, others: Sequence[Target], situation: Situation) -> Target:
    ids = tuple(i for other in others for i in (*other.groups, *other.devices))
    label = f"{target.label} except {listed([other.label for other in others])}"
    narrowed = target.model_copy(update={"without": target.without + ids, "label": label})
    left, before = narrowed.select(situation.home), target.select(situation.home)
    if before and not left:
        raise ImpossibleError(LEFT_ALONE)
    return narrowed if left != before else target
