"""Questions about the part of a request that was not heard well. Each keeps the rest, for the answer to complete."""

from __future__ import annotations

from lamplighter.dialogue.descriptions import describe, wish_in
from lamplighter.dialogue.skill import Answer
from lamplighter.dialogue.spoken.weighing import Weighed
from lamplighter.home.devices import Home
from lamplighter.home.naming import sentence
from lamplighter.home.plan import Plan, Step
from lamplighter.language.english import reply
from lamplighter.turn import Outcome
from lamplighter.understanding.meaning import Act, Unclear
from lamplighter.understanding.request import Awaited, Unsure

SAY_AGAIN = Unclear(reply("say_again"))
WORTH_NAMING = 0.4  # of the doubt: a rival with less than this is one of many
LEAST_WORTH_ASKING = 0.2


def whether_it_was_said(weighed: Weighed) -> Answer:
    """For a request that has no plan to describe."""
    text, awaited = weighed.best.text, Awaited(Unsure(requests=tuple(weighed.best.requests)), "confirmed")
    if weighed.sureness < LEAST_WORTH_ASKING:
        return Answer(Outcome.CLARIFY, SAY_AGAIN.question)
    return Answer(Outcome.CLARIFY, reply("ask_heard", text.rstrip(".?!")), awaited=awaited)


def whether(act: Act, home: Home) -> Unclear:
    *settled, last = act.plan.steps
    question = sentence(f"{describe(act.plan, home)}?")
    return Unclear(question, last.target, last.change, (last.target,), tuple(settled))


def where(act: Act, home: Home) -> Unclear:
    step = act.plan.steps[0]
    unplaced = Step(target=step.target.model_copy(update={"label": "which room"}), change=step.change)
    return Unclear(sentence(f"{describe(Plan(steps=(unplaced,)), home)}?"), change=step.change)


def about_the_difference(act: Act, weighed: Weighed) -> Unclear:
    """ "The hall or the study?", "15 percent or 50 percent?", or else the whole request."""
    home, step = weighed.best.parsed.situation.home, act.plan.steps[0]
    if weighed.sureness < LEAST_WORTH_ASKING:
        return SAY_AGAIN
    rivals = [(rival, share) for rival, share in weighed.rivals if len(rival.steps) == 1]
    if len(act.plan.steps) > 1 or not rivals:
        return whether(act, home)
    (rival, share), other = rivals[0], rivals[0][0].steps[0]
    stands_out = share >= WORTH_NAMING * (1 - weighed.sureness)
    if other.change == step.change and stands_out:
        question = sentence(f"{step.target.label} or {other.target.label}?")
        return Unclear(question, change=step.change, choices=(step.target, other.target))
    if other.change == step.change and step.target.groups:
        return where(act, home)
    if rival.devices == weighed.best.devices and stands_out and not (step.change.look or other.change.look):
        return Unclear(sentence(f"{wish_in(step, home)} or {wish_in(other, home)}?"), target=step.target)
    return whether(act, home)
