"""From a request's text to its meaning: by the phrase grammar if it parses completely, or else by the model."""

from __future__ import annotations

import logging
from dataclasses import replace

from lamplighter.errors import UnavailableError
from lamplighter.home.plan import Plan
from lamplighter.understanding.form import Form, build_form, placeless
from lamplighter.understanding.guard import BEYOND, REFUSALS, UNSURE, Guard
from lamplighter.understanding.hearing import Hearing
from lamplighter.understanding.meaning import Act, Meaning, Reading, Refusal
from lamplighter.understanding.mind import Mind
from lamplighter.understanding.plain import read_plain
from lamplighter.understanding.questions import is_question
from lamplighter.understanding.situation import Context, Situation

log = logging.getLogger(__name__)


class Interpreter:
    def __init__(self, mind: Mind) -> None:
        self.mind = mind

    def read(self, text: str, situation: Situation) -> Reading:
        if meaning := self.read_plain(text, situation):
            return Reading(meaning)
        meaning = self.read_by_model(text, situation)
        if meaning in (Refusal(UNSURE), Refusal(REFUSALS["device"])):
            meaning = self._read_in_halves(text, situation) or meaning
        return Reading(meaning, "model")

    def read_plain(self, text: str, situation: Situation) -> Meaning | None:
        return read_plain(text, situation)

    def read_by_model(self, text: str, situation: Situation) -> Meaning:
        heard = Hearing.of(text, situation).with_names_mended()
        try:
            form, similarity = self.form_for(heard)
            proposal = self.mind.propose(form)
        except UnavailableError as error:
            return Refusal(str(error), failed=True)
        log.debug("%r %s %s", form.prompt, proposal, similarity)
        return Guard(form, heard, similarity, is_question(heard.words, text)).meaning_of(proposal)

    def form_for(self, heard: Hearing) -> tuple[Form, dict[str, float]]:
        """The model's form, and how near each look that it offers is."""
        similarity = self.mind.nearest(placeless(heard.words, heard.firm_mentions), heard.own_looks)
        devices = list(heard.situation.home.devices.values())
        return build_form(heard.words, heard.firm_mentions, list(similarity), devices), similarity

    def _read_in_halves(self, text: str, situation: Situation) -> Act | None:
        """A plain command, joined by "and" to something that may be beyond us."""
        heard = Hearing.of(text, situation)
        links = [token for token in heard.tokens if token.role == "link"]
        if len(links) != 1 or links[0].value != "and" or is_question(heard.words, text):
            return None
        if any(token.mention and token.mention.weak for token in heard.tokens):
            return None  # mere parts of names are too little to go on
        first, second = " ".join(heard.words[: links[0].start]), " ".join(heard.words[links[0].end :])
        for plain, rest in ((first, second), (second, first)):
            sure = self.read_plain(plain, replace(situation, context=Context())) if len(plain.split()) > 2 else None
            if isinstance(sure, Act):
                other = self.read_by_model(rest, situation)
                if isinstance(other, Act):
                    return Act(Plan(steps=sure.plan.steps + other.plan.steps), sure.left_out + other.left_out)
                return replace(sure, left_out=(*sure.left_out, BEYOND))
        return None
