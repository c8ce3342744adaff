"""Takes "except the hall" and "leave the porch on" out of a target."""

from __future__ import annotations

from collections.abc import Sequence

from lamplighter.home.naming import listed
from lamplighter.home.plan import Target
from lamplighter.home.targets import of_devices, of_groups
from lamplighter.understanding.grammar.tokens import Place, Spot
from lamplighter.understanding.meaning import ImpossibleError, Reason
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.resolve.places import here, target_for
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import each


def spared(places: Sequence[Place], situation: Situation) -> list[Target]:
    """Where a name is ambiguous, all that it may mean is spared."""
    mentions = each(Mention, places)
    if stranger := next((m for m in mentions if not m.groups and not m.devices), None):
        raise ImpossibleError(Reason.NO_SUCH_THING, stranger.handle)
    if mentions:
        return [of_groups(m.groups) if m.groups else of_devices(m.devices) for m in mentions]
    if Spot.HERE in places:
        return [here(situation)]
    is_known = Spot.LAMP in places or (Spot.IT in places and situation.context.target)
    return [target_for(places, situation)] if is_known else []


def without(target: Target, others: Sequence[Target], situation: Situation) -> Target:
    ids = tuple(i for other in others for i in (*other.groups, *other.devices))
    label = f"{target.label} except {listed([other.label for other in others])}"
    narrowed = target.model_copy(update={"without": target.without + ids, "label": label})
    left, before = narrowed.select(situation.home), target.select(situation.home)
    if before and not left:
        raise ImpossibleError(Reason.LEFT_ALONE)
    return narrowed if left != before else target
