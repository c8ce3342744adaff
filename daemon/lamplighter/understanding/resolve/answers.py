"""Completes a request that lacked only its place, from the answer to our question."""

from __future__ import annotations

from dataclasses import replace

from lamplighter.home.plan import Change, Plan, Target
from lamplighter.home.targets import united
from lamplighter.language.english import reply
from lamplighter.language.phrases import REQUESTS
from lamplighter.language.text import Phrase
from lamplighter.understanding.grammar.clause import Clause
from lamplighter.understanding.grammar.tokens import Spot
from lamplighter.understanding.limits import Limits
from lamplighter.understanding.meaning import Act, ImpossibleError, Meaning, Reason, Refusal, Unclear
from lamplighter.understanding.names.index import stem, stems
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.resolve.limits import narrowed
from lamplighter.understanding.resolve.looks import carried
from lamplighter.understanding.resolve.places import target_for
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import each


def answer(pending: Unclear, clause: Clause, words: Phrase, situation: Situation) -> Meaning:
    rooms = {i for mention in each(Mention, clause.places) if mention.groups for i in mention.device_ids}
    in_rooms = [choice for choice in pending.choices if choice.devices and set(choice.devices) <= rooms]
    if (
        pending.choices
        and not clause.has_name
        and (REQUESTS.all_choices.occur_in(words) or (pending.offers_all and words in REQUESTS.yes))
    ):
        target = united(pending.choices)
    elif in_rooms:
        target = united(in_rooms)
    elif clause.names_a_place:
        target = target_for(clause.places, situation)
    elif len(pending.choices) == 1 and (not clause.wishes or Spot.LIGHTS in clause.places):
        target = pending.choices[0]
    else:
        return Refusal(Reason.NEVER_MIND)
    return _completed(pending, target, situation)


def chosen(pending: Unclear, words: Phrase, situation: Situation) -> Meaning | None:
    """For an answer that picks one of the choices by a word of its name: "number two"."""
    said = set(map(stem, words)) - REQUESTS.around_a_choice.words
    said = said - {"1"} or said
    fitting = [choice for choice in pending.choices if said and said <= set(stems(choice.label))]
    if len(fitting) != 1 and (found := REQUESTS.nth_choice.find(words)):
        fitting = list(pending.choices[int(nth) if (nth := found.slots["nth"]).isdigit() else -1 :][:1])
    return _completed(pending, fitting[0], situation) if len(fitting) == 1 else None


def all_but(pending: Unclear, limits: Limits, situation: Situation) -> Meaning:
    """ "All but the left one", "the one that is on"."""
    return _completed(replace(pending, limits=limits), united(pending.choices), situation)


def _completed(pending: Unclear, target: Target, situation: Situation) -> Meaning:
    assert pending.change is not None
    if pending.change.model_copy(update={"fade_seconds": None}) == Change():
        return Unclear(reply("ask_wish", target.label), target=target, limits=pending.limits)
    try:
        steps = (*pending.settled, *carried(pending.change, target, situation))
    except ImpossibleError as error:
        return error.refusal
    return narrowed(Act(Plan(steps=steps)), pending.limits, situation.home)
