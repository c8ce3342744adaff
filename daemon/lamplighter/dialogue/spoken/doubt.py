"""Whether a hearing is sure enough for what it would do. Short of that, it asks about the doubtful part."""

from __future__ import annotations

from lamplighter.dialogue.skill import Answer
from lamplighter.dialogue.spoken import asking
from lamplighter.dialogue.spoken.costs import Stakes, stakes_of
from lamplighter.dialogue.spoken.weighing import Weighed
from lamplighter.understanding.meaning import Act, Meaning, Undo


def is_sure(weighed: Weighed, stakes: Stakes) -> bool:
    return weighed.sureness >= stakes.sureness_needed and (weighed.heard.was_called or stakes < Stakes.GRAVE)


def before_a_skill(weighed: Weighed) -> Answer | None:
    """The question to ask, if the words are a skill's and are not sure enough."""
    best = weighed.best
    return asking.whether_it_was_said(weighed) if best.claimed and not is_sure(weighed, best.stakes) else None


def checked(meaning: Meaning, weighed: Weighed) -> Meaning:
    """What to do about the meaning of the best wording: that, or a question."""
    home = weighed.best.parsed.situation.home
    sure = is_sure(weighed, stakes_of(meaning, home))
    if not isinstance(meaning, Act):
        return asking.SAY_AGAIN if isinstance(meaning, Undo) and not sure else meaning
    is_a_mood = any(step.change.look for step in meaning.plan.steps)
    if weighed.may_lack_a_name and not is_a_mood:
        return asking.where(meaning, home)
    return meaning if sure else asking.about_the_difference(meaning, weighed)
