"""The owner's own phrases: "when I say bedtime, …". A greeting becomes one when its offer is taken up."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import ClassVar

from lamplighter.dialogue.skill import Answer
from lamplighter.errors import RefusalError
from lamplighter.language.english import reply
from lamplighter.routines.manage import keep, run_now
from lamplighter.routines.model import Phrase, Routine
from lamplighter.skills.actions import work_of
from lamplighter.skills.registry import Household, MissingError, answered, refusal, skill
from lamplighter.understanding.meaning import Question, Undo
from lamplighter.understanding.parts import Action, Name
from lamplighter.understanding.reader import SaidPhrase, phrase_key
from lamplighter.understanding.request import ChangeLights, NotFollowed, Request

MAX_WORDS = 8


@dataclass(frozen=True, kw_only=True)
class SetPhrase(Request):
    name: Name | None = None
    action: Action | None = None

    excuses = ("condition",)  # "when I say"


@dataclass(frozen=True, kw_only=True)
class Greet(Request):
    hears_a_no: ClassVar[bool] = True


@skill("set phrase")
def set_phrase(request: SetPhrase, household: Household) -> Answer:
    """An order for the lights is kept as a plan. Anything else is asked afresh each time."""
    if request.name is None:
        raise MissingError(reply("ask_phrase"), "name")
    words, action = request.name.words.strip("\"'\u201c\u201d"), request.action
    if len(words.split()) > MAX_WORDS or request.name.is_one_of("reserved"):
        raise refusal("bad_phrase", MAX_WORDS)
    match household.read(action.words) if action and not action.answers else []:
        case [NotFollowed(refusal=refused)]:
            raise RefusalError(refused.reply)
        case [ChangeLights(parsed=parsed)] if not isinstance(parsed.plain, Question | Undo):
            pass
        case [_, *_] if action:
            return _keep(words, {"request": action.words, "action": reply("as_if_said", action.words)}, household)
    work = work_of(action, household)
    return _keep(words, work.fields, household).saying_too(" ".join(work.notes))


@skill("say phrase")
def say_phrase(request: SaidPhrase, household: Household) -> Answer:
    routine = household.book.get(request.routine_id)
    if routine.paused:
        raise refusal("phrase_paused")
    if not (routine.plan.steps or routine.request):
        greetings = (
            thing for thing in ("morning", "leaving") if routine.trigger == Phrase(words=reply(f"phrase_{thing}"))
        )
        return answered(f"greet_{next(greetings, 'night')}")
    return run_now(household.book, request.routine_id, household.ask)


@skill("greet night", "greet morning", "greet leaving")
def offer(request: Greet, household: Household) -> Answer:
    """It moves nothing until the owner has agreed, once, to what it should mean."""
    words, greeting = reply(f"phrase_{request.thing}"), answered(f"greet_{request.thing}")
    if request.confirmed is False:
        kept = _keep(words, {"action": reply("only_answer")}, household)
        return replace(answered("offer_declined", words), undo=kept.undo)
    try:
        work = work_of(Action(reply(f"offer_{request.thing}")), household)
    except (RefusalError, MissingError):
        return greeting
    if not request.confirmed:
        raise MissingError(reply("offer", greeting.reply, work.words), "confirmed")
    kept = _keep(words, work.fields, household)
    done = run_now(household.book, kept.routines[0], household.ask)
    return replace(kept, reply=f"{done.reply} {reply('from_now_on', words)}", result=done.result)


def _keep(words: str, fields: dict[str, object], household: Household) -> Answer:
    book = household.book
    routine = Routine.model_validate(fields | {"trigger": Phrase(words=words), "armed_at": book.almanac.clock.now()})
    return keep(
        book, [routine], replaced=[i for i, said in book.phrases().items() if phrase_key(said) == phrase_key(words)]
    )
