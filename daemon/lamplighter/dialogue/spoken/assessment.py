"""What the voice loop needs to know of a hearing before it acts on it."""

from __future__ import annotations

from lamplighter.dialogue import pacing
from lamplighter.dialogue.spoken.costs import Stakes
from lamplighter.dialogue.spoken.doubt import is_sure
from lamplighter.dialogue.spoken.weighing import Weighed
from lamplighter.understanding.grammar.tokens import Spot
from lamplighter.voice.listener import Assessment


def assessment_of(weighed: Weighed) -> Assessment:
    best, parsed = weighed.best, weighed.best.parsed
    wait = pacing.patience(parsed, None if best.claimed else parsed.plain)
    is_unfinished, doubtful = wait == pacing.UNFINISHED, not is_sure(weighed, best.stakes)
    if doubtful:  # it may be half a sentence, which the search has finished as best it could
        wait = max(wait, pacing.patience(free := weighed.free.parsed, free.plain))
    needs_thought = not best.claimed and parsed.plain is None
    reaches_far = Spot.ALL in parsed.senses or not all(mention.is_lights for mention in parsed.mentions)
    return Assessment(
        patience=max(wait, pacing.WIDE) if best.claimed else wait,
        wording=best.text if best.kind else None,
        is_order=bool(best.kind) or best.claimed or parsed.opens_with_a_verb or parsed.plain is not None,
        is_grave=best.stakes is Stakes.GRAVE or (needs_thought and reaches_far),
        needs_thought=needs_thought,
        is_unfinished=is_unfinished,
        doubtful=doubtful,
    )
