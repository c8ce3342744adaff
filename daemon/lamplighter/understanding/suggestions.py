"""A name that is near one of the home's, but too far to act on, gets "Did you mean…?"."""

from __future__ import annotations

from dataclasses import replace

from lamplighter.language.english import reply
from lamplighter.understanding.grammar.mends import near_names
from lamplighter.understanding.grammar.tagged import Tagged
from lamplighter.understanding.meaning import Act, Unclear
from lamplighter.understanding.parsed import read_command


def suggestion(request: Tagged) -> Unclear | None:
    """None unless the request, with that name in it, is a plain command for that place alone."""
    doubtful = request.strange | {mention.start for mention in request.mentions if not mention.device_ids}
    for words in near_names(request.words, doubtful, request.situation.names) if not request.is_question else ():
        guess = replace(request, words=words)
        if isinstance(act := read_command(guess), Act) and len(guess.mentions) == len(act.plan.steps) == 1:
            (step,) = act.plan.steps
            question = reply("ask_near_name", step.target.label)
            return None if act.left_out else Unclear(question, change=step.change, choices=(step.target,))
    return None
