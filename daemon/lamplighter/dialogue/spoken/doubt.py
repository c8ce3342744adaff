"""Whether a hearing is sure enough for what it would do. Short of that, it asks about the doubtful part."""

from __future__ import annotations

from lamplighter.dialogue.skill import Answer
from lamplighter.dialogue.spoken import asking
from lamplighter.dialogue.spoken.costs import Stakes, stakes_of
from lamplighter.dialogue.spoken.readings import Reading
from lamplighter.dialogue.spoken.weighing import Weighed
from lamplighter.understanding.meaning import Act, Meaning, Undo


def is_sure(weighed: Weighed, stakes: Stakes) -> bool:
    """Acting is expected to cost no more than one question."""
    unexplained = 1 - weighed.sureness - sum(share for _, share in weighed.rivals)
    mistakes = (share * _cost(weighed.best, rival, stakes) for rival, share in weighed.rivals)
    return unexplained * stakes + sum(mistakes) <= 1 and (weighed.heard.was_called or stakes < Stakes.GRAVE)


def _cost(taken: Reading, meant: Reading, stakes: Stakes) -> Stakes:
    """Even a slight change is a wrong lamp, if it is in another room or "off" was meant."""
    if stakes is Stakes.GRAVE or not taken.steps:
        return stakes
    if taken.is_part_of(meant):  # no lamp moves unasked
        return Stakes.SLIGHT
    is_as_slight = taken.devices == meant.devices and meant.stakes is Stakes.SLIGHT
    return stakes if is_as_slight else Stakes.PLAIN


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
