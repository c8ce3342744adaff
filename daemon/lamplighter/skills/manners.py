"""Gives a word for thanks and greetings, says the last reply again, and declines what is for other assistants."""

from __future__ import annotations

from lamplighter.dialogue.skill import Answer
from lamplighter.errors import RefusalError
from lamplighter.skills.registry import Household, answered, refusal, say, skill
from lamplighter.turn import Outcome
from lamplighter.understanding.request import NotFollowed, Request


@skill("greet")
def greet(request: Request, household: Household) -> Answer:
    return answered(f"greet_{request.thing}")


@skill("repeat")
def repeat(request: Request, household: Household) -> Answer:
    return Answer(Outcome.ANSWERED, household.last_reply) if household.last_reply else answered("nothing_to_repeat")


@skill("unsure")
def ask_again(request: Request, household: Household) -> Answer:
    return Answer(Outcome.CLARIFY, say("say_again"))


@skill("other", "ask music")
def decline(request: Request, household: Household) -> Answer:
    raise refusal("no_music" if request.thing else "chat")


@skill("nothing")
def say_what_was_not_followed(request: NotFollowed, household: Household) -> Answer:
    raise RefusalError(request.refusal.reply)
